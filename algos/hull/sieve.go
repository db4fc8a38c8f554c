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
	leastSifted = 512 // fewer points are just sorted
	columns     = 1024
	batchSize   = 512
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
	s := newSieve(sample, lower, upper, collinear)
	parts, err := parallel.Chunks(ctx, len(points), func(from, to int) []int { return s.pass(points[from:to], from) })
	if kept := slices.Concat(parts...); len(kept) <= len(points)/2 {
		return kept, err
	}
	return nil, err
}

// A sieve knows a sample of the points, cut into columns by x.
type sieve struct {
	ruler        sites.Ruler
	inner        [columns]span // a point within its column's span has sample points in all four quadrants about it
	lower, upper border        // of the sample's hull
	flat, keep   bool
}

// A span is an open interval of y.
type span struct{ low, high float64 }

func (s span) join(t span) span { return span{min(s.low, t.low), max(s.high, t.high)} }

// A border is one side of a hull, by (x, y).
type border struct {
	corners []site
	first   [columns + 1]int32 // the first corner in or after each column
}

func newSieve(sample []geom.Point, lower, upper []site, collinear Collinear) *sieve {
	s := &sieve{ruler: sites.NewRuler(lower[0].X, lower[len(lower)-1].X, columns), flat: slices.Equal(lower, upper), keep: collinear == Keep}
	s.lower.set(lower, &s.ruler)
	s.upper.set(upper, &s.ruler)
	empty := span{math.Inf(1), math.Inf(-1)}
	own := slices.Repeat([]span{empty}, columns)
	for _, p := range sample {
		column := &own[s.ruler.Bucket(p.X)]
		*column = column.join(span{p.Y, p.Y})
	}
	left, right := empty, empty
	for i := range own {
		s.inner[i], left = left, left.join(own[i])
	}
	for i := range slices.Backward(own) {
		s.inner[i], right = span{max(s.inner[i].low, right.low), min(s.inner[i].high, right.high)}, right.join(own[i])
	}
	return s
}

func (b *border) set(corners []site, ruler *sites.Ruler) {
	b.corners = corners
	for _, p := range corners {
		b.first[ruler.Bucket(p.X)+1]++
	}
	for i := range columns {
		b.first[i+1] += b.first[i]
	}
}

// pass returns the indices of the points that it cannot rule out. The first has the index offset.
func (s *sieve) pass(points []geom.Point, offset int) (kept []int) {
	const hashBits = 10
	var recent [1 << hashBits]geom.Point // only the first of equal points counts
	for i := range recent {
		recent[i].X = math.NaN()
	}
	var doubtful [batchSize]uint16
	for from := 0; from < len(points); from += len(doubtful) {
		batch := points[from:min(from+len(doubtful), len(points))]
		for _, i := range s.outsideSpans(batch, &doubtful) {
			p := batch[i]
			seen := &recent[(math.Float64bits(p.X)^bits.RotateLeft64(math.Float64bits(p.Y), -23))*golden>>(64-hashBits)]
			if *seen == p {
				continue
			}
			if *seen = p; !s.encloses(p) {
				kept = append(kept, offset+from+int(i))
			}
		}
	}
	return kept
}

// outsideSpans is the only loop that most points meet. It compares and does no geometry, so
// rounding cannot mislead it.
func (s *sieve) outsideSpans(batch []geom.Point, places *[batchSize]uint16) []uint16 {
	ruler, n := s.ruler, 0
	for i, p := range batch {
		inner := &s.inner[ruler.Bucket(p.X)&(columns-1)]
		places[n&(len(places)-1)] = uint16(i)
		n += 1 - sites.One(p.Y > inner.low)&sites.One(p.Y < inner.high)
	}
	return places[:n]
}

// encloses reports whether the sample's hull shows that p is no vertex.
func (s *sieve) encloses(p geom.Point) bool {
	if !p.Finite() {
		return false
	}
	column := s.ruler.Bucket(p.X)
	below, between := s.lower.side(p, column)
	switch {
	case !between || below < 0 || below == 0 && s.keep:
		return false
	case below == 0 || s.flat:
		return below == 0
	}
	above, between := s.upper.side(p, column)
	return between && (above < 0 || above == 0 && !s.keep)
}

// side returns the orientation of p against the edge whose ends it lies strictly between, if any.
func (b *border) side(p geom.Point, column int) (sign int, between bool) {
	next, end := int(b.first[column]), int(b.first[column+1])
	for next < end {
		if middle := (next + end) / 2; sites.Before(b.corners[middle].Point, p) {
			next = middle + 1
		} else {
			end = middle
		}
	}
	if next == 0 || next == len(b.corners) || b.corners[next].Point == p {
		return 0, false
	}
	from := b.corners[next-1].Point
	return geom.Cross(from, b.corners[next].Point, from, p), true
}
