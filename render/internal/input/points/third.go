package points

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/input/table"
)

// A thirdCoordinate follows z or the altitude. Leaving it out changes no distance only if all points share it.
type thirdCoordinate struct {
	first    cell
	value    float64
	reported bool
}

// noteThird refuses the first z that differs from the others, unless the user has chosen the columns.
// The columns are those of its row, and absent for a geometry.
func (r *reader) noteThird(z cell, c columns) {
	n, ok := parseNumber(z.Text)
	switch third := &r.third; {
	case !ok || r.wanted != nil || third.reported:
	case third.first.Text == "":
		third.first, third.value = z, n.nearest()
	case n.nearest() != third.value:
		third.reported = true
		example := "x,y"
		if c.complete() {
			example = fmt.Sprintf("%d,%d", c.x+1, c.y+1)
		}
		r.Report(z.At, errorf("these points have a third coordinate, which is %s here and %s on line %d",
			table.Quote(z.Text), table.Quote(third.first.Text), r.Position(third.first.At).Line).
			Hintf("cleave works in the plane; to leave the third out, set `columns` to x,y or x,y,name, such as columns: %s", example))
	}
}

// wantsPlainXY reports whether Options.Columns is x,y, which chooses from a geometry that has no headings.
func (r *reader) wantsPlainXY() bool {
	return len(r.wanted) >= 2 && table.Plain(r.wanted[0]) == "x" && table.Plain(r.wanted[1]) == "y"
}
