package recurrence

import (
	"errors"
	"math/big"
	"slices"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/formula"
)

// A solved problem is ready to be drawn.
type solved struct {
	*problem
	nodes        string // what the tree's nodes show, if the user said
	numbersCases bool   // an exercise says how the master theorem's cases are numbered

	order  *recurrence.Order // of T's growth; nil if none is known
	symbol string            // of the bound: Θ, O or Ω

	hasTree             bool              // the sum of the tree's levels gives that order
	recurrence.Solution                   // the tree's, in m after a change of variable
	f                   *recurrence.Order // the cost that the tree shows; nil for none

	first   []*point // the first terms, if they can be computed
	follows bool     // some term follows from the base cases
	exact   *exact
}

func solve(p *problem) (*solved, error) {
	s := &solved{problem: p, symbol: formula.Theta}
	if p.general != nil {
		return s, nil
	}
	if p.noTree == nil {
		if err := s.sumTree(); err != nil && !errors.As(err, &s.noTree) {
			return nil, err
		}
	}
	if p.sequence != nil {
		if err := s.useBaseCases(); err != nil {
			return nil, err
		}
	}
	switch {
	case s.hasTree || s.exact != nil:
		return s, nil
	case s.noTree != nil:
		return nil, s.noTree
	}
	return nil, p.pos.Errorf("with these base cases and this cost, %s need not stay positive, so the tree gives no bound", p.plainName).
		Hintf("make the base cases positive and the cost never negative, or leave the base cases out")
}

// useBaseCases computes terms, seeks an exact solution, and withdraws the tree's bound if the base cases may defeat it.
func (s *solved) useBaseCases() error {
	const termsKept = 40
	one := numberNode(whole(1))
	sample := s.sequence.with(func(node *formula.Node) *formula.Node { // with 1 for each constant that is not known
		if node.Op == formula.Symbol || node.IsBound() && !node.Varies() {
			return one
		} else if node.IsBound() {
			return node.Args[0]
		}
		return nil
	})
	terms := s.firstTerms(sample, termsKept)
	s.follows = len(terms) > len(sample.bases)
	l := s.ladder()
	if l != nil && !s.follows {
		return s.lacksBaseCase(sample.lacked)
	}
	if s.relation == "=" && !s.holds(isUnknown) {
		s.first = terms
	}
	if s.relation == "=" && !s.holds((*formula.Node).IsBound) && l != nil {
		s.exact = s.solveExactly(l)
	}
	if s.exact != nil {
		if order, known := s.exact.order(); known {
			s.hasTree = s.hasTree && isSame(order, *s.order)
			if !s.hasTree {
				s.order = &order
			}
			return nil
		}
	}
	if !s.staysPositive(terms) {
		s.hasTree, s.order = false, nil
	}
	return nil
}

func isSame(a, b recurrence.Order) bool {
	sign, err := a.Cmp(b)
	return sign == 0 && err == nil
}

// holds reports whether the rule or a base case has some part.
func (p *problem) holds(test func(*formula.Node) bool) bool {
	return hasPart(p.right, test) || slices.ContainsFunc(p.bases, func(base formula.Base) bool { return hasPart(base.Value, test) })
}

func (s *solved) lacksBaseCase(lacked *big.Rat) error {
	if lacked != nil {
		return s.pos.Errorf("no term follows from these base cases, since %s(%s) is not given", s.plainName, lacked.RatString()).
			Hintf("add a base case for each size at which the calls stop")
	}
	return s.pos.Errorf("no term follows from these base cases").Hintf("give them at the sizes where the calls stop, as in T(1) = 1")
}

// staysPositive reports whether the tree's assumption holds: nothing in it is negative, and something is positive.
func (s *solved) staysPositive(terms []*point) bool {
	const costsTried = 2048
	f, sizes := s.costNode(), s.sequence.sizes()
	least := 0
	if s.cost.least == nil && s.symbol != formula.BigO { // the leaves may be all that there is
		least = 1
	}
	signs := figure.Map(terms, func(term *point) int { return term.value.Sign() })
	if len(signs) == 0 || slices.Min(signs) < 0 || slices.Min(signs[len(signs)/2:]) < least {
		return false
	}
	for n := sizes[len(sizes)-1] + 1; f != nil && n <= costsTried; n++ {
		if f.At(float64(n)) < 0 {
			return false
		}
	}
	return true
}

func (p *problem) checkedSolution(f *recurrence.Order) (recurrence.Solution, error) {
	r := recurrence.Recurrence{Calls: p.calls, Cost: f}
	if p.radical != nil {
		r.Calls = []recurrence.Call{p.radical.unrolled(p.calls[0])}
	}
	solution, err := recurrence.Solve(r)
	if err != nil {
		return solution, err
	}
	err = recurrence.Check(r, solution)
	if p.radical != nil {
		solution.Calls, solution.Ratio = p.calls, p.radical.rootOf(solution.Ratio)
	}
	return solution, err
}

// sumTree finds the bound that holds if T is a positive constant for small n.
func (s *solved) sumTree() (err error) {
	if s.f = s.cost.most; s.cost.unbounded {
		s.f = s.cost.least
	}
	for _, f := range []*recurrence.Order{s.cost.least, s.cost.most} {
		if f != nil && (f.Rate.Sign() < 0 || f.Factorial.Sign() < 0) {
			return s.pos.Errorf("the cost shrinks exponentially, or has such a factor, which none of the three methods covers").
				Hintf("bound it instead, as in O(1/n^2)")
		}
	}
	s.Solution, err = s.checkedSolution(s.f)
	order := s.Bound
	if err == nil && s.change != nil {
		order, err = s.change.back(order)
	}
	switch {
	case errors.Is(err, recurrence.ErrTooClose):
		return s.pos.Errorf("%v", err).Hintf("write the cost's exponent as a logarithm to the base that n is divided by")
	case errors.Is(err, recurrence.ErrTripleLog):
		return s.pos.Errorf("%v, which cannot be reported", err).Hintf("change the power of the cost's last logarithm")
	case err != nil:
		return err
	case s.relation == formula.AtLeast || s.cost.unbounded:
		s.symbol = formula.Omega
	case s.relation == formula.AtMost || !s.tight():
		s.symbol = formula.BigO
	}
	s.hasTree, s.order = true, &order
	return nil
}

// tight reports whether the least cost that the formula allows gives the same bound as the greatest.
func (s *solved) tight() bool {
	if s.cost.isKnown() {
		return true
	}
	lower, err := s.checkedSolution(s.cost.least)
	return err == nil && (s.Case == recurrence.Leaves || isSame(lower.Bound, s.Bound))
}

func (s *solved) bound() figure.Value {
	return figure.Formula(asText.bound(s.symbol, *s.order), asTeX.bound(s.symbol, *s.order))
}

func (s *solved) where() figure.Value { return figure.String(string(s.Case)) }

func (s *solved) isBounded() bool { return s.order != nil }

func (s *solved) isPolynomial() bool {
	return s.order != nil && s.order.Rate.Sign() == 0 && s.order.Factorial.Sign() == 0
}

func exponentValue(x recurrence.Number) figure.Value {
	if r := x.Rat(); r != nil {
		if places, ends := r.FloatPrec(); ends {
			return figure.Decimal(r.FloatString(places))
		}
	}
	return figure.Real(x.Float64())
}
