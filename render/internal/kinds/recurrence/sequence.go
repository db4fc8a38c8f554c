package recurrence

import (
	"maps"
	"math"
	"math/big"
	"slices"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/formula"
)

const (
	maxBase       = 1000
	termsReported = 6
)

// A point is T(n). Where that is irrational it is rounded, and rough.
type point struct {
	n, value *big.Rat
	rough    bool
}

// A sequence computes T from the rule as it was typed and the base cases, with none of the solvers' reasoning.
type sequence struct {
	rule   *formula.Node
	from   int64 // the least n to which the rule applies
	bases  map[int64]*formula.Node
	known  map[string]*point // nil where T is not defined
	lacked *big.Rat          // the first size that was needed and could not be had
}

// sequence returns nil if there are no base cases.
func (r *reader) sequence(p *problem, typed *formula.Recurrence) *sequence {
	if len(typed.Bases) == 0 {
		return nil
	}
	q := &sequence{rule: p.right, from: maxBase, bases: map[int64]*formula.Node{}, known: map[string]*point{}}
	for _, base := range typed.Bases {
		n := r.size(base.Call.Args[0])
		switch {
		case base.Value.Varies() || hasPart(base.Value, isT):
			r.refuse(base.Value, "a base case must be a constant", "write a number, as in T(1) = 1")
		case q.bases[n] != nil:
			r.refuse(base.Call, "this base case is given twice", "remove one")
		case !hasPart(base.Value, isUnknown):
			r.number(base.Value, "a base case")
		}
		q.bases[n], q.from = base.Value, min(q.from, n+1)
	}
	if typed.Range != nil {
		least := r.size(typed.Range.Args[1])
		if typed.Range.Name == ">" {
			least++
		}
		q.from = max(q.from, least)
	}
	return q
}

// with returns the sequence whose rule and base cases have some parts replaced.
func (q *sequence) with(replace func(*formula.Node) *formula.Node) *sequence {
	other := &sequence{rule: q.rule.Replace(replace), from: q.from, bases: map[int64]*formula.Node{}, known: map[string]*point{}}
	for n, value := range q.bases {
		other.bases[n] = value.Replace(replace)
	}
	return other
}

func (r *reader) size(node *formula.Node) int64 {
	n := r.number(node, "this size")
	if !n.IsInt() || n.Sign() < 0 || n.Cmp(whole(maxBase)) > 0 {
		r.refuse(node, "a base case's size must be a whole number from 0 to 1000", "write it as T(1) = 1")
		return 0
	}
	return n.Num().Int64()
}

func (q *sequence) sizes() []int64 { return slices.Sorted(maps.Keys(q.bases)) }

// at returns nil if T(n) is not defined, or too large to compute.
func (q *sequence) at(n *big.Rat) *point {
	const mostKnown = 5000
	result, seen := q.known[n.RatString()]
	if seen || len(q.known) > mostKnown {
		return result
	}
	if n.IsInt() && n.Num().IsInt64() && q.bases[n.Num().Int64()] != nil {
		result = q.compute(q.bases[n.Num().Int64()], n)
	} else if n.IsInt() && n.Cmp(whole(q.from)) >= 0 {
		result = q.compute(q.rule, n)
	}
	q.known[n.RatString()] = result
	return result
}

func (q *sequence) compute(rule *formula.Node, n *big.Rat) *point {
	defined, rough := true, false
	filled := rule.Of(numberNode(n)).Replace(func(part *formula.Node) *formula.Node {
		if !isT(part) {
			return nil
		}
		if size := part.Args[0].Exact(); size != nil && size.Cmp(n) < 0 {
			if smaller := q.at(size); smaller != nil {
				rough = rough || smaller.rough
				return numberNode(smaller.value)
			} else if q.lacked == nil && size.IsInt() && size.Sign() >= 0 {
				q.lacked = size
			}
		}
		defined = false
		return part
	})
	if !defined {
		return nil
	}
	if value := filled.Exact(); value != nil {
		return &point{n, value, rough}
	}
	if x := filled.At(0); !math.IsNaN(x) && !math.IsInf(x, 0) {
		return &point{n, new(big.Rat).SetFloat64(x), true}
	}
	return nil
}

// firstTerms returns the first points at which T is defined. It tries every small n, and the larger ones that lead to a base case.
func (p *problem) firstTerms(q *sequence, count int) (terms []*point) {
	const scanned, climbed = 650, 8
	sizes := q.sizes()
	var candidates []*big.Rat
	for n := sizes[0]; n <= sizes[len(sizes)-1]+scanned; n++ {
		candidates = append(candidates, whole(n))
	}
	for _, call := range p.calls {
		for _, base := range sizes {
			for n, i := whole(base), 0; call.Fraction != nil && n != nil && i < climbed; i++ {
				candidates = append(candidates, n)
				n = p.caller(call, n)
			}
		}
	}
	slices.SortFunc(candidates, (*big.Rat).Cmp)
	for _, n := range slices.CompactFunc(candidates, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 }) {
		if term := q.at(n); term != nil {
			if terms = append(terms, term); len(terms) == count {
				break
			}
		}
	}
	return terms
}

// caller returns the size that makes a call of size n, or nil if that is not rational or far too large.
func (p *problem) caller(call recurrence.Call, n *big.Rat) *big.Rat {
	if p.change == nil {
		return quotient(n, call.Fraction)
	}
	return operation(formula.Power, numberNode(n), numberNode(quotient(whole(1), call.Fraction))).Exact()
}

func (t *point) pair() figure.Value {
	if t.rough && !math.IsInf(toFloat(t.value), 0) {
		return figure.Tuple(exactValue(t.n), figure.Real(toFloat(t.value)))
	}
	return figure.Tuple(exactValue(t.n), exactValue(t.value))
}

func exactValue(x *big.Rat) figure.Value {
	switch places, ends := x.FloatPrec(); {
	case ends && x.Num().BitLen() <= 53:
		return figure.Decimal(x.FloatString(places))
	case ends:
		return figure.Exact(x)
	}
	return figure.Formula(x.RatString(), x.RatString())
}
