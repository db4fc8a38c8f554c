package search

import (
	"cmp"
	"fmt"
	"slices"
)

// FirstUnsorted returns the index of the first item that is less than the one before it, or -1
// if a is in ascending order.
func FirstUnsorted[T cmp.Ordered](a []T) int {
	for i := 1; i < len(a); i++ {
		if cmp.Less(a[i], a[i-1]) {
			return i
		}
	}
	return -1
}

// Check returns nil if key is at index, or if index is -1 and a scan of every item finds no key.
func Check[T cmp.Ordered](a []T, key T, index int) error {
	if index == -1 {
		if at := slices.Index(a, key); at >= 0 {
			return fmt.Errorf("search: the key is said to be absent, but is at index %d", at)
		}
	} else if index < 0 || index >= len(a) || a[index] != key {
		return fmt.Errorf("search: the key is not at index %d", index)
	}
	return nil
}
