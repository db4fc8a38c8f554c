package selection

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/pivoting"
	"github.com/cleave/cleave/render/internal/story"
	view "github.com/cleave/cleave/render/internal/view/array"
)

// A state is the rounds so far, and how far the first groups have got.
type state struct {
	rounds view.State
	groups stage
}

// draw shows the input, and then a row for each round, with the side that it rules out struck.
func (s *solution) draw(canvas *figure.Canvas) {
	script := story.Script[state]{Canvas: canvas, NameCall: func(call *story.Call) string {
		return fmt.Sprintf("find(%d, %d, %d)", call.Args[0]+s.Base, call.Args[1]+s.Base, s.k-1+s.Base)
	}}
	given := view.State{Rows: []view.Row{s.Given()}}
	grouped := s.method == medianOfMedians && !s.Parts[0].IsShort()
	problem := words.Say("array", "n", figure.Grouped(s.Len()), "k", figure.Grouped(s.k))
	script.Add(story.Step{Name: "array", Key: true, Says: problem}, state{given, uncut})
	if grouped {
		s.addGroups(script.Add)
	} else {
		s.Open(func(step story.Step, rounds view.State) { script.Add(step, state{rounds: rounds}) })
	}
	s.addRounds(canvas, func(step story.Step, rounds view.State) { script.Add(step, state{rounds, ordered}) })

	drawn := view.Fit(canvas, s.View(), figure.Map(script.States(), func(shows state) view.State { return shows.rounds }))
	drawn.Draw(story.Blank, given)
	drawGroups := func(story.Frame, stage) {}
	if grouped && s.groupsFit() {
		drawGroups = s.fitGroups(canvas)
	}
	script.Play(func(frame story.Frame, shows state) {
		drawn.Draw(frame, shows.rounds)
		drawGroups(frame, shows.groups)
	})
	if !s.ends(s.Parts[len(s.Parts)-1]) {
		story.EveryStep.Pen(drawn.Panel).Footnote(canvas.Say("dropped", "shown", len(s.Parts)))
	}
}

func (s *solution) addRounds(canvas *figure.Canvas, add func(story.Step, view.State)) {
	rows := []view.Row{s.Given()}
	for i, p := range s.Parts {
		row := s.Row(p)
		if s.ends(p) {
			row.Runs[0] = row.Runs[0].With(draw.Answer, view.At(s.k-1))
			if !s.InCells() { // its bar is thin, or not among the sample
				row.Pointers = append(row.Pointers, view.Pointer{At: s.k - 1, Name: s.Item(s.result.Value).Abridged(12), Status: draw.Answer})
			}
		} else {
			kept := s.kept(p)
			row.Runs[0] = row.Runs[0].As(draw.Discarded).With(draw.Pending, kept).With(draw.Settled, p.Middle)
		}
		rows = append(slices.Clip(rows), row)
		decision := p.Call.Moments[len(p.Call.Moments)-1]
		step := story.Step{Key: i == 0 || i == len(s.Parts)/2 && !s.ends(p), Says: s.round(p), At: decision, Task: s.roundTask(p)}
		if i == 0 && !p.IsShort() {
			step.Name = "partitioned"
		}
		add(step, view.State{Rows: rows})
	}
	summary := words.Say("summary", "k", figure.Grouped(s.k), "value", s.Item(s.result.Value).Abridged(12))
	add(story.Step{Name: "found", Says: s.found()}, view.State{Rows: rows, Summary: canvas.Words(summary)})
}

// ends reports whether a round finds the item.
func (s *solution) ends(p pivoting.Part) bool { return p.Middle.Has(s.k - 1) }

// kept returns the side on which a round goes on.
func (s *solution) kept(p pivoting.Part) view.Span {
	if p.Left.Has(s.k - 1) {
		return p.Left
	}
	return p.Right
}

// round words a partition and the decision that follows it. Ranks count from the start of the part.
func (s *solution) round(p pivoting.Part) figure.Message {
	rank, value := figure.Grouped(s.k-p.First), s.Label(s.result.Value)
	switch {
	case p.Len() == 1:
		return words.Say("single", "value", value)
	case p.IsShort():
		return words.Say("short", "items", s.Listed(p.After), "rank", rank, "value", value)
	}
	split := words.Say("split", "n", figure.Grouped(p.Len()), "pivot", s.Label(p.Pivot),
		"left", figure.Grouped(p.Left.Len()), "right", figure.Grouped(p.Right.Len()))
	if s.InCells() {
		split = s.Outcome(p)
	}
	switch {
	case s.ends(p):
		return figure.Then(split, words.Say("hit", "rank", rank, "value", value))
	case s.kept(p) == p.Left:
		return figure.Then(split, words.Say("go-left", "rank", rank))
	}
	passed, next := figure.Grouped(p.Right.First-p.First), figure.Grouped(s.k-p.Right.First)
	return figure.Then(split, words.Say("go-right", "rank", rank, "passed", passed, "next", next))
}

func (s *solution) found() figure.Message {
	return words.Say("found", "k", figure.Grouped(s.k), "value", s.Label(s.result.Value),
		"rounds", len(s.result.Pivots), "comparisons", figure.Grouped(s.result.Comparisons))
}
