// Package recurrence is the kind that solves a recurrence and draws its recursion tree.
package recurrence

import (
	"context"
	_ "embed"
	"errors"
	"fmt"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/input/formula"
)

const defaultFormula = "2T(n/2) + n"

//go:embed doc.md
var doc string

var formulaOption = figure.Option[*problem]{
	Name: "formula", Help: "the recurrence, or its right-hand side", Default: defaultFormula + ", or one from the seed",
	Type: figure.Type[*problem]{Form: "TEXT", Schema: map[string]any{"type": "string"}, Literal: true, Parse: read},
}

// Kind declares the recurrence figure.
func Kind() *figure.Kind {
	return &figure.Kind{
		Name:    "recurrence",
		Summary: "Solve a recurrence and draw its recursion tree",
		Doc:     doc,
		Options: []figure.Spec{formulaOption},
		Values: []figure.Term{
			{Name: "bound", Help: "the order of growth, such as Θ(n log n)"},
			{Name: "degree", Help: "its power of n; null if it is exponential"},
			{Name: "log_power", Help: "its power of log n; null if it is exponential"},
			{Name: "loglog_power", Help: "its power of log log n; null if it is exponential"},
			{Name: "case", Help: "where the cost lies: leaves, balanced or root"},
			{Name: "method", Help: "master, akra-bazzi or unrolling"},
		},
		Frames: []figure.Term{
			{Name: "root", Help: "the first call and its cost"},
			{Name: "split", Help: "its subproblems"},
			{Name: "level", Help: "the cost of any level"},
			{Name: "leaves", Help: "the height and the leaves"},
			{Name: "compare", Help: "the comparison that picks the case"},
			{Name: "total", Help: "the sum of the levels"},
		},
		Limits: []string{
			"A formula has at most 200 characters, and a number at most 18 digits.",
			"There are from 1 to 1,000,000 subproblems, of at most 6 sizes: from n/1000000 to 0.999n, or from n-100 to n-1.",
			"Powers in the cost run from -20 to 20, and exponentials up to 1024^n.",
		},
		Examples: []figure.Example{
			{Shows: "Karatsuba's recurrence, in which the leaves dominate", Block: "formula: T(n) = 3T(n/2) + Θ(n)"},
			{Shows: "a logarithmic factor", Block: "formula: 2T(n/2) + n log n"},
			{Shows: "the uneven split of median of medians", Block: "formula: T(n) ≤ T(n/5) + T(7n/10 + 6) + O(n)"},
			{Shows: "quicksort's worst case", Block: "formula: T(n-1) + n"},
		},
		Words: words, Changes: changes, Run: run, Sample: sample, Exercises: exercises(),
	}
}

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
			return nil, p.pos.Errorf("the cost shrinks exponentially, which none of the three methods covers").Hintf("bound it instead, as in O(1/n^2)")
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

func (w notation) orderOrNone(o *recurrence.Order) string {
	if o == nil {
		return "0"
	}
	return w.order(*o)
}

func (s *solved) values() figure.Values {
	exponent := func(x recurrence.Number) figure.Value {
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
	return figure.Values{
		"bound":  figure.Formula(asText.bound(s.symbol, s.Bound), asTeX.bound(s.symbol, s.Bound)),
		"degree": exponent(s.Bound.Degree), "log_power": exponent(s.Bound.Log), "loglog_power": exponent(s.Bound.LogLog),
		"case": figure.String(string(s.Case)), "method": figure.String(string(s.Method)),
	}
}

func run(_ context.Context, args *figure.Args) (*figure.Outcome, error) {
	p, given := formulaOption.Get(args)
	if !given {
		text := defaultFormula
		if args.Seeded() {
			text = tidyFormula(args.Random())
		}
		var err error
		if p, err = read(&input.Node{Shape: input.Scalar, Text: text}); err != nil {
			return nil, err
		}
	}
	s, err := solve(p)
	if err != nil {
		return nil, err
	}
	return &figure.Outcome{Inputs: p.inputs(), Values: s.values(), Alt: s.alt(), Draw: s.draw, Worksheet: s.worksheet}, nil
}

func (p *problem) inputs() figure.Values {
	typed := p.right.TeX()
	if p.hasLeft {
		typed = p.equation()
	}
	return figure.Values{"formula": figure.Formula(p.text, typed)}
}

// tidyFormula returns a recurrence whose log_b a is whole, in each of the three cases equally often.
func tidyFormula(random *figure.Random) string {
	b, p := random.Between(2, 4), random.Between(1, 2)
	costs := []string{"1", "n", "n^2", "n^3"}
	return fmt.Sprintf("%dT(n/%d) + %s", []int{b, b * b}[p-1], b, costs[p+random.Between(-1, 1)])
}

func sample(random *figure.Random) map[string]string {
	calls := fmt.Sprintf("%dT(n/%d)", random.Between(1, 9), random.Between(2, 5))
	switch random.Between(1, 6) {
	case 1:
		calls = fmt.Sprintf("%dT(n/%d) + T(%dn/10)", random.Between(1, 2), random.Between(3, 6), random.Between(4, 9))
	case 2:
		calls = figure.Pick(random, "T(n-1)", "T(n-2)", "2T(n-1)", "3T(n-2)", "T(n-1) + T(n-2)")
	}
	cost := figure.Pick(random, "1", "log n", "sqrt(n)", "n", "cn", "O(n)", "n log n", "n/log n", "n^2", "3n^2 + n", "n^3", "2^n")
	return map[string]string{"formula": calls + " + " + cost}
}
