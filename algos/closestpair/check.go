package closestpair

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cleave/cleave/algos/geom"
)

// Check returns nil if no two points are closer than the pair, and no pair as close has smaller
// indices. It sweeps columns instead of recursing, in O(n log n) time whatever it is given.
func Check(points []geom.Point, pair Pair) error {
	if err := validate(points); err != nil {
		return err
	}
	if pair[0] < 0 || pair[0] >= pair[1] || pair[1] >= len(points) {
		return fmt.Errorf("closestpair: %v is not two ascending indices below %d", pair, len(points))
	}
	sites := sitesByX(points)
	at := func(index int) geom.Point {
		return sites[slices.IndexFunc(sites, func(s site) bool { return s.index == index })].Point
	}
	c := claim{pair, at(pair[0]), at(pair[1])}
	if c.a == c.b {
		return c.checkRepeats(sites)
	}
	// Columns start more than d apart, so a pair within d lies in one column or in two adjacent.
	var previous []site
	for len(sites) > 0 {
		n := 1
		for n < len(sites) && !c.farBeyond(sites[0].X, sites[n].X) {
			n++
		}
		column := sites[:n]
		slices.SortFunc(column, func(p, q site) int { return cmp.Compare(p.Y, q.Y) })
		if err := c.checkColumn(column, previous); err != nil {
			return err
		}
		previous, sites = column, sites[n:]
	}
	return nil
}

// A claim is the pair under test, whose points a and b are d apart.
type claim struct {
	pair Pair
	a, b geom.Point
}

// farBeyond reports whether to - from > d.
func (c claim) farBeyond(from, to float64) bool {
	return to > from && geom.CompareDistance(geom.Point{X: from}, geom.Point{X: to}, c.a, c.b) > 0
}

// checkRepeats suits d = 0, where any number of points can be within d of each other.
func (c claim) checkRepeats(sorted []site) error {
	for i, q := range sorted[1:] {
		if sorted[i].Point == q.Point {
			if err := c.against(sorted[i], q); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkColumn tests each point against those within d in y. Points that pass are at least d
// apart, so only a few of them can reach any one point.
func (c claim) checkColumn(column, previous []site) error {
	for i, p := range column {
		for len(previous) > 0 && c.farBeyond(previous[0].Y, p.Y) {
			previous = previous[1:]
		}
		for _, others := range [2][]site{column[i+1:], previous} {
			for j := 0; j < len(others) && !c.farBeyond(p.Y, others[j].Y); j++ {
				if err := c.against(p, others[j]); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (c claim) against(p, q site) error {
	i, j := min(p.index, q.index), max(p.index, q.index)
	switch sign := geom.CompareDistance(p.Point, q.Point, c.a, c.b); {
	case sign < 0:
		return fmt.Errorf("closestpair: points %d and %d are closer than %v", i, j, c.pair)
	case sign == 0 && (i < c.pair[0] || i == c.pair[0] && j < c.pair[1]):
		return fmt.Errorf("closestpair: points %d and %d are as close as %v, and come first", i, j, c.pair)
	}
	return nil
}
