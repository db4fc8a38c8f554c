package geom

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

func TestOrientOnPublishedHardCases(t *testing.T) {
	if _, err := os.Stat("../../../shared"); err != nil {
		t.Skipf("public test data is absent: %v", err)
	}
	data, err := os.ReadFile("../../../shared/public/robust-predicates/orient2d.txt")
	if err != nil {
		t.Fatal(err)
	}
	cases := 0
	for line := range strings.Lines(strings.TrimSpace(string(data))) {
		var id, want int
		var a, b, c Point
		if _, err := fmt.Sscan(line, &id, &a.X, &a.Y, &b.X, &b.Y, &c.X, &c.Y, &want); err != nil {
			t.Fatal(err)
		}
		if got := Orient(a, b, c); got != want {
			t.Errorf("case %d: got %d, want %d", id, got, want)
		}
		cases++
	}
	if cases != 1000 {
		t.Errorf("read %d cases, want 1000", cases)
	}
}

// widen returns v with room for any difference of products of float64 values.
func widen(v float64) *big.Float { return new(big.Float).SetPrec(4400).SetFloat64(v) }

func wideProduct(a, b, c, d float64) *big.Float {
	left, right := widen(a), widen(c)
	return left.Mul(left.Sub(left, widen(b)), right.Sub(right, widen(d)))
}

func wideDistance2(a, b Point) *big.Float {
	sum := wideProduct(a.X, b.X, a.X, b.X)
	return sum.Add(sum, wideProduct(a.Y, b.Y, a.Y, b.Y))
}

func TestPredicatesNearTiesAtEveryMagnitude(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, scale := range []float64{1, 0.1, 1 << 52, 1e-120, 1e-160, 1e-320, 1e119, 1e160, 5e307} {
		coordinate := func() float64 {
			v := float64(random.IntN(7)-3) * scale
			if random.IntN(4) == 0 && v != 0 {
				v = math.Nextafter(v, 0)
			}
			return v
		}
		point := func() Point { return Point{coordinate(), coordinate()} }
		for range 3000 {
			a, b, c, d := point(), point(), point(), point()
			want := wideProduct(b.X, a.X, d.Y, c.Y).Cmp(wideProduct(b.Y, a.Y, d.X, c.X))
			if got := Cross(a, b, c, d); got != want {
				t.Fatalf("Cross(%v, %v, %v, %v) = %d, want %d", a, b, c, d, got, want)
			}
			want = wideDistance2(a, b).Cmp(wideDistance2(c, d))
			if got := CompareDistance(a, b, c, d); got != want {
				t.Fatalf("CompareDistance(%v, %v, %v, %v) = %d, want %d", a, b, c, d, got, want)
			}
		}
	}
}

func TestPointsRoundedOntoALine(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 30_000 {
		slope, offset := float64(random.IntN(9)-4)/float64(1+random.IntN(4)), float64(random.IntN(2))*random.Float64()
		spread, scale := 1+random.IntN(70), []int{0, 0, -400, 400, -530}[random.IntN(5)]
		point := func() Point {
			x := math.Ldexp(random.Float64()-0.5, random.IntN(spread))
			return Point{math.Ldexp(x, scale), math.Ldexp(slope*x+offset, scale)}
		}
		a, b, c, d := point(), point(), point(), point()
		if got, want := Cross(a, b, c, d), wideProduct(b.X, a.X, d.Y, c.Y).Cmp(wideProduct(b.Y, a.Y, d.X, c.X)); got != want {
			t.Fatalf("Cross(%v, %v, %v, %v) = %d, want %d", a, b, c, d, got, want)
		}
	}
}

func TestExactMeasures(t *testing.T) {
	if got := Distance2(Point{0.5, 0}, Point{3, 4}).RatString(); got != "89/4" {
		t.Errorf("Distance2 = %s", got)
	}
	if got := Determinant(Point{0, 0}, Point{0, 3}, Point{4, 0}).RatString(); got != "-12" {
		t.Errorf("Determinant = %s", got)
	}
}

func TestTiesDoNotAllocate(t *testing.T) {
	a, b, c := Point{0.1, 0.1}, Point{1e10, 1e10}, Point{0.7, 0.7}
	if n := testing.AllocsPerRun(10, func() { Orient(a, b, c); CompareDistance(a, b, b, a) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestPlainlyDifferentDistancesNeedNoRationalsAtAnyMagnitude(t *testing.T) {
	for _, k := range []float64{1e300, 1e-300, 5e-324} {
		a, b, c := Point{k, 1e-310}, Point{3 * k, 1e-310}, Point{4 * k, 1e-310}
		sign := 0
		if n := testing.AllocsPerRun(10, func() { sign = CompareDistance(a, b, a, c) }); n != 0 || sign != -1 {
			t.Errorf("at %g: sign %d, %v allocations", k, sign, n)
		}
	}
}
