package curve

import (
	"fmt"

	"github.com/cleave/cleave/algos/curve"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	largest = 380.0  // side of the curve
	crowd   = 10_000 // more of the user's segments than this are thinned to what shows
)

func (s *subject) drawLevels(canvas *figure.Canvas) {
	const top = 42
	resolution := canvas.Resolution(scene.MaxPanelWidth + scene.Gap + legendWidth)
	stages := s.stages(resolution)
	size := s.arrange(stages, scene.Pt(largest, largest-20))
	panel := canvas.Panel("curve", max(size.X+32, 320), top+size.Y+44)
	middle := panel.Width / 2
	panel.Always().Text("title", scene.Label, canvas.Words(s.title()), scene.Pt(middle, 17), draw.Centre)
	caption := func(step, level, segments int) {
		role := scene.Label
		if level == s.level {
			role = scene.AnswerLabel
		}
		markup := canvas.Words(words.Say("caption", "level", level, "count", s.tally(level, segments)))
		panel.At(step).Text("caption", role, markup, scene.Pt(middle, top+size.Y+26), draw.Centre)
	}
	for i, st := range stages {
		st.place.shift = st.place.shift.Shift(middle-size.X/2, top)
		step := s.narrate(canvas, stages, i)
		caption(step, st.level, st.segments)
		s.drawStage(canvas, panel, stages, i, resolution)
	}
	if last := stages[len(stages)-1]; last.level < s.level {
		step := canvas.KeyStep("", words.Say("beyond", "level", s.level, "count", s.tally(s.level, s.segments), "shown", last.level))
		s.running(canvas, s.level)
		caption(step, s.level, s.segments)
		panel.At(step).Footnote(canvas.Words(words.Say("too-fine", "level", s.level, "shown", last.level)))
	}
	s.drawLegend(canvas, stages, panel.Height)
}

// drawStage draws a level in its own step, and faintly beneath the next.
func (s *subject) drawStage(canvas *figure.Canvas, panel *draw.Panel, stages []*stage, i int, resolution float64) {
	st, step, grain := stages[i], i+1, 0.0
	if s.name == "" && st.segments > crowd {
		grain = 0.8 / resolution
		panel.At(step).Footnote(canvas.Words(words.Say("thinned")))
	}
	id, path := fmt.Sprint("level", st.level), st.path(grain)
	weight := min(max(st.stride()/14, 0.25/resolution), 0.85)
	if s.branches() { // its segments are short, but not crowded
		weight = max(weight, 0.36/resolution)
	}
	if step == len(stages) {
		panel.From(step).Thin(weight).Path(id, scene.Answer, path)
	} else {
		panel.At(step).Thin(1.7*weight).Path(id, scene.Settled, path)
	}
	if i == 0 && st.level < s.level {
		panel.At(scene.Blank).Thin(1.7*weight).Path(id, scene.Settled, path)
	}
	switch {
	case step == len(stages) || stages[step].level != st.level+1:
	case st.stride() >= 16:
		panel.At(step+1).Thin(0.7).Path(id, scene.Guide, path)
	default: // dashes would hide such short segments
		panel.At(step+1).Thin(3*weight).Path(id, scene.Grid, path)
	}
}

func (s *subject) narrate(canvas *figure.Canvas, stages []*stage, i int) int {
	st, name := stages[i], ""
	count := s.tally(st.level, st.segments)
	var sentence figure.Message
	switch {
	case i == 0 && s.name == "" && st.level > 0:
		name, sentence = "start", words.Say("start-late", "level", st.level, "count", count)
	case i == 0:
		name, sentence = "start", words.Say("start-"+s.name, "count", count)
	case stages[i-1].level+1 < st.level:
		sentence = words.Say("leap", "from", stages[i-1].level, "level", st.level, "count", count)
	default:
		sentence = words.Say("refine", "how", words.Say("how-"+s.name), "level", st.level, "count", count, "before", figure.Grouped(stages[i-1].segments))
	}
	if i == 1 {
		name = "refined"
	}
	step := canvas.KeyStepIf(i < 3 || i == len(stages)-1 || i == (len(stages)+1)/2, name, sentence)
	s.running(canvas, st.level)
	return step
}

// running marks the recursive call, with the stack as it stands at a level's first descent.
func (s *subject) running(canvas *figure.Canvas, level int) {
	label := "rewrite"
	switch {
	case s.name == zOrder:
		label = "quarter"
	case level == 0:
		label = "obey"
	}
	if n, _ := s.count(level); n > crowd { // tracing it would mean walking it
		canvas.Running(label)
		return
	}
	rec := &trace.Recorder{Budget: 2 * maxSymbols}
	segments, _ := s.walk(level, rec)
	segments(func(curve.Segment) bool { return false })
	var calls []string
	word := "axiom"
	for _, event := range rec.Events {
		switch a := event.Args; {
		case event.Depth < len(calls):
			canvas.Running(label, calls...)
			return
		case event.Label == "rewrite":
			word = fmt.Sprintf("rule %c", a[0])
		case event.Depth == len(calls):
		case s.name == zOrder:
			calls = append(calls, fmt.Sprintf("zOrder(%d, %d, %d)", a[0], a[1], a[2]))
		default:
			calls = append(calls, fmt.Sprintf("expand(%s, %d)", word, a[0]))
		}
	}
	canvas.Running(label, calls...)
}
