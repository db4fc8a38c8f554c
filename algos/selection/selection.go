// Package selection finds the kth smallest item without sorting, by partitioning and keeping one part.
package selection

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cleave/cleave/algos/partition"
	"github.com/cleave/cleave/algos/trace"
)

// A Method is a way to choose pivots.
type Method int

// The methods.
const (
	// Quickselect partitions as Lomuto does. It takes linear time on average, and quadratic at worst.
	Quickselect Method = iota
	// MedianOfMedians takes linear time at worst, with groups of five or more. It partitions
	// three ways, so that this holds for equal items too.
	MedianOfMedians
)

// Options choose a variant. The zero value is quickselect round the last item.
type Options struct {
	Method Method
	Pivot  partition.Pivot // for Quickselect
	Group  int             // for MedianOfMedians: the items in a group, at least 3; 0 means 5
	Limit  int64           // if above 0, the most comparisons allowed
}

// A Result is the item found, and what the search counted.
type Result[T any] struct {
	Value       T
	Pivots      []T   // in order, without those used in finding a median of medians
	Comparisons int64 // of two items, those that choose a pivot included
}

// Select returns the kth smallest item, counting from 1, and leaves items as they are. compare is as
// for slices.SortFunc. A run that passes its limit gives partition.ErrTooSlow.
//
// Ranges are inclusive. Each round records "select" (l, r) on entering, then what its partition
// records, and "parted" (the end of the left part, the start of the right). It ends with "found"
// (the place), "go-left" or "go-right". A range that is too short to partition records "short".
// The median of medians records the swaps "insert", "grouped" once its groups are sorted, and
// "median" (its place). The search among the medians is not recorded. "parted", "short" and
// "grouped" have a snapshot of the range.
func Select[T any](items []T, k int, compare func(a, b T) int, options Options, rec *trace.Recorder) (Result[T], error) {
	options.Group = cmp.Or(options.Group, 5)
	if k < 1 || k > len(items) {
		return Result[T]{}, fmt.Errorf("selection: k is %d, but there are %d items", k, len(items))
	}
	if options.Group < 3 {
		return Result[T]{}, fmt.Errorf("selection: a group needs at least 3 items, not %d", options.Group)
	}
	s := &selector[T]{Array: partition.Array[T]{Items: slices.Clone(items), Order: compare}, Options: options}
	value := s.find(0, len(items)-1, k-1, rec)
	if s.tooSlow() {
		return Result[T]{}, partition.ErrTooSlow
	}
	return Result[T]{value, s.pivots, s.Comparisons}, nil
}

type selector[T any] struct {
	partition.Array[T]
	Options
	pivots []T
}

func (s *selector[T]) find(l, r, goal int, rec *trace.Recorder) T {
	// The item that belongs at goal is among a[l..r].
	rec.Enter("select", l, r)
	defer rec.Leave()
	if s.short(l, r) {
		s.insertionSort(l, r, rec)
		rec.Snapshot("short", s.Copier(l, r))
		return s.Items[goal]
	}
	left, right := s.partition(l, r, rec)
	rec.Snapshot("parted", s.Copier(l, r), left, right)
	switch {
	case goal <= left:
		rec.Note("go-left")
		return s.find(l, left, goal, rec)
	case goal >= right:
		rec.Note("go-right")
		return s.find(right, r, goal, rec)
	default:
		rec.Note("found", goal)
		return s.Items[goal] // it equals the pivot
	}
}

// short reports whether l..r is one item, or for the median of medians one group.
func (s *selector[T]) short(l, r int) bool {
	return l == r || s.Method == MedianOfMedians && r-l < s.Group
}

// partition brings the method's pivot to where its scheme expects it, and runs the scheme.
func (s *selector[T]) partition(l, r int, rec *trace.Recorder) (left, right int) {
	switch {
	case s.tooSlow():
		return l - 1, r + 1 // two empty parts, which end the recursion
	case s.Method == MedianOfMedians:
		s.Bring(s.medianOfMedians(l, r, rec), l, rec)
		s.pivots = append(s.pivots, s.Items[l])
		return s.ThreeWay(l, r, rec)
	}
	s.Bring(s.Choose(s.Pivot, l, r, r), r, rec)
	s.pivots = append(s.pivots, s.Items[r])
	return s.Lomuto(l, r, rec)
}

func (s *selector[T]) tooSlow() bool { return s.Limit > 0 && s.Comparisons > s.Limit }
