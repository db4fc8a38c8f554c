package quicksort

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cleave/cleave/algos/partition"
	"github.com/cleave/cleave/algos/trace"
)

func ExampleSort() {
	result, _ := Sort([]int{2, 8, 7, 1, 3, 5, 6, 4}, cmp.Compare, Options{}, nil)
	fmt.Println(result.Partitioned, result.Pivots, result.Sorted)
	// Output: [2 1 3 4 7 5 6 8] [4 3 1 8 6] [1 2 3 4 5 6 7 8]
}

func variants(random *rand.Rand) (all []Options) {
	between := func(least, most int) int { return least + random.IntN(most-least+1) }
	for scheme := Lomuto; scheme <= ThreeWay; scheme++ {
		for rule := partition.Own; rule <= partition.Random; rule++ {
			all = append(all, Options{Scheme: scheme, Pivot: partition.Pivot{Rule: rule, Between: between}})
		}
	}
	return all
}

func ascending(n int) []int {
	items := make([]int, n)
	for i := range items {
		items[i] = i + 1
	}
	return items
}

func TestEveryVariantAgreesWithTheStandardSort(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 400 {
		items, spread := make([]int, random.IntN(40)), 1+random.IntN(50)
		for i := range items {
			items[i] = random.IntN(spread)
		}
		input, want := slices.Clone(items), slices.Sorted(slices.Values(items))
		for _, options := range variants(random) {
			var compared int64
			rec := new(trace.Recorder)
			result, err := Sort(items, func(a, b int) int { compared++; return a - b }, options, rec)
			if err = errors.Join(err, Check(items, cmp.Compare, result)); err != nil || !slices.Equal(result.Sorted, want) {
				t.Fatalf("%v with %+v gives %v, %v", input, options, result.Sorted, err)
			}
			if !slices.Equal(items, input) || compared != result.Comparisons {
				t.Fatalf("%v became %v, in %d comparisons counted as %d", input, items, compared, result.Comparisons)
			}
			checkTrace(t, input, result, rec)
		}
	}
}

// checkTrace replays the swaps, and sees that each partition leaves every item on its own side.
func checkTrace(t *testing.T, input []int, result Result[int], rec *trace.Recorder) {
	t.Helper()
	a := slices.Clone(input)
	var swaps, calls, depth, l, r int
	for _, event := range rec.Events {
		switch at := event.Args; {
		case event.Fact == trace.Swapped:
			a[at[0]], a[at[1]] = a[at[1]], a[at[0]]
			swaps++
		case event.Fact == trace.Entered:
			calls, depth, l, r = calls+1, max(depth, event.Depth), at[0], at[1]
		case event.Label == "parted":
			inOrder := func(from, to int) []int { return slices.Sorted(slices.Values(a[from:to])) }
			parts := slices.Concat(inOrder(l, at[0]+1), a[at[0]+1:at[1]], inOrder(at[1], r+1))
			if !slices.Equal(parts, result.Sorted[l:r+1]) || !slices.Equal(event.Values[0].([]int), a[l:r+1]) {
				t.Fatalf("%v: %d..%d of %v is not %v", input, l, r, a, event)
			}
		}
	}
	got, want := []int{swaps, calls, depth}, []int{int(result.Swaps), len(result.Pivots), result.Depth}
	if !slices.Equal(got, want) {
		t.Fatalf("%v: the trace has swaps, calls and depth %v, want %v", input, got, want)
	}
}

func TestTextbookPartitions(t *testing.T) {
	problem := []int{13, 19, 9, 5, 12, 8, 7, 4, 11, 2, 6, 21} // CLRS, problem 7-1
	median := partition.Pivot{Rule: partition.MedianOfThree}
	for _, c := range []struct {
		options     Options
		items, want []int
	}{
		{Options{Scheme: Hoare}, problem, []int{6, 2, 9, 5, 12, 8, 7, 4, 11, 19, 13, 21}},
		{Options{Scheme: ThreeWay}, []int{2, 3, 2, 1, 4, 2}, []int{1, 2, 2, 2, 4, 3}},
		{Options{Pivot: median}, []int{5, 9, 1, 2, 7}, []int{1, 2, 5, 9, 7}},
	} {
		if result, _ := Sort(c.items, cmp.Compare, c.options, nil); !slices.Equal(result.Partitioned, c.want) {
			t.Errorf("%v with %+v is partitioned as %v, want %v", c.items, c.options, result.Partitioned, c.want)
		}
	}
}

func TestCountsOnSortedAndEqualItems(t *testing.T) {
	equal := make([]int, 8)
	for _, c := range []struct {
		scheme Scheme
		items  []int
		want   string // comparisons, swaps, depth
	}{
		{Lomuto, ascending(8), "28 35 7"}, {Lomuto, equal, "28 35 7"}, {Hoare, equal, "38 12 3"}, {ThreeWay, equal, "7 0 1"},
	} {
		result, _ := Sort(c.items, cmp.Compare, Options{Scheme: c.scheme}, nil)
		if got := fmt.Sprint(result.Comparisons, result.Swaps, result.Depth); got != c.want {
			t.Errorf("scheme %d on %v counts %s, want %s", c.scheme, c.items, got, c.want)
		}
	}
}

func TestAQuadraticRunStopsNearItsLimit(t *testing.T) {
	const n, limit = 1_000_000, 3_000_000
	for _, items := range [][]int{ascending(n), make([]int, n)} {
		compared := 0
		_, err := Sort(items, func(a, b int) int { compared++; return a - b }, Options{Limit: limit}, nil)
		if !errors.Is(err, partition.ErrTooSlow) || compared > limit+n {
			t.Errorf("got %v after %d comparisons", err, compared)
		}
	}
	if _, err := Sort(ascending(8), cmp.Compare, Options{Limit: 28}, nil); err != nil {
		t.Errorf("a run that only reaches its limit gives %v", err)
	}
}

func TestCheckRejectsWrongResults(t *testing.T) {
	items := []int{3, 1, 2}
	for name, result := range map[string]Result[int]{
		"out of order":    {Sorted: []int{1, 3, 2}, Partitioned: []int{1, 2, 3}, Pivots: []int{2}},
		"an item lost":    {Sorted: []int{1, 2, 2}, Partitioned: []int{1, 2, 3}, Pivots: []int{2}},
		"no pivot":        {Sorted: []int{1, 2, 3}, Partitioned: []int{1, 2, 3}},
		"not partitioned": {Sorted: []int{1, 2, 3}, Partitioned: []int{3, 2, 1}, Pivots: []int{2}},
	} {
		if Check(items, cmp.Compare, result) == nil {
			t.Errorf("%s passes", name)
		}
	}
}
