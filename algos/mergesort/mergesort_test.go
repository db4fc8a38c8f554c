package mergesort_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cleave/cleave/algos/mergesort"
	"github.com/cleave/cleave/algos/trace"
)

func ExampleSort() {
	result := mergesort.Sort([]int{2, 4, 1, 3, 5}, cmp.Compare, nil)
	fmt.Println(result.Sorted, result.Inversions)
	// Output: [1 2 3 4 5] 3
}

type card struct{ key, serial int }

func byKey(a, b card) int { return cmp.Compare(a.key, b.key) }

func TestAgreesWithAStableSortAndTheQuadraticCount(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for trial := range 1000 {
		cards, spread := make([]card, trial%100), 1+random.IntN(150)
		var inversions, calls int64
		for i := range cards {
			cards[i] = card{random.IntN(spread), i}
			for _, earlier := range cards[:i] {
				if earlier.key > cards[i].key {
					inversions++
				}
			}
		}
		before := slices.Clone(cards)
		got := mergesort.Sort(cards, func(a, b card) int { calls++; return byKey(a, b) }, nil)
		want := slices.Clone(before)
		slices.SortStableFunc(want, byKey)
		if !slices.Equal(got.Sorted, want) || got.Inversions != inversions || got.Comparisons != calls || !slices.Equal(cards, before) {
			t.Fatalf("%v gave %+v, want %d inversions and %d comparisons", before, got, inversions, calls)
		}
		if err := mergesort.Check(cards, byKey, got); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheLeftHalfIsTheLarger(t *testing.T) {
	rec := &trace.Recorder{Omit: []string{"sort", "left", "right", "rest-left", "rest-right", "merged"}}
	mergesort.Sort([]int{2, 4, 1, 3, 5}, cmp.Compare, rec)
	if got := fmt.Sprint(rec.Events); got != "[{split 1 [0 2 4]} {split 2 [0 1 2]} {split 3 [0 0 1]} {split 2 [3 3 4]}]" {
		t.Error(got)
	}
}

func TestCountsBeyond32Bits(t *testing.T) {
	const n = 1 << 17
	items := make([]int, n)
	for i := range items {
		items[i] = -i
	}
	if got := mergesort.Sort(items, cmp.Compare, nil); got.Inversions != n*(n-1)/2 || got.Comparisons != 17*n/2 {
		t.Errorf("%d inversions, %d comparisons", got.Inversions, got.Comparisons)
	}
}

func TestCheckRejectsWrongResults(t *testing.T) {
	for fault, result := range map[string]mergesort.Result[int]{
		"short":      {Sorted: []int{1, 2}, Order: []int{1, 0}, Inversions: 1},
		"unsorted":   {Sorted: []int{2, 1, 2}, Order: []int{0, 1, 2}},
		"unstable":   {Sorted: []int{1, 2, 2}, Order: []int{1, 2, 0}, Inversions: 2},
		"repeated":   {Sorted: []int{1, 1, 2}, Order: []int{1, 1, 2}, Inversions: 0},
		"invented":   {Sorted: []int{1, 2, 3}, Order: []int{1, 0, 2}, Inversions: 1},
		"outside":    {Sorted: []int{1, 2, 2}, Order: []int{1, 0, 3}, Inversions: 1},
		"miscounted": {Sorted: []int{1, 2, 2}, Order: []int{1, 0, 2}, Inversions: 2},
	} {
		if mergesort.Check([]int{2, 1, 2}, cmp.Compare, result) == nil {
			t.Errorf("a result that is %s was accepted", fault)
		}
	}
}

func BenchmarkSortAMillion(b *testing.B) {
	items := rand.New(rand.NewPCG(5, 6)).Perm(1_000_000)
	for b.Loop() {
		mergesort.Sort(items, cmp.Compare, nil)
	}
}
