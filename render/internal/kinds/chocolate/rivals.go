package chocolate

import (
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const rivalsWidth = 220

// drawRivals runs all three strategies in step, to show that none gets ahead.
func (s *story) drawRivals() {
	const top, gap, spacing, room = 42.0, 12.0, 8.0, 104.0
	small := fit(s.whole, scene.Pt(room, 80), 23, 2*spacing)
	size := small.frame().Max
	pitch := max(size.Y, 38) + gap
	panel := s.canvas.Panel("strategies", rivalsWidth, top+3*pitch+30)
	panel.From(1).Text("title", scene.Label, s.canvas.Words(words.Say("rivals")), scene.Pt(rivalsWidth/2, 17), draw.Centre)
	left := (room - size.X) / 2
	for i, name := range strategyOption.Type.Choices {
		middle := top + float64(float64(i)*pitch) + (pitch-gap)/2
		small.origin = scene.Pt(left+6, middle-size.Y/2)
		s.drawRival(panel, name, small, spacing)
	}
	formula := s.canvas.Words(words.Say("formula", "size", sizeOf(s.whole), "breaks", figure.Grouped(len(s.breaks))))
	panel.At(len(s.made)).Text("formula", scene.AnswerLabel, formula, scene.Pt(rivalsWidth/2, top+3*pitch+10), draw.Centre)
}

func (s *story) drawRival(panel *draw.Panel, name string, small bar, spacing float64) {
	breaks, role := s.breaks, scene.AnswerLabel
	if name != s.strategy {
		var err error
		if breaks, err = solve(s.whole, name, s.args.Random(), nil); err != nil {
			panic(err)
		}
		role = scene.Label
	}
	panel.From(1).Rect(name, scene.Tone1, small.frame())
	small.drawBreaks(panel, breaks, s.made, spacing)
	at := scene.Pt(small.frame().Max.X+12, small.frame().Centre().Y)
	panel.From(1).Text(name, role, s.canvas.Words(words.Say(name)), at.Shift(0, -9), draw.Left)
	for i, made := range s.made {
		panel.At(i+1).Small().Text(name, scene.Note, s.canvas.Words(words.Say("breaks", "breaks", figure.Grouped(made))), at.Shift(0, 10), draw.Left)
	}
	if len(small.legible(breaks, spacing)) < len(breaks) && !s.coarse {
		panel.From(1).Footnote(s.canvas.Words(words.Say("larger")))
	}
}
