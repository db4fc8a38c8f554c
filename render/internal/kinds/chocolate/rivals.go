package chocolate

import (
	"slices"

	"github.com/cleave/cleave/algos/chocolate"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

const rivalsWidth = 220

// rivals returns what draws all three strategies in step, to show that none gets ahead.
func (p *picture) rivals() func(story.Frame, stage) {
	const top, gap, spacing, room = 42.0, 12.0, 8.0, 104.0
	if len(p.breaks) == 0 {
		return func(story.Frame, stage) {}
	}
	small, names := fit(p.whole, scene.Pt(room, 80), 23, 2*spacing), strategyOption.Type.Choices
	pitch := max(small.Size().Y, 38) + gap
	panel := p.canvas.Panel("strategies", rivalsWidth, top+3*pitch+30)
	bars := slices.Repeat([]bar{small}, len(names))
	for i, name := range names {
		bars[i].Grid = small.Around(scene.Pt(room/2+6, top+float64(float64(i)*pitch)+(pitch-gap)/2))
		bars[i].chooseLines(p.breaksBy(name), spacing)
	}
	formula := p.canvas.Say("formula", "size", sizeOf(p.whole), "breaks", figure.Grouped(len(p.breaks)))
	return func(frame story.Frame, at stage) {
		pen := frame.Pen(panel)
		pen.Text("title", scene.Label, p.canvas.Say("rivals"), scene.Pt(rivalsWidth/2, 17), draw.Centre)
		pen.If(at.last).Text("formula", scene.AnswerLabel, formula, scene.Pt(rivalsWidth/2, top+3*pitch+10), draw.Centre)
		for i, name := range names {
			p.drawRival(pen, name, bars[i], at)
			bars[i].drawLines(frame.Onward().Pen(panel), at)
		}
	}
}

func (s *solution) breaksBy(strategy string) []chocolate.Break {
	if strategy == s.strategy {
		return s.breaks
	}
	breaks, err := solve(s.whole, strategy, s.args.Random(), nil)
	if err != nil {
		panic(err)
	}
	return breaks
}

func (p *picture) drawRival(pen draw.Pen, name string, small bar, at stage) {
	role, beside := scene.Label, scene.Pt(small.Frame().Max.X+12, small.Frame().Centre().Y)
	if name == p.strategy {
		role = scene.AnswerLabel
	}
	pen.Rect(name, scene.Tone1, small.Frame())
	pen.Text(name, role, p.canvas.Say(name), beside.Shift(0, -9), draw.Left)
	pen.Small().Text(name, scene.Note, p.canvas.Say("breaks", "breaks", figure.Grouped(at.made)), beside.Shift(0, 10), draw.Left)
	if len(small.lines) < len(p.breaks) && !p.coarse {
		pen.Footnote(p.canvas.Say("larger"))
	}
}
