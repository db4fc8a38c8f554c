package closestpair

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/parallel"
	"github.com/cleave/cleave/algos/internal/sites"
)

// Check returns nil if no two points are closer than the pair, and no pair as close has smaller
// indices. It sweeps columns instead of recursing, in O(n log n) time whatever it is given.
func Check(points []geom.Point, pair Pair) error {
	ctx := context.Background()
	points, byX, err := prepare(ctx, points)
	if err != nil {
		return err
	}
	if pair[0] < 0 || pair[0] >= pair[1] || pair[1] >= len(points) {
		return fmt.Errorf("closestpair: %v is not two ascending indices below %d", pair, len(points))
	}
	c := claim{pair: pair, a: points[pair[0]], b: points[pair[1]]}
	if c.a == c.b {
		return c.checkRepeats(byX)
	}
	// This exceeds d by far more than the roundings in it and in a difference that it is compared with.
	c.clear = math.Hypot(c.a.X-c.b.X, c.a.Y-c.b.Y)*(1+0x1p-40) + 0x1p-1000
	c.short = min(max(math.Abs(c.a.X-c.b.X), math.Abs(c.a.Y-c.b.Y)), math.MaxFloat64)
	// No pair within d crosses a gap in x that is wider, so the parts between gaps are checked side by side.
	var parts [][]site
	for len(byX) > 0 {
		n := min(parallel.ChunkSize, len(byX))
		for n < len(byX) && !c.farBeyond(byX[n-1].X, byX[n].X) {
			n++
		}
		parts, byX = append(parts, byX[:n]), byX[n:]
	}
	faults, _ := parallel.Each(ctx, len(parts), func(part int) error { return c.sweep(ctx, parts[part]) })
	return cmp.Or(faults...)
}

// A claim is the pair under test, whose points a and b are d apart.
type claim struct {
	pair         Pair
	a, b         geom.Point
	short, clear float64 // about d or less, and a little more than d
}

// sweep cuts columns that start more than d apart, so that a pair within d lies in one column or in
// two adjacent. They are transposed, to be sorted by y, and that changes no distance.
func (c *claim) sweep(ctx context.Context, byX []site) error {
	var previous []site
	var sorter sites.Sorter
	for len(byX) > 0 {
		n := 1
		for n < len(byX) && !c.farBeyond(byX[0].X, byX[n].X) {
			n++
		}
		column := byX[:n]
		for i, p := range column {
			column[i] = p.Transposed()
		}
		if n > 1 {
			sorter.Sort(ctx, column)
		}
		if err := c.checkColumn(column, previous); err != nil {
			return err
		}
		previous, byX = column, byX[n:]
	}
	return nil
}

// farBeyond reports whether to - from > d. It may deny that where they are within a rounding error.
func (c *claim) farBeyond(from, to float64) bool {
	return to-from > c.clear || to-from > c.short && c.justBeyond(from, to)
}

func (c *claim) justBeyond(from, to float64) bool {
	return geom.CompareDistance(geom.Point{X: from}, geom.Point{X: to}, c.a, c.b) > 0
}

// checkRepeats suits d = 0, where any number of points can be within d of each other.
func (c *claim) checkRepeats(sorted []site) error {
	for i, q := range sorted[1:] {
		if sorted[i].Point == q.Point {
			if err := c.against(sorted[i], q); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkColumn tests each point against those within d along the column. Points that pass are at least d
// apart, so only a few of them can reach any one point.
func (c *claim) checkColumn(column, previous []site) error {
	for i, p := range column {
		for len(previous) > 0 && c.farBeyond(previous[0].X, p.X) {
			previous = previous[1:]
		}
		for _, others := range [2][]site{column[i+1:], previous} {
			for j := 0; j < len(others) && !c.farBeyond(p.X, others[j].X); j++ {
				if err := c.against(p, others[j]); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (c *claim) against(p, q site) error {
	i, j := min(p.Index, q.Index), max(p.Index, q.Index)
	switch sign := geom.CompareDistance(p.Point, q.Point, c.a, c.b); {
	case sign < 0:
		return fmt.Errorf("closestpair: points %d and %d are closer than %v", i, j, c.pair)
	case sign == 0 && (i < c.pair[0] || i == c.pair[0] && j < c.pair[1]):
		return fmt.Errorf("closestpair: points %d and %d are as close as %v, and come first", i, j, c.pair)
	}
	return nil
}
