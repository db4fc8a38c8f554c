package karatsuba

import (
	"cmp"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/view/grid"
)

// The outer and middle coefficients keep their tones from the square to the sum.
const (
	outerTone  = scene.Tone1
	middleTone = scene.Tone2
)

// drawSquare shows why three products are enough: the four products of halves tile a square whose
// area is p, so the two on one diagonal are what the other two leave of it.
func (p picture) drawSquare() {
	if p.stage < fourProducts {
		return
	}
	const side = 108
	square := grid.Over(scene.Box(panelWidth-margin-side, xTop, side, side), 2, 2)
	for i := range 2 {
		p.pen.Text("square", scene.Label, []string{"$a$", "$b$"}[i], scene.Pt(square.Origin.X-11, square.Centre(i, 0).Y), draw.Centre)
		p.pen.Text("square", scene.Label, []string{"$c$", "$d$"}[i], scene.Pt(square.Centre(0, i).X, square.Origin.Y-12), draw.Centre)
	}
	for i, part := range []struct {
		name, remark string
		found        stage
		tone         scene.Role
	}{
		{"ac", "square-high", highProduct, outerTone}, {"ad", "square-middle", subtracted, middleTone},
		{"bc", "square-middle", subtracted, middleTone}, {"bd", "square-low", lowProduct, outerTone},
	} {
		box := square.Cell(i/2, i%2)
		p.pen.Rect(part.name, [...]scene.Role{scene.Cell, scene.ActivePiece, part.tone}[1+cmp.Compare(p.stage, part.found)], box)
		at := box.Centre()
		if p.stage > fourProducts {
			p.pen.Small().Text(part.name, scene.Label, p.canvas.Say(part.remark), at.Shift(0, 10), draw.Centre)
			at.Y -= 9
		}
		p.pen.Text(part.name, p.ink(fourProducts), "$"+part.name+"$", at, draw.Centre)
	}
	caption, role := "square-whole", scene.ActiveLabel
	switch p.stage {
	case fourProducts:
		caption = "square-four"
	case threeProducts, sumsProduct:
		p.pen.Rect("square", scene.Active, square.Frame())
	default:
		p.pen.Rect("square", scene.Settled, square.Frame())
		role = scene.Label
	}
	p.pen.Small().Text("square", role, p.canvas.Say(caption), scene.Pt(square.Frame().Centre().X, sumYTop+boxHeight/2), draw.Centre)
}
