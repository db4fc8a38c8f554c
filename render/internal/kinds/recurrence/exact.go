package recurrence

import (
	"math/big"
	"slices"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/input/formula"
)

// A ladder is the sizes that the calls step down: origin·step^k if they divide, and origin + step·k if they subtract.
type ladder struct {
	divides      bool
	origin, step int64
	counts       []*big.Rat // of the calls that go down one rung, two, and so on
	first        int        // the rung from which the base cases fix T
}

func (l *ladder) size(k int) *big.Rat {
	if l.divides {
		return product(whole(l.origin), raise(whole(l.step), whole(int64(k))))
	}
	return whole(l.origin + l.step*int64(k))
}

// rung returns the greatest k whose size is at most n, or else 0, and whether that size is n.
func (l *ladder) rung(n *big.Rat) (k int, on bool) {
	for l.size(k+1).Cmp(n) <= 0 {
		k++
	}
	return k, l.size(k).Cmp(n) == 0
}

// ladder returns nil if the calls do not keep to one.
func (p *problem) ladder() *ladder {
	const mostRungs = 6
	if p.change != nil || p.radical != nil {
		return nil
	}
	l, sizes := &ladder{divides: p.calls[0].Fraction != nil}, p.sequence.sizes()
	if l.divides {
		b := new(big.Rat).Inv(slices.MaxFunc(p.calls, func(a, b recurrence.Call) int { return a.Fraction.Cmp(b.Fraction) }).Fraction)
		if !b.IsInt() {
			return nil
		}
		l.step, l.origin = b.Num().Int64(), 1
		if i := slices.IndexFunc(sizes, func(n int64) bool { return n > 0 }); i >= 0 {
			for l.origin = sizes[i]; l.origin%l.step == 0; {
				l.origin /= l.step
			}
		}
	} else {
		for _, call := range p.calls {
			l.step = gcd(l.step, int64(call.Less))
		}
		for _, n := range sizes {
			l.step = gcd(l.step, n-sizes[0])
		}
		l.origin = sizes[0] % l.step
	}
	for _, call := range p.calls {
		down, on := call.Less/int(l.step), true
		if l.divides {
			down, on = l.rung(quotient(whole(l.origin), call.Fraction))
		}
		if !on || down > mostRungs {
			return nil
		}
		for len(l.counts) < down {
			l.counts = append(l.counts, whole(0))
		}
		l.counts[down-1] = sum(l.counts[down-1], call.Count)
	}
	for _, n := range sizes {
		if k, on := l.rung(whole(n)); on {
			l.first = max(k+1-len(l.counts), 0)
		}
	}
	if l.counts[len(l.counts)-1].Sign() == 0 || !p.keepsTo(l) {
		return nil
	}
	return l
}

// keepsTo reports whether rounding and offsets leave the calls' sizes as they are, on a ladder.
func (p *problem) keepsTo(l *ladder) bool {
	n := l.size(l.first + len(l.counts))
	for i, call := range p.calls {
		size := p.sizes[i].Of(numberNode(n)).Exact()
		if l.divides && (size == nil || size.Cmp(product(n, call.Fraction)) != 0) {
			return false
		}
	}
	return true
}

// An exact solution is a sum of closed forms in the rung k.
type exact struct {
	*ladder
	parts    []part
	rounding string // formula.Floor or formula.Ceil, if rounding log n so makes it hold between the rungs
	gaps     bool   // T is defined on sizes between the rungs too, where it may not hold
	late     bool   // it does not hold for some small n
}

// solveExactly returns nil if it finds no closed form.
func (p *problem) solveExactly(l *ladder) *exact {
	e := &exact{ladder: l, parts: p.parts(l), gaps: p.rounded}
	if e.parts == nil {
		return nil
	}
	for _, n := range p.sequence.sizes() {
		_, on := l.rung(whole(n))
		e.gaps = e.gaps || n > 0 && !on
	}
	p.tryRounding(e)
	for n := whole(0); n.Cmp(l.size(l.first)) < 0; n = sum(n, whole(1)) {
		if _, on := l.rung(n); on || !e.gaps {
			e.late = e.late || e.failsAt(n)
		}
	}
	return e
}

