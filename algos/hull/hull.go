// Package hull finds the convex hull of points in the plane by quickhull (Eddy, 1977; Bykat,
// 1978). Its answers are exact for every finite float64 coordinate.
package hull

import (
	"slices"

	"github.com/cleave/cleave/algos/geom"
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
// time when pivots split their points evenly, and O(n²) at worst.
//
// It records "chord" (start, end, how many points lie outside it) on entering a call, and "pivot".
func Quickhull(points []geom.Point, collinear Collinear, rec *trace.Recorder) (Result, error) {
	points, err := prepare(points)
	if err != nil || len(points) == 0 {
		return Result{}, err
	}
	all := make([]site, len(points))
	for i, p := range points {
		all[i] = site{p, i}
	}
	a, b := slices.MinFunc(all, byPosition), slices.MaxFunc(all, byPosition)
	if a == b {
		return Result{Vertices: []int{a.index}}, nil
	}
	var s search
	all = slices.DeleteFunc(all, func(p site) bool { return p.index == a.index || p.index == b.index })
	upper, rest := s.partition(all, a, b)
	lower, _ := s.partition(rest, b, a)
	s.expand(a, b, upper, rec)
	s.expand(b, a, lower, rec)
	slices.Reverse(s.Vertices) // they were found clockwise, ending at a
	if collinear == Keep {
		s.Vertices = withEdgePoints(points, s.Vertices)
	}
	return s.Result, nil
}

// A site is a point that remembers its index while partitioning moves it.
type site struct {
	geom.Point
	index int
}

func byPosition(p, q site) int { return geom.Compare(p.Point, q.Point) }

// A search is a result in the making.
type search struct{ Result }

// expand appends the vertices after a, up to and including b. Both are vertices themselves, and
// outside holds every point that lies to the left of the chord from a to b.
func (s *search) expand(a, b site, outside []site, rec *trace.Recorder) {
	rec.Enter("chord", a.index, b.index, len(outside))
	defer rec.Leave()
	if len(outside) == 0 {
		s.Vertices = append(s.Vertices, b.index) // the chord is an edge
		return
	}
	// Nothing lies beyond the farthest point, so it is a vertex.
	pivot, others := s.takeFarthest(outside, a, b)
	s.Pivots = append(s.Pivots, pivot.index)
	rec.Note("pivot", pivot.index)
	// No point is outside both new chords. Those outside neither are in the triangle, and drop out.
	first, rest := s.partition(others, a, pivot)
	second, _ := s.partition(rest, pivot, b)
	s.expand(a, pivot, first, rec)
	s.expand(pivot, b, second, rec)
}

// partition moves the sites that lie to the left of the chord from a to b to the front.
func (s *search) partition(sites []site, a, b site) (left, rest []site) {
	n := 0
	for i, p := range sites {
		if geom.Orient(a.Point, b.Point, p.Point) > 0 {
			sites[i], sites[n] = sites[n], p
			n++
		}
	}
	s.Tests += int64(len(sites))
	return sites[:n], sites[n:]
}

// takeFarthest moves the site that lies farthest to the left of the chord to the front.
func (s *search) takeFarthest(sites []site, a, b site) (pivot site, others []site) {
	best := 0
	for i := 1; i < len(sites); i++ {
		gain := geom.Cross(a.Point, b.Point, sites[best].Point, sites[i].Point)
		if gain == 0 {
			// Tied points lie on a parallel to the chord, where only the ends are corners.
			gain = geom.Orient(a.Point, sites[best].Point, sites[i].Point)
			s.Tests++
		}
		if gain > 0 || gain == 0 && sites[i].index < sites[best].index {
			best = i
		}
	}
	s.Tests += int64(len(sites) - 1)
	sites[0], sites[best] = sites[best], sites[0]
	return sites[0], sites[1:]
}
