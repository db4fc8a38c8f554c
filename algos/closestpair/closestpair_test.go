package closestpair

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/pointtest"
	"github.com/cleave/cleave/algos/trace"
)

func ExampleFind() {
	points := []geom.Point{{X: 0, Y: 0}, {X: 5, Y: 4}, {X: 9, Y: 0}, {X: 4, Y: 3}}
	result, _ := Find(points, nil)
	fmt.Println(result.Pair, Check(points, result.Pair))
	// Output: [1 3] <nil>
}

// bruteForce returns the first closest pair of the listed points, in rational arithmetic.
func bruteForce(points []geom.Point, among []int) (best Pair, least *big.Rat) {
	among = slices.Sorted(slices.Values(among))
	for k, i := range among {
		for _, j := range among[k+1:] {
			if d2 := geom.Distance2(points[i], points[j]); least == nil || d2.Cmp(least) < 0 {
				best, least = Pair{i, j}, d2
			}
		}
	}
	return best, least
}

func TestAgainstBruteForce(t *testing.T) {
	for _, f := range pointtest.Families() {
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			runs := 92
			if f.Extreme { // the oracle is slow on these
				runs = 20
			}
			for seed := range runs {
				points := f.Points(2+seed%23, uint64(seed))
				checkRun(t, points)
			}
		})
	}
}

func checkRun(t *testing.T, points []geom.Point) {
	t.Helper()
	given, order := slices.Clone(points), rand.Perm(len(points))
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(geom.Compare(points[i], points[j]), i-j) })
	want, _ := bruteForce(points, order)
	got, err := Find(points, nil)
	if err != nil || got.Pair != want || !slices.Equal(given, points) || (got.Split == nil) != (len(points) <= 3) {
		t.Fatalf("%v: got %+v, %v; want %v", given, got, err, want)
	}
	for j := range min(len(points), 12) {
		for i := range j {
			if err := Check(points, Pair{i, j}); (err == nil) != (Pair{i, j} == want) {
				t.Fatalf("%v: the answer is %v, but Check says %v of %d and %d", points, want, err, i, j)
			}
		}
	}
	if err := Check(points, want); err != nil {
		t.Fatalf("%v: %v", points, err)
	}
	if got.Split != nil {
		checkSplit(t, points, order, got.Split)
	}
}

func checkSplit(t *testing.T, points []geom.Point, order []int, got *Split) {
	t.Helper()
	half := (len(points) + 1) / 2
	_, left := bruteForce(points, order[:half])
	_, right := bruteForce(points, order[half:])
	strip := slices.DeleteFunc(slices.Clone(order), func(i int) bool {
		gap := geom.Distance2(geom.Point{X: points[i].X}, geom.Point{X: points[order[half-1]].X})
		return gap.Cmp(left) >= 0 || gap.Cmp(right) >= 0
	})
	slices.SortStableFunc(strip, func(i, j int) int { return cmp.Compare(points[i].Y, points[j].Y) })
	length := func(p Pair) *big.Rat { return geom.Distance2(points[p[0]], points[p[1]]) }
	halvesAgree := length(got.Left).Cmp(left) == 0 && length(got.Right).Cmp(right) == 0
	if got.Median != order[half-1] || !halvesAgree || !slices.Equal(got.Strip, strip) {
		t.Fatalf("%v: got %+v, want the strip %v", points, got, strip)
	}
}

func TestNoFamilyIsQuadratic(t *testing.T) {
	const n, levels = 1024, 10
	for _, f := range pointtest.Families() {
		points, rec := f.Points(n, 1), &trace.Recorder{Budget: 1 << 20}
		got, err := Find(points, rec)
		compared := 0
		for _, event := range rec.Events {
			if event.Label == "compare" {
				compared++
			}
		}
		if err != nil || got.Comparisons != compared || compared > n*levels || Check(points, got.Pair) != nil {
			t.Errorf("%s: %d comparisons counted and %d recorded; error %v", f.Name, got.Comparisons, compared, err)
		}
	}
}

func TestBadInputIsAnError(t *testing.T) {
	for _, points := range [][]geom.Point{nil, {{}}, {{}, {X: math.NaN()}}, {{Y: math.Inf(1)}, {}, {}, {}}} {
		_, largeErr := FindLarge(t.Context(), points, nil)
		if _, err := Find(points, nil); err == nil || largeErr == nil || Check(points, Pair{0, 1}) == nil {
			t.Errorf("%v was accepted", points)
		}
	}
	for _, pair := range []Pair{{0, 0}, {1, 0}, {-1, 1}, {0, 2}} {
		if Check(make([]geom.Point, 2), pair) == nil {
			t.Errorf("%v was accepted", pair)
		}
	}
}
