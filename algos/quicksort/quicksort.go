// Package quicksort sorts by partitioning round a pivot, and then sorting each part.
package quicksort

import (
	"slices"

	"github.com/cleave/cleave/algos/partition"
	"github.com/cleave/cleave/algos/trace"
)

// A Scheme is a way to partition. Package partition has each one's code.
type Scheme int

// The schemes.
const (
	Lomuto Scheme = iota
	Hoare
	ThreeWay
)

// Options choose a variant. The zero value is QUICKSORT in CLRS.
type Options struct {
	Scheme Scheme
	Pivot  partition.Pivot
	// Limit, if above 0, is the most comparisons allowed. Bad pivots take n(n-1)/2.
	Limit int64
}

// A Result is a sorted array and what the sort counted.
type Result[T any] struct {
	Sorted      []T
	Partitioned []T   // the whole array after the first partition, or the input if it needs none
	Pivots      []T   // in the order chosen: a part's own, then its left part's, then its right part's
	Comparisons int64 // of two items, those that choose a pivot included
	Swaps       int64 // exchanges, even of an item with itself
	Depth       int   // levels of partitions
}

// Sort sorts a copy of items. It is not stable. compare is as for slices.SortFunc.
// Its only error is partition.ErrTooSlow.
//
// Ranges are inclusive. It records "sort" (l, r) on entering a range of two or more items, then
// what the scheme records, and "parted" (the end of the left part, the start of the right) with a
// snapshot of the range.
func Sort[T any](items []T, compare func(a, b T) int, options Options, rec *trace.Recorder) (Result[T], error) {
	s := &sorter[T]{Array: partition.Array[T]{Items: slices.Clone(items), Order: compare}, Options: options}
	depth := s.sort(0, len(items)-1, rec)
	if s.tooSlow() {
		return Result[T]{}, partition.ErrTooSlow
	}
	if depth == 0 {
		s.partitioned = slices.Clone(items)
	}
	return Result[T]{s.Items, s.partitioned, s.pivots, s.Comparisons, s.Swaps, depth}, nil
}

type sorter[T any] struct {
	partition.Array[T]
	Options
	partitioned, pivots []T
}

func (s *sorter[T]) sort(l, r int, rec *trace.Recorder) (depth int) {
	if l >= r {
		return 0 // nothing to put in order
	}
	rec.Enter("sort", l, r)
	defer rec.Leave()
	left, right := s.partition(l, r, rec)
	rec.Snapshot("parted", s.Copier(l, r), left, right)
	return 1 + max(s.sort(l, left, rec), s.sort(right, r, rec))
}

// partition brings the pivot to where the scheme expects it, and runs the scheme.
func (s *sorter[T]) partition(l, r int, rec *trace.Recorder) (left, right int) {
	if s.tooSlow() {
		return l - 1, r + 1 // two empty parts, which end the recursion
	}
	scheme, end := s.Lomuto, r
	switch s.Scheme {
	case Hoare:
		scheme, end = s.Hoare, l
	case ThreeWay:
		scheme, end = s.ThreeWay, l
	}
	s.Bring(s.Choose(s.Pivot, l, r, end), end, rec)
	s.pivots = append(s.pivots, s.Items[end])
	left, right = scheme(l, r, rec)
	if s.partitioned == nil {
		s.partitioned = slices.Clone(s.Items)
	}
	return left, right
}

func (s *sorter[T]) tooSlow() bool { return s.Limit > 0 && s.Comparisons > s.Limit }
