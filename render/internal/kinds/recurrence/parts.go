package recurrence

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/formula"
)

// A factor is a product of constants that are not rational, sorted: letters such as c, and logarithms such as log₂ 3.
type factor []constantFactor

type constantFactor struct{ text, tex string }

func (f factor) times(other factor) factor {
	return slices.SortedFunc(slices.Values(slices.Concat(f, other)), func(a, b constantFactor) int { return strings.Compare(a.tex, b.tex) })
}

// before writes the factor before a function.
func (f factor) before(w notation, function string) string {
	var written []string
	for _, c := range slices.Compact(slices.Clone(f)) {
		power := len(slices.DeleteFunc(slices.Clone(f), func(other constantFactor) bool { return other != c }))
		written = append(written, w.power(w.pick(c.text, c.tex), strconv.Itoa(power)))
	}
	switch all := strings.Join(written, " "); {
	case all == "":
		return function
	case function == "1":
		return all
	case digitsOnly(function[:1]) || function[0] == '(':
		return all + w.pick("·", `\cdot `) + function
	default:
		return all + " " + function
	}
}

// factorise splits a formula into a factor and a function that may be rational on the ladder. A sum whose terms have different
// factors is left whole.
func (l *ladder) factorise(node *formula.Node) (factor, *formula.Node) {
	if node.Op == formula.Symbol {
		return factor{{figure.PlainText(inMaths(node.Name)), node.Name}}, numberNode(whole(1))
	}
	if node.Op == formula.Log && node.Name != "ln" && l.divides && node.Varies() {
		base, step := whole(2), whole(l.step)
		if len(node.Args) > 1 {
			base = node.Args[1].Exact()
		}
		if ratio, ok := logOf(base, step); ok && ratio.Rat() == nil {
			rebased := &formula.Node{Op: formula.Log, Name: "log", Args: []*formula.Node{node.Args[0], numberNode(step)}}
			return factor{{"(" + asText.number(ratio) + ")", "(" + asTeX.number(ratio) + ")"}}, rebased
		}
	}
	if len(node.Args) < 2 {
		return nil, node
	}
	left, a := l.factorise(node.Args[0])
	right, b := l.factorise(node.Args[1])
	switch bare := operation(node.Op, a, b); {
	case node.Op == formula.Multiply, node.Op == formula.Divide && right == nil:
		return left.times(right), bare
	case node.Op == formula.Power && right == nil && isSmallWhole(b):
		return slices.Repeat(left, int(b.Exact().Num().Int64())).times(nil), bare
	}
	return nil, node
}

// A part is the solution for those terms of the cost and those base cases that share a factor.
// The recurrence is linear, so the parts add up.
type part struct {
	factor
	recurrence.ClosedForm
	sequence *sequence
}

// parts returns nil if some part has no closed form.
func (p *problem) parts(l *ladder) (parts []part) {
	sources := figure.Map(p.terms, func(t term) *formula.Node { return t.node })
	for _, n := range p.sequence.sizes() {
		sources = append(sources, p.sequence.bases[n])
	}
	for _, source := range sources {
		f, _ := l.factorise(source)
		if slices.ContainsFunc(parts, func(other part) bool { return slices.Equal(other.factor, f) }) {
			continue
		}
		share := func(node *formula.Node) *formula.Node {
			if !slices.Contains(sources, node) {
				return nil
			} else if own, bare := l.factorise(node); slices.Equal(own, f) {
				return bare
			}
			return numberNode(whole(0))
		}
		q := p.sequence.with(share)
		form, ok := l.unroll(q, figure.Map(sources[:len(p.terms)], share))
		if !ok {
			return nil
		}
		parts = append(parts, part{f, form, q})
	}
	return parts
}

func (l *ladder) unroll(q *sequence, costs []*formula.Node) (recurrence.ClosedForm, bool) {
	var all shape
	for _, cost := range costs {
		one := l.shapeOf(cost)
		if one == nil {
			return recurrence.ClosedForm{}, false
		}
		all = all.plus(one)
	}
	return recurrence.Unroll(l.counts, all, l.first, func(k int) *big.Rat {
		if term := q.at(l.size(k)); term != nil && !term.rough {
			return term.value
		}
		return nil
	})
}
