package hull

import (
	"cmp"
	"slices"

	"github.com/cleave/cleave/algos/geom"
)

// withEdgePoints returns the corners with the points that lie on each edge between them.
func withEdgePoints(points []geom.Point, corners []int) []int {
	ring, isCorner := make([]site, len(corners)), make([]bool, len(points))
	last := 0
	for i, index := range corners {
		ring[i], isCorner[index] = site{Point: points[index], Index: index}, true
		if byPosition(ring[i], ring[last]) > 0 {
			last = i
		}
	}
	// Both chains ascend by (x, y), from the first corner to the last.
	lower, upper := ring[:last+1], append(slices.Clone(ring[last:]), ring[0])
	slices.Reverse(upper)
	var onLower, onUpper []site
	for i, p := range points {
		switch s := (site{Point: p, Index: i}); {
		case isCorner[i]:
		case withinEdge(lower, s):
			onLower = append(onLower, s)
		case withinEdge(upper, s):
			onUpper = append(onUpper, s)
		}
	}
	back := ascending(append(onUpper, upper[1:len(upper)-1]...))
	slices.Reverse(back)
	return append(ascending(append(onLower, lower...)), back...)
}

// withinEdge reports whether p lies on a chain, other than at a corner.
func withinEdge(chain []site, p site) bool {
	next, atCorner := slices.BinarySearchFunc(chain, p, byPosition)
	return !atCorner && geom.Orient(chain[next-1].Point, chain[next].Point, p.Point) == 0
}

// ascending returns the indices of the sites by (x, y), with only the first of equal points.
func ascending(sites []site) []int {
	slices.SortFunc(sites, func(p, q site) int { return cmp.Or(byPosition(p, q), p.Index-q.Index) })
	indices := make([]int, 0, len(sites))
	for i, s := range sites {
		if i == 0 || s.Point != sites[i-1].Point {
			indices = append(indices, s.Index)
		}
	}
	return indices
}
