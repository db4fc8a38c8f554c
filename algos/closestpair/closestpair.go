// Package closestpair finds the two nearest of n points in the plane in O(n log n) time
// (Shamos and Hoey, 1975). Every comparison of distances is exact.
package closestpair

import (
	"context"
	"slices"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/trace"
)

// A Pair is the indices of two points in the input, the smaller first.
type Pair [2]int

// A Result is the closest pair and how it was found.
type Result struct {
	Pair        Pair   // of tied pairs, the one with the smallest indices
	Comparisons int    // distances evaluated by the recursion
	Split       *Split // nil for up to three points, which are solved directly
}

// A Split is the outermost call of the recursion.
type Split struct {
	Median      int   // the last point of the left half; its x is the dividing line, m
	Left, Right Pair  // a closest pair of each half; the shorter is d long
	Strip       []int // the points with |x - m| < d, by y, then x, then index
	Comparisons int   // distances evaluated in the strip
}

// Find returns the closest pair of two or more finite points, which it leaves unchanged.
//
// It records "solve" (how many points) on entering a call, and within it "directly" or "scan-strip";
// "compare" (two points) for each
// distance evaluated, "scan" (a point of the strip), "improve" (two points that displace the best
// pair) and "stop" (the first point that is d or more above). Points are input indices. Its other
// events only mark how far a call has got.
func Find(points []geom.Point, rec *trace.Recorder) (Result, error) {
	_, byX, err := prepare(context.Background(), points)
	if err != nil {
		return Result{}, err
	}
	byY := slices.Clone(byX)
	s := solver{spare: make([]site, len(points))}
	best := s.solve(byY, rec)
	best = settleTies(settleTies(best, byX), byY)
	return Result{Pair: best.pair(), Comparisons: s.comparisons, Split: s.outermost(len(points))}, nil
}

type solver struct {
	spare       []site // room for a merge, and then for a strip
	comparisons int
	latest      division
}

// A division is what a call knew as it began to scan. The outermost call is the last to do so.
type division struct {
	left, right segment
	median      int
	strip       []site
	comparisons int // so far
}

// solve returns a closest pair of p. It takes p in x order and leaves it in y order, so that no
// call has to sort.
func (s *solver) solve(p []site, rec *trace.Recorder) segment {
	rec.Enter("solve", len(p))
	defer rec.Leave()
	if len(p) <= 3 {
		return s.solveDirectly(p, rec)
	}
	half := (len(p) + 1) / 2
	median := p[half-1] // p comes sorted by x
	rec.Note("median")
	left := s.solve(p[:half], rec)
	rec.Note("left")
	right := s.solve(p[half:], rec)
	rec.Note("right")
	d := s.shorterHalf(left, right)
	rec.Note("d")
	s.mergeByY(p, half)
	rec.Note("merge")
	// A closer pair must straddle the median.
	strip := s.within(d, median, p)
	rec.Note("strip")
	return s.scan(strip, d, rec)
}

// scan compares each point of the strip with those less than d above it. They lie in a 2d × d
// box, each of whose eight d/2 cells holds at most one point, so there are at most seven.
func (s *solver) scan(strip []site, d segment, rec *trace.Recorder) segment {
	rec.Enter("scan-strip")
	defer rec.Leave()
	best := d
	for i, p := range strip {
		rec.Note("scan", p.Index)
		for _, q := range strip[i+1:] {
			if !d.exceeds(q.Y, p.Y) {
				rec.Note("stop", q.Index)
				break // q is d or more above p
			}
			if pq := s.measure(p, q, rec); pq.beats(best) {
				best = pq
				rec.Note("improve", p.Index, q.Index)
			}
		}
	}
	return best
}

// solveDirectly tries every pair of two or three points, and sorts them by y.
func (s *solver) solveDirectly(p []site, rec *trace.Recorder) segment {
	rec.Enter("directly", len(p))
	defer rec.Leave()
	best := s.measure(p[0], p[1], rec)
	rec.Note("first")
	if len(p) == 3 {
		best = shorter(best, s.measure(p[0], p[2], rec))
		rec.Note("second")
		best = shorter(best, s.measure(p[1], p[2], rec))
		rec.Note("third")
		s.mergeByY(p[:2], 1)
	}
	s.mergeByY(p, len(p)-1) // the caller needs y order
	return best
}

// measure counts one distance.
func (s *solver) measure(p, q site, rec *trace.Recorder) segment {
	s.comparisons++
	rec.Note("compare", p.Index, q.Index)
	return segment{p, q}
}

func (s *solver) shorterHalf(left, right segment) segment {
	s.latest.left, s.latest.right = left, right
	return shorter(left, right)
}

// within returns the points of p whose x is less than d from the median's, in the order of p.
func (s *solver) within(d segment, median site, p []site) []site {
	strip := s.spare[:0]
	for _, q := range p {
		if d.exceeds(q.X, median.X) {
			strip = append(strip, q)
		}
	}
	s.latest.median, s.latest.strip, s.latest.comparisons = median.Index, strip, s.comparisons
	return strip
}

// outermost describes the first call, once it has solved n points.
func (s *solver) outermost(n int) *Split {
	if n <= 3 {
		return nil
	}
	last := s.latest
	return &Split{last.median, last.left.pair(), last.right.pair(), indices(last.strip), s.comparisons - last.comparisons}
}

// mergeByY merges p[:half] and p[half:], each in y order. Points of equal y keep their x order.
func (s *solver) mergeByY(p []site, half int) {
	left, right := s.spare[:half], p[half:]
	copy(left, p)
	for i := 0; len(left) > 0; i++ { // what then remains of right is already in place
		if len(right) > 0 && right[0].Y < left[0].Y {
			p[i], right = right[0], right[1:]
		} else {
			p[i], left = left[0], left[1:]
		}
	}
}

// settleTies returns the best of a closest pair and the neighbours in an order.
//
// The recursion skips a pair only when its x or its y differ by d or more. If such a pair ties
// with the answer, its other coordinates are equal and nothing lies between its points, so they
// are neighbours in x order or in y order.
func settleTies(best segment, order []site) segment {
	for i := 1; i < len(order); i++ {
		if p, q := order[i-1], order[i]; (p.X == q.X || p.Y == q.Y) && (segment{p, q}).beats(best) {
			best = segment{p, q}
		}
	}
	return best
}
