package hull

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/parallel"
	"github.com/cleave/cleave/algos/internal/sites"
)

const (
	leastSifted = 512                // fewer points are just sorted
	golden      = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio
)

// sampleOf returns about 8√n of the points. The golden ratio spreads them over the input in step
// with no period that it may have.
func sampleOf(points []geom.Point) []geom.Point {
	sample := make([]geom.Point, min(len(points), 8*int(math.Sqrt(float64(len(points))))))
	for i := range sample {
		place, _ := bits.Mul64(uint64(i)*golden, uint64(len(points)))
		sample[i] = points[place]
	}
	return sample
}

// sift returns, in order, the indices of some points among which are all the vertices and all points
// that are not finite. It returns nil unless that rules out at least half.
func sift(ctx context.Context, points, sample []geom.Point, collinear Collinear) ([]int, error) {
	if len(points) < leastSifted {
		return nil, nil
	}
	lower, upper, err := chains(ctx, sample, Drop)
	if err != nil || len(lower)+len(upper) > len(sample)*3/4 {
		return nil, err
	}
	s := &sieve{lower: lower, upper: upper, flat: slices.Equal(lower, upper), keep: collinear == Keep}
	a, b, margin := lower[0].Point, lower[len(lower)-1].Point, 0.0
	if s.shear, margin = fitShear(sample, a, b); s.shear != nil {
		sample = s.shear.apply(make([]geom.Point, len(sample)), sample)
	}
	s.columns.set(sample, a.X, b.X, margin)
	s.slabs.set(lower, upper)
	s.onLine = s.flat && !s.keep && s.line.set(a, b)
	parts, err := parallel.Chunks(ctx, len(points), func(from, to int) []int { return s.pass(points[from:to], from) })
	if kept := slices.Concat(parts...); len(kept) <= len(points)/2 {
		return kept, err
	}
	return nil, err
}

// A sieve rules points out in stages, each slower and surer than the last.
type sieve struct {
	shear              *shear // to apply before the columns, or nil
	columns            grid
	slabs              slabs
	lower, upper       []site // the sample's hull, each side by (x, y)
	line               line
	onLine, flat, keep bool
}

// pass returns the indices of the points that it cannot rule out. The first has the index offset.
func (s *sieve) pass(points []geom.Point, offset int) (kept []int) {
	var sheared [batchSize]geom.Point
	var recent memory
	for i := range recent {
		recent[i].X = math.NaN()
	}
	repeating := false // most doubtful points of the last batch were repeats, which slabs would only delay
	for from := 0; from < len(points); from += batchSize {
		batch := points[from:min(from+batchSize, len(points))]
		var d doubt
		switch {
		case s.onLine:
			d = s.line.filter(batch)
		case s.shear != nil:
			d = s.columns.filter(s.shear.apply(sheared[:], batch))
		default:
			d = s.columns.filter(batch)
		}
		if d != 0 && !repeating {
			d = s.slabs.filter(batch, d)
		}
		fresh := recent.filter(batch, d)
		d, repeating = fresh, bits.OnesCount64(uint64(fresh)) < bits.OnesCount64(uint64(d))/2
		for ; d != 0; d &= d - 1 {
			if i := d.first(); !s.encloses(batch[i]) {
				kept = append(kept, offset+from+i)
			}
		}
	}
	return kept
}

// encloses reports whether the sample's hull shows that p is no vertex.
func (s *sieve) encloses(p geom.Point) bool {
	below, between := sideOf(s.lower, p)
	switch {
	case !between || below < 0 || below == 0 && s.keep:
		return false
	case below == 0 || s.flat:
		return below == 0
	}
	above, between := sideOf(s.upper, p)
	return between && (above < 0 || above == 0 && !s.keep)
}

// sideOf returns the orientation of p against the edge whose ends it lies strictly between, if any.
func sideOf(corners []site, p geom.Point) (sign int, between bool) {
	from, to := 0, len(corners)-1
	for to-from > 1 {
		if middle := (from + to) / 2; sites.Before(corners[middle].Point, p) {
			from = middle
		} else {
			to = middle
		}
	}
	a, b := corners[from].Point, corners[to].Point
	if !p.Finite() || !sites.Before(a, p) || !sites.Before(p, b) {
		return 0, false
	}
	return geom.Cross(a, b, a, p), true
}
