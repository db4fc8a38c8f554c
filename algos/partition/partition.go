// Package partition splits part of an array round a pivot, for quicksort and for selection.
//
// Ranges are inclusive. Each scheme takes a range l..r of two or more items, and returns where its
// left part ends and where its right part begins. Whatever lies between is in its final place.
package partition

import (
	"errors"
	"slices"

	"github.com/cleave/cleave/algos/trace"
)

// ErrTooSlow is the error of a run that has passed its limit on comparisons.
var ErrTooSlow = errors.New("too many comparisons")

// An Array is items that are rearranged in place, and a count of the work.
type Array[T any] struct {
	Items []T
	Order func(a, b T) int // as for slices.SortFunc

	Comparisons int64 // calls of Order
	Swaps       int64 // exchanges, even of an item with itself
}

// Compare orders two items, and counts that.
func (p *Array[T]) Compare(x, y T) int {
	p.Comparisons++
	return p.Order(x, y)
}

// Swap exchanges the items at i and j, and counts that.
func (p *Array[T]) Swap(i, j int) {
	p.Swaps++
	p.Items[i], p.Items[j] = p.Items[j], p.Items[i]
}

// Copier returns a function that copies a[l..r], for a trace's snapshot.
func (p *Array[T]) Copier(l, r int) func() any {
	return func() any { return slices.Clone(p.Items[l : r+1]) }
}

// Bring moves the pivot to the end at which a scheme expects it. If it is elsewhere, that is a
// swap, recorded as "bring".
func (p *Array[T]) Bring(pivot, end int, rec *trace.Recorder) {
	if pivot != end {
		p.Swap(pivot, end)
		rec.Swap("bring", pivot, end)
	}
}
