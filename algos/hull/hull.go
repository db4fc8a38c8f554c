// Package hull finds the convex hull of points in the plane by quickhull (Eddy, 1977; Bykat,
// 1978). Its answers are exact for every finite float64 coordinate.
package hull

import (
	"slices"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/sites"
	"github.com/cleave/cleave/algos/trace"
)

// Collinear says whether points that lie on an edge, between its ends, count as vertices.
type Collinear int

// The choices.
const (
	Drop Collinear = iota
	Keep
)

// A Result names points by their indices. Of equal points it names only the first.
type Result struct {
	// Vertices run counter-clockwise from the smallest (x, y). If all points lie on one line,
	// they run along it once.
	Vertices []int
	// Pivots are the farthest points, in the order found: every corner but the two extremes.
	Pivots []int
	// Tests counts the determinants whose sign the search for the corners needed.
	Tests int64
}

// Quickhull returns the convex hull of the points, which it leaves unchanged. It fails only if a
// coordinate is not finite, and the hull of no points has no vertices.
//
// It does the upper side first, from left to right, then the lower side from right to left. Of
// tied pivots it takes the one with the largest angle at the chord's start. It takes O(n log n)
// time when pivots split their points evenly. Lopsided splits would take O(n²), so a call more than
// 64 deep, which whole coordinates below 2^53 never cause, sorts its points and keeps only corners.
//
// It records "points" as its outermost call, "chord" (start, end, how many points lie outside it) on entering
// each call within that, and "pivot". Its other events only mark how far a call has got.
func Quickhull(points []geom.Point, collinear Collinear, rec *trace.Recorder) (Result, error) {
	points, err := prepare(points)
	if err != nil || len(points) == 0 {
		return Result{}, err
	}
	all := make([]site, len(points))
	for i, p := range points {
		all[i] = site{Point: p, Index: i}
	}
	s := search{depths: make([]uint8, len(points))}
	s.quickhull(all, rec)
	slices.Reverse(s.Vertices) // they were found clockwise, ending at a
	if collinear == Keep && len(s.Vertices) > 1 {
		s.Vertices = withEdgePoints(points, s.Vertices)
	}
	return s.Result, nil
}

// A site remembers its index while partitioning moves it.
type site = sites.Site

func byPosition(p, q site) int { return geom.Compare(p.Point, q.Point) }

// A search is a result in the making.
type search struct {
	Result
	depths []uint8 // of the call that found each pivot, by index
}

// quickhull finds the corners clockwise, ending at the leftmost.
func (s *search) quickhull(points []site, rec *trace.Recorder) {
	rec.Enter("points")
	defer rec.Leave()
	a, b, others := extremes(points)
	rec.Note("extremes")
	if a == b { // all the points are one
		s.Vertices = []int{a.Index}
		return
	}
	upper, rest := s.partition(others, a, b)
	rec.Note("sides")
	lower, _ := s.partition(rest, b, a)
	s.expand(a, b, upper, rec)
	s.expand(b, a, lower, rec)
	rec.Note("lower")
}

// expand appends the vertices after a, up to and including b. Both are vertices themselves, and
// outside holds every point that lies to the left of the chord from a to b.
func (s *search) expand(a, b site, outside []site, rec *trace.Recorder) {
	rec.Enter("chord", a.Index, b.Index, len(outside))
	defer rec.Leave()
	if len(outside) == 0 { // the chord is an edge
		s.Vertices = append(s.Vertices, b.Index)
		return
	}
	// Nothing is beyond p, so it is a vertex.
	p, others := s.takeFarthest(outside, a, b)
	rec.Note("pivot", p.Index)
	// Points in the triangle a, p, b drop out.
	first, rest := s.partition(others, a, p)
	second, _ := s.partition(rest, p, b)
	rec.Note("triangle")
	s.expand(a, p, first, rec)
	rec.Note("halves")
	s.expand(p, b, second, rec)
}

// extremes returns the least and the greatest site by (x, y), and the rest.
func extremes(all []site) (a, b site, others []site) {
	a, b = all[0], all[0]
	for _, p := range all {
		if sites.Before(p.Point, a.Point) {
			a = p
		} else if sites.Before(b.Point, p.Point) {
			b = p
		}
	}
	return a, b, slices.DeleteFunc(all, func(p site) bool { return p.Index == a.Index || p.Index == b.Index })
}

// partition moves the sites that lie to the left of the chord from a to b to the front.
func (s *search) partition(some []site, a, b site) (left, rest []site) {
	if s.depth(a, b) > deepest {
		return s.partitionChain(some, a, b)
	}
	n, ab := 0, vector(a.Point, b.Point)
	for i, p := range some {
		side, sure := roughCross(ab, a.Point, p.Point)
		if !sure {
			side = float64(geom.Orient(a.Point, b.Point, p.Point))
		}
		step := sites.One(side > 0)
		to := i + (n-i)&-step // n or i
		some[i], some[to] = some[to], p
		n += step
	}
	s.Tests += int64(len(some))
	return some[:n], some[n:]
}

// takeFarthest removes the site that lies farthest to the left of the chord, and lists it as a pivot.
func (s *search) takeFarthest(some []site, a, b site) (pivot site, others []site) {
	depth := s.depth(a, b)
	if depth < deepest {
		best := s.farthest(some, a, b)
		some[0], some[best] = some[best], some[0]
		pivot, others = some[0], some[1:]
	} else {
		pivot, others = s.takeFromChain(some, a, b, depth == deepest)
	}
	s.Pivots, s.depths[pivot.Index] = append(s.Pivots, pivot.Index), min(depth, deepest)+1
	return pivot, others
}

func (s *search) farthest(some []site, a, b site) (best int) {
	ab := vector(a.Point, b.Point)
	for i := 1; i < len(some); i++ {
		if clearlyLeft(ab, some[i].Point, some[best].Point) {
			continue
		}
		gain := geom.Cross(a.Point, b.Point, some[best].Point, some[i].Point)
		if gain == 0 {
			// Tied points lie on a parallel to the chord, where only the ends are corners.
			gain = geom.Orient(a.Point, some[best].Point, some[i].Point)
			s.Tests++
		}
		if gain > 0 || gain == 0 && some[i].Index < some[best].Index {
			best = i
		}
	}
	s.Tests += int64(len(some) - 1)
	return best
}
