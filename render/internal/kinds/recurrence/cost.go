package recurrence

import (
	"math"
	"math/big"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/input/formula"
)

// A cost is what is known of f(n): it is Ω(least) and O(most). A nil order is zero.
type cost struct {
	least, most *recurrence.Order
	unbounded   bool // it has a term Ω(…), so most means nothing
}

// isKnown reports whether the cost has one order.
func (c cost) isKnown() bool { return asText.orderOrNone(c.least) == asText.orderOrNone(c.most) }

// A lead is the term of a function that outgrows the rest.
type lead struct {
	order       recurrence.Order
	sign        int      // 0 for the function 0
	coefficient *big.Rat // nil if only its sign is known
}

func constant(c *big.Rat) lead { return lead{sign: c.Sign(), coefficient: c} }

func (l lead) orderOrNil() *recurrence.Order {
	if l.sign == 0 {
		return nil
	}
	return &l.order
}

const costHint = "use powers of n, log n and log log n, exponentials such as 2^n, and n!"

// cost keeps terms in O(…) and Ω(…) apart from those whose order is known.
func (r *reader) cost(p *problem) cost {
	var exact, inBigO, inOmega lead
	var subtracted *formula.Node // the fastest-growing negative term
	for _, t := range p.terms {
		notation, node := r.unwrap(t.node)
		l := r.times(node, constant(t.factor), r.lead(node))
		switch {
		case notation == formula.BigO && p.relation == formula.AtLeast, notation == formula.Omega && p.relation == formula.AtMost:
			r.refuse(t.node, notation+"(…) bounds the cost on one side and "+p.relation+" bounds T on the other, so nothing follows",
				"use = or Θ(…)")
		case notation == formula.Omega && l.sign < 0:
			r.refuse(t.node, "subtracting Ω(…) may make the cost negative", "add it instead")
		case notation == formula.Omega:
			inOmega = r.plus(node, inOmega, lead{order: l.order, sign: l.sign})
		case notation == formula.BigO:
			if l.sign < 0 && (exact.sign <= 0 || r.compare(node, l.order, exact.order) >= 0) {
				r.refuse(t.node, "subtracting this may make the cost negative", "subtract only terms of lower order, and put them last")
			}
			inBigO = r.plus(node, inBigO, lead{order: l.order, sign: l.sign * l.sign})
		default:
			if l.sign < 0 && (subtracted == nil || r.compare(node, l.order, exact.order) > 0) {
				subtracted = t.node
			}
			exact = r.plus(t.node, exact, l)
		}
	}
	if exact.sign < 0 && inBigO.sign+inOmega.sign > 0 {
		r.refuse(subtracted, "subtracting this may make the cost negative", "move it inside the O(…) or Ω(…)")
	} else if exact.sign < 0 {
		r.refuse(subtracted, "the cost is negative for large n, and these methods need it positive",
			"make its fastest-growing term positive")
	}
	return cost{r.plus(p.right, exact, inOmega).orderOrNil(), r.plus(p.right, exact, inBigO).orderOrNil(), inOmega.sign != 0}
}

// unwrap takes O or Ω off a term, also from within a product: n·O(log n) is O(n log n).
func (r *reader) unwrap(node *formula.Node) (notation string, bare *formula.Node) {
	if node.IsBound() && node.Name != formula.Theta {
		inner := *node
		inner.Name = formula.Theta
		return node.Name, &inner
	}
	for i, arg := range node.Args {
		if node.Op == formula.Multiply || node.Op == formula.Divide && i == 0 {
			if notation, bare := r.unwrap(arg); notation != "" {
				outer := *node
				outer.Args = []*formula.Node{node.Args[0], node.Args[1]}
				outer.Args[i] = bare
				return notation, &outer
			}
		}
	}
	return "", node
}

