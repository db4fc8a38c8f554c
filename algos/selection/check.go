package selection

import "fmt"

// Check returns nil if the result's value is the kth smallest item. It only counts, in one pass.
func Check[T any](items []T, k int, compare func(a, b T) int, result Result[T]) error {
	less, equal := 0, 0
	for _, item := range items {
		switch order := compare(item, result.Value); {
		case order < 0:
			less++
		case order == 0:
			equal++
		}
	}
	if k <= less || k > less+equal {
		return fmt.Errorf("selection: %d items are less than the result and %d equal it, so it is not number %d", less, equal, k)
	}
	return nil
}
