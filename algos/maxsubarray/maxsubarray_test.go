package maxsubarray_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/cleave/cleave/algos/maxsubarray"
)

type subarray = maxsubarray.Subarray[maxsubarray.Int]

func ExampleFind() {
	a := []maxsubarray.Int{13, -3, -25, 20, -3, -16, -23, 18, 20, -7, 12, -5, -22, 15, -4, 7}
	fmt.Printf("%+v\n", maxsubarray.Find(a, nil))
	// Output: {From:7 To:10 Sum:43}
}

// every lists the subarrays from the left, and the shortest first.
func every(a []maxsubarray.Int) (all []subarray) {
	for from := range a {
		var sum maxsubarray.Int
		for to := from; to < len(a); to++ {
			sum += a[to]
			all = append(all, subarray{From: from, To: to, Sum: sum})
		}
	}
	return all
}

func TestFindAndTheCheckersAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		a, spread, shift := make([]maxsubarray.Int, 1+random.IntN(14)), 1+random.IntN(6), random.IntN(5)
		for i := range a {
			a[i] = maxsubarray.Int(random.IntN(spread) - shift)
		}
		m := random.IntN(len(a))
		want, across := every(a)[0], subarray{From: -1}
		for _, s := range every(a) {
			if s.Sum > want.Sum {
				want = s
			}
			if crosses := s.From <= m && m < s.To; crosses && (across.From < 0 || s.Sum > across.Sum) {
				across = s
			}
		}
		if got := maxsubarray.Find(a, nil); got != want {
			t.Fatalf("%v: got %v, want %v", a, got, want)
		}
		for _, s := range append(every(a), subarray{From: want.From, To: want.To, Sum: want.Sum + 1}) {
			if (maxsubarray.Check(a, s) == nil) != (s == want) || (maxsubarray.CheckCrossing(a, m, s) == nil) != (s == across) {
				t.Fatalf("%v, middle %d: %v is misjudged", a, m, s)
			}
		}
	}
}

func TestBigSumsPass64Bits(t *testing.T) {
	huge := maxsubarray.Big{Value: big.NewInt(1 << 62)}
	got := maxsubarray.Find([]maxsubarray.Big{huge, huge, {Value: big.NewInt(-1)}, huge, huge}, nil)
	if got.Sum.Value.String() != "18446744073709551615" {
		t.Error(got)
	}
}
