package recurrence

import (
	"math"
	"math/big"
	"slices"
)

// A branch is count subproblems, each a fraction of their parent. T(n-b) is one too: measured in
// 2^n rather than n, its fraction is 2^-b.
type branch struct{ count, fraction *big.Rat }

// weigh returns Σ count·fraction^d: what a level costs against the one above, if size n costs n^d.
//
// For a rational d, a sum of positive roots is rational only if every one of them is. So a weight
// of exactly 1 is always found as a rational.
func weigh(branches []branch, d Number) Number {
	exact := new(big.Rat)
	var rest *big.Float
	for _, b := range branches {
		if power := d.asPowerOf(b.fraction); power != nil {
			exact.Add(exact, power.Mul(power, b.count))
			continue
		}
		term := b.term(lnRat(b.fraction), d.precise())
		if rest != nil {
			term.Add(term, rest)
		}
		rest = term
	}
	if rest == nil {
		return Number{rat: exact}
	}
	return Number{value: rest.Add(rest, float().SetRat(exact))}
}

func (b branch) term(lnFraction, d *big.Float) *big.Float {
	return float().Mul(float().SetRat(b.count), exp(float().Mul(lnFraction, d)))
}

// critical returns the p whose weight is 1. The tree has Θ(n^p) leaves.
func critical(branches []branch) Number {
	if len(branches) == 1 {
		return Log(new(big.Rat).Inv(branches[0].fraction), branches[0].count)
	}
	p := Number{value: newton(branches)}
	const largestDenominator = 24
	for q := 1.0; q <= largestDenominator; q++ {
		top := float64(p.Float64() * q)
		if math.Abs(top-math.Round(top)) > 1e-9 {
			continue
		}
		tidy := Rational(big.NewRat(int64(math.Round(top)), int64(q)))
		if weighsOne(branches, tidy) {
			return tidy
		}
	}
	// Such as 2T(n/2) + 3T(n/4), whose p is log₂ 3.
	for _, b := range slices.Backward(branches) { // the smallest base first
		of, _ := exp(float().Mul(lnRat(b.fraction), float().Neg(p.value))).Float64()
		if of > 1.5 && of < 1e9 && math.Abs(of-math.Round(of)) < 1e-9 {
			if tidy := Log(new(big.Rat).Inv(b.fraction), whole(int64(math.Round(of)))); weighsOne(branches, tidy) {
				return tidy
			}
		}
	}
	return p
}

func weighsOne(branches []branch, d Number) bool {
	weight := weigh(branches, d).Rat()
	return weight != nil && weight.Cmp(whole(1)) == 0
}

// newton finds where the weight's logarithm is 0. That is convex, falling and at least 0 at p = 0,
// so the steps rise to the root without passing it.
func newton(branches []branch) *big.Float {
	logs := make([]*big.Float, len(branches))
	for i, b := range branches {
		logs[i] = lnRat(b.fraction)
	}
	for p := float(); ; {
		weight, slope := float(), float()
		for i, b := range branches {
			term := b.term(logs[i], p)
			weight.Add(weight, term)
			slope.Sub(slope, term.Mul(term, logs[i]))
		}
		step := float().Quo(float().Mul(ln(weight), weight), slope)
		if p.Add(p, step); step.Sign() <= 0 || step.MantExp(nil) < max(p.MantExp(nil), 0)-precision/2 {
			return p
		}
	}
}
