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
// Its other events only mark how far a call has got.
func Quickhull(points []geom.Point, collinear Collinear, rec *trace.Recorder) (Result, error) {
	points, err := prepare(points)
	if err != nil || len(points) == 0 {
		return Result{}, err
	}
	all := make([]site, len(points))
	for i, p := range points {
		all[i] = site{p, i}
	}
	var s search
	s.quickhull(all, rec)
	slices.Reverse(s.Vertices) // they were found clockwise, ending at a
	if collinear == Keep && len(s.Vertices) > 1 {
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

// quickhull finds the corners clockwise, ending at the leftmost.
func (s *search) quickhull(points []site, rec *trace.Recorder) {
	rec.Note("points")
	a, b, others := extremes(points)
	rec.Note("extremes")
	if a == b { // all the points are one
		s.Vertices = []int{a.index}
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
	rec.Enter("chord", a.index, b.index, len(outside))
	defer rec.Leave()
	if len(outside) == 0 { // the chord is an edge
		s.Vertices = append(s.Vertices, b.index)
		return
	}
	// Nothing is beyond p, so it is a vertex.
	p, others := s.takeFarthest(outside, a, b)
	rec.Note("pivot", p.index)
	// Points in the triangle a, p, b drop out.
	first, rest := s.partition(others, a, p)
	second, _ := s.partition(rest, p, b)
	rec.Note("triangle")
	s.expand(a, p, first, rec)
	rec.Note("halves")
	s.expand(p, b, second, rec)
}

// extremes returns the least and the greatest site by (x, y), and the rest.
func extremes(sites []site) (a, b site, others []site) {
	a, b = slices.MinFunc(sites, byPosition), slices.MaxFunc(sites, byPosition)
	return a, b, slices.DeleteFunc(sites, func(p site) bool { return p.index == a.index || p.index == b.index })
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

// takeFarthest moves the site that lies farthest to the left of the chord to the front, and
// lists it as a pivot.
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
	s.Pivots = append(s.Pivots, sites[0].index)
	return sites[0], sites[1:]
}
