package quicksort

import (
	"errors"
	"slices"
)

// Check returns nil if the result holds the items in ascending order, and its first partition has
// all that are less than the first pivot before all that are greater. It relies on the standard sort.
func Check[T any](items []T, compare func(a, b T) int, result Result[T]) error {
	want := slices.Clone(items)
	slices.SortFunc(want, compare)
	equal := func(a, b T) bool { return compare(a, b) == 0 }
	if !slices.EqualFunc(result.Sorted, want, equal) {
		return errors.New("quicksort: the result is not the items in ascending order")
	}
	if len(result.Partitioned) != len(items) || len(items) > 1 && len(result.Pivots) == 0 {
		return errors.New("quicksort: the first partition is missing")
	}
	if len(items) < 2 {
		return nil
	}
	pivot := result.Pivots[0]
	less := func(item T) bool { return compare(item, pivot) < 0 }
	greater := slices.IndexFunc(result.Partitioned, func(item T) bool { return compare(item, pivot) > 0 })
	if greater >= 0 && slices.ContainsFunc(result.Partitioned[greater:], less) {
		return errors.New("quicksort: the first partition leaves a lesser item after a greater one")
	}
	return nil
}
