package page

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/answer"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/site/markdown"
)

// A Part is one thing that a reader is asked, as they have it. Only a page that shows solutions has the answers.
type Part struct {
	Label    string   // exr-a, or exr-a.b
	Exercise string   // its exercise's label
	Number   string   // its exercise's, on this page
	Pos      diag.Pos // its exercise's
	Marks    figure.Marks
	// SharesMarks means that the marks were given only to the whole exercise. They stand in its first such part.
	SharesMarks bool

	Setting  string         // as HTML: its exercise's instance and conventions, or all of one that is written out
	Question markdown.Prose // empty for an exercise that is written out
	Choices  markdown.Choices

	Answer string         // for the markers' table
	Result markdown.Prose // the key's sentence, or the author's solution
	Key    answer.Key     // zero if only a person can mark the part
}

// Parts returns those of every exercise, in the page's order. Call it after rendering.
func (p *Page) Parts() []Part { return p.parts }

// addWritten puts the `::: exercise` blocks in their places among the others. Their lists of choices share the marks equally.
func (p *Page) addWritten(exercises []markdown.Written) {
	for _, e := range exercises {
		part := Part{Label: e.Name, Exercise: e.Name, Number: e.Number, Pos: e.Pos, Marks: e.Marks, Setting: e.Question}
		part.Answer, part.Result = e.Solution.Plain, e.Solution
		if len(e.Choices) == 0 {
			p.parts = append(p.parts, part)
		}
		for i, choices := range e.Choices {
			if len(e.Choices) > 1 {
				part.Label = e.Name + "." + figure.PartLetter(i)
			}
			part.Marks = e.Marks / figure.Marks(len(e.Choices)-i)
			e.Marks -= part.Marks
			p.parts = append(p.parts, part.offering(choices))
		}
	}
	slices.SortStableFunc(p.parts, func(a, b Part) int {
		return cmp.Or(cmp.Compare(len(a.Number), len(b.Number)), cmp.Compare(a.Number, b.Number))
	})
}

// offering returns the part as a question of multiple choice, whose answer is this reader's letters.
func (part Part) offering(choices markdown.Choices) Part {
	part.Choices, part.Answer = choices, choices.Letters()
	var right []int
	for i, choice := range choices.List {
		if choice.Right {
			right = append(right, i)
		}
	}
	if part.Key = (answer.Key{}); right != nil {
		part.Key = answer.New(answer.Choice(len(choices.List), right...))
	}
	return part
}

// checkPools keeps every student's total the same.
func (p *Page) checkPools() (problems diag.List) {
	exercises := p.Exercises()
	worth := func(member markdown.Member) figure.Marks {
		if exercise := exercises[member.Label]; exercise != nil {
			return exercise.Marks
		}
		return member.Marks
	}
	for _, pool := range p.Pools {
		for _, member := range pool.Members {
			if first := pool.Members[0]; worth(member) != worth(first) && pool.Pick < len(pool.Members) {
				problems.Add(member.Pos.Errorf("%s is worth %s and %s is worth %s, so students' totals would differ",
					member.Label, worth(member), first.Label, worth(first)).Hintf("give a pool's exercises the same marks"))
			}
		}
	}
	return problems
}

// withMarksTable completes a cover with a row for each exercise, for the marker to fill in.
func (p *Page) withMarksTable(body string) (string, error) {
	if !strings.Contains(body, markdown.MarksTable) {
		return body, nil
	}
	type row struct {
		Number string
		Marks  figure.Marks
	}
	var table struct {
		Rows  []row
		Total figure.Marks
		Words map[string]string
	}
	for _, part := range p.parts {
		if len(table.Rows) == 0 || table.Rows[len(table.Rows)-1].Number != part.Number {
			table.Rows = append(table.Rows, row{Number: part.Number})
		}
		table.Rows[len(table.Rows)-1].Marks += part.Marks
		table.Total += part.Marks
	}
	table.Words = wordsIn(p.Language)
	markup, err := execute("marks-table", table)
	return strings.ReplaceAll(body, markdown.MarksTable, markup), err
}
