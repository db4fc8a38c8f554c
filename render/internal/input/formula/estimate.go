package formula

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/input/elementary"
)

// An Estimate is a value of any size, with the range in which rounding errors leave the true one.
type Estimate struct {
	value, low, high wide
	known            exactValue // only within a floor or a ceiling
}

// Exactly returns the estimate of a number that has no error. NaN is a missing value.
func Exactly(x float64) Estimate { return point(widen(x)) }

func point(w wide) Estimate { return Estimate{value: w, low: w, high: w} }

// Estimate returns the formula's value at n, by interval arithmetic.
func (f *Node) Estimate(n float64) Estimate { return f.estimate(n, false) }

// estimate also works with fractions if the result will be rounded, since the least error may then change it.
func (f *Node) estimate(n float64, toBeRounded bool) Estimate {
	var args [2]Estimate
	for i, arg := range f.Args {
		args[i] = arg.estimate(n, toBeRounded || f.rounds())
	}
	a, b := args[0], args[1]
	if f.rounds() {
		if f.Name == Floor {
			return a.floor()
		}
		return a.negated().floor().negated()
	}
	e := point(f.apply(n, a.value, b.value))
	if !e.IsDefined() {
		return e
	}
	if toBeRounded {
		e.known = f.exactly(n, a.known, b.known, e.value)
	}
	if f.isExact(a, b, e.value) && (!toBeRounded || e.known.fraction != nil) {
		return e
	}
	// Over so short a range every operation is monotonic, so the corners bound it.
	for _, x := range slices.Compact([]wide{a.low, a.high}) {
		for _, y := range slices.Compact([]wide{b.low, b.high}) {
			corner := f.apply(n, x, y)
			if corner.less(e.low) {
				e.low = corner
			}
			if e.high.less(corner) {
				e.high = corner
			}
		}
	}
	e.low, e.high = f.roundUp(e.low.negated()).negated(), f.roundUp(e.high)
	return e
}

func (e Estimate) negated() Estimate {
	negated := Estimate{value: e.value.negated(), low: e.high.negated(), high: e.low.negated()}
	if e.known.fraction != nil {
		negated.known.fraction = new(big.Rat).Neg(e.known.fraction)
	}
	return negated
}

// floor keeps both whole numbers in its range if it cannot tell on which side of one the value lies.
func (e Estimate) floor() Estimate {
	if e.known.fraction == nil {
		rounded := Estimate{value: e.value.floor(), low: e.low.floor(), high: e.high.floor()}
		if rounded.IsExact() && rounded.value.isSmallWhole() {
			rounded.known.fraction = new(big.Rat).SetFloat64(rounded.value.float())
		}
		return rounded
	}
	whole := new(big.Rat).SetInt(new(big.Int).Div(e.known.fraction.Num(), e.known.fraction.Denom()))
	rounded := (&Node{Op: Number, Value: whole}).estimate(0, false)
	rounded.known.fraction = whole
	return rounded
}

// isExact reports whether the node's operation on these arguments left no doubt about its result.
func (f *Node) isExact(a, b Estimate, result wide) bool {
	switch f.Op {
	case Variable:
		return true
	case Number:
		return f.Value.IsInt() && result.isSmallWhole()
	}
	wholeAndExact := func(e Estimate) bool { return e.IsExact() && e.value.isSmallWhole() }
	return wholeAndExact(a) && wholeAndExact(b) && result.isSmallWhole()
}

// roundUp raises a result of the node's operation by as much as rounding may have lowered it.
func (f *Node) roundUp(w wide) wide {
	const (
		unit          = 0x1p-50 // a few of a float64's last places, as a difference of logarithms
		farthest      = 1e300   // of exponents
		stirlingUnits = 64      // what a factorial loses besides
	)
	if math.IsInf(w.exponent, 0) {
		if (w.exponent > 0) == (w.mantissa > 0) {
			return w
		}
		w.exponent = math.Copysign(farthest, w.exponent)
	}
	units := 1.0
	// These results come by way of their logarithms, so their errors grow with those.
	if f.Op == Power || f.Op == Factorial || f.Op == Call || math.Abs(w.exponent) > 1<<52 {
		units += math.Abs(w.exponent)
	}
	if f.Op == Factorial {
		units += stirlingUnits
	}
	return w.times(exp2(math.Copysign(units*unit, w.mantissa)))
}

func (e Estimate) width() wide { return e.high.plus(e.low.negated()) }

// IsDefined reports whether there is a value.
func (e Estimate) IsDefined() bool { return e.value.isDefined() }

// IsExact reports whether the value has no rounding error.
func (e Estimate) IsExact() bool { return e.low == e.high }

// IsPrecise reports whether the value's first four digits can be trusted.
func (e Estimate) IsPrecise() bool {
	return e.IsExact() || e.width().over(e.value).abs().float() < 1e-4
}

// Below reports whether the true value is certainly less than the other.
func (e Estimate) Below(other Estimate) bool { return e.high.less(other.low) }

// Fits reports whether Float neither overflows nor underflows.
func (e Estimate) Fits() bool { return e.value.fits() }

// Float returns the value as Node.At does.
func (e Estimate) Float() float64 { return e.value.float() }

// Range returns the least and the most that the true value can be, as Float would.
func (e Estimate) Range() (low, high float64) { return e.low.float(), e.high.float() }

// TeX returns four digits of a precise value other than 0, and its power of ten.
func (e Estimate) TeX() string {
	const log2Of10 = math.Ln10 / math.Ln2
	log10 := e.value.abs().log2().float() / log2Of10
	power := math.Floor(log10)
	leading := math.Copysign(elementary.Pow(10, log10-power), e.value.mantissa)
	digits, carry, _ := strings.Cut(strconv.FormatFloat(leading, 'e', 3, 64), "e")
	if carry == "+01" {
		power++
	}
	return digits + `\times 10^{` + strconv.FormatFloat(power, 'f', 0, 64) + "}"
}
