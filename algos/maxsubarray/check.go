package maxsubarray

import (
	"errors"
	"fmt"
)

// Check returns nil if found is the leftmost, and then shortest, subarray with the greatest sum.
// It makes one pass, by Kadane's method, and never splits.
func Check[T Number[T]](a []T, found Subarray[T]) error { return check(a, len(a)-1, 0, found) }

// CheckCrossing is like Check, among the subarrays that hold both a[m] and a[m+1].
func CheckCrossing[T Number[T]](a []T, m int, found Subarray[T]) error {
	return check(a, m, m+1, found)
}

func check[T Number[T]](a []T, lastFrom, firstTo int, found Subarray[T]) error {
	if lastFrom < 0 || firstTo >= len(a) {
		return errors.New("maxsubarray: there is no such subarray")
	}
	// ending is the best that ends at i. Its start never moves back, so the first of the greatest is the leftmost.
	ending := Subarray[T]{0, 0, a[0]}
	want := ending
	for i := 1; i < len(a); i++ {
		ending.To, ending.Sum = i, ending.Sum.Plus(a[i])
		if i <= lastFrom && ending.Sum.Less(a[i]) {
			ending = Subarray[T]{i, i, a[i]}
		}
		if i <= firstTo || want.Sum.Less(ending.Sum) {
			want = ending
		}
	}
	if found.From != want.From || found.To != want.To {
		return fmt.Errorf("maxsubarray: the best is from %d to %d, not from %d to %d", want.From, want.To, found.From, found.To)
	}
	if found.Sum.Less(want.Sum) || want.Sum.Less(found.Sum) {
		return fmt.Errorf("maxsubarray: the sum is %v, not %v", want.Sum, found.Sum)
	}
	return nil
}
