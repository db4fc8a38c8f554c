package strassen

import (
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/story"
)

// Lengths in the side panel, in units.
const (
	sumsWidth   = 272
	termsLeft   = margin + 36
	termWidth   = 55
	signWidth   = 11
	headingRoom = 25
	termPitch   = 18
)

// sumTop returns where a quarter's working starts, with the spare height shared between the four.
func (p *picture) sumTop(q int) float64 {
	var heights [5]float64
	for i, combination := range combinations {
		heights[i+1] = heights[i] + float64(headingRoom+termPitch*(len(combination)+1))
	}
	spare := p.sums.Height - 2*margin - heights[4]
	return margin + heights[q] + float64(spare/3*float64(q))
}

func (p *picture) drawSums(frame story.Frame, now state) {
	pen := frame.Pen(p.sums)
	for q := range combinations {
		id, top, status := quarterName(q), p.sumTop(q), now.status(summing, q)
		pen.Line(id, scene.Rule, scene.Pt(margin, top+headingRoom-3), scene.Pt(sumsWidth-margin, top+headingRoom-3))
		heading, role := p.notation().quarter(matrixC, q), scene.Note
		if status != draw.Pending {
			heading, role = p.heading(q), status.LabelRole()
		}
		pen.Text(id, role, "$"+heading+"$", scene.Pt(margin, top+9), draw.Left)
		if status == draw.Active {
			p.writeTerms(frame.Onward().Pen(p.sums).Small(), q)
		}
	}
}

// writeTerms multiplies out a quarter's products, and strikes the terms that cancel.
func (p *picture) writeTerms(pen draw.Pen, q int) {
	id, y := quarterName(q), p.sumTop(q)+headingRoom+termPitch/2
	var strikes scene.Path
	for i, row := range expand(combinations[q]) {
		t := combinations[q][i]
		pen.Text(id, scene.Label, "$"+t.sign()+"$", scene.Pt(margin, y), draw.Left)
		pen.Text(id, scene.Label, "$"+p.notation().product(t.index())+"$:", scene.Pt(margin+signWidth-1, y), draw.Left)
		for j, m := range row {
			p.writeTerm(pen, id, m, scene.Pt(float64(termsLeft+j*termWidth), y), &strikes)
		}
		y += termPitch
	}
	pen.Thin(0.8).Path(id+"-strike", scene.Rule, &strikes)
	pen.Text(id, scene.AnswerLabel, p.canvas.Say("left", "terms", p.survivors(q)), scene.Pt(termsLeft, y+1), draw.Left)
}

// heading returns the quarter's formula, with its value if that is one number and fits.
func (p *picture) heading(q int) string {
	formula := p.notation().combination(q)
	if p.Side == 2 && p.rows.detail != noValue {
		valued := formula + "=" + p.quarter(p.Product, q)[0][0].String()
		if p.canvas.TextWidth("$"+valued+"$", draw.TextSize) <= sumsWidth-2*margin {
			return valued
		}
	}
	return formula
}

func (p *picture) writeTerm(pen draw.Pen, id string, m monomial, at scene.Point, strikes *scene.Path) {
	sign, role := "$+$", scene.AnswerLabel
	if m.negative {
		sign = "$-$"
	}
	if m.cancels {
		role = scene.Note
	}
	pen.Text(id, role, sign, at, draw.Left)
	markup := "$" + m.tex(p.notation()) + "$"
	pen.Text(id, role, markup, at.Shift(signWidth, 0), draw.Left)
	if m.cancels {
		strikes.Polyline(at.Shift(signWidth, 5), at.Shift(signWidth+p.canvas.TextWidth(markup, draw.SmallSize), -3))
	}
}
