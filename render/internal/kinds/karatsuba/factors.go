package karatsuba

import (
	"math/big"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	panelWidth  = 400.0
	panelHeight = 420.0
	margin      = 10.0

	boxHeight   = 24.0
	factorsLeft = 54.0
	factorsRoom = 180.0
	halfWidth   = factorsRoom / 2 // of a half whose digits are not all drawn

	xTop, yTop       = 28.0, 56.0
	sumXTop, sumYTop = 112.0, 140.0
)

// A strip is a row of digit boxes, filled from the right.
type strip struct {
	id                string
	right, top, pitch float64
}

// span returns the box of so many columns, left of those skipped.
func (s strip) span(skipped, columns int) scene.Rect {
	return scene.Box(s.right-float64(float64(skipped+columns)*s.pitch), s.top, float64(columns)*s.pitch, boxHeight)
}

func (s strip) write(pen draw.Pen, role scene.Role, digits string, skipped int) {
	for i := range digits {
		pen.Text(s.id, role, digits[i:i+1], s.span(skipped+len(digits)-1-i, 1).Centre(), draw.Centre)
	}
}

func (s strip) boxes(pen draw.Pen, role scene.Role, skipped, columns int) {
	path := new(scene.Path)
	for i := range columns {
		path.Rect(s.span(skipped+i, 1))
	}
	pen.Path(s.id, role, path)
}

func (p *picture) factorStrip(id string, top float64) strip {
	pitch := scene.Snap(min(30, factorsRoom/float64(p.n)))
	width := float64(pitch * float64(p.n))
	if !p.boxed() {
		pitch, width = halfWidth, factorsRoom
	}
	return strip{id, factorsLeft + (factorsRoom+width)/2, top, pitch}
}

// halfBoxes returns the boxes of a factor's high and low halves.
func (p *picture) halfBoxes(s strip) (high, low scene.Rect) {
	if p.boxed() {
		return s.span(p.Split, p.high()), s.span(0, p.Split)
	}
	return s.span(1, 1), s.span(0, 1)
}

func (p *picture) drawFactors() {
	x, y := p.factorStrip("x", xTop), p.factorStrip("y", yTop)
	p.drawFactor(x, p.x)
	p.drawFactor(y, p.y)
	high, low := p.halfBoxes(x)
	nameHalves := func(pen draw.Pen, role scene.Role) {
		for i, name := range []string{"a", "b", "c", "d"} {
			at := scene.Pt([]scene.Rect{high, low}[i%2].Centre().X, []float64{xTop - 12, yTop + boxHeight + 12}[i/2])
			pen.Text(name, role, "$"+name+"$", at, draw.Centre)
		}
	}
	appear(p.panel, p.at.split, nameHalves)
	top, bottom := scene.Pt(low.Min.X, xTop-12), scene.Pt(low.Min.X, yTop+boxHeight+12)
	if blank := p.panel.At(scene.Blank); p.boxed() { // a worksheet, whose rows speak of the halves
		nameHalves(blank, scene.Label)
		blank.Line("cut", scene.Settled, top, bottom)
	}
	p.panel.At(p.at.split).Line("cut", scene.Active, top, bottom)
	p.panel.From(p.at.split+1).Line("cut", scene.Settled, top, bottom)
	p.drawHalfSum(p.factorStrip("a+b", sumXTop), p.sumX)
	p.drawHalfSum(p.factorStrip("c+d", sumYTop), p.sumY)
}

