package plane

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/points"
	"github.com/cleave/cleave/render/internal/tex"
)

// A Cloud is one or more points, with their order and their names. They go by their indices in the set.
type Cloud struct {
	*points.Set
	// Distinct leaves repeats out of the order and the picture. Otherwise points that coincide share a mark.
	Distinct bool
}

// Compare orders two points by x, then y, then place in the input.
func (c Cloud) Compare(i, j int) int { return cmp.Or(geom.Compare(c.Points[i], c.Points[j]), i-j) }

// InOrder returns the points in the order of Compare.
func (c Cloud) InOrder() []int {
	order := make([]int, len(c.Points))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, c.Compare)
	if c.Distinct {
		return slices.CompactFunc(order, c.Coincide)
	}
	return order
}

// Coincide reports whether two points are at one place.
func (c Cloud) Coincide(i, j int) bool { return c.Points[i] == c.Points[j] }

// GivenName returns the user's name for a point, cut short if it is long, or "".
func (c Cloud) GivenName(i int) string {
	const longest = 12
	if c.Names == nil {
		return ""
	}
	if name := []rune(c.Names[i]); len(name) > longest {
		return string(name[:longest-1]) + "…"
	}
	return c.Names[i]
}

// Name returns what to call a point: its given name, or else p with its number in the order.
func (c Cloud) Name(i int) figure.Maths {
	if name := c.GivenName(i); name != "" {
		return figure.Maths(`\text{` + tex.EscapeText(name) + "}")
	}
	return figure.Maths(fmt.Sprintf("p_{%d}", c.number(i)))
}

func (c Cloud) number(i int) (count int) {
	if c.Distinct {
		return slices.IndexFunc(c.InOrder(), func(j int) bool { return c.Coincide(i, j) }) + 1
	}
	x := c.Points[i].X
	for j, q := range c.Points { // few points of a crowd are ever named, so counting beats sorting
		if q.X < x { // on its own, this compiles to no branch
			count++
		}
		if q.X == x && c.Compare(j, i) <= 0 {
			count++
		}
	}
	return count
}

// Value returns a point with its coordinates as written.
func (c Cloud) Value(point geom.Point) figure.Value {
	return figure.Tuple(c.coordinate(point.X), c.coordinate(point.Y))
}

func (c Cloud) coordinate(v float64) figure.Value {
	if c.Decimals == 0 && math.Abs(v) < 1<<53 && v == math.Trunc(v) { // as Text would, but a hull may list millions
		return figure.Int(int64(v))
	}
	return figure.Decimal(c.Text(v))
}
