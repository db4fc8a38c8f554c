package recurrence

import (
	"math/big"

	"github.com/cleave/cleave/render/internal/input/formula"
)

// A line is slope·n + offset, give or take a constant if it is rounded.
type line struct {
	slope, offset *big.Rat
	rounded       bool
}

func (l line) times(k *big.Rat) line {
	return line{product(l.slope, k), product(l.offset, k), l.rounded}
}

func (l line) plus(m line) line {
	return line{sum(l.slope, m.slope), sum(l.offset, m.offset), l.rounded || m.rounded}
}

// number reads a rational constant; what names it in an error.
func (r *reader) number(node *formula.Node, what string) *big.Rat {
	if node.Varies() {
		r.refuse(node, what+" depends on n", "use a number")
	}
	return r.linear(node, what).offset
}

func (r *reader) linear(node *formula.Node, what string) line {
	l, ok := r.tryLinear(node, what)
	switch {
	case ok && !tooLong(l.slope) && !tooLong(l.offset):
		return l
	case ok:
		r.refuse(node, "this number has too many digits", "use at most 18")
	case node.Op == formula.Symbol:
		r.refuse(node, what+" depends on "+node.Name[:1]+", and the answer depends on its value",
			"write a number in its place, or aT(n/b) + f(n) for the general tree")
	case node.Varies():
		r.refuse(node, what+" must be a fixed fraction of n, n less a constant, or a root of n", "write it as T(n/2), T(n-1) or T(√n)")
	default:
		r.refuse(node, what+" must be a rational number, so that the cases can be compared exactly",
			"write a whole number, a decimal or a fraction")
	}
	return line{slope: whole(0), offset: whole(1)}
}

func (r *reader) tryLinear(node *formula.Node, what string) (line, bool) {
	arg := func(i int) line { return r.linear(node.Args[i], what) }
	switch op := node.Op; {
	case op == formula.Number:
		return line{slope: whole(0), offset: node.Value}, true
	case op == formula.Variable:
		return line{slope: whole(1), offset: whole(0)}, true
	case op == formula.Add:
		return arg(0).plus(arg(1)), true
	case op == formula.Subtract:
		return arg(0).plus(arg(1).times(whole(-1))), true
	case op == formula.Negate:
		return arg(0).times(whole(-1)), true
	case op == formula.Multiply && !node.Args[0].Varies():
		k := arg(0).offset
		return arg(1).times(k), true
	case op == formula.Multiply && !node.Args[1].Varies():
		return arg(0).times(arg(1).offset), true
	case op == formula.Divide && !node.Args[1].Varies():
		top, bottom := arg(0), arg(1).offset
		if bottom.Sign() == 0 {
			r.refuse(node.Args[1], "this divides by zero", example)
			return top, true
		}
		return top.times(quotient(whole(1), bottom)), true
	case op == formula.Power && !node.Varies():
		power := raise(arg(0).offset, arg(1).offset)
		return line{slope: whole(0), offset: power}, power != nil
	case isRounding(node) && node.Varies():
		inner := arg(0)
		inner.rounded = true
		return inner, true
	}
	return line{}, false
}
