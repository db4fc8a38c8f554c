package search_test

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cleave/cleave/algos/search"
	"github.com/cleave/cleave/algos/trace"
)

func ExampleBinary() {
	primes := []int{2, 3, 5, 7, 11, 13}
	fmt.Println(search.Binary(primes, 11, search.Floor, nil), search.Binary(primes, 9, search.Floor, nil))
	// Output: 4 -1
}

func TestAgreesWithLinearSearchWithinTheBound(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 600 {
		a, midpoint := make([]int, trial/2%70), search.Midpoint(trial%2)
		spread := 1 + random.IntN(100)
		for i := range a {
			a[i] = random.IntN(spread)
		}
		slices.Sort(a)
		for key := -1; key <= spread; key++ {
			rec := new(trace.Recorder)
			index := search.Binary(a, key, midpoint, rec)
			if (index >= 0) != slices.Contains(a, key) || index >= 0 && a[index] != key || search.Check(a, key, index) != nil {
				t.Fatalf("%d in %v: index %d", key, a, index)
			}
			if probes := checkMidpoints(t, rec, midpoint); probes > bits.Len(uint(len(a))) {
				t.Fatalf("%d in %v: %d probes", key, a, probes)
			}
		}
	}
}

func checkMidpoints(t *testing.T, rec *trace.Recorder, midpoint search.Midpoint) (probes int) {
	t.Helper()
	round := map[search.Midpoint]func(float64) float64{search.Floor: math.Floor, search.Ceil: math.Ceil}[midpoint]
	for i, event := range rec.Events {
		if event.Label != "probe" {
			continue
		}
		probes++
		if span := rec.Events[i-1].Args; event.Args[0] != int(round(float64(span[0]+span[1])/2)) {
			t.Fatalf("midpoint %d of %v is %d", midpoint, span, event.Args[0])
		}
	}
	return probes
}

func TestNaNIsAbsent(t *testing.T) {
	if index := search.Binary([]float64{1, 2, 3}, math.NaN(), search.Floor, nil); index != -1 {
		t.Errorf("found at %d", index)
	}
}

func TestCheckRejectsWrongAnswers(t *testing.T) {
	for _, index := range []int{-2, -1, 0, 3} {
		if search.Check([]int{1, 2, 3}, 2, index) == nil {
			t.Errorf("index %d was accepted", index)
		}
	}
}

func TestFirstUnsorted(t *testing.T) {
	for want, a := range map[int][]int{-1: {1, 1, 2}, 1: {2, 1, 0}, 3: {1, 5, 5, 4, 3}} {
		if got := search.FirstUnsorted(a); got != want {
			t.Errorf("%v: %d, want %d", a, got, want)
		}
	}
}
