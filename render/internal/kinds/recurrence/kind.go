// Package recurrence is the kind that solves a recurrence and draws its recursion tree.
package recurrence

import (
	"context"
	"fmt"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
)

const (
	showSizes = "sizes"
	showCosts = "costs"
)

var (
	formulaOption = figure.Option[*problem]{
		Name: "formula", Help: "the recurrence or its right-hand side, and any base cases", Default: "2T(n/2) + n, or one from the seed",
		Type: figure.Type[*problem]{Form: "TEXT", Schema: map[string]any{"type": "string"}, Literal: true, Parse: read},
	}
	caseOption = figure.Option[string]{
		Name: "case", Type: figure.Choice(cases...), Help: "in place of a formula, where the cost of a drawn one lies", Default: "any",
	}
	nodesOption = figure.Option[string]{
		Name: "nodes", Type: figure.Choice(showSizes, showCosts), Help: "what the tree's nodes show",
		Default: "sizes; costs in the general tree",
	}
)

func hasTree(s *solved) bool { return s.hasTree }

var values = figure.Declare(
	figure.Input(figure.PlainField("formula", "recurrence"), (*solved).formula),
	figure.Result(figure.PlainField("bound", "bound"), "the order of growth, such as Θ(n log n)", (*solved).bound).If((*solved).isBounded),
	figure.Result(figure.PlainField("degree", "power of n").AsMinor(), "its power of n; null if it is exponential",
		func(s *solved) figure.Value { return exponentValue(s.order.Degree) }).If((*solved).isPolynomial),
	figure.Result(figure.PlainField("log_power", "power of log n").AsMinor(), "its power of log n; null if it is exponential",
		func(s *solved) figure.Value { return exponentValue(s.order.Log) }).If((*solved).isPolynomial),
	figure.Result(figure.PlainField("loglog_power", "power of log log n").AsMinor(), "its power of log log n; null if it is exponential",
		func(s *solved) figure.Value { return exponentValue(s.order.LogLog) }).If((*solved).isPolynomial),
	figure.Result(figure.PlainField("case", "case"), "where the cost lies: leaves, balanced or root", (*solved).where).If(hasTree),
	figure.Result(figure.PlainField("method", "method").AsWorking(), "master, akra-bazzi or unrolling",
		func(s *solved) figure.Value { return figure.String(string(s.Method)) }).If(hasTree),
	figure.Result(figure.PlainField("exact", "exact solution"), "with base cases, the solution in closed form; null if none is found",
		func(s *solved) figure.Value { return s.exact.value() }).If(func(s *solved) bool { return s.exact != nil }),
	figure.Result(figure.PlainField("terms", "first terms").AsWorking(), "with base cases, the first six [n, T(n)] on which it is defined",
		func(s *solved) figure.Value {
			return figure.List(s.first[:min(len(s.first), termsReported)], (*point).pair)
		}).
		If(func(s *solved) bool { return s.first != nil }),
)

// Kind declares the recurrence figure.
func Kind() *figure.Kind {
	return &figure.Kind{
		Name:    "recurrence",
		Summary: "Solve a recurrence and draw its recursion tree",
		Options: []figure.Spec{formulaOption, caseOption, nodesOption},
		Values:  values,
		Frames: []figure.Term{
			{Name: "change", Help: "the change of variable, for T(√n)"},
			{Name: "root", Help: "the first call and its cost"},
			{Name: "split", Help: "its subproblems"},
			{Name: "level", Help: "the cost of any level"},
			{Name: "leaves", Help: "the height and the leaves"},
			{Name: "compare", Help: "the comparison that picks the case"},
			{Name: "total", Help: "the sum of the levels"},
			{Name: "rule", Help: "with an exact solution, the recurrence to unroll"},
			{Name: "unroll", Help: "the pattern after i steps, or the characteristic equation"},
			{Name: "exact", Help: "the exact solution beside the first terms"},
		},
		Limits: []string{
			"A formula has at most 200 characters, and a number at most 18 digits.",
			"There are from 1 to 1,000,000 subproblems, of at most 6 sizes: from n/1000000 to 0.999n, or from n-100 to n-1.",
			"Powers in the cost run from -20 to 20, and exponentials up to 1024^n.",
			"Base cases have sizes from 0 to 1000.",
		},
		Examples: []figure.Example{
			{Shows: "Karatsuba's recurrence, in which the leaves dominate", Block: "formula: T(n) = 3T(n/2) + Θ(n)"},
			{Shows: "a logarithmic factor", Block: "formula: 2T(n/2) + n log n"},
			{Shows: "the uneven split of median of medians", Block: "formula: T(n) ≤ T(n/5) + T(7n/10 + 6) + O(n)"},
			{Shows: "quicksort's worst case", Block: "formula: T(n-1) + n"},
			{Shows: "an exact solution", Block: "formula: M(n) = 3M(n/2) + n, M(1) = 1"},
			{Shows: "a change of variable", Block: "formula: 2T(√n) + lg n"},
			{Shows: "costs in the nodes", Block: "formula: 3T(n/4) + cn^2\nnodes: costs"},
			{Shows: "the master theorem itself", Block: "formula: aT(n/b) + f(n)"},
		},
		Words: words, Run: run, Sample: sample, Exercises: exercises,
	}
}

func run(_ context.Context, args *figure.Args) (*figure.Outcome, error) {
	args.AtMostOne(formulaOption, caseOption)
	if err := args.Err(); err != nil {
		return nil, err
	}
	p, given := formulaOption.Get(args)
	if !given {
		text := "2T(n/2) + n"
		if args.Seeded() || args.Given(caseOption) {
			text = tidyFormula(args)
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
	s.nodes, s.numbersCases = nodesOption.Or(args, ""), figure.Preamble.Or(args, true)
	return values.Of(s, figure.Outcome{Alt: s.alt(), Draw: s.draw, Worksheet: s.worksheet}), nil
}

func (p *problem) formula() figure.Value {
	typed := p.equations()
	if !p.hasLeft {
		typed[0] = p.right.TeX()
	}
	return figure.Formula(p.text, strings.Join(typed, `,\ `))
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
	bases := ""
	if !strings.Contains(calls, "n-2") {
		bases = figure.Pick(random, "", "", ", T(1) = 1")
	}
	return map[string]string{"formula": calls + " + " + cost + bases}
}
