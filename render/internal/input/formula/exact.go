package formula

import (
	"math"
	"math/big"
)

// mostBits bounds the fractions that are worked out, and so the time that they take.
const mostBits = 1 << 16

// An exactValue is what is known for certain of a value. Its fields are nil if it is irrational or too long.
type exactValue struct {
	fraction *big.Rat
	logOf    *big.Rat // of a logarithm, its argument
}

// Exact returns the value of a formula without n, or nil if it is not found to be rational.
func (f *Node) Exact() *big.Rat { return f.exact().fraction }

func (f *Node) exact() exactValue {
	var args [2]exactValue
	for i, arg := range f.Args {
		args[i] = arg.exact()
	}
	x := args[0].fraction
	switch {
	case f.rounds() && x != nil:
		rounded := new(big.Int).Div(x.Num(), x.Denom())
		if f.Name == Ceil && !x.IsInt() {
			rounded.Add(rounded, big.NewInt(1))
		}
		return exactValue{fraction: new(big.Rat).SetInt(rounded)}
	case f.rounds() && math.Abs(f.At(0)) < 1<<40:
		return exactValue{fraction: new(big.Rat).SetFloat64(f.At(0))}
	case f.Op == Log || f.isChangeOfBase():
		return f.exactly(0, args[0], args[1], f.evaluate(0))
	}
	return f.exactly(0, args[0], args[1], undefined)
}

// exactly works out the node from its arguments. The approximate result tells which root or logarithm to try.
func (f *Node) exactly(n float64, a, b exactValue, approximate wide) exactValue {
	switch {
	case f.Op == Number:
		return exactValue{fraction: f.Value}
	case f.Op == Variable:
		return exactValue{fraction: new(big.Rat).SetFloat64(n)}
	case f.isChangeOfBase():
		return exactValue{fraction: exactLog(a.logOf, b.logOf, approximate.float())}
	case f.Op == Log:
		base := b.fraction
		if len(f.Args) == 1 && f.Name != "ln" {
			base = big.NewRat(2, 1)
		}
		return exactValue{exactLog(a.fraction, base, approximate.float()), a.fraction}
	case a.fraction == nil || len(f.Args) > 1 && b.fraction == nil:
		return exactValue{}
	}
	if result := f.applyExactly(a.fraction, b.fraction); result != nil && bitsOf(result) <= mostBits {
		return exactValue{fraction: result}
	}
	return exactValue{}
}

// isChangeOfBase reports whether the node is a quotient such as log n / log 3.
func (f *Node) isChangeOfBase() bool {
	isPlainLog := func(arg *Node) bool { return arg.Op == Log && len(arg.Args) == 1 }
	return f.Op == Divide && isPlainLog(f.Args[0]) && isPlainLog(f.Args[1]) && f.Args[0].Name == f.Args[1].Name
}

func (f *Node) applyExactly(a, b *big.Rat) *big.Rat {
	switch result := new(big.Rat); {
	case f.Op == Negate:
		return result.Neg(a)
	case f.Op == Add:
		return result.Add(a, b)
	case f.Op == Subtract:
		return result.Sub(a, b)
	case f.Op == Multiply:
		return result.Mul(a, b)
	case f.Op == Divide && b.Sign() != 0:
		return result.Quo(a, b)
	case f.Op == Power:
		return exactPower(a, b)
	case f.Op == Call && f.Name == Sqrt:
		return exactPower(a, big.NewRat(1, 2))
	case f.Op == Factorial && a.IsInt() && a.Sign() >= 0 && a.Num().BitLen() <= 12:
		return result.SetInt(new(big.Int).MulRange(1, a.Num().Int64()))
	}
	return nil
}

func bitsOf(x *big.Rat) int { return max(x.Num().BitLen(), x.Denom().BitLen()) }

func exactPower(base, exponent *big.Rat) *big.Rat {
	if base.Cmp(big.NewRat(1, 1)) == 0 || base.Sign() == 0 && exponent.Sign() > 0 {
		return base
	}
	if bitsOf(exponent) > 20 || base.Sign() == 0 || base.Sign() < 0 && !exponent.IsInt() {
		return nil
	}
	times, degree := new(big.Int).Abs(exponent.Num()), int(exponent.Denom().Int64())
	above, below := exactRoot(base.Num(), degree), exactRoot(base.Denom(), degree)
	if above == nil || below == nil || int64(max(above.BitLen(), below.BitLen())-1)*times.Int64() > mostBits {
		return nil
	}
	if exponent.Sign() < 0 {
		above, below = below, above
	}
	return new(big.Rat).SetFrac(new(big.Int).Exp(above, times, nil), new(big.Int).Exp(below, times, nil))
}

// exactRoot returns nil unless the root is whole and, if it is not a square root, fits a float64.
func exactRoot(x *big.Int, degree int) *big.Int {
	var root *big.Int
	switch {
	case degree == 1:
		return x
	case degree == 2:
		root = new(big.Int).Sqrt(x)
	case x.BitLen() > 52*degree:
		return nil
	default:
		root = big.NewInt(int64(math.Round(wideOf(new(big.Rat).SetInt(x)).power(widen(1 / float64(degree))).float())))
	}
	if new(big.Int).Exp(root, big.NewInt(int64(degree)), nil).Cmp(x) != 0 {
		return nil
	}
	return root
}

// exactLog returns a logarithm if it is a fraction with a small denominator, as that of 8 to the base 4 is.
func exactLog(x, base *big.Rat, approximate float64) *big.Rat {
	const parts = 5040 // which the small denominators divide
	if x == nil || base == nil || !(math.Abs(approximate) <= mostBits) {
		return nil
	}
	candidate := big.NewRat(int64(math.Round(approximate*parts)), parts)
	if power := exactPower(base, candidate); power == nil || power.Cmp(x) != 0 {
		return nil
	}
	return candidate
}
