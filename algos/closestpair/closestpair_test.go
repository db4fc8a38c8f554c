package closestpair

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/trace"
)

func ExampleFind() {
	points := []geom.Point{{X: 0, Y: 0}, {X: 5, Y: 4}, {X: 9, Y: 0}, {X: 4, Y: 3}}
	result, _ := Find(points, nil)
	fmt.Println(result.Pair, Check(points, result.Pair))
	// Output: [1 3] <nil>
}

// A family makes point i of n.
type family func(r *rand.Rand, i, n int) (x, y float64)

func families() map[string]family {
	below := func(r *rand.Rand, n int) float64 { return float64(r.IntN(n)) }
	return map[string]family{
		"uniform":    func(r *rand.Rand, _, _ int) (x, y float64) { return r.Float64(), r.Float64() },
		"lattice":    func(r *rand.Rand, _, n int) (x, y float64) { return below(r, n), below(r, n) },
		"duplicates": func(r *rand.Rand, _, _ int) (x, y float64) { return below(r, 4), below(r, 4) },
		"identical":  func(*rand.Rand, int, int) (x, y float64) { return 7, 7 },
		"vertical":   func(_ *rand.Rand, i, _ int) (x, y float64) { return 0, float64(i) },
		"horizontal": func(_ *rand.Rand, i, _ int) (x, y float64) { return float64(i), 0 },
		"diagonal":   func(_ *rand.Rand, i, _ int) (x, y float64) { return float64(3 * i), float64(-4 * i) },
		"grid": func(_ *rand.Rand, i, n int) (x, y float64) {
			side := int(math.Sqrt(float64(n)))
			return float64(i % side), float64(i / side)
		},
		"clusters": func(r *rand.Rand, _, _ int) (x, y float64) {
			return 1e9*below(r, 2) + r.Float64(), 1e9*below(r, 2) + r.Float64()
		},
		"huge": func(r *rand.Rand, _, _ int) (x, y float64) {
			return (r.Float64()*2 - 1) * math.MaxFloat64, r.Float64() * 1e308
		},
		"tiny": func(r *rand.Rand, _, n int) (x, y float64) { return below(r, n) * 5e-324, below(r, n) * 5e-324 },
		"mixed": func(r *rand.Rand, _, _ int) (x, y float64) {
			return math.Ldexp(r.Float64(), 1020*(r.IntN(3)-1)), math.Ldexp(r.Float64(), 1000*(r.IntN(3)-1))
		},
	}
}

func (f family) points(n int, seed uint64) []geom.Point {
	r, points := rand.New(rand.NewPCG(seed, 1)), make([]geom.Point, n)
	for i, place := range r.Perm(n) {
		points[place].X, points[place].Y = f(r, i, n)
	}
	return points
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
	for name, f := range families() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			runs := 92
			if name == "huge" || name == "tiny" || name == "mixed" { // the oracle is slow on these
				runs = 20
			}
			for seed := range runs {
				points := f.points(2+seed%23, uint64(seed))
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
	if got.Median != order[half-1] || length(got.Left).Cmp(left) != 0 || length(got.Right).Cmp(right) != 0 || !slices.Equal(got.Strip, strip) {
		t.Fatalf("%v: got %+v, want the strip %v", points, got, strip)
	}
}

func TestNoFamilyIsQuadratic(t *testing.T) {
	const n, levels = 1024, 10
	for name, f := range families() {
		points, rec := f.points(n, 1), &trace.Recorder{Budget: 1 << 20}
		got, err := Find(points, rec)
		compared := 0
		for _, event := range rec.Events {
			if event.Label == "compare" {
				compared++
			}
		}
		if err != nil || got.Comparisons != compared || compared > n*levels || Check(points, got.Pair) != nil {
			t.Errorf("%s: %d comparisons counted and %d recorded; error %v", name, got.Comparisons, compared, err)
		}
	}
}

func TestBadInputIsAnError(t *testing.T) {
	for _, points := range [][]geom.Point{nil, {{}}, {{}, {X: math.NaN()}}, {{Y: math.Inf(1)}, {}}} {
		if _, err := Find(points, nil); err == nil || Check(points, Pair{0, 1}) == nil {
			t.Errorf("%v was accepted", points)
		}
	}
	for _, pair := range []Pair{{0, 0}, {1, 0}, {-1, 1}, {0, 2}} {
		if Check(make([]geom.Point, 2), pair) == nil {
			t.Errorf("%v was accepted", pair)
		}
	}
}

func BenchmarkMillion(b *testing.B) {
	all := families()
	for _, name := range slices.Sorted(maps.Keys(all)) {
		points := all[name].points(1_000_000, 1)
		var result Result
		b.Run("find/"+name, func(b *testing.B) {
			for b.Loop() {
				result, _ = Find(points, nil)
			}
		})
		b.Run("check/"+name, func(b *testing.B) {
			if result.Split == nil {
				result, _ = Find(points, nil)
			}
			for b.Loop() {
				if err := Check(points, result.Pair); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
