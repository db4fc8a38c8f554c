package closestpair

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/parallel"
	"github.com/cleave/cleave/algos/internal/sites"
)

type site = sites.Site

func indices(some []site) []int {
	all := make([]int, len(some))
	for i, s := range some {
		all[i] = s.Index
	}
	return all
}

// A segment stands for a distance by its two ends, since the length itself would be rounded.
type segment struct{ a, b site }

func (s segment) pair() Pair { return Pair{min(s.a.Index, s.b.Index), max(s.a.Index, s.b.Index)} }

// beats reports whether s is shorter than t, or as long and with smaller indices.
func (s segment) beats(t segment) bool {
	if sign := geom.CompareDistance(s.a.Point, s.b.Point, t.a.Point, t.b.Point); sign != 0 {
		return sign < 0
	}
	return earlier(s.a.Index, s.b.Index, t.a.Index, t.b.Index)
}

// earlier reports whether the pair of i and j has smaller indices than that of k and l.
func earlier(i, j, k, l int) bool {
	return min(i, j) < min(k, l) || min(i, j) == min(k, l) && max(i, j) < max(k, l)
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

// prepare refuses bad input. It returns the points, scaled to a size that is quick to work in, and
// their sites by x, then y, then index.
func prepare(ctx context.Context, points []geom.Point) (scaled []geom.Point, byX []site, err error) {
	if len(points) < 2 {
		return nil, nil, fmt.Errorf("closestpair: a pair needs 2 points, not %d", len(points))
	}
	ordinary, err := parallel.Chunks(ctx, len(points), func(from, to int) bool { return allOrdinary(points[from:to]) })
	if err != nil {
		return nil, nil, err
	}
	if slices.Contains(ordinary, false) {
		if points, err = centred(points); err != nil {
			return nil, nil, err
		}
	}
	byX, err = sites.Sorted(ctx, points)
	return points, byX, err
}

// allOrdinary reports whether every coordinate is 0 or within 2^±300.
func allOrdinary(points []geom.Point) bool {
	ordinary := func(v float64) bool { return math.Float64bits(v)<<1>>53-(1023-300) < 600 || v == 0 }
	for _, p := range points {
		if !ordinary(p.X) || !ordinary(p.Y) {
			return false
		}
	}
	return true
}

// centred scales the points by the power of two that centres their magnitudes on 1. Beside numbers
// like 1e300, every comparison would be left to its slowest stage. It gives up if they span so much
// that scaling might not be exact.
func centred(points []geom.Point) ([]geom.Point, error) {
	const widest = 2000
	least, most := math.MaxFloat64, 0.0
	for i, p := range points {
		if !p.Finite() {
			return nil, fmt.Errorf("closestpair: point %d, (%v, %v), is not finite", i, p.X, p.Y)
		}
		for _, v := range [2]float64{math.Abs(p.X), math.Abs(p.Y)} {
			if v != 0 {
				least, most = min(least, v), max(most, v)
			}
		}
	}
	_, low := math.Frexp(least)
	_, high := math.Frexp(most)
	if high-low > widest {
		return points, nil
	}
	scaled, shift := make([]geom.Point, len(points)), -(low+high)/2
	for i, p := range points {
		scaled[i] = geom.Point{X: math.Ldexp(p.X, shift), Y: math.Ldexp(p.Y, shift)}
	}
	return scaled, nil
}
