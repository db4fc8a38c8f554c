package recurrence

import (
	"errors"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/formula"
)

// A solved problem is ready to be drawn.
type solved struct {
	*problem
	recurrence.Solution

	f      *recurrence.Order // the cost that the tree shows; nil for none
	symbol string            // of the bound: Θ, O or Ω
}

func checkedSolution(calls []recurrence.Call, f *recurrence.Order) (recurrence.Solution, error) {
	r := recurrence.Recurrence{Calls: calls, Cost: f}
	solution, err := recurrence.Solve(r)
	if err != nil {
		return solution, err
	}
	return solution, recurrence.Check(r, solution)
}

func solve(p *problem) (*solved, error) {
	s := &solved{problem: p, f: p.cost.most, symbol: formula.Theta}
	if p.cost.unbounded {
		s.f = p.cost.least
	}
	for _, f := range []*recurrence.Order{p.cost.least, p.cost.most} {
		if f != nil && f.Rate.Sign() < 0 {
			return nil, p.pos.Errorf("the cost shrinks exponentially, which none of the three methods covers").
				Hintf("bound it instead, as in O(1/n^2)")
		}
	}
	var err error
	s.Solution, err = checkedSolution(p.calls, s.f)
	switch {
	case errors.Is(err, recurrence.ErrTooClose):
		return nil, p.pos.Errorf("%v", err).Hintf("write the cost's exponent as a logarithm to the base that n is divided by")
	case errors.Is(err, recurrence.ErrTripleLog):
		return nil, p.pos.Errorf("%v, which cannot be reported", err).Hintf("use a power of log log n other than -1")
	case p.relation == formula.AtLeast || p.cost.unbounded:
		s.symbol = formula.Omega
	case p.relation == formula.AtMost || err == nil && !s.tight():
		s.symbol = formula.BigO
	}
	return s, err
}

// tight reports whether the least cost that the formula allows gives the same bound as the greatest.
func (s *solved) tight() bool {
	if asText.orderOrNone(s.cost.least) == asText.orderOrNone(s.cost.most) {
		return true
	}
	lower, err := checkedSolution(s.calls, s.cost.least)
	if err != nil {
		return false
	}
	sign, err := lower.Bound.Cmp(s.Bound)
	return s.Case == recurrence.Leaves || err == nil && sign == 0
}

func (s *solved) bound() figure.Value {
	return figure.Formula(asText.bound(s.symbol, s.Bound), asTeX.bound(s.symbol, s.Bound))
}

func (s *solved) where() figure.Value { return figure.String(string(s.Case)) }

// exponent reports one of the bound's powers.
func (s *solved) exponent(x recurrence.Number) figure.Value {
	if s.Bound.Rate.Sign() != 0 {
		return figure.Null()
	}
	if r := x.Rat(); r != nil {
		if places, ends := r.FloatPrec(); ends {
			return figure.Decimal(r.FloatString(places))
		}
	}
	return figure.Real(x.Float64())
}