// tryRounding finds solutions such as ⌊log₂ n⌋ + 1. If the cost is constant and every call rounds the same way, each rung's
// neighbours call only the neighbours of the rung below. So T is level between all rungs if it is so between the first two.
func (p *problem) tryRounding(e *exact) {
	if f := p.costNode(); !e.gaps || len(e.counts) > 1 || f != nil && f.Varies() {
		return
	}
	rounded, sizes := *e, p.sequence.sizes()
	rounded.rounding, rounded.gaps = p.sizes[0].Name, false
	low, high := e.size(e.first), e.size(e.first+1)
	for _, size := range p.sizes {
		if !isRounding(size) || size.Name != rounded.rounding || coefficientTo(size.Args[0], whole(1)) == nil {
			return
		}
	}
	if high.Cmp(whole(maxBase)) > 0 || high.Cmp(whole(sizes[len(sizes)-1])) < 0 {
		return
	}
	for n := low; n.Cmp(high) <= 0; n = sum(n, whole(1)) {
		if rounded.failsAt(n) {
			return
		}
	}
	*e = rounded
}

// at returns a part's value by its closed form, or nil if that says nothing of n.
func (e *exact) at(p part, n *big.Rat) *big.Rat {
	switch k, on := e.rung(n); {
	case on, e.rounding == formula.Floor && n.Cmp(e.size(0)) > 0:
		return p.At(k)
	case e.rounding == formula.Ceil && n.Cmp(e.size(0)) > 0:
		return p.At(k + 1)
	}
	return nil
}

// failsAt reports whether T(n) is defined, and the closed form does not give it.
func (e *exact) failsAt(n *big.Rat) bool {
	return slices.ContainsFunc(e.parts, func(p part) bool {
		term, value := p.sequence.at(n), e.at(p, n)
		return term != nil && (value == nil || value.Cmp(term.value) != 0)
	})
}

// order returns the order of growth, if one positive term outgrows the others wherever T is defined.
func (e *exact) order() (o recurrence.Order, known bool) {
	only := e.parts[0]
	if e.gaps || len(e.parts) > 1 || only.factor != nil || only.Pair != nil {
		return o, false
	}
	terms := slices.DeleteFunc(slices.Clone(only.Terms), func(t recurrence.Term) bool { return t.Coefficient.Sign() == 0 })
	if len(terms) == 0 || terms[0].Ratio.Sign() < 0 || terms[0].Coefficient.Sign() < 0 {
		return o, false
	}
	top := terms[0]
	if slices.ContainsFunc(terms, func(t recurrence.Term) bool { return t.Ratio.Cmp(negative(top.Ratio)) == 0 && t.Power >= top.Power }) {
		return o, false
	}
	power := recurrence.Rational(whole(int64(top.Power)))
	if e.divides {
		return recurrence.Order{Degree: recurrence.Log(whole(e.step), top.Ratio), Log: power}, true
	}
	return recurrence.Order{Rate: recurrence.Log(raise(whole(2), whole(e.step)), top.Ratio), Degree: power}, true
}

// costNode returns the cost as one formula, or nil if there is none.
func (p *problem) costNode() (f *formula.Node) {
	for _, t := range p.terms {
		node := t.node
		if size := new(big.Rat).Abs(t.factor); !equals(size, 1) {
			node = operation(formula.Multiply, fractionNode(size), node)
		}
		switch subtracted := t.factor.Sign() < 0; {
		case f == nil && subtracted:
			f = operation(formula.Negate, node)
		case f == nil:
			f = node
		case subtracted:
			f = operation(formula.Subtract, f, node)
		default:
			f = operation(formula.Add, f, node)
		}
	}
	return f
}
