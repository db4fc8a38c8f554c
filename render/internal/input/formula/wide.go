package formula

import (
	"math"
	"math/big"

	"github.com/cleave/cleave/render/internal/input/elementary"
)

// A wide number is mantissa × 2^exponent, so 400! and 2^-2000 have values. Where a float64 would do, its arithmetic
// gives the same bits. The exponent is whole, and is infinite for what is out of even this range.
type wide struct {
	mantissa float64 // 0, NaN, or from ½ up to 1 in magnitude
	exponent float64
}

var undefined = wide{mantissa: math.NaN()}

func widen(x float64) wide {
	if math.IsInf(x, 0) {
		return wide{math.Copysign(0.5, x), math.Inf(1)}
	}
	return scaled(x, 0)
}

func wideOf(fraction *big.Rat) wide {
	var mantissa big.Float
	exponent := new(big.Float).SetPrec(53).SetRat(fraction).MantExp(&mantissa)
	x, _ := mantissa.Float64()
	return scaled(x, float64(exponent))
}

func scaled(x, exponent float64) wide {
	if x == 0 {
		return wide{}
	}
	if math.IsNaN(x) || math.IsNaN(exponent) {
		return undefined
	}
	mantissa, shift := math.Frexp(x)
	return wide{mantissa, exponent + float64(shift)}
}

func exp2(x float64) wide {
	if math.IsInf(x, 0) {
		return wide{0.5, x}
	}
	whole := math.Round(x)
	return scaled(elementary.Exp2(x-whole), whole)
}

// float returns the nearest float64, which may be infinite or 0.
func (w wide) float() float64 {
	const beyondRange = 1100
	return math.Ldexp(w.mantissa, int(min(max(w.exponent, -beyondRange), beyondRange)))
}

// fits reports whether a float64 holds the number in full.
func (w wide) fits() bool { return w.exponent >= -1021 && w.exponent <= 1024 }

func (w wide) isDefined() bool { return !math.IsNaN(w.mantissa) }

// isSmallWhole reports whether w is a whole number, in the range in which a float64 holds them all.
func (w wide) isSmallWhole() bool {
	return w.exponent >= 0 && w.exponent <= 53 && w.float() == math.Trunc(w.float())
}

func (w wide) negated() wide { return wide{-w.mantissa, w.exponent} }

func (w wide) abs() wide { return wide{math.Abs(w.mantissa), w.exponent} }

// less is false if either number is undefined.
func (w wide) less(v wide) bool { return w.plus(v.negated()).mantissa < 0 }

func (w wide) plus(v wide) wide {
	switch {
	case w.mantissa == 0:
		return v
	case v.mantissa == 0:
		return w
	case w.exponent == v.exponent && math.IsInf(w.exponent, 0):
		if w.mantissa*v.mantissa > 0 {
			return w
		}
		return undefined
	case w.exponent < v.exponent:
		w, v = v, w
	}
	return scaled(w.mantissa+wide{v.mantissa, v.exponent - w.exponent}.float(), w.exponent)
}

func (w wide) times(v wide) wide { return scaled(w.mantissa*v.mantissa, w.exponent+v.exponent) }

func (w wide) over(v wide) wide {
	if v.mantissa == 0 {
		return undefined
	}
	return scaled(w.mantissa/v.mantissa, w.exponent-v.exponent)
}

func (w wide) log2() wide {
	switch {
	case !(w.mantissa > 0):
		return undefined
	case w.fits():
		return widen(elementary.Log2(w.float()))
	}
	return widen(w.exponent + elementary.Log2(w.mantissa))
}

func (w wide) power(y wide) wide {
	switch {
	case !w.isDefined() || !y.isDefined():
		return undefined
	case y.mantissa == 0:
		return widen(1)
	case w.mantissa == 0 && y.mantissa > 0:
		return wide{}
	case w.mantissa <= 0 && !y.isSmallWhole():
		return undefined
	case w.mantissa < 0 && math.Mod(y.float(), 2) != 0:
		return w.abs().power(y).negated()
	}
	if w.fits() && y.fits() {
		if plain := widen(elementary.Pow(w.float(), y.float())); plain.mantissa != 0 && plain.fits() && w.mantissa != 0 {
			return plain
		}
	}
	return exp2(y.times(w.abs().log2()).float())
}

func (w wide) factorial() wide {
	if plain := widen(elementary.Factorial(w.float())); plain.fits() {
		return plain
	}
	return exp2(elementary.Log2Factorial(w.float()))
}

func (w wide) floor() wide {
	switch {
	case w.exponent > 53:
		return w
	case w.exponent < 0 && w.mantissa < 0:
		return widen(-1)
	}
	return widen(math.Floor(w.float()))
}
