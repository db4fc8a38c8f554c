package recurrence

import "math/big"

// precision is the bits to which irrational values are computed. They only ever decide that two
// numbers differ; equality is decided in rationals.
const precision = 256

func float() *big.Float { return new(big.Float).SetPrec(precision) }

func floatOf(n int) *big.Float { return float().SetInt64(int64(n)) }

func negligible(x *big.Float) bool { return x.Sign() == 0 || x.MantExp(nil) < -precision }

func lnRat(x *big.Rat) *big.Float { return ln(float().SetRat(x)) }

// ln takes square roots until x is near 1, then sums 2(s + s³/3 + …) for s = (x-1)/(x+1).
func ln(x *big.Float) *big.Float {
	x, doublings := float().Set(x), 1
	s := float()
	for ; ; doublings++ {
		s.Quo(float().Sub(x, floatOf(1)), float().Add(x, floatOf(1)))
		if s.Sign() == 0 || s.MantExp(nil) < -4 {
			break
		}
		x.Sqrt(x)
	}
	sum, square := float(), float().Mul(s, s)
	for k := 1; !negligible(s); k += 2 {
		sum.Add(sum, float().Quo(s, floatOf(k)))
		s.Mul(s, square)
	}
	return sum.SetMantExp(sum, doublings)
}

// exp halves x until Taylor's series is short, then squares the sum as often.
func exp(x *big.Float) *big.Float {
	halvings := max(x.MantExp(nil)+8, 0)
	small := float().SetMantExp(x, -halvings)
	sum, term := float(), floatOf(1)
	for k := 1; !negligible(term); k++ {
		sum.Add(sum, term)
		term.Quo(term.Mul(term, small), floatOf(k))
	}
	for range halvings {
		sum.Mul(sum, sum)
	}
	return sum
}
