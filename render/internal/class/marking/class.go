// Package marking marks a class's responses against a handout's record, and keeps the marks that a person gives.
package marking

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/class/record"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/lazy"
)

// Open stands for a mark that has not been given.
const Open figure.Marks = -1

// A Class is a handout as it is marked.
type Class struct {
	*record.Record
	Scripts []*Script
	Strays  []Stray

	register register
	ledger   ledger
}

// A Stray is a row of responses that is no student's.
type Stray struct {
	ID, Name string
	Line     int
}

// A Script is one student's work.
type Script struct {
	record.Student
	Parts     []*Part
	Responded bool     // one row of responses is marked
	Repeats   []string // the lines of their rows, if they have several
	OwnTotal  Own
	Comment   string // the marker's, for the student

	notes map[string]string // the marker's own columns, by heading
}

// An Own is a mark that the marker has typed.
type Own struct {
	Marks    figure.Marks // or Open
	Outdated bool         // what it was given to has changed since
}

// NewClass returns a class in which nobody has responded.
func NewClass(r *record.Record) *Class {
	c := &Class{Record: r}
	for _, student := range r.Students {
		s := &Script{Student: student, OwnTotal: Own{Marks: Open}}
		for i, worth := range worthOf(student.Answers) {
			s.Parts = append(s.Parts, &Part{Answer: student.Answers[i], Worth: worth, Auto: Open, Own: Own{Marks: Open}, Why: NoResponse})
		}
		c.Scripts = append(c.Scripts, s)
	}
	c.register = newRegister(c.Scripts)
	return c
}

// worthOf divides a block's marks equally among the parts that have none. On a sheet without marks, each part is worth 1.
func worthOf(answers []record.Answer) []figure.Marks {
	worth, sharers := make([]figure.Marks, len(answers)), map[string][]int{}
	for i, a := range answers {
		if worth[i] = max(parseMarks(a.Marks), 0); a.SharesMarks {
			sharers[a.Label()] = append(sharers[a.Label()], i)
		}
	}
	if !slices.ContainsFunc(worth, func(m figure.Marks) bool { return m > 0 }) {
		return slices.Repeat([]figure.Marks{100}, len(answers))
	}
	for _, parts := range sharers {
		left := worth[parts[0]]
		for done, i := range parts {
			worth[i] = left / figure.Marks(len(parts)-done)
			left -= worth[i]
		}
	}
	return worth
}

var marksForm = lazy.Regexp(`^(\d{1,6}([.,]\d*)?|[.,]\d+)$`)

// parseMarks reads a number with a decimal point or comma, and returns Open for any other text.
func parseMarks(text string) figure.Marks {
	if !marksForm.MatchString(text) {
		return Open
	}
	n, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64) // the pattern allows only numbers
	return figure.Marks(math.Round(n * 100))
}

// Part returns nil if the student was not asked it.
func (s *Script) Part(label string) *Part {
	if i := slices.IndexFunc(s.Parts, func(p *Part) bool { return p.Exercise == label }); i >= 0 {
		return s.Parts[i]
	}
	return nil
}

// Worth returns the most that the student can get.
func (s *Script) Worth() (sum figure.Marks) {
	for _, part := range s.Parts {
		sum += part.Worth
	}
	return sum
}

// SoFar adds up the marks that have been given.
func (s *Script) SoFar() (sum figure.Marks) {
	for _, part := range s.Parts {
		sum += max(part.Marks(), 0)
	}
	return sum
}

// Total returns the marker's own total, or else the sum, which is Open while any part is.
func (s *Script) Total() figure.Marks {
	if s.OwnTotal.Marks == Open && !slices.ContainsFunc(s.Parts, (*Part).IsOpen) {
		return s.SoFar()
	}
	return s.OwnTotal.Marks
}

// IsBegun reports whether the student has a response that is marked, or a mark from the marker.
func (s *Script) IsBegun() bool {
	return s.Responded || s.OwnTotal.Marks != Open || slices.ContainsFunc(s.Parts, func(p *Part) bool { return p.Own.Marks != Open })
}

// Answering yields the students who were asked a part.
func (c *Class) Answering(label string) iter.Seq2[*Script, *Part] {
	return func(yield func(*Script, *Part) bool) {
		for _, s := range c.Scripts {
			if part := s.Part(label); part != nil && !yield(s, part) {
				return
			}
		}
	}
}

// Missing returns the ids of those who have no row of responses.
func (c *Class) Missing() (ids []string) {
	for _, s := range c.Scripts {
		if !s.Responded && s.Repeats == nil {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// Unchecked returns the labels of the student's parts whose working is yet to be checked.
func (s *Script) Unchecked() (labels []string) {
	for _, part := range s.Parts {
		if part.IsUnchecked() {
			labels = append(labels, part.Exercise)
		}
	}
	return labels
}

// Awaits reports whether one of the student's parts is the marker's to do.
func (s *Script) Awaits(part *Part) bool { return part.IsOpen() && s.IsBegun() && s.Total() == Open }

// A Count says how far marking has got.
type Count struct {
	Responded int
	Open      int            // parts that await the marker
	Unchecked int            // parts whose working is yet to be checked
	Totals    []figure.Marks // those that are complete
}

// Count counts the whole class.
func (c *Class) Count() (count Count) {
	for _, s := range c.Scripts {
		if s.Responded {
			count.Responded++
		}
		count.Open += table.Count(s.Parts, s.Awaits)
		count.Unchecked += len(s.Unchecked())
		if s.Total() != Open {
			count.Totals = append(count.Totals, s.Total())
		}
	}
	return count
}
