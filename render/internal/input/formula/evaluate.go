package formula

import (
	"math"
)

// At returns the formula's value at n, with the same bits on every CPU. Its parts may be beyond the range of a float64,
// as in n!/(n-1)!. It is ±Inf or 0 where the whole is, and NaN where there is no value: n/log n at 1, and any T, Θ, O or Ω.
func (f *Node) At(n float64) float64 { return f.evaluate(n).float() }

func (f *Node) evaluate(n float64) wide {
	if f.rounds() { // only an estimate can tell whether the argument is whole
		return f.Estimate(n).value
	}
	var args [2]wide
	for i, arg := range f.Args {
		args[i] = arg.evaluate(n)
	}
	return f.apply(n, args[0], args[1])
}

func (f *Node) rounds() bool { return f.Op == Call && (f.Name == Floor || f.Name == Ceil) }

// apply returns the node's value, given those of its arguments.
func (f *Node) apply(n float64, a, b wide) wide {
	switch f.Op {
	case Number:
		return wideOf(f.Value)
	case Variable:
		return widen(n)
	case Constant:
		if f.Name == E {
			return widen(math.E)
		}
		return widen(math.Pi)
	case Negate:
		return a.negated()
	case Add:
		return a.plus(b)
	case Subtract:
		return a.plus(b.negated())
	case Multiply:
		return a.times(b)
	case Divide:
		return a.over(b)
	case Power:
		return a.power(b)
	case Factorial:
		return a.factorial()
	case Log:
		return a.log2().over(f.log2OfBase(b))
	case Call:
		if f.Name == Sqrt {
			return a.power(widen(0.5))
		}
	}
	return undefined
}

func (f *Node) log2OfBase(base wide) wide {
	switch {
	case len(f.Args) > 1:
		return base.log2()
	case f.Name == "ln":
		return widen(math.Log2E)
	}
	return widen(1)
}
