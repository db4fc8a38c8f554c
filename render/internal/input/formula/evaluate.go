package formula

import (
	"math"

	"github.com/cleave/cleave/render/internal/input/elementary"
)

// At returns the formula's value at n, with the same bits on every CPU. It is ±Inf where the
// value overflows, and NaN where there is none: n/log n at 1, and any T, Θ, O, Ω or equation.
func (f *Node) At(n float64) float64 { return f.evaluate(n).value }

// A wide number keeps its logarithm when it overflows, so that log(n!) and n!/(n-1)! have values.
type wide struct {
	value    float64
	overflow float64 // the binary logarithm, if value is +Inf
}

func plain(value float64) wide { return wide{value, math.Inf(1)} }

func fromLog2(log float64) wide { return wide{elementary.Exp2(log), log} }

func (w wide) overflowed() bool { return math.IsInf(w.value, 1) }

func (w wide) log2() float64 {
	switch {
	case w.overflowed():
		return w.overflow
	case w.value > 0:
		return elementary.Log2(w.value)
	}
	return math.NaN()
}

func (f *Node) evaluate(n float64) wide {
	var args [2]wide
	for i, arg := range f.Args {
		args[i] = arg.evaluate(n)
	}
	a, b := args[0], args[1]
	switch f.Op {
	case Number:
		value, _ := f.Value.Float64()
		return plain(value)
	case Variable:
		return plain(n)
	case Constant:
		if f.Name == E {
			return plain(math.E)
		}
		return plain(math.Pi)
	case Negate:
		return plain(-a.value)
	case Factorial:
		return wide{elementary.Factorial(a.value), elementary.Log2Factorial(a.value)}
	case Log:
		return plain(quotient(a.log2(), f.log2OfBase(b)))
	case Call:
		if a.overflowed() && f.Name == Sqrt {
			return fromLog2(float64(a.overflow / 2))
		}
		return wide{call(f.Name, a.value), a.overflow}
	}
	result := plain(combine(f.Op, a.value, b.value))
	if result.overflowed() || a.overflowed() || b.overflowed() {
		if log := combineLogs(f.Op, a, b); finite(log) {
			return fromLog2(log)
		}
	}
	return result
}

func (f *Node) log2OfBase(base wide) float64 {
	switch {
	case len(f.Args) > 1:
		return base.log2()
	case f.Name == "ln":
		return math.Log2E
	}
	return 1
}

// combineLogs returns the logarithm of what combine would, for positive operands.
func combineLogs(op Op, a, b wide) float64 {
	x, y := a.log2(), b.log2()
	switch op {
	case Add:
		return max(x, y) + elementary.Log2(1+elementary.Exp2(-math.Abs(x-y)))
	case Subtract:
		return x + elementary.Log2(1-elementary.Exp2(y-x))
	case Multiply:
		return x + y
	case Divide:
		return x - y
	case Power:
		return float64(x * b.value)
	}
	return math.NaN()
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

func quotient(a, b float64) float64 {
	if b == 0 {
		return math.NaN()
	}
	return a / b
}

func combine(op Op, a, b float64) float64 {
	switch {
	case op == Add:
		return a + b
	case op == Subtract:
		return a - b
	case op == Multiply:
		return float64(a * b)
	case op == Divide:
		return quotient(a, b)
	case op == Power && (a != 0 || b >= 0):
		return elementary.Pow(a, b)
	}
	return math.NaN()
}

func call(name string, x float64) float64 {
	switch name {
	case Sqrt:
		return math.Sqrt(x)
	case Floor:
		return math.Floor(nearWhole(x))
	case Ceil:
		return math.Ceil(nearWhole(x))
	}
	return math.NaN()
}

// nearWhole undoes the rounding error that would put the floor of log₃ 243 at 4.
func nearWhole(x float64) float64 {
	if whole := math.Round(x); math.Abs(x-whole) <= math.Abs(x)/1e14 {
		return whole
	}
	return x
}
