package mergesort

import "fmt"

// Check returns nil if the result holds every item once, in ascending order with equal items as
// they came, and has the right number of inversions. It takes O(n log n) time and never merges.
func Check[T any](items []T, compare func(a, b T) int, result Result[T]) error {
	if len(result.Sorted) != len(items) || len(result.Order) != len(items) {
		return fmt.Errorf("mergesort: the result does not have %d items", len(items))
	}
	seen := make([]bool, len(items))
	for i, origin := range result.Order {
		if origin < 0 || origin >= len(items) || seen[origin] || compare(result.Sorted[i], items[origin]) != 0 {
			return fmt.Errorf("mergesort: item %d is not an unused item of the input", i)
		}
		seen[origin] = true
		if i == 0 {
			continue
		}
		if order := compare(result.Sorted[i-1], result.Sorted[i]); order > 0 || order == 0 && result.Order[i-1] > origin {
			return fmt.Errorf("mergesort: items %d and %d are out of order", i-1, i)
		}
	}
	// A stable sort reverses exactly the pairs that were inversions.
	if want := reversedPairs(result.Order); result.Inversions != want {
		return fmt.Errorf("mergesort: there are %d inversions, not %d", want, result.Inversions)
	}
	return nil
}

// reversedPairs counts the inversions of a permutation with a Fenwick tree of the values seen.
func reversedPairs(permutation []int) (pairs int64) {
	tree := make([]int, len(permutation)+1)
	for seen, value := range permutation {
		greater := seen
		for i := value; i > 0; i -= i & -i {
			greater -= tree[i]
		}
		pairs += int64(greater)
		for i := value + 1; i < len(tree); i += i & -i {
			tree[i]++
		}
	}
	return pairs
}
