package recurrence

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/formula"
	"github.com/cleave/cleave/render/internal/story"
)

// An equation is one line of the way to an exact solution, in TeX, with its sentence.
type equation struct {
	left  string   // "" continues the line above
	right []string // summands, between which it may break
	step  story.Step
}

// derivation returns the lines that lead to the exact solution, which is the last.
func (s *solved) derivation() []equation {
	e, rule := s.exact, []string(nil)
	for i, count := range e.counts {
		rule = asLabel.signed(rule, count, s.callOn(e.below(strconv.Itoa(i+1))))
	}
	opening := words.Say("exact-opening", "recurrence", s.statement())
	if e.divides || e.step > 1 {
		opening = figure.Then(opening, words.Say("exact-ladder", "sizes", maths("n="+e.sizes(asLabel))))
	}
	if f := s.costNode(); f != nil && isLong(f) {
		opening = figure.Then(opening, words.Say("exact-f", "f", maths("f(n)="+f.TeX())))
	}
	lines := []equation{{s.callOn(nil), s.withCosts(rule, 1), story.Step{Name: "rule", Says: opening}}}
	if len(e.counts) == 1 {
		return append(lines, s.unrolling()...)
	}
	return append(lines, s.byRoots()...)
}

func (s *solved) unrolling() (lines []equation) {
	e := s.exact
	for i := 2; i <= 3; i++ {
		right := s.withCosts([]string{times(numberTo(e.counts[0], i), s.callOn(e.below(strconv.Itoa(i))))}, i)
		says := words.Say("unroll", "call", maths(s.callOn(e.below(strconv.Itoa(i-1)))), "sum", maths(strings.Join(right, "")))
		lines = append(lines, equation{right: right, step: story.Step{Says: says}})
	}
	pattern := s.withSum(times(e.countTo("i"), s.callOn(e.below("i"))), "i-1")
	start := e.size(e.first)
	steps := e.index(asLabel, start.Num().Int64())
	lastStep := steps + "-1"
	if !e.divides && e.step == 1 {
		lastStep = size{whole(1), int(start.Num().Int64()) + 1}.tex()
	}
	base := s.callOn(numberNode(start))
	said := "summed"
	if s.costNode() == nil {
		said = "summed-free"
	}
	if e.rounding != "" {
		said = "summed-rounded"
	}
	return append(lines,
		equation{right: pattern, step: story.Step{Name: "unroll", Says: words.Say("pattern", "sum", maths(strings.Join(pattern, "")))}},
		equation{right: s.withSum(times(e.countTo(steps), base), lastStep), step: story.Step{
			Says: words.Say("unrolled", "i", maths("i="+steps), "base", maths(base+"="+e.termAt(start))),
		}},
		equation{right: e.summands(asLabel), step: story.Step{Says: words.Say(said, "exact", s.exactAnswer())}})
}

// byRoots solves a recurrence whose calls have several sizes.
func (s *solved) byRoots() []equation {
	e, order := s.exact, len(s.exact.counts)
	var polynomial, form []string
	for i, count := range e.counts {
		polynomial = asLabel.signed(polynomial, count, strings.Replace(asLabel.power("r", strconv.Itoa(order-1-i)), "r^{0}", "1", 1))
	}
	for i, f := range e.functions(asLabel) {
		form = asLabel.signed(form, whole(1), times(fmt.Sprintf("c_{%d}", i+1), f))
	}
	left := asLabel.power("r", strconv.Itoa(order))
	guess := words.Say("characteristic", "guess", maths(s.callOn(nil)+"="+asLabel.power("r", e.k(asLabel))),
		"equation", maths(left+"="+strings.Join(polynomial, "")))
	said := "form"
	if s.costNode() != nil {
		said = "form-cost"
	}
	return []equation{
		{left, polynomial, story.Step{Name: "unroll", Says: guess}},
		{s.callOn(nil), form, story.Step{Says: words.Say(said, "form", maths(strings.Join(form, "")))}},
		{"", e.summands(asLabel), story.Step{Says: words.Say("fitted", "count", len(form), "exact", s.exactAnswer())}},
	}
}

// below returns the size so many rungs below n, where that is a number or a letter.
func (l *ladder) below(rungs string) *formula.Node {
	n := &formula.Node{Op: formula.Variable}
	count, err := strconv.Atoi(rungs)
	switch {
	case rungs == "0":
		return n
	case l.divides && err == nil:
		return operation(formula.Divide, n, letter(numberTo(whole(l.step), count)))
	case l.divides:
		return operation(formula.Divide, n, letter(asLabel.power(fmt.Sprint(l.step), rungs)))
	case err == nil:
		return operation(formula.Subtract, n, numberNode(whole(l.step*int64(count))))
	}
	return operation(formula.Subtract, n, letter(times(fmt.Sprint(l.step), rungs)))
}

func (l *ladder) countTo(exponent string) string {
	if equals(l.counts[0], 1) {
		return "1"
	}
	return asLabel.power(grouped(asLabel.fraction(l.counts[0])), exponent)
}

// callOn writes T(size), or T(n) for nil.
func (p *problem) callOn(size *formula.Node) string {
	if size == nil {
		return p.name + "(n)"
	}
	return p.name + "(" + size.TeX() + ")"
}

func isLong(f *formula.Node) bool { return len([]rune(figure.PlainText(inMaths(f.TeX())))) > 22 }

// costOf writes count·f(size), in brackets where it needs them.
func (s *solved) costOf(count string, size *formula.Node) string {
	f := s.costNode()
	if isLong(f) {
		return times(count, "f("+size.TeX()+")")
	}
	f = f.Of(size)
	isSum := f.Op == formula.Add || f.Op == formula.Subtract || f.Op == formula.Negate
	if isSum || f.Op == formula.Divide && count != "1" {
		return times(count, "("+f.TeX()+")")
	}
	if f.TeX() == "1" || count == "1" || !strings.HasPrefix(f.TeX(), "1/") {
		return times(count, f.TeX())
	}
	return count + `\cdot ` + f.TeX()
}

// withCosts adds the costs of so many levels to a sum, the lowest first.
func (s *solved) withCosts(sum []string, levels int) []string {
	for j := levels - 1; j >= 0 && s.costNode() != nil; j-- {
		sum = append(sum, "+ "+s.costOf(numberTo(s.exact.counts[0], j), s.exact.below(strconv.Itoa(j))))
	}
	return sum
}

func (s *solved) withSum(call, last string) []string {
	if s.costNode() == nil {
		return []string{call}
	}
	return []string{call, `+ \sum_{j=0}^{` + last + "} " + s.costOf(s.exact.countTo("j"), s.exact.below("j"))}
}

func (s *solved) exactAnswer() maths {
	return maths(s.callOn(nil) + "=" + s.exact.value().TeX(figure.Auto))
}

func (s *solved) sayChecked() figure.Message {
	said := words.Say("checked", "exact", s.exactAnswer())
	if s.exact.gaps {
		said = figure.Then(said, words.Say("exact-gaps"))
	}
	if s.order != nil {
		said = figure.Then(said, words.Say("exact-bound", "answer", s.answer()))
	}
	return said
}
