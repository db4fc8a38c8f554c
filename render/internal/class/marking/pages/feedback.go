package pages

import (
	"context"
	"html/template"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/answer"
	"github.com/cleave/cleave/render/internal/class/marking"
	"github.com/cleave/cleave/render/internal/figure"
)

type feedbackLayout struct {
	writer
	Script    *marking.Script
	Total     template.HTML
	Exercises []exerciseLayout
}

type exerciseLayout struct {
	Heading, Setting, Figure template.HTML
	Parts                    []partLayout
}

type partLayout struct {
	Letter, Response, Marks             string
	Status                              answer.Status
	Question, Verdict, Solution, Figure template.HTML
	Choices, Diagnosis, Working         []template.HTML
}

// Feedback returns a student's page, which has nothing of anyone else's.
func Feedback(ctx context.Context, c *marking.Class, s *marking.Script) ([]byte, error) {
	l := feedbackLayout{writer: newWriter(c), Script: s}
	if l.Total = template.HTML(outOf(s.Total(), s.Worth())); s.Total() == marking.Open {
		l.Total = l.Say("not-final", "marks", s.SoFar().String(), "worth", s.Worth().String())
	}
	for parts := s.Parts; len(parts) > 0; {
		n := 1
		for n < len(parts) && parts[n].Label() == parts[0].Label() {
			n++
		}
		l.Exercises, parts = append(l.Exercises, l.exercise(ctx, parts[:n])), parts[n:]
	}
	return l.finish("feedback", l)
}

func outOf(marks, worth figure.Marks) string {
	switch {
	case worth == 0:
		return ""
	case marks == marking.Open:
		return "– / " + worth.String()
	}
	return marks.String() + " / " + worth.String()
}

// exercise gives the working of every part that is not right, and a picture: where a trace goes astray, or else the key's.
func (l feedbackLayout) exercise(ctx context.Context, parts []*marking.Part) exerciseLayout {
	e := exerciseLayout{Heading: l.Say("exercise", "number", parts[0].Number), Setting: template.HTML(parts[0].Setting)}
	if l.class.IsExam {
		e.Heading = l.Say("question", "number", parts[0].Number)
	}
	again := poseAgain(ctx, l.writer, l.Script, parts[0].Label())
	for _, part := range parts {
		laid := l.part(part)
		if laid.Status != answer.Right {
			laid.Working, laid.Figure = again.working(part), again.departure(part)
		}
		e.Parts = append(e.Parts, laid)
	}
	if !slices.ContainsFunc(e.Parts, func(laid partLayout) bool { return laid.Figure != "" }) {
		e.Figure = again.solved()
	}
	return e
}

func (l feedbackLayout) part(part *marking.Part) partLayout {
	_, letter, _ := strings.Cut(part.Exercise, ".")
	laid := partLayout{
		Letter: letter, Question: template.HTML(part.Question), Response: part.Response, Marks: outOf(part.Marks(), part.Worth),
		Status: part.Status(), Verdict: l.Say(string(part.Status())), Solution: template.HTML(part.Solution),
		Choices: figure.Map(part.Choices, func(markup string) template.HTML { return template.HTML(markup) }),
	}
	if laid.Status == answer.Unread && !l.Script.Awaits(part) {
		laid.Verdict = l.Say("unmarked")
	}
	if len(part.Choices) > 0 && part.Solution != part.Text {
		laid.Solution = template.HTML(template.HTMLEscapeString(part.Text)) + ". " + laid.Solution
	}
	if mistake := part.Verdict.Mistake; mistake != nil && laid.Status != answer.Right {
		laid.Diagnosis = append(laid.Diagnosis, l.says(mistake))
	}
	if where := l.firstDifference(part); where != "" && laid.Status != answer.Right {
		laid.Diagnosis = append(laid.Diagnosis, where)
	}
	if part.Own.Marks != marking.Open {
		laid.Diagnosis = append(laid.Diagnosis, l.Say("by-marker"))
	} else if part.IsUnchecked() {
		laid.Diagnosis = append(laid.Diagnosis, l.Say("typed-only"))
	}
	return laid
}

func (w writer) says(mistake *answer.Mistake) template.HTML {
	return w.page.Markup(mistake.Says.In(string(w.page.Language())))
}

// firstDifference says where a list or a matrix first leaves the key's.
func (w writer) firstDifference(part *marking.Part) template.HTML {
	at, got, right := part.Verdict.At, part.Verdict.Got, part.Key.Right
	for len(at) > 1 && right.Shape == answer.FieldsShape && at[0] < len(right.Items) {
		at, right = at[1:], right.Items[at[0]]
	}
	if len(at) == 0 {
		return ""
	}
	item := at[0]
	isEntry := len(at) == 2 && item < len(right.Items) && at[1] < len(right.Items[item].Items)
	switch {
	case right.Shape == answer.MatrixShape && isEntry && got != "":
		return w.Say("entry-differs", "row", item+1, "column", at[1]+1, "got", got, "want", right.Items[item].Items[at[1]].String())
	case right.Shape != answer.ListShape:
		return ""
	case item >= len(right.Items):
		return w.Say("runs-on", "items", len(right.Items))
	case len(at) > 1:
		return w.Say("group-differs", "item", item+1, "want", right.Items[item].String())
	case got == "":
		return w.Say("stops-short", "item", item+1, "want", right.Items[item].String())
	default:
		return w.Say("item-differs", "item", item+1, "got", got, "want", right.Items[item].String())
	}
}
