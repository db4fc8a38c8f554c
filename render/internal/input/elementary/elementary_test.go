package elementary

import (
	"math"
	"math/rand/v2"
	"testing"
)

func agree(got, want, tolerance float64) bool {
	return got == want || math.IsNaN(got) && math.IsNaN(want) || !math.IsInf(want, 0) && math.Abs(got-want) <= tolerance*math.Abs(want)
}

func TestAgreesWithPackageMath(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		wide, x, y := math.Exp(random.Float64()*1400-700), random.Float64()*170, random.Float64()*40-20
		logGamma, _ := math.Lgamma(x*1e6 + 3)
		for name, c := range map[string][3]float64{
			"Log2":          {Log2(wide), math.Log(wide) / math.Ln2, 1e-15},
			"Log2 near 1":   {Log2(1 + y/1e6), math.Log(1+y/1e6) / math.Ln2, 1e-15},
			"Exp2":          {Exp2(y * 50), math.Exp2(y * 50), 1e-15},
			"Pow":           {Pow(x, y), math.Pow(x, y), 1e-13},
			"whole Pow":     {Pow(-x, math.Round(y)), math.Pow(-x, math.Round(y)), 1e-14},
			"Factorial":     {Factorial(x), math.Gamma(x + 1), 1e-12},
			"Log2Factorial": {Log2Factorial(x*1e6 + 2), logGamma / math.Ln2, 1e-14},
		} {
			if !agree(c[0], c[1], c[2]) {
				t.Fatalf("%s with %v, %v, %v is %v, want %v", name, wide, x, y, c[0], c[1])
			}
		}
	}
}

func TestExactAndSpecialValues(t *testing.T) {
	for k := -1074; k <= 1023; k++ {
		if power := math.Ldexp(1, k); Log2(power) != float64(k) || Exp2(float64(k)) != power {
			t.Fatalf("2^%d is inexact", k)
		}
	}
	inf, nan := math.Inf(1), math.NaN()
	for i, c := range [][2]float64{
		{Pow(3, 33), 5559060566555523}, {Pow(0, 0), 1}, {Pow(0, 1.5), 0}, {Pow(-1, 2001), -1}, {Pow(-1, 2000), 1}, {Pow(-8, 0.3), nan},
		{Pow(2, 5000), inf}, {Pow(2, inf), inf}, {Pow(2, -5000), 0}, {Pow(nan, 0), nan}, {Log2(0), -inf}, {Log2(-1), nan}, {Log2(inf), inf},
		{Factorial(0), 1}, {Factorial(18), 6402373705728000}, {Factorial(171), inf}, {Factorial(inf), inf}, {Factorial(-1), nan},
		{Factorial(nan), nan},
	} {
		if !agree(c[0], c[1], 0) {
			t.Errorf("case %d is %v, want %v", i, c[0], c[1])
		}
	}
}
