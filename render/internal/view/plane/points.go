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

// Points is one or more points, with their order and their names. They go by their indices in the set.
type Points struct {
	*points.Set
	// Distinct leaves repeats out of the order and the picture. Otherwise points that coincide share a mark.
	Distinct bool
}

// Compare orders two points by x, then y, then place in the input.
func (p Points) Compare(i, j int) int { return cmp.Or(geom.Compare(p.Points[i], p.Points[j]), i-j) }

// InOrder returns the points in the order of Compare.
func (p Points) InOrder() []int {
	order := make([]int, len(p.Points))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, p.Compare)
	if p.Distinct {
		return slices.CompactFunc(order, p.Coincide)
	}
	return order
}

// Coincide reports whether two points are at one place.
func (p Points) Coincide(i, j int) bool { return p.Points[i] == p.Points[j] }

// GivenName returns the user's name for a point, cut short if it is long, or "".
func (p Points) GivenName(i int) string {
	const longest = 12
	if p.Names == nil {
		return ""
	}
	if name := []rune(p.Names[i]); len(name) > longest {
		return string(name[:longest-1]) + "…"
	}
	return p.Names[i]
}

// Name returns what to call a point: its given name, or else p with its number in the order.
func (p Points) Name(i int) figure.Maths {
	if name := p.GivenName(i); name != "" {
		return figure.Maths(`\text{` + tex.EscapeText(name) + "}")
	}
	return figure.Maths(fmt.Sprintf("p_{%d}", p.number(i)))
}

func (p Points) number(i int) (count int) {
	if p.Distinct {
		return slices.IndexFunc(p.InOrder(), func(j int) bool { return p.Coincide(i, j) }) + 1
	}
	x := p.Points[i].X
	for j, q := range p.Points { // few points of a crowd are ever named, so counting beats sorting
		if q.X < x { // on its own, this compiles to no branch
			count++
		}
		if q.X == x && p.Compare(j, i) <= 0 {
			count++
		}
	}
	return count
}

// Value returns a point with its coordinates as written.
func (p Points) Value(point geom.Point) figure.Value {
	return figure.Tuple(p.coordinate(point.X), p.coordinate(point.Y))
}

func (p Points) coordinate(v float64) figure.Value {
	if p.Decimals == 0 && math.Abs(v) < 1<<53 && v == math.Trunc(v) { // as Text would, but a hull may list millions
		return figure.Int(int64(v))
	}
	return figure.Decimal(p.Text(v))
}
