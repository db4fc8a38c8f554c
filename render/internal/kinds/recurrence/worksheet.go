package recurrence

import (
	"cmp"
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
	{Name: "exact", Help: "the exact solution, from a base case"},
}}

func asksLevels(question string) bool { return question == "levels" || question == "table" }

// refusal returns why a question cannot be asked, or nil.
func (s *solved) refusal(question string) error {
	var nowhere diag.Pos
	switch {
	case question == "exact" && len(s.bases) == 0:
		return nowhere.Errorf("an exact solution needs base cases").Hintf("add them to the formula, as in 2T(n/2) + n, T(1) = 1")
	case question == "exact" && s.exact == nil:
		return nowhere.Errorf("this recurrence has no exact solution to ask for").
			Hintf("ask for the bound. %s", figure.PlainText(words.Say(s.whyInexact()).In(figure.English)))
	case question != "exact" && !s.hasTree:
		return nowhere.Errorf("the recursion tree does not give this recurrence's bound").Hintf("ask for exact")
	case asksLevels(question) && s.uneven():
		return nowhere.Errorf("the subproblems differ in size, so a level has no one size to fill in").
			Hintf("ask for the case or the bound, or use subproblems of one size")
	case asksLevels(question) && s.change != nil:
		return nowhere.Errorf("the table of levels would give the change of variable away").Hintf("ask for the bound")
	}
	return nil
}

func (s *solved) worksheet(questions []string) (*figure.Worksheet, error) {
	if s.general != nil {
		return nil, diag.Pos{}.Errorf("the general recurrence has no one answer").
			Hintf("write numbers for its letters, or leave the formula out")
	}
	for _, question := range questions {
		if err := s.refusal(question); err != nil {
			return nil, err
		}
	}
	setting := "setting"
	if len(s.bases) > 0 {
		setting = "setting-bases"
	}
	sheet := &figure.Worksheet{
		BlankRole: figure.BlankForm,
		Given:     figure.Values{"formula": s.formula()},
		Setting:   words.Say(setting, "recurrence", s.statement()),
		Work:      len(askedLevels) * len(s.calls),
		Parts:     figure.Map(questions, s.part),
	}
	if s.exact != nil && !slices.ContainsFunc(questions, func(question string) bool { return question != "exact" }) {
		sheet.Blank = s.drawBlankTerms
		return sheet, nil
	}
	withTree := *s
	withTree.nodes = cmp.Or(s.nodes, showSizes)
	sheet.Solved, sheet.Conventions = withTree.draw, words.Say("conventions")
	if slices.ContainsFunc(questions, asksLevels) && (s.subtracts() || len(s.bases) > 0) {
		sheet.Conventions = figure.Then(sheet.Conventions, words.Say("conventions-leaves"))
	}
	if s.exact != nil {
		sheet.Conventions = words.Say("conventions-tree", "rest", sheet.Conventions)
	}
	sheet.Terse = s.terse(questions, sheet.Conventions)
	if s.Method == recurrence.Master {
		sheet.Conventions = words.Say("conventions-master", "rest", sheet.Conventions)
	}
	sheet.Blank = func(canvas *figure.Canvas) {
		if slices.ContainsFunc(questions, asksLevels) {
			drawBlankTree(canvas)
		}
		drawBlankTable(canvas)
	}
	return sheet, nil
}

// terse keeps the rules of the tree only for its table. Books number the master theorem's cases differently, so it asks for a name.
func (s *solved) terse(questions []string, treeRules figure.Message) *figure.Statement {
	asksCase := s.Method == recurrence.Master && (slices.Contains(questions, "case") || slices.Contains(questions, "answer"))
	switch asksTable := slices.ContainsFunc(questions, asksLevels); {
	case asksCase && asksTable:
		return &figure.Statement{Conventions: figure.Then(words.Say("conventions-case"), treeRules)}
	case asksCase:
		return &figure.Statement{Conventions: words.Say("conventions-case")}
	case asksTable:
		return &figure.Statement{Conventions: treeRules}
	}
	return &figure.Statement{}
}

func (s *solved) part(question string) figure.Part {
	switch {
	case asksLevels(question):
		return s.levelsPart()
	case question == "exact":
		return s.exactPart()
	}
	return s.boundPart(question)
}

func (s *solved) exactPart() figure.Part {
	e := s.exact
	ask := words.Say("ask-exact", "T", maths(s.callOn(nil)))
	if e.rounding == "" && (e.divides || e.step > 1) {
		ask = words.Say("ask-exact-on", "T", maths(s.callOn(nil)), "sizes", maths("n="+e.sizes(asTeX)))
	}
	return figure.Part{
		Ask: ask, Room: 5, Answer: e.value(), Key: e.key(), Result: words.Say("key-bound", "answer", s.exactAnswer()),
		Working: figure.Map(s.derivation()[1:], func(line equation) figure.Message { return line.step.Says }),
	}
}

// boundPart asks for the case, the bound or both.
func (s *solved) boundPart(question string) figure.Part {
	which, first := words.Say("which-tree"), s.sayLevel(anyLevel)
	if s.Method == recurrence.Master {
		which = words.Say("which-master")
		first = s.say("work-master", "a", maths(s.nodesAt(1)),
			"b", maths(asLabel.fraction(new(big.Rat).Inv(s.largest().Fraction))),
			"f", maths(s.level(0).cost), "p", maths(asLabel.number(s.Leaves.Degree)))
	}
	part := figure.Part{
		Ask: words.Say("ask-"+question, "which", which, "T", maths(s.callOn(nil))), Room: 2, Answer: s.bound(),
		Result:  words.Say("key-"+question, "method", s.method(), "where", words.Say("where-"+string(s.Case)), "answer", s.answer()),
		Working: []figure.Message{first, s.sayLeaves(), s.comparison(), s.sayTotal()},
	}
	switch question {
	case "answer":
		part.Answer, part.Room = figure.List([]figure.Value{s.where(), s.bound()}, func(v figure.Value) figure.Value { return v }), 3
	case "case":
		part.Answer, part.Working = s.where(), part.Working[:3]
	}
	part.Key = s.boundKey(question, part.Answer)
	if s.change != nil {
		part.Working = slices.Concat([]figure.Message{s.sayChange()}, part.Working, []figure.Message{s.sayChangeBack()})
	}
	return part
}

func (s *solved) levelsPart() figure.Part {
	general := s.level(anyLevel)
	part := figure.Part{
		AskUnaided: words.Say("ask-levels-unaided"),
		Ask:        words.Say("ask-levels"), Room: 1, Key: s.levelsKey(),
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
