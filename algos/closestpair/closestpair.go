// Package closestpair finds the two nearest of n points in the plane in O(n log n) time
// (Shamos and Hoey, 1975). Every comparison of distances is exact.
package closestpair

import (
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
// It records "solve" (how many points) on entering a call, "compare" (two points) for each
// distance evaluated, "improve" (the same two) if they displace the best pair, "scan" (a point of
// the strip) and "stop" (the first point that is d or more above it). Points are input indices.
func Find(points []geom.Point, rec *trace.Recorder) (Result, error) {
	if err := validate(points); err != nil {
		return Result{}, err
	}
	byX := sitesByX(points)
	byY := slices.Clone(byX)
	s := solver{spare: make([]site, len(points))}
	best := s.solve(byY, rec)
	best = settleTies(settleTies(best, byX), byY)
	return Result{Pair: best.pair(), Comparisons: s.comparisons, Split: s.split}, nil
}

type solver struct {
	spare       []site // room for a merge, and then for a strip
	comparisons int
	split       *Split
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
	median := p[half-1]
	left, right := s.solve(p[:half], rec), s.solve(p[half:], rec)
	d := left
	if right.beats(left) {
		d = right
	}
	s.mergeByY(p, half)
	// A pair closer than d has a point in each half, so both lie within d of the median.
	strip := s.spare[:0]
	for _, q := range p {
		if d.exceeds(q.X, median.X) {
			strip = append(strip, q)
		}
	}
	before := s.comparisons
	best := s.scan(strip, d, rec)
	if len(p) == len(s.spare) {
		s.split = &Split{median.index, left.pair(), right.pair(), indices(strip), s.comparisons - before}
	}
	return best
}

// scan compares each point of the strip with those less than d above it. They lie in a 2d × d
// box, each of whose eight d/2 cells holds at most one point, so there are at most seven.
func (s *solver) scan(strip []site, d segment, rec *trace.Recorder) segment {
	best := d
	for i, p := range strip {
		rec.Note("scan", p.index)
		for _, q := range strip[i+1:] {
			if !d.exceeds(q.Y, p.Y) {
				rec.Note("stop", q.index)
				break
			}
			best = s.try(segment{p, q}, best, rec)
		}
	}
	return best
}

// solveDirectly tries every pair of two or three points, and sorts them by y.
func (s *solver) solveDirectly(p []site, rec *trace.Recorder) segment {
	best := segment{p[0], p[1]}
	s.comparisons++
	rec.Note("compare", p[0].index, p[1].index)
	if len(p) == 3 {
		best = s.try(segment{p[0], p[2]}, best, rec)
		best = s.try(segment{p[1], p[2]}, best, rec)
		s.mergeByY(p[:2], 1)
	}
	s.mergeByY(p, len(p)-1)
	return best
}

// try evaluates one distance and returns the better pair.
func (s *solver) try(candidate, best segment, rec *trace.Recorder) segment {
	s.comparisons++
	rec.Note("compare", candidate.a.index, candidate.b.index)
	if !candidate.beats(best) {
		return best
	}
	rec.Note("improve", candidate.a.index, candidate.b.index)
	return candidate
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
