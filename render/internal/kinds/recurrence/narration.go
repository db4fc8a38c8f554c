package recurrence

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/formula"
	"github.com/cleave/cleave/render/internal/lazy"
)

type maths = figure.Maths

// joined sets pieces of maths with a "plus" or a "comma" between them, after any of which a line may break.
func joined(by string, pieces []string) figure.Message {
	if len(pieces) == 1 {
		return words.Say("maths", "x", maths(pieces[0]))
	}
	return words.Say(by, "first", maths(pieces[0]), "rest", joined(by, pieces[1:]))
}

func (p *problem) statement() figure.Message { return joined("comma", p.equations()) }

var variable = lazy.Regexp(`\b[0-9]*n\b`)

// inVariable rewrites TeX about the tree, which has m for n after a change of variable.
func (s *solved) inVariable(tex string) string {
	if s.change == nil {
		return tex
	}
	return variable.ReplaceAllStringFunc(tex, func(found string) string { return found[:len(found)-1] + "m" })
}

// say words a sentence about the tree, whose variable is {{n}}.
func (s *solved) say(id string, args ...any) figure.Message {
	args = append(args, "n", maths("n"))
	for i, arg := range args {
		if tex, ok := arg.(maths); ok {
			args[i] = maths(s.inVariable(string(tex)))
		}
	}
	return words.Say(id, args...)
}

// treeName is the name of the function whose tree is drawn.
func (s *solved) treeName() string {
	switch {
	case s.change == nil:
		return s.name
	case s.name == "S":
		return "R"
	}
	return "S"
}

// simplified is the recurrence that the tree shows.
func (s *solved) simplified() figure.Message {
	var terms []string
	for _, call := range s.Calls {
		terms = append(terms, times(s.countOf(call), s.treeName()+"("+s.inVariable(sizeOf(call).tex())+")"))
	}
	terms[0] = s.treeName() + s.inVariable("(n)") + s.relation + terms[0]
	if s.f != nil {
		terms = append(terms, s.inVariable(asLabel.bound(s.costSymbol(), *s.f)))
	}
	return joined("plus", terms)
}

// substitution defines S by T.
func (s *solved) substitution() maths {
	weight := recurrence.Order{Degree: recurrence.Rational(s.change.weight)}
	return maths(strings.TrimSuffix(s.treeName()+"(m)="+s.callOn(nil)+"/"+grouped(asLabel.order(weight)), "/1"))
}

func (s *solved) changed() figure.Message {
	return words.Say("changed", "substitution", s.substitution(), "recurrence", s.simplified())
}

func (s *solved) sayChange() figure.Message {
	said := words.Say("change", "recurrence", s.statement(), "substitution", s.substitution(), "changed", s.simplified())
	if s.f == nil && len(s.terms) > 0 {
		return figure.Then(said, words.Say("change-vanishes"))
	}
	return said
}

func (s *solved) sayChangeBack() figure.Message {
	return words.Say("change-back", "substitution", s.substitution(), "answer", s.answer())
}

func (s *solved) costSymbol() string {
	switch {
	case s.cost.unbounded:
		return formula.Omega
	case !s.cost.isKnown():
		return formula.BigO
	}
	return formula.Theta
}

func (s *solved) answer() maths {
	return maths(s.callOn(nil) + "=" + asLabel.bound(s.symbol, *s.order))
}

// total is the sum of the tree.
func (s *solved) total() maths {
	return maths(s.treeName() + s.inVariable("(n)="+asLabel.bound(s.symbol, s.Bound)))
}

func (s *solved) alt() figure.Message {
	switch {
	case s.general != nil:
		return words.Say("alt-general", "recurrence", s.statement())
	case s.exact != nil:
		return words.Say("alt-exact", "recurrence", s.statement(), "exact", s.exactAnswer())
	}
	return words.Say("alt", "recurrence", s.statement(), "verdict", s.verdict(), "answer", s.answer())
}

func (s *solved) sayRoot() figure.Message {
	id := "root"
	switch {
	case s.f == nil:
		id = "root-free"
	case s.costSymbol() != formula.Theta:
		id = "root-" + s.costSymbol()
	case s.costIsSimplified():
		id = "root-simplified"
	}
	recurrence := s.statement()
	if s.change != nil {
		recurrence = s.simplified()
	}
	return s.say("opening", "recurrence", recurrence, "cost", s.say(id, "f", maths(s.level(0).cost)))
}

// costIsSimplified reports whether the tree shows another cost than the one typed.
func (s *solved) costIsSimplified() bool {
	return s.f != nil && s.change == nil && (len(s.terms) > 1 || !equals(s.terms[0].factor, 1) || !isBare(s.terms[0].node, *s.f))
}

// isBare reports whether a term was typed as its order is written.
func isBare(node *formula.Node, o recurrence.Order) bool {
	plain := strings.NewReplacer(" ", "", `\lg`, `\log`)
	return plain.Replace(node.TeX()) == plain.Replace(asTeX.order(o))
}

func (s *solved) sayLevel(i int) figure.Message {
	l := s.level(i)
	id := "level"
	if i == anyLevel {
		id = "any-level"
	}
	if s.uneven() {
		id += "-uneven"
	} else if l.nodes == "1" {
		id = "level-lone"
	}
	said := s.say(id, "i", maths(l.name), "nodes", maths(l.nodes), "size", maths(sizeAt(s.largest(), i)),
		"least", maths(sizeAt(s.smallest(), i)), "each", maths(s.nodeCost(sizeAt(s.largest(), i))), "cost", maths(l.cost))
	if i == 1 && s.rounded {
		return s.say("rounded", "level", said)
	}
	return said
}

