package recurrence

import "math/big"

// A Number is a rational, the logarithm of one rational to the base of another, or, in a
// Solution only, a value with neither form. The zero Number is 0.
type Number struct {
	rat      *big.Rat
	base, of *big.Rat
	value    *big.Float // nil for a rational
}

// Rational returns r as a Number.
func Rational(r *big.Rat) Number { return Number{rat: new(big.Rat).Set(r)} }

// Log returns a logarithm, as a rational if it is one. It panics unless base > 1 and of > 0.
func Log(base, of *big.Rat) Number {
	if base.Cmp(whole(1)) <= 0 || of.Sign() <= 0 {
		panic("recurrence: a logarithm needs a base above 1 and a positive argument")
	}
	if r := rationalLog(base, of); r != nil {
		return Number{rat: r}
	}
	return Number{base: new(big.Rat).Set(base), of: new(big.Rat).Set(of), value: float().Quo(lnRat(of), lnRat(base))}
}

// Rat returns the number as a rational, or nil if it is not known to be one.
func (x Number) Rat() *big.Rat {
	switch {
	case x.value != nil:
		return nil
	case x.rat == nil:
		return new(big.Rat)
	}
	return new(big.Rat).Set(x.rat)
}

// Log returns the parts of an irrational logarithm, and nil for any other number.
func (x Number) Log() (base, of *big.Rat) {
	if x.base == nil {
		return nil, nil
	}
	return new(big.Rat).Set(x.base), new(big.Rat).Set(x.of)
}

// Float64 returns the nearest float64, which is the same on every CPU.
func (x Number) Float64() float64 {
	nearest, _ := x.precise().Float64()
	return nearest
}

// Sign returns -1, 0 or +1.
func (x Number) Sign() int { return x.precise().Sign() }

// Cmp compares x with y. Its only error is ErrTooClose.
func (x Number) Cmp(y Number) (int, error) {
	switch {
	case x.value == nil && y.value == nil:
		return x.Rat().Cmp(y.Rat()), nil
	case x.base != nil: // log_b a is to y as a/b^y is to 1
		return weigh([]branch{{x.of, new(big.Rat).Inv(x.base)}}, y).Cmp(Rational(whole(1)))
	}
	const trusted = precision - 80 // bits; the series and their reductions lose far fewer than 80
	gap := float().Sub(x.precise(), y.precise())
	if gap.Sign() == 0 || gap.MantExp(nil) < max(x.precise().MantExp(nil), 0)-trusted {
		return 0, ErrTooClose
	}
	return gap.Sign(), nil
}

func (x Number) precise() *big.Float {
	if x.value != nil {
		return x.value
	}
	return float().SetRat(x.Rat())
}

// asPowerOf returns s^x if that is found to be rational, and otherwise nil.
func (x Number) asPowerOf(s *big.Rat) *big.Rat {
	if r := x.Rat(); r != nil {
		return rationalPower(s, r)
	}
	if x.base != nil { // s^(log_b a) = a^(log_b s)
		if r := rationalLog(x.base, s); r != nil {
			return rationalPower(x.of, r)
		}
	}
	return nil
}

func whole(n int64) *big.Rat { return big.NewRat(n, 1) }

// rationalLog is Euclid's algorithm on exponents. If both numbers are powers of one fraction, the
// smaller divides the larger, top and bottom. It returns nil if they are not.
func rationalLog(base, of *big.Rat) *big.Rat {
	if of.Cmp(whole(1)) < 0 {
		r := rationalLog(base, new(big.Rat).Inv(of))
		if r != nil {
			r.Neg(r)
		}
		return r
	}
	divides := func(a, b *big.Int) bool { return new(big.Int).Rem(b, a).Sign() == 0 }
	rest, quotient := new(big.Rat).Set(of), int64(0)
	for ; rest.Cmp(base) >= 0; quotient++ {
		if !divides(base.Num(), rest.Num()) || !divides(base.Denom(), rest.Denom()) {
			return nil
		}
		rest.Quo(rest, base)
	}
	if rest.Cmp(whole(1)) == 0 {
		return whole(quotient)
	}
	r := rationalLog(rest, base)
	if r == nil {
		return nil
	}
	return r.Add(r.Inv(r), whole(quotient))
}

// rationalPower returns x^y for a positive x, or nil if that is irrational or too long to write.
func rationalPower(x, y *big.Rat) *big.Rat {
	const mostBits = 1 << 16
	top, bottom := exactRoot(x.Num(), y.Denom()), exactRoot(x.Denom(), y.Denom())
	times := new(big.Int).Abs(y.Num())
	if top == nil || bottom == nil || times.Cmp(big.NewInt(int64(mostBits/max(top.BitLen(), bottom.BitLen())))) > 0 {
		return nil
	}
	if y.Sign() < 0 {
		top, bottom = bottom, top
	}
	return new(big.Rat).SetFrac(top.Exp(top, times, nil), bottom.Exp(bottom, times, nil))
}

// exactRoot returns the whole number whose given power is the positive x, or nil.
func exactRoot(x, power *big.Int) *big.Int {
	if x.BitLen() == 1 || power.BitLen() == 1 {
		return new(big.Int).Set(x)
	}
	if power.Cmp(big.NewInt(int64(x.BitLen()))) > 0 {
		return nil
	}
	root := new(big.Int)
	for bit := x.BitLen() / int(power.Int64()); bit >= 0; bit-- {
		switch new(big.Int).Exp(root.SetBit(root, bit, 1), power, nil).Cmp(x) {
		case 0:
			return root
		case 1:
			root.SetBit(root, bit, 0)
		}
	}
	return nil
}