func (r *reader) lead(node *formula.Node) lead {
	arg := func(i int) lead { return r.lead(node.Args[i]) }
	switch node.Op {
	case formula.Number:
		return constant(r.number(node, "a coefficient"))
	case formula.Variable:
		return lead{recurrence.Order{Degree: recurrence.Rational(whole(1))}, 1, whole(1)}
	case formula.Constant, formula.Symbol:
		return lead{sign: 1}
	case formula.Add:
		return r.plus(node, arg(0), arg(1))
	case formula.Subtract:
		return r.plus(node, arg(0), r.times(node, constant(whole(-1)), arg(1)))
	case formula.Negate:
		return r.times(node, constant(whole(-1)), arg(0))
	case formula.Multiply:
		return r.times(node, arg(0), arg(1))
	case formula.Divide:
		return r.times(node, arg(0), r.power(node.Args[1], arg(1), recurrence.Rational(whole(-1))))
	case formula.Power:
		if node.Args[1].Varies() {
			return r.exponential(node)
		}
		return r.power(node, arg(0), r.exponent(node.Args[1]))
	case formula.Log:
		return r.logarithm(node)
	case formula.Call:
		return r.function(node)
	}
	return r.factorial(node)
}

// factorial uses that (n+c)! has the order of n^c·n!.
func (r *reader) factorial(node *formula.Node) lead {
	var probe reader
	switch of := probe.linear(node.Args[0], ""); {
	case !node.Varies() && node.Exact() != nil:
		return constant(node.Exact())
	case probe.fault != nil || of.rounded || !equals(of.slope, 1) || !of.offset.IsInt():
		r.refuse(node, "a factorial is read only of n, or of n plus or minus a whole number", "write n! or (n-1)!")
		return lead{sign: 1}
	default:
		order := recurrence.Order{Factorial: recurrence.Rational(whole(1)), Degree: recurrence.Rational(of.offset)}
		return r.times(node, constant(whole(1)), lead{order, 1, whole(1)})
	}
}

func (r *reader) function(node *formula.Node) lead {
	if isT(node) {
		return lead{sign: 1}
	}
	inner := r.lead(node.Args[0])
	switch node.Name {
	case formula.Sqrt:
		return r.power(node, inner, recurrence.Rational(big.NewRat(1, 2)))
	case formula.F:
		r.refuse(node, "the bound depends on what f is", "write the function in its place, or aT(n/b) + f(n) for the general tree")
	case formula.Theta:
		inner.coefficient = nil
	case formula.Floor, formula.Ceil:
		if r.compare(node, inner.order, recurrence.Order{}) <= 0 {
			r.refuse(node, "this rounds something that does not grow", "write the number that it comes to")
		}
	default:
		r.refuse(node, node.Name+"(…) cannot stand inside another function or sum", "make it a term of its own, as in 2T(n/2) + O(n)")
	}
	return inner
}

func (r *reader) compare(at *formula.Node, a, b recurrence.Order) int {
	sign, err := a.Cmp(b)
	if err != nil {
		r.refuse(at, err.Error(), "write equal exponents in the same way")
	}
	return sign
}

func (r *reader) plus(at *formula.Node, a, b lead) lead {
	switch against := r.compare(at, a.order, b.order); {
	case b.sign == 0 || a.sign != 0 && against > 0:
		return a
	case a.sign == 0 || against < 0:
		return b
	case a.coefficient != nil && b.coefficient != nil:
		a.coefficient = sum(a.coefficient, b.coefficient)
		if a.sign = a.coefficient.Sign(); a.sign != 0 {
			return a
		}
	case a.sign == b.sign:
		return lead{order: a.order, sign: a.sign}
	}
	r.refuse(at, "terms of the same order may cancel here, which hides the cost's order", "simplify the cost")
	return lead{sign: 1}
}

func (r *reader) times(at *formula.Node, a, b lead) lead {
	result := lead{sign: a.sign * b.sign}
	if a.coefficient != nil && b.coefficient != nil {
		result.coefficient = product(a.coefficient, b.coefficient)
	}
	result.order = r.combine(at, a.order, b.order, addNumbers)
	return result
}

