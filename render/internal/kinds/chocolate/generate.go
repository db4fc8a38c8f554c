package chocolate

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/figure"
)

// generate draws the sides that were not given: each unlike the other side.
func generate(args *figure.Args, random *figure.Random) map[string]string {
	shortest, longest := 3, 9
	if random.ForPractice {
		shortest, longest = 10, 17
	}
	unlike := func(other int) int {
		for {
			if side := random.Between(shortest, longest); side != other {
				return side
			}
		}
	}
	drawn := map[string]string{}
	rows, given := rowsOption.Get(args)
	if !given {
		rows = unlike(colsOption.Or(args, 0))
		drawn["rows"] = fmt.Sprint(rows)
	}
	if !args.Given(colsOption) {
		drawn["cols"] = fmt.Sprint(unlike(rows))
	}
	return drawn
}
