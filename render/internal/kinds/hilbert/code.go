package hilbert

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/figure"
)

// listing returns the code for what was asked. Two recursions leave no room for their helpers.
func (s *solution) listing() *figure.Listing {
	switch {
	case len(s.addresses) == 0:
		return roadCode
	case s.at == nil:
		return cellCode
	case len(s.addresses) == 1:
		return houseCode
	}
	return bothCode
}

// A recursion is the hooks of a search, by what they mark.
type recursion struct{ enter, digit, result string }

func (a address) recursion() recursion {
	if a.byCell() {
		return recursion{"number", "quadrant", "add"}
	}
	return recursion{"locate", "digit", "place"}
}

// calls returns the stack while the digit at a depth is read. Arguments count from 0, as the code's do.
func (a address) calls(depth int) []string {
	stack := make([]string, depth)
	for i := range stack {
		level := len(a.digits) - i
		index := a.index % houses(level)
		stack[i] = fmt.Sprintf("cellOf(%d, %d)", level, index)
		if a.byCell() {
			cell := mustLocate(level, index)
			stack[i] = fmt.Sprintf("houseAt(%d, {%d, %d})", level, cell.Row, cell.Col)
		}
	}
	return stack
}

// running ties the step just added to a line of the outermost call, or of a function that it calls.
func (c *construction) running(label string, inner ...string) {
	c.canvas.Running(label, append([]string{fmt.Sprintf("road(%d)", c.level)}, inner...)...)
}