func (r *reader) power(at *formula.Node, a lead, k recurrence.Number) lead {
	result, rational := lead{sign: a.sign}, k.Rat()
	switch {
	case a.sign == 0 && k.Sign() <= 0:
		r.refuse(at, "this divides by zero", example)
	case a.sign < 0 && (rational == nil || !rational.IsInt()):
		r.refuse(at, "this takes a root of something negative", costHint)
	case a.sign < 0 && rational.Num().Bit(0) == 0:
		result.sign = 1
	}
	if a.coefficient != nil && rational != nil && !tooLong(a.coefficient) {
		result.coefficient = raise(a.coefficient, rational)
	}
	if equals(a.coefficient, 1) {
		result.coefficient = a.coefficient
	}
	result.order = r.combine(at, a.order, recurrence.Order{Rate: k, Degree: k, Log: k, LogLog: k, Factorial: k}, multiplyNumbers)
	return result
}

// An arithmetic adds or multiplies exponents. It fails if the result has no exact form.
type arithmetic func(x, y recurrence.Number) (recurrence.Number, bool)

// combine applies an operation to each pair of exponents, and holds the result to the limits.
func (r *reader) combine(at *formula.Node, a, b recurrence.Order, operation arithmetic) recurrence.Order {
	apply := func(x, y recurrence.Number, most float64, mayBeLog bool) recurrence.Number {
		z, ok := operation(x, y)
		manageable := mayBeLog
		if rational := z.Rat(); rational != nil {
			manageable = !tooLong(rational)
		}
		switch {
		case !ok || !manageable:
			r.refuse(at, "this exponent is too involved to compare exactly",
				"use a short fraction, or for n one logarithm, as in n^(log2 3)")
		case math.Abs(z.Float64()) > most:
			r.refuse(at, "this exponent is out of range", "use powers from -20 to 20, and exponentials up to 1024^n")
		default:
			return z
		}
		return recurrence.Number{}
	}
	return recurrence.Order{
		Rate: apply(a.Rate, b.Rate, maxRate, true), Degree: apply(a.Degree, b.Degree, maxDegree, true),
		Log: apply(a.Log, b.Log, maxDegree, false), LogLog: apply(a.LogLog, b.LogLog, maxDegree, false),
		Factorial: apply(a.Factorial, b.Factorial, maxDegree, false),
	}
}

// exponential reads c^(kn+m).
func (r *reader) exponential(node *formula.Node) lead {
	base := r.number(node.Args[0], "the base of an exponential")
	var probe reader
	switch exponent := probe.linear(node.Args[1], ""); {
	case base.Sign() <= 0:
		r.refuse(node, "a power of a number that is not positive oscillates or vanishes, so the cost has no order of growth",
			"bound the cost instead, as in O(n)")
	case probe.fault != nil:
		r.refuse(node.Args[1], "an exponent that holds n must be a number times n", "write 2^n or 3^(n/2), and n^(log2 3) for 3^(log n)")
	default:
		growth := lead{order: recurrence.Order{Rate: recurrence.Log(whole(2), base)}, sign: 1}
		return r.power(node, growth, recurrence.Rational(exponent.slope))
	}
	return lead{sign: 1}
}

func (r *reader) logarithm(node *formula.Node) lead {
	if len(node.Args) > 1 && node.Args[1].Op != formula.Constant {
		r.logBase(node)
	}
	one, of := recurrence.Rational(whole(1)), node.Args[0]
	switch inner := r.lead(of); {
	case inner.sign <= 0:
		r.refuse(of, "this takes the logarithm of something that is not positive", costHint)
	case inner.order.Factorial.Sign() != 0:
		return lead{order: recurrence.Order{Degree: one, Log: one}, sign: inner.order.Factorial.Sign()}
	case inner.order.Rate.Sign() != 0:
		return lead{order: recurrence.Order{Degree: one}, sign: inner.order.Rate.Sign()}
	case inner.order.Degree.Sign() != 0:
		return lead{order: recurrence.Order{Log: one}, sign: inner.order.Degree.Sign()}
	case inner.order.Log.Sign() != 0:
		return lead{order: recurrence.Order{LogLog: one}, sign: inner.order.Log.Sign()}
	case inner.order.LogLog.Sign() != 0:
		r.refuse(node, "logarithms are read at most two deep", costHint)
	case inner.coefficient == nil || equals(inner.coefficient, 1) && of.Varies():
		r.refuse(node, "this logarithm may be zero or negative, which hides the cost's order", "simplify the cost")
	default:
		return lead{sign: inner.coefficient.Cmp(whole(1))}
	}
	return lead{sign: 1}
}
