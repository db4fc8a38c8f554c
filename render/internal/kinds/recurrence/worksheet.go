package recurrence

import (
	"math/big"
	"slices"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
)

// askedLevels are the rows that a student fills in.
var askedLevels = [...]int{0, 1, 2, anyLevel, leafLevel}

var exercises = &figure.Exercises{Generate: generate, Questions: []figure.Term{
	{Name: "answer", Help: "the case and the bound"},
	{Name: "case", Help: "where the cost lies: leaves, balanced or root"},
	{Name: "bound", Help: "the order of growth"},
	{Name: "levels", Help: "the nodes, their size and the cost at levels 0, 1, 2 and i, and at the leaves"},
	{Name: "table", Help: "the same"},
}}

func asksLevels(question string) bool { return question == "levels" || question == "table" }

func (s *solved) worksheet(questions []string) (*figure.Worksheet, error) {
	if s.uneven() && slices.ContainsFunc(questions, asksLevels) {
		return nil, diag.Pos{}.Errorf("the subproblems differ in size, so a level has no one size to fill in").
			Hintf("ask for the case or the bound, or use subproblems of one size")
	}
	conventions := words.Say("conventions")
	if s.Method == recurrence.Master {
		conventions = words.Say("conventions-master", "rest", conventions)
	}
	return &figure.Worksheet{
		Given:   figure.Values{"formula": s.formula()},
		Setting: words.Say("setting", "recurrence", maths(s.equation())), Conventions: conventions,
		Blank: drawBlank,
		Work:  len(askedLevels) * len(s.Calls),
		Parts: figure.Map(questions, func(question string) figure.Part {
			if asksLevels(question) {
				return s.levelsPart()
			}
			return s.boundPart(question)
		}),
	}, nil
}

// boundPart asks for the case, the bound or both.
func (s *solved) boundPart(question string) figure.Part {
	which, first := words.Say("which-tree"), s.sayLevel(anyLevel)
	if s.Method == recurrence.Master {
		which = words.Say("which-master")
		first = words.Say("work-master", "a", maths(asLabel.fraction(s.largest().Count)),
			"b", maths(asLabel.fraction(new(big.Rat).Inv(s.largest().Fraction))),
			"f", maths(s.level(0).cost), "p", maths(asLabel.number(s.Leaves.Degree)))
	}
	part := figure.Part{
		Ask: words.Say("ask-"+question, "which", which), Room: 2, Answer: s.bound(),
		Result:  words.Say("key-"+question, "method", s.method(), "where", words.Say("where-"+string(s.Case)), "answer", s.answer()),
		Working: []figure.Message{first, s.sayLeaves(), s.comparison(), s.sayTotal()},
	}
	switch question {
	case "answer":
		part.Answer, part.Room = figure.List([]figure.Value{s.where(), s.bound()}, func(v figure.Value) figure.Value { return v }), 3
	case "case":
		part.Answer, part.Working = s.where(), part.Working[:3]
	}
	return part
}

func (s *solved) levelsPart() figure.Part {
	general := s.level(anyLevel)
	part := figure.Part{
		Ask: words.Say("ask-levels"), Room: 1,
		Result: words.Say("key-levels", "nodes", maths(general.nodes), "size", maths(general.size), "cost", maths(general.cost),
			"leaves", maths(s.level(leafLevel).cost)),
		Working: []figure.Message{
			words.Say("work-root", "f", maths(s.level(0).cost)), s.sayLevel(1), s.sayLevel(2), s.sayLevel(anyLevel), s.sayLeaves(),
		},
	}
	cell := func(tex string) figure.Value { return figure.Formula(figure.PlainText(inMaths(tex)), tex) }
	part.Answer = figure.List(askedLevels[:], func(i int) figure.Value {
		l := s.level(i)
		return figure.Tuple(cell(l.nodes), cell(l.size), cell(l.cost))
	})
	return part
}
