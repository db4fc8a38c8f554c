package recurrence

import (
	"math/big"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/input/formula"
)

// exponent reads a constant such as 1.5, log₂ 3, log 3/log 2 or log₂ 7 - 1.
func (r *reader) exponent(node *formula.Node) recurrence.Number {
	if !hasPart(node, isLog) {
		return recurrence.Rational(r.number(node, "an exponent"))
	}
	var result recurrence.Number
	ok, args, minus := false, node.Args, recurrence.Rational(whole(-1))
	switch {
	case isLog(node) && node.Name != "ln":
		result, ok = logOf(r.logBase(node), r.number(args[0], "an exponent"))
	case isChangeOfBase(node):
		result, ok = logOf(r.number(args[1].Args[0], "an exponent"), r.number(args[0].Args[0], "an exponent"))
	case node.Op == formula.Divide:
		if by := r.exponent(args[1]).Rat(); by != nil && by.Sign() != 0 {
			result, ok = multiplyNumbers(r.exponent(args[0]), recurrence.Rational(by.Inv(by)))
		}
	case node.Op == formula.Multiply:
		result, ok = multiplyNumbers(r.exponent(args[0]), r.exponent(args[1]))
	case node.Op == formula.Negate:
		result, ok = multiplyNumbers(r.exponent(args[0]), minus)
	case node.Op == formula.Add:
		result, ok = addNumbers(r.exponent(args[0]), r.exponent(args[1]))
	case node.Op == formula.Subtract:
		if result, ok = multiplyNumbers(r.exponent(args[1]), minus); ok {
			result, ok = addNumbers(r.exponent(args[0]), result)
		}
	}
	if !ok {
		r.refuse(node, "this exponent cannot be compared exactly",
			"use a fraction, or one logarithm of a positive number, as in n^(log2 3)")
	}
	return result
}

// isChangeOfBase reports whether a node is like log 3/log 2, with no base typed.
func isChangeOfBase(node *formula.Node) bool {
	if node.Op != formula.Divide {
		return false
	}
	hasNoBase := func(log *formula.Node) bool { return isLog(log) && len(log.Args) == 1 }
	top, bottom := node.Args[0], node.Args[1]
	return hasNoBase(top) && hasNoBase(bottom) && top.Name == bottom.Name
}

func (r *reader) logBase(log *formula.Node) *big.Rat {
	if len(log.Args) == 1 {
		return whole(2)
	}
	base := r.number(log.Args[1], "a logarithm's base")
	if base.Cmp(whole(1)) <= 0 {
		r.refuse(log.Args[1], "a logarithm's base must be above 1", "write log n or log_3 n")
	}
	return base
}

func logOf(base, of *big.Rat) (recurrence.Number, bool) {
	usable := func(x *big.Rat) bool { return x != nil && x.Sign() > 0 && !tooLong(x) }
	if !usable(base) || !usable(of) || base.Cmp(whole(1)) <= 0 {
		return recurrence.Number{}, false
	}
	return recurrence.Log(base, of), true
}

// multiplyNumbers uses (p/q)·log_b a = log_(b^q) a^p. It fails if the product has no such form.
func multiplyNumbers(x, y recurrence.Number) (recurrence.Number, bool) {
	if y.Rat() == nil {
		x, y = y, x
	}
	k := y.Rat()
	switch base, of := x.Log(); {
	case k == nil:
		return recurrence.Number{}, false
	case base == nil:
		return recurrence.Rational(product(x.Rat(), k)), true
	default:
		return logOf(raise(base, new(big.Rat).SetInt(k.Denom())), raise(of, new(big.Rat).SetInt(k.Num())))
	}
}

// addNumbers uses log_b a + p/q = log_(b^q) (a^q·b^p). It fails if the sum has no such form.
func addNumbers(x, y recurrence.Number) (recurrence.Number, bool) {
	if y.Rat() == nil {
		x, y = y, x
	}
	base, of := x.Log()
	if base == nil {
		return recurrence.Rational(sum(x.Rat(), y.Rat())), true
	}
	if otherBase, otherOf := y.Log(); otherBase != nil {
		total, ok := logOf(base, product(of, otherOf))
		return total, ok && base.Cmp(otherBase) == 0
	}
	p, q := new(big.Rat).SetInt(y.Rat().Num()), new(big.Rat).SetInt(y.Rat().Denom())
	if raise(of, q) == nil || raise(base, p) == nil {
		return recurrence.Number{}, false
	}
	return logOf(raise(base, q), product(raise(of, q), raise(base, p)))
}
