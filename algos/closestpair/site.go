package closestpair

import (
	"fmt"
	"math"
	"slices"

	"github.com/cleave/cleave/algos/geom"
)

// A site is a point that remembers its place in the input.
type site struct {
	geom.Point
	index int
}

func indices(sites []site) []int {
	all := make([]int, len(sites))
	for i, s := range sites {
		all[i] = s.index
	}
	return all
}

// A segment stands for a distance by its two ends, since the length itself would be rounded.
type segment struct{ a, b site }

func (s segment) pair() Pair { return Pair{min(s.a.index, s.b.index), max(s.a.index, s.b.index)} }

// beats reports whether s is shorter than t, or as long and with smaller indices.
func (s segment) beats(t segment) bool {
	if sign := geom.CompareDistance(s.a.Point, s.b.Point, t.a.Point, t.b.Point); sign != 0 {
		return sign < 0
	}
	p, q := s.pair(), t.pair()
	return slices.Compare(p[:], q[:]) < 0
}

func shorter(s, t segment) segment {
	if t.beats(s) {
		return t
	}
	return s
}

// exceeds reports whether s is longer than |u - v|.
func (s *segment) exceeds(u, v float64) bool {
	return geom.CompareDistance(s.a.Point, s.b.Point, geom.Point{X: u}, geom.Point{X: v}) > 0
}

func validate(points []geom.Point) error {
	if len(points) < 2 {
		return fmt.Errorf("closestpair: a pair needs 2 points, not %d", len(points))
	}
	for i, p := range points {
		if !p.Finite() {
			return fmt.Errorf("closestpair: point %d, (%v, %v), is not finite", i, p.X, p.Y)
		}
	}
	return nil
}

// sitesByX returns the points by x, then y, then index, scaled to a size that is quick to work in.
func sitesByX(points []geom.Point) []site {
	sites, shift := make([]site, len(points)), centringShift(points)
	for i, p := range points {
		if shift != 0 {
			p = geom.Point{X: math.Ldexp(p.X, shift), Y: math.Ldexp(p.Y, shift)}
		}
		sites[i] = site{p, i}
	}
	slices.SortFunc(sites, func(p, q site) int {
		if order := geom.Compare(p.Point, q.Point); order != 0 {
			return order
		}
		return p.index - q.index
	})
	return sites
}

// centringShift returns the power of two that centres the coordinates' magnitudes on 1. Beside
// numbers like 1e300, every tie would be left to slow rational arithmetic.
// It returns 0 if that is no risk, or if they span so much that scaling might not be exact.
func centringShift(points []geom.Point) int {
	const harmless, widest = 300, 2000
	least, most := math.MaxFloat64, 0.0
	for _, p := range points {
		for _, v := range [2]float64{math.Abs(p.X), math.Abs(p.Y)} {
			if v != 0 {
				least, most = min(least, v), max(most, v)
			}
		}
	}
	_, low := math.Frexp(least)
	_, high := math.Frexp(most)
	if low > -harmless && high < harmless || high-low > widest {
		return 0
	}
	return -(low + high) / 2
}
