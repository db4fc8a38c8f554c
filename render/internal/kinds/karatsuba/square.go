package karatsuba

import (
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

// The outer and middle coefficients keep their tones from the square to the sum.
const (
	outerTone  = scene.Tone1
	middleTone = scene.Tone2
)

// drawSquare shows why three products are enough: the four products of halves tile a square whose
// area is p, so the two on one diagonal are what the other two leave of it.
func (p *picture) drawSquare() {
	const side, left, top = 54.0, panelWidth - margin - 2*54.0, xTop
	at, shown := p.at, p.panel.From(p.at.four)
	cell := func(row, col int) scene.Rect {
		return scene.Box(left+float64(col)*side, top+float64(row)*side, side, side)
	}
	for i := range 2 {
		shown.Text("square", scene.Label, []string{"$a$", "$b$"}[i], scene.Pt(left-11, cell(i, 0).Centre().Y), draw.Centre)
		shown.Text("square", scene.Label, []string{"$c$", "$d$"}[i], scene.Pt(cell(0, i).Centre().X, top-12), draw.Centre)
	}
	for i, part := range []struct {
		name, remark string
		step         int
		tone         scene.Role
	}{
		{"ac", "square-high", at.high, outerTone}, {"ad", "square-middle", at.subtract, middleTone},
		{"bc", "square-middle", at.subtract, middleTone}, {"bd", "square-low", at.low, outerTone},
	} {
		box := cell(i/2, i%2)
		p.panel.During(at.four, part.step-1).Rect(part.name, scene.Cell, box)
		p.panel.At(part.step).Rect(part.name, scene.ActivePiece, box)
		p.panel.From(part.step+1).Rect(part.name, part.tone, box)
		p.panel.At(at.four).Text(part.name, scene.ActiveLabel, "$"+part.name+"$", box.Centre(), draw.Centre)
		p.panel.From(at.three).Text(part.name, scene.Label, "$"+part.name+"$", box.Centre().Shift(0, -9), draw.Centre)
		p.panel.From(at.three).Small().Text(part.name, scene.Label, p.words(part.remark), box.Centre().Shift(0, 10), draw.Centre)
	}
	whole := cell(0, 0).Union(cell(1, 1))
	caption := func(pen draw.Pen, role scene.Role, id string) {
		pen.Small().Text("square", role, p.words(id), scene.Pt(whole.Centre().X, sumYTop+boxHeight/2), draw.Centre)
	}
	caption(p.panel.At(at.four), scene.ActiveLabel, "square-four")
	for step := at.three; step <= at.result; step++ {
		line, text := scene.Settled, scene.Label
		if step == at.three || step == at.product {
			line, text = scene.Active, scene.ActiveLabel
		}
		p.panel.At(step).Rect("square", line, whole)
		caption(p.panel.At(step), text, "square-whole")
	}
}
