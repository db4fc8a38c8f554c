package strassen

import (
	"math/big"

	"github.com/cleave/cleave/algos/strassen"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// Lengths in a row of the seven, in units.
const (
	signCell    = 13
	timesWidth  = 16
	signsLeft   = margin + 2
	formulaLeft = signsLeft + 4*signCell + timesWidth + 12
	equalsWidth = 20
)

// A detail is how much of a product's arithmetic its row has room for.
type detail int

const (
	noValue detail = iota
	valueOnly
	withFactors
)

// productRows are the seven rows: two grids of signs, a formula and a value.
type productRows struct {
	top, pitch float64
	detail     detail
	valuesLeft float64
	widths     [3]float64 // of the two factors and the value
}

func (p *picture) layRows() productRows {
	r := productRows{top: p.bottom + 16, pitch: 39}
	for i := range recipes {
		r.valuesLeft = max(r.valuesLeft, formulaLeft+p.canvas.TextWidth(p.formula(i), draw.TextSize))
	}
	if p.symbolic {
		return r
	}
	for i := range recipes {
		operands := p.operands(i)
		for j, m := range operands {
			r.widths[j] = max(r.widths[j], p.blockWidth(m))
		}
		r.widths[matrixB] = max(r.widths[matrixB], p.canvas.TextWidth("$"+bracketed(operands[matrixB][0][0])+"$", draw.TextSize))
	}
	switch room := mainWidth - margin - r.valuesLeft - equalsWidth - r.widths[2]; {
	case p.Side == 2 && room >= r.widths[0]+r.widths[1]+timesWidth+equalsWidth:
		r.detail = withFactors
	case room >= 0:
		r.detail = valueOnly
	}
	return r
}

func (p *picture) formula(i int) string { return "$" + p.notation().definition(i) + "$" }

func (s *solution) operands(i int) [3]strassen.Matrix {
	return [3]strassen.Matrix{s.factors[i][matrixA], s.factors[i][matrixB], s.M[i]}
}

func (p *picture) blockWidth(m strassen.Matrix) float64 {
	if len(m) == 1 {
		return p.canvas.TextWidth(number(m[0][0]), draw.TextSize)
	}
	return newGrid(p.canvas.Canvas, written(m), compact).width()
}

func number(n *big.Int) string { return figure.Big(n).Prose(figure.Auto) }

// bracketed returns a number as TeX that can follow an operator.
func bracketed(n *big.Int) string {
	if n.Sign() < 0 {
		return "(" + n.String() + ")"
	}
	return n.String()
}

func (r productRows) middle(i int) float64 { return r.top + float64(r.pitch*(float64(i)+0.5)) }
func (r productRows) end() float64         { return r.top + float64(r.pitch*float64(len(recipes))) }

func (r productRows) signBox(i, matrix, q int) scene.Rect {
	left := signsLeft + matrix*(2*signCell+timesWidth) + q%2*signCell
	return scene.Box(float64(left), r.middle(i)+float64((q/2-1)*signCell), signCell, signCell)
}

// drawEmptyRows draws the grids, and leaves the rest of each row to be filled in.
func (p *picture) drawEmptyRows() {
	var cells scene.Path
	for i := range recipes {
		for k := range 8 {
			cells.Rect(p.rows.signBox(i, k/4, k%4))
		}
		p.main.Always().Small().Text("times", scene.Note, `$\times$`, scene.Pt(signsLeft+2*signCell+timesWidth/2, p.rows.middle(i)), draw.Centre)
	}
	p.main.Always().Path("signs", scene.Grid, &cells)
}

func (p *picture) drawRow(i, step int) {
	at := scene.Pt(formulaLeft, p.rows.middle(i))
	p.main.During(scene.Blank, step-1).Text(productName(i), scene.Note, "$"+p.notation().product(i)+"$", at, draw.Left)
	for matrix, factor := range recipes[i] {
		for _, t := range factor {
			p.highlight(p.main.At(step), matrix, t.index())
		}
	}
	p.fillRow(p.main.At(step), i, scene.ActiveArea, scene.ActiveLabel)
	p.fillRow(p.main.From(step+1), i, scene.Tint, scene.Label)
}

// markRows picks out the products that a quarter of the result uses.
func (p *picture) markRows(pen draw.Pen, used sum) {
	for _, t := range used {
		const left, half = formulaLeft - 6, 18
		pen.Rect("used", scene.ActiveArea, scene.Box(left, p.rows.middle(t.index())-half, mainWidth-2-left, 2*half))
	}
}

func (p *picture) fillRow(pen draw.Pen, i int, area, role scene.Role) {
	const arm = 3.2
	var cells, signs scene.Path
	for matrix, factor := range recipes[i] {
		for _, t := range factor {
			box := p.rows.signBox(i, matrix, t.index())
			cells.Rect(box)
			signs.Polyline(box.Centre().Shift(-arm, 0), box.Centre().Shift(arm, 0))
			if t > 0 {
				signs.Polyline(box.Centre().Shift(0, -arm), box.Centre().Shift(0, arm))
			}
		}
	}
	id, y := productName(i), p.rows.middle(i)
	pen.Path(id, area, &cells)
	pen.Path(id, scene.Settled, &signs)
	pen.Text(id, role, p.formula(i), scene.Pt(formulaLeft, y), draw.Left)
	switch {
	case p.rows.detail != noValue:
		p.writeArithmetic(pen, i, role)
	case p.Side > 2:
		each := words.Say("each", "count", figure.Grouped(p.Multiplications/int64(len(recipes))))
		pen.Small().Text(id, scene.Note, p.canvas.Words(each), scene.Pt(mainWidth-margin, y), draw.Right)
	}
}

// writeArithmetic writes "= x × y = z", or "= z", in columns.
func (p *picture) writeArithmetic(pen draw.Pen, i int, role scene.Role) {
	id, r, operands := productName(i), p.rows, p.operands(i)
	at := scene.Pt(r.valuesLeft, r.middle(i))
	column := func(markup string, width float64, align draw.Align) {
		pen.Text(id, role, markup, at.Shift(float64(float64(align)*width), 0), align)
		at.X += width
	}
	if r.detail == withFactors {
		column("$=$", equalsWidth, draw.Centre)
		column(number(operands[matrixA][0][0]), r.widths[matrixA], draw.Right)
		column(`$\times$`, timesWidth, draw.Centre)
		column("$"+bracketed(operands[matrixB][0][0])+"$", r.widths[matrixB], draw.Left)
	}
	column("$=$", equalsWidth, draw.Centre)
	if p.Side == 2 {
		column(number(p.M[i][0][0]), r.widths[matrixC], draw.Right)
		return
	}
	g, centre := newGrid(p.canvas.Canvas, written(p.M[i]), compact), at.Shift(r.widths[matrixC]/2+2, 0)
	g.digits = (r.widths[matrixC]-2*lip)/2 - g.gap
	g.brackets(pen, id, scene.Rule, centre)
	g.entries(pen, id, role, centre)
}
