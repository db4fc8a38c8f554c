package selection

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cleave/cleave/algos/partition"
)

func ExampleSelect() {
	result, _ := Select([]int{4, 1, 10, 8, 7, 12, 9, 2, 15}, 5, cmp.Compare, Options{Method: MedianOfMedians}, nil)
	fmt.Println(result.Value, result.Pivots)
	// Output: 8 [7]
}

func filled(n int, item func(i int) int) []int {
	items := make([]int, n)
	for i := range items {
		items[i] = item(i)
	}
	return items
}

func TestEveryVariantAgreesWithTheStandardSort(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	between := func(least, most int) int { return least + random.IntN(most-least+1) }
	var variants []Options
	for rule := partition.Own; rule <= partition.Random; rule++ {
		variants = append(variants, Options{Pivot: partition.Pivot{Rule: rule, Between: between}})
	}
	for group := 3; group <= 9; group++ {
		variants = append(variants, Options{Method: MedianOfMedians, Group: group})
	}
	for range 500 {
		spread := between(1, 200)
		items := filled(between(1, 130), func(int) int { return random.IntN(spread) })
		input, k := slices.Clone(items), between(1, len(items))
		want := slices.Sorted(slices.Values(items))[k-1]
		for _, options := range variants {
			var compared int64
			result, err := Select(items, k, func(a, b int) int { compared++; return a - b }, options, nil)
			if err = errors.Join(err, Check(items, k, cmp.Compare, result)); err != nil || result.Value != want {
				t.Fatalf("number %d of %v with %+v is %d, %v", k, input, options, result.Value, err)
			}
			if !slices.Equal(items, input) || compared != result.Comparisons {
				t.Fatalf("%v became %v, in %d comparisons counted as %d", input, items, compared, result.Comparisons)
			}
		}
	}
}

func TestTheFirstPivotIsTheLowerMedianOfTheLowerMedians(t *testing.T) {
	lowerMedian := func(items []int) int { return slices.Sorted(slices.Values(items))[(len(items)-1)/2] }
	random := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		items, group := random.Perm(10+random.IntN(200)), 3+random.IntN(7)
		var medians []int
		for chunk := range slices.Chunk(items, group) {
			medians = append(medians, lowerMedian(chunk))
		}
		result, _ := Select(items, 1, cmp.Compare, Options{Method: MedianOfMedians, Group: group}, nil)
		if result.Pivots[0] != lowerMedian(medians) {
			t.Fatalf("%v in groups of %d has the pivot %d, want %d", items, group, result.Pivots[0], lowerMedian(medians))
		}
	}
}

func TestOnlyQuickselectIsSlowOnSortedOrEqualItems(t *testing.T) {
	const n = 100_000
	for name, item := range map[string]func(int) int{"sorted": func(i int) int { return i }, "equal": func(int) int { return 7 }} {
		items := filled(n, item)
		if _, err := Select(items, n/2, cmp.Compare, Options{Limit: 20 * n}, nil); !errors.Is(err, partition.ErrTooSlow) {
			t.Errorf("quickselect on %s items gives %v", name, err)
		}
		result, err := Select(items, n/2, cmp.Compare, Options{Method: MedianOfMedians, Limit: 20 * n}, nil)
		if err != nil || result.Value != items[n/2-1] {
			t.Errorf("the median of medians on %s items gives %d, %v", name, result.Value, err)
		}
	}
}

func TestBadArgumentsAndWrongResults(t *testing.T) {
	items := []int{5, 5, 1, 9}
	for _, c := range []struct{ k, group int }{{0, 5}, {5, 5}, {1, 1}} {
		if _, err := Select(items, c.k, cmp.Compare, Options{Method: MedianOfMedians, Group: c.group}, nil); err == nil {
			t.Errorf("%+v is accepted", c)
		}
	}
	for _, c := range []struct{ k, value int }{{1, 5}, {4, 5}, {2, 4}} {
		if Check(items, c.k, cmp.Compare, Result[int]{Value: c.value}) == nil {
			t.Errorf("%+v passes", c)
		}
	}
}

func TestEqualMediansRankFromLeftToRight(t *testing.T) {
	type item struct{ value, group int }
	byValue := func(a, b item) int { return a.value - b.value }
	random := rand.New(rand.NewPCG(7, 8))
	for range 300 {
		items := make([]item, 10+random.IntN(200))
		for i := range items {
			items[i] = item{random.IntN(6), i / 5}
		}
		var medians []item
		for chunk := range slices.Chunk(items, 5) {
			medians = append(medians, slices.SortedFunc(slices.Values(chunk), byValue)[(len(chunk)-1)/2])
		}
		slices.SortStableFunc(medians, byValue)
		result, _ := Select(items, 1, byValue, Options{Method: MedianOfMedians}, nil)
		if want := medians[(len(medians)-1)/2]; result.Pivots[0] != want {
			t.Fatalf("%v has the pivot %v, want %v", items, result.Pivots[0], want)
		}
	}
}
