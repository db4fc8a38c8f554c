package hull

import (
	"cmp"
	"slices"
	"sort"

	"github.com/cleave/cleave/algos/geom"
)

// deepest is the depth from which a search no longer tests every point. Each level leaves its points
// at most a quarter of the area, so whole coordinates below 2^53 end it within 56 levels. But points
// like (2^i, 4^i) go on for a thousand, at each of which only one drops out.
const deepest = 64

// depth returns how many calls enclose that for the chord from a to b, or deepest + 1 if more.
func (s *search) depth(a, b site) uint8 { return max(s.depths[a.Index], s.depths[b.Index]) }

// takeFromChain is takeFarthest for the corners from a to b, in order, which it first picks out if
// the sites are still loose. It keeps the others in order.
func (s *search) takeFromChain(some []site, a, b site, loose bool) (pivot site, others []site) {
	if loose {
		some = s.cornersBetween(some, a, b)
	}
	at := summit(len(some), func(i int) int {
		s.Tests++
		return geom.Cross(a.Point, b.Point, some[i].Point, some[i+1].Point)
	})
	pivot = some[at]
	if at > len(some)/2 { // moving the shorter side costs O(n log n) in all
		return pivot, slices.Delete(some, at, at+1)
	}
	copy(some[1:], some[:at])
	return pivot, some[1:]
}

// summit returns the first of n corners from which the next is no farther from their chord.
func summit(n int, gain func(i int) int) int {
	return sort.Search(n-1, func(i int) bool { return gain(i) <= 0 })
}

// partitionChain is partition for corners in order.
func (s *search) partitionChain(corners []site, a, b site) (left, rest []site) {
	n := sort.Search(len(corners), func(i int) bool {
		s.Tests++
		return geom.Orient(a.Point, b.Point, corners[i].Point) <= 0
	})
	return corners[:n], corners[n:]
}

// cornersBetween returns the corners from a to b, given every site outside their chord.
func (s *search) cornersBetween(outside []site, a, b site) []site {
	direction := byPosition(b, a) // the lower side runs backwards
	slices.SortFunc(outside, func(p, q site) int { return cmp.Or(direction*byPosition(p, q), p.Index-q.Index) })
	outside = slices.CompactFunc(outside, func(p, q site) bool { return p.Point == q.Point })
	c := chain{sites: []site{a}, turn: -1}
	for _, p := range outside {
		c.add(p)
	}
	c.add(b)
	corners := c.sites[1 : len(c.sites)-1]
	s.Tests += int64(2*len(outside) - len(corners)) // at most: one to place each site, and one to drop it
	return corners
}
