// Package search finds a key in a sorted array by halving the range that could hold it.
package search

import (
	"cmp"

	"github.com/cleave/cleave/algos/trace"
)

// A Midpoint says which of the two middle items to probe in a range of even length.
type Midpoint int

// The midpoints.
const (
	Floor Midpoint = iota // the left one
	Ceil                  // the right one
)

// Binary returns an index of key in a, or -1 if there is none. The array must be in ascending
// order; see FirstUnsorted. Of equal items it returns the first that it probes, which need not be
// the leftmost. It makes at most ⌊log₂ n⌋ + 1 probes, each a three-way comparison.
//
// It records "search" (l, r) on entering the inclusive range from l to r. Then comes "absent" if
// the range is empty, or else "probe" (m) and one of "equal", "less" and "greater", said of the key.
func Binary[T cmp.Ordered](a []T, key T, midpoint Midpoint, rec *trace.Recorder) int {
	s := searcher[T]{a, key, midpoint}
	return s.search(0, len(a)-1, rec)
}

type searcher[T cmp.Ordered] struct {
	a        []T
	key      T
	midpoint Midpoint
}

func (s searcher[T]) search(l, r int, rec *trace.Recorder) int {
	rec.Enter("search", l, r)
	defer rec.Leave()
	// If the key is anywhere, it is among a[l], ..., a[r].
	if l > r {
		rec.Note("absent")
		return -1
	}
	m := s.middle(l, r)
	rec.Note("probe", m)
	switch {
	case s.key == s.a[m]:
		rec.Note("equal")
		return m
	case s.key < s.a[m]:
		rec.Note("less")
		return s.search(l, m-1, rec)
	default:
		rec.Note("greater")
		return s.search(m+1, r, rec)
	}
}

func (s searcher[T]) middle(l, r int) int {
	if s.midpoint == Ceil {
		return r - (r-l)/2
	}
	return l + (r-l)/2 // (l+r)/2, which cannot overflow
}