func (p *picture) drawFactor(s strip, factor *big.Int) {
	digits, always, cut := magnitude(factor), p.panel.Always(), p.panel.From(p.at.split)
	high, low := p.halfBoxes(s)
	always.Text(s.id, scene.Label, "$"+s.id+"="+string(sign(factor))+"$", scene.Pt(high.Min.X-6, high.Centre().Y), draw.Right)
	if p.boxed() {
		s.boxes(always, scene.Cell, 0, len(digits))
		s.write(always, scene.Label, digits, 0)
		s.boxes(cut, scene.Guide, len(digits), p.n-len(digits))
		s.write(cut, scene.Note, p.padded(digits)[:p.n-len(digits)], len(digits))
		return
	}
	uncut := p.panel.During(scene.Blank, p.at.split-1)
	always.Rect(s.id, scene.Cell, high.Union(low))
	uncut.Text(s.id, scene.Label, figure.Elided(digits, 9).Markup(), high.Union(low).Centre(), draw.Centre)
	cut.Text(s.id, scene.Label, figure.Elided(p.padded(digits)[:p.high()], 4).Markup(), high.Centre(), draw.Centre)
	cut.Text(s.id, scene.Label, figure.Elided(p.padded(digits)[p.high():], 4).Markup(), low.Centre(), draw.Centre)
}

// drawHalfSum shades the digit by which a sum outgrows the halves.
func (p *picture) drawHalfSum(s strip, sum string) {
	pen, columns := p.panel.From(p.at.sums), max(p.high(), len(p.sumX), len(p.sumY))
	room, carry := s.span(0, columns), s.span(p.high(), 1)
	if !p.boxed() {
		room, carry = s.span(0, 1), scene.Box(s.right-halfWidth-18, s.top, 18, boxHeight)
		if p.root.overflows() {
			room = room.Union(carry)
		}
	}
	fitting := sum[max(len(sum)-p.high(), 0):]
	if p.boxed() {
		s.boxes(pen, scene.Cell, 0, len(fitting))
		s.boxes(pen, scene.Guide, len(sum), columns-len(sum))
		s.write(pen, scene.Note, p.padded("")[:columns-len(sum)], len(sum))
	} else {
		pen.Rect(s.id, scene.Cell, s.span(0, 1))
	}
	if sum != fitting {
		pen.Rect(s.id, scene.Tone3, carry)
		pen.Footnote(p.words("extra-digit"))
	}
	appear(p.panel, p.at.sums, func(pen draw.Pen, role scene.Role) {
		pen.Text(s.id, role, "$"+s.id+"=$", scene.Pt(room.Min.X-6, room.Centre().Y), draw.Right)
		if p.boxed() {
			s.write(pen, role, fitting, 0)
		} else {
			pen.Text(s.id, role, figure.Elided(fitting, 4).Markup(), s.span(0, 1).Centre(), draw.Centre)
		}
		if sum != fitting {
			pen.Text(s.id, role, sum[:1], carry.Centre(), draw.Centre)
		}
	})
}

// drawDigits shows the base case alone.
func (p *picture) drawDigits() {
	const width, pitch, middle = 240.0, 72.0, 26.0
	panel := p.canvas.Panel("working", width, 76)
	p.canvas.KeyStep("factors", p.say("factors"))
	p.canvas.Running("multiply", p.root.frame())
	last := p.canvas.KeyStep("", p.say("digit"))
	p.canvas.Running("digit", p.root.frame())

	always, answer, centre := panel.Always(), panel.At(last), scene.Pt(width/2, middle)
	put := func(pen draw.Pen, id string, n *big.Int, offset float64, box, text scene.Role) {
		pen.Rect(id, box, scene.Around(centre.Shift(offset, 0), 40, boxHeight+2))
		pen.Text(id, text, figure.Big(n).Prose(figure.Auto), centre.Shift(offset, 0), draw.Centre)
	}
	put(always, "x", p.x, -pitch, scene.Cell, scene.Label)
	put(always, "y", p.y, 0, scene.Cell, scene.Label)
	put(answer, "product", p.Product, pitch, scene.AnswerPiece, scene.AnswerLabel)
	always.Text("times", scene.Label, `$\times$`, centre.Shift(-pitch/2, 0), draw.Centre)
	always.Text("equals", scene.Label, "$=$", centre.Shift(pitch/2, 0), draw.Centre)
	answer.Small().Text("note", scene.Note, p.words("base-case"), centre.Shift(0, 34), draw.Centre)
}