func (s *solved) sayLeaves() figure.Message {
	leaves, height := maths(s.level(leafLevel).nodes), maths(depth(s.largest()))
	switch {
	case s.uneven():
		return s.say("leaves-uneven", "least", maths(depth(s.smallest())), "height", height, "leaves", leaves,
			"equation", s.leafEquation())
	case leaves == "1":
		return s.say("leaf", "height", height)
	}
	count := maths(s.groupedCount() + "^{" + string(height) + "}")
	if count != leaves && !s.subtracts() {
		count += "=" + leaves
	}
	return s.say("leaves", "height", height, "leaves", count)
}

// leafEquation gives the exponent of an uneven tree's leaves.
func (s *solved) leafEquation() figure.Message {
	letter, value := letterIn(s.Leaves)
	root := letter + `\approx ` + approximately(value)
	switch {
	case letter != "":
	case s.subtracts():
		root = "r^n=" + asLabel.order(s.Leaves)
	default:
		root = "p=" + asLabel.number(s.Leaves.Degree)
	}
	terms := s.powerSum("p")
	terms[len(terms)-1] += "=1"
	return s.say("equation", "sum", joined("plus", terms), "root", maths(root))
}

func (s *solved) groupedCount() string {
	if s.radical != nil {
		return s.countOf(s.largest())
	}
	return grouped(s.countOf(s.largest()))
}

// ratio works out the ratio between levels and compares it with 1, as a sum. It is nil if the levels have none.
func (s *solved) ratio() []string {
	if s.f == nil || s.lacksCommonRatio() {
		return nil
	}
	near := s.Ratio.Float64()
	if s.Case == recurrence.Root {
		near = min(near, math.Nextafter(1, 0)) // its digits must fall on the right side of 1
	}
	ratio := cutShort(near)
	if exact := s.Ratio.Rat(); exact != nil && len(exact.RatString()) <= longestInLabel+2 {
		ratio = exact.RatString()
	}
	ratio += map[recurrence.Case]string{recurrence.Leaves: ">1", recurrence.Root: "<1"}[s.Case]
	switch d := asLabel.number(s.f.Degree); s.Method {
	case recurrence.AkraBazzi:
		terms := s.powerSum(d)
		terms[len(terms)-1] += "=" + ratio
		return terms
	case recurrence.Master:
		b := asLabel.fraction(new(big.Rat).Inv(s.largest().Fraction))
		return []string{"a/b^d=" + s.groupedCount() + "/" + grouped(b) + "^{" + d + "}=" + ratio}
	}
	return []string{ratio}
}

// comparison is the working that picks the case.
func (s *solved) comparison() figure.Message {
	switch {
	case s.f == nil:
		return s.say("compare-free")
	case s.lacksCommonRatio():
		return s.say("compare-exponential", "f", maths(asLabel.order(*s.f)))
	}
	have := s.say("have-ratio")
	if s.hasLogs() {
		have = s.say("near-ratio")
	}
	form := maths("a" + s.treeName() + "(n/b)+n^d")
	return s.say("compare-"+string(s.Method), "have", have, "ratio", joined("plus", s.ratio()), "form", form)
}

func (s *solved) sayComparison() figure.Message {
	said := s.say("compare", "working", s.comparison())
	if s.barsAreRough() && !s.lacksCommonRatio() {
		return figure.Then(said, s.say("bars-rough"))
	}
	return said
}

// verdict says what the levels add up to, and why.
func (s *solved) verdict() figure.Message {
	id := "sum-" + string(s.Case)
	if s.Case == recurrence.Balanced {
		deciding := s.f.Log
		if s.subtracts() {
			deciding = s.f.Degree
		}
		switch {
		case asText.order(s.Bound) == asText.order(s.Leaves):
			id = "sum-converges"
		case equals(deciding.Rat(), -1):
			id = "sum-harmonic"
		case s.hasLogs() || deciding.Sign() != 0:
			id = "sum-slow"
		case s.uneven():
			id = "sum-ragged"
		}
	}
	if s.f == nil {
		id = "sum-free"
	}
	levels := depth(s.largest())
	if s.uneven() {
		levels = `\Theta(\log n)`
		if s.subtracts() {
			levels = `\Theta(n)`
		}
	}
	return s.say(id, "levels", maths(levels), "f", maths(s.level(0).cost), "least", maths(depth(s.smallest())),
		"height", maths(depth(s.largest())))
}

func (s *solved) method() figure.Message {
	switch {
	case s.Method != recurrence.Master:
		return s.say(string(s.Method))
	case s.Case == recurrence.Balanced && s.hasLogs():
		return s.say("master-extended")
	}
	return s.say("master", "case", slices.Index(everyCase, s.Case)+1)
}

func (s *solved) sayTotal() figure.Message {
	id := "total"
	if s.symbol != formula.Theta {
		id += "-" + s.symbol
	}
	said := words.Say(id, "method", s.method(), "verdict", s.verdict(), "answer", s.total())
	if len(s.bases) > 0 && s.exact == nil {
		return figure.Then(said, words.Say(s.whyInexact()))
	}
	return said
}

// whyInexact returns the id of the reason that base cases gave no exact solution.
func (s *solved) whyInexact() string {
	switch {
	case s.relation != "=" || s.holds((*formula.Node).IsBound):
		return "inexact-unknown"
	case !s.follows:
		return "inexact-undefined"
	case slices.ContainsFunc(s.first, func(term *point) bool { return term.rough }):
		return "inexact-irrational"
	}
	return "inexact"
}
