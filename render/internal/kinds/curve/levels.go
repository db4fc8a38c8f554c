package curve

import (
	"fmt"

	"github.com/cleave/cleave/algos/curve"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

const (
	largest = 380.0  // side of the curve
	crowd   = 10_000 // more of the user's segments than this are thinned to what shows
)

// A showing is what one step shows.
type showing struct {
	level, segments int
	stage           int // which is drawn; -1 for a level too fine to draw, where the last stage stays
}

// A plot is the curve's panel, with every stage placed in it.
type plot struct {
	*subject
	canvas     *figure.Canvas
	panel      *draw.Panel
	stages     []*stage
	resolution float64
}

func (s *subject) drawLevels(canvas *figure.Canvas) {
	const top = 42
	p := plot{subject: s, canvas: canvas, resolution: canvas.Resolution(scene.MaxPanelWidth)}
	p.stages = s.stages(p.resolution)
	size := s.arrange(p.stages, scene.Pt(largest, largest-20))
	p.panel = canvas.Panel("curve", scene.MaxPanelWidth, top+size.Y+44)
	middle := p.panel.Width / 2
	story.Always.Pen(p.panel).Text("title", scene.Label, canvas.Words(s.title()), scene.Pt(middle, 17), draw.Centre)

	script := story.Script[showing]{Canvas: canvas, NameCall: s.nameCall}
	for i, st := range p.stages {
		st.place.shift = st.place.shift.Shift(middle-size.X/2, top)
		script.Add(s.running(s.narrate(p.stages, i), st.level), showing{st.level, st.segments, i})
	}
	finest := p.stages[len(p.stages)-1].level
	if finest < s.level {
		says := words.Say("beyond", "level", s.level, "count", s.tally(s.level, s.segments), "shown", finest)
		script.Add(s.running(story.Step{Says: says}, s.level), showing{s.level, s.segments, -1})
	}
	s.drawLegend(canvas)
	script.Play(func(frame story.Frame, now showing) {
		role := scene.Label
		if now.level == s.level {
			role = scene.AnswerLabel
		}
		caption := canvas.Say("caption", "level", now.level, "count", s.tally(now.level, now.segments))
		frame.Pen(p.panel).Text("caption", role, caption, scene.Pt(middle, top+size.Y+26), draw.Centre)
		if now.stage < 0 {
			frame.Pen(p.panel).Footnote(canvas.Say("too-fine", "level", s.level, "shown", finest))
			return
		}
		p.drawStage(frame, now.stage)
	})
}

// drawStage draws a level in its own step, and faintly beneath the next.
func (p plot) drawStage(frame story.Frame, i int) {
	st, isLast, grain := p.stages[i], i == len(p.stages)-1, 0.0
	if p.name == "" && st.segments > crowd {
		grain = 0.8 / p.resolution
		frame.Pen(p.panel).Footnote(p.canvas.Say("thinned"))
	}
	id, path := fmt.Sprint("level", st.level), st.path(grain)
	weight := min(max(st.stride()/14, 0.25/p.resolution), 0.85)
	if p.branches() { // its segments are short, but not crowded
		weight = max(weight, 0.36/p.resolution)
	}
	if isLast {
		frame.Onward().Pen(p.panel).Thin(weight).Path(id, scene.Answer, path)
	} else {
		frame.Pen(p.panel).Thin(1.7*weight).Path(id, scene.Settled, path)
	}
	if i == 0 && st.level < p.level {
		story.Blank.Pen(p.panel).Thin(1.7*weight).Path(id, scene.Settled, path)
	}
	switch beneath := frame.Next().Pen(p.panel); {
	case isLast || p.stages[i+1].level != st.level+1:
	case st.stride() >= 16:
		beneath.Thin(0.7).Path(id, scene.Guide, path)
	default: // dashes would hide such short segments
		beneath.Thin(3*weight).Path(id, scene.Grid, path)
	}
}

func (s *subject) narrate(stages []*stage, i int) story.Step {
	st := stages[i]
	count := s.tally(st.level, st.segments)
	step := story.Step{Name: map[int]string{0: "start", 1: "refined"}[i], Key: i < 3}
	switch {
	case i == 0 && s.name == "" && st.level > 0:
		step.Says = words.Say("start-late", "level", st.level, "count", count)
	case i == 0:
		step.Says = words.Say("start-"+s.name, "count", count)
	case stages[i-1].level+1 < st.level:
		step.Says = words.Say("leap", "from", stages[i-1].level, "level", st.level, "count", count)
	default:
		before := figure.Grouped(stages[i-1].segments)
		step.Says = words.Say("refine", "how", words.Say("how-"+s.name), "level", st.level, "count", count, "before", before)
	}
	return step
}

// running ties a step to the recursive call, with the stack as it stands at a level's first descent.
func (s *subject) running(step story.Step, level int) story.Step {
	switch step.Hook = "rewrite"; {
	case s.name == zOrder:
		step.Hook = "quarter"
	case level == 0:
		step.Hook = "obey"
	}
	if n, _ := s.count(level); n > crowd { // tracing it would mean walking it
		return step
	}
	rec := &trace.Recorder{Budget: 2 * maxSymbols}
	segments, _ := s.walk(level, rec)
	segments(func(curve.Segment) bool { return false })
	for calls := story.Replay(rec).Calls; len(calls) > 0; calls = calls[0].Children {
		step.At = calls[0].First
	}
	return step
}

func (s *subject) nameCall(call *story.Call) string {
	switch a := call.Args; {
	case s.name == zOrder:
		return fmt.Sprintf("zOrder(%d, %d, %d)", a[0], a[1], a[2])
	case call.Parent == nil:
		return fmt.Sprintf("expand(axiom, %d)", a[0])
	}
	return fmt.Sprintf("expand(rule %c, %d)", call.Parent.Find("rewrite").Args[0], call.Args[0])
}
