package binarysearch

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/cleave/cleave/algos/search"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	leastWidth = 300.0
	// A key of more characters loses its middle in the heading and the verdict.
	longestKey = 20
)

// A schedule is the steps in which things happen. Each probe takes two: its midpoint is chosen
// in one, and compared in the next.
type schedule struct {
	chosen        []int
	crossed, last int
}

// drawSearches shows each search in turn, one beneath another.
func drawSearches(canvas *figure.Canvas, searches ...*solution) {
	for i, s := range searches {
		s.draw(canvas, "probes"+strings.Repeat("-next", i)).Below = i > 0
	}
}

func (s *solution) draw(canvas *figure.Canvas, id string) *draw.Panel {
	when := s.narrate(canvas)
	var panel *draw.Panel
	if rows, fits := newRows(s, canvas, id, when); fits {
		panel = rows.draw()
	} else {
		panel = drawBars(s, canvas, id, when)
	}
	key, middle := s.key.Abridged(longestKey), panel.Width/2
	panel.Always().Text("heading", scene.Label, canvas.Words(words.Say("heading", "key", key)), scene.Pt(middle, 16), draw.Centre)
	panel.Height = panel.From(when.last).Paragraph("verdict", scene.AnswerLabel, canvas.Words(s.verdict(key)), scene.Pt(middle, panel.Height+14), draw.Centre, panel.Width-20) - 6
	return panel
}

func (s *solution) narrate(canvas *figure.Canvas) (when schedule) {
	opening := "array"
	if len(s.items) == 0 {
		opening = "empty"
	}
	canvas.KeyStep("array", words.Say(opening, "key", s.key.Label(), "n", len(s.items)))
	var calls []string
	enter := func(within span) {
		calls = append(calls, fmt.Sprintf("search(%d, %d)", within.l+s.base, within.r+s.base))
	}
	canvas.Running("search", fmt.Sprintf("search(%d, %d)", s.base, len(s.items)-1+s.base))
	for i, at := range s.probes {
		enter(at.span)
		chosen, compared := "", ""
		if i == 0 {
			chosen, compared = "middle", "compare"
		}
		when.chosen = append(when.chosen, canvas.Step(chosen, s.choice(at)))
		canvas.Running("probe", calls...)
		canvas.KeyStepIf(i < 2, compared, words.Say(at.outcome, "key", s.key.Label(), "item", s.items[at.m].Label(), "m", at.m+s.base,
			"l", at.kept.l+s.base, "r", at.kept.r+s.base))
		canvas.Running(at.outcome, calls...)
	}
	if !s.found() {
		enter(s.last)
		when.crossed = canvas.Step("crossed", s.crossing())
		canvas.Running("absent", calls...)
	}
	when.last = canvas.KeyStep("", s.conclusion())
	return when
}

func (s *solution) choice(at probe) figure.Message {
	l, r := at.l+s.base, at.r+s.base
	if l == r {
		return words.Say("only", "m", l)
	}
	return words.Say("middle", "count", at.length(), "l", l, "r", r, "formula", s.midpointFormula(fmt.Sprint(l), fmt.Sprint(r)), "m", at.m+s.base)
}

func (p problem) midpointFormula(l, r string) figure.Maths {
	if p.midpoint == search.Ceil {
		return figure.Maths(`\lceil(` + l + "+" + r + `)/2\rceil`)
	}
	return figure.Maths(`\lfloor(` + l + "+" + r + `)/2\rfloor`)
}

func (s *solution) crossing() figure.Message {
	return words.Say("crossed", "l", s.last.l+s.base, "r", s.last.r+s.base, "gap", s.gap())
}

// gap says where an absent key would belong.
func (s *solution) gap() figure.Message {
	switch l, r := s.last.l, s.last.r; {
	case len(s.items) == 0:
		return words.Say("gap-none")
	case r < 0:
		return words.Say("gap-first", "next", s.items[l].Label())
	case l == len(s.items):
		return words.Say("gap-last", "previous", s.items[r].Label())
	default:
		return words.Say("gap", "previous", s.items[r].Label(), "next", s.items[l].Label())
	}
}

func (s *solution) conclusion() figure.Message {
	verdict, n := s.verdict(s.key.Label()), len(s.items)
	if n < 2 {
		return words.Say("verdict", "verdict", verdict)
	}
	return words.Say("bound", "verdict", verdict, "n", n, "most", bits.Len(uint(n)))
}

// compare writes a probe's comparison: active in its step, then settled or the answer.
func (when schedule) compare(panel *draw.Panel, i int, at probe, write func(draw.Pen, scene.Role)) {
	step, after := when.chosen[i]+1, scene.Label
	if at.outcome == "equal" {
		after = scene.AnswerLabel
	}
	write(panel.At(step), scene.ActiveLabel)
	write(panel.From(step+1), after)
}
