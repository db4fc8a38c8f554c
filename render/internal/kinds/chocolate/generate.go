package chocolate

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/figure"
)

// generate draws the sides that were not given: from 3 to 9, and unlike the other side.
func generate(args *figure.Args, random *figure.Random) map[string]string {
	const shortest, longest = 3, 9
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
