// Package recurrence is the kind that solves a recurrence and draws its recursion tree.
package recurrence

import (
	"context"
	"fmt"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
)

const defaultFormula = "2T(n/2) + n"

var formulaOption = figure.Option[*problem]{
	Name: "formula", Help: "the recurrence, or its right-hand side", Default: defaultFormula + ", or one from the seed",
	Type: figure.Type[*problem]{Form: "TEXT", Schema: map[string]any{"type": "string"}, Literal: true, Parse: read},
}

var values = figure.Declare(
	figure.Input(figure.PlainField("formula", "recurrence"), (*solved).formula),
	figure.Result(figure.PlainField("bound", "bound"), "the order of growth, such as Θ(n log n)", (*solved).bound),
	figure.Result(figure.PlainField("degree", "power of n").AsMinor(), "its power of n; null if it is exponential",
		func(s *solved) figure.Value { return s.exponent(s.Bound.Degree) }),
	figure.Result(figure.PlainField("log_power", "power of log n").AsMinor(), "its power of log n; null if it is exponential",
		func(s *solved) figure.Value { return s.exponent(s.Bound.Log) }),
	figure.Result(figure.PlainField("loglog_power", "power of log log n").AsMinor(), "its power of log log n; null if it is exponential",
		func(s *solved) figure.Value { return s.exponent(s.Bound.LogLog) }),
	figure.Result(figure.PlainField("case", "case"), "where the cost lies: leaves, balanced or root", (*solved).where),
	figure.Result(figure.PlainField("method", "method").AsWorking(), "master, akra-bazzi or unrolling",
		func(s *solved) figure.Value { return figure.String(string(s.Method)) }),
)

// Kind declares the recurrence figure.
func Kind() *figure.Kind {
	return &figure.Kind{
		Name:    "recurrence",
		Summary: "Solve a recurrence and draw its recursion tree",
		Options: []figure.Spec{formulaOption},
		Values:  values,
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
		Words: words, Run: run, Sample: sample, Exercises: exercises,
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
	return values.Of(s, figure.Outcome{Alt: s.alt(), Draw: s.draw, Worksheet: s.worksheet}), nil
}

func (p *problem) formula() figure.Value {
	typed := p.right.TeX()
	if p.hasLeft {
		typed = p.equation()
	}
	return figure.Formula(p.text, typed)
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
