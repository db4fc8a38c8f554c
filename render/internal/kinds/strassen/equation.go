package strassen

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	maxWrittenSide   = 4
	maxWrittenDigits = 60
	operatorWidth    = 28
	nameHeight       = 20
)

// An equation is A × B = C at the head of the figure.
type equation struct {
	grids    [3]grid // padded
	centres  [3]scene.Point
	symbolic bool // the grids hold the names of quarters, not numbers
	lines    int
	bottom   float64
}

// layEquation writes the numbers on one line or two if they fit, and otherwise names the quarters.
func (p *picture) layEquation() equation {
	if short(maxWrittenDigits, p.a, p.b, p.Product) {
		first := roomy
		if p.Side > 2 {
			first = regular
		}
		for _, lines := range []int{1, 2} {
			for _, room := range []spacing{first, {draw.SmallSize, 8, 19}} {
				var e equation
				for i, m := range p.matrices() {
					e.grids[i] = newGrid(p.canvas.Canvas, written(square(m, 0, 0, p.Side)), room)
				}
				if e.place(lines) {
					return e
				}
			}
		}
	}
	e, n := equation{symbolic: true}, p.notation()
	for i := range e.grids {
		name := func(q int) string { return "$" + n.quarter(i, q) + "$" }
		cells := [][]string{{name(0), name(1)}, {name(2), name(3)}}
		if p.Side == 1 {
			cells = [][]string{{fmt.Sprintf("$%c$", n[i])}}
		}
		e.grids[i] = newGrid(p.canvas.Canvas, cells, spacing{draw.TextSize, 24, 28})
	}
	e.place(1)
	return e
}

// place centres the matrices on one line, or with C on a second, and reports whether they fit.
func (e *equation) place(lines int) bool {
	e.lines = lines
	fits, height := true, e.grids[0].height()
	line := func(matrices ...int) {
		width := operatorWidth * float64(len(matrices)-1)
		for _, i := range matrices {
			width += e.grids[i].width()
		}
		x := (mainWidth - width) / 2
		fits = fits && x >= margin && (matrices[0] == matrixA || x >= margin+operatorWidth)
		for _, i := range matrices {
			e.centres[i] = scene.Pt(x+e.grids[i].width()/2, e.bottom+margin+nameHeight+height/2)
			x += e.grids[i].width() + operatorWidth
		}
		e.bottom += margin + nameHeight + height
	}
	if lines == 1 {
		line(matrixA, matrixB, matrixC)
	} else {
		line(matrixA, matrixB)
		line(matrixC)
	}
	return fits
}

func matrixID(i int) string { return string(numbers[i]) }

// drawCaption writes a matrix's name above it, with its shape if its entries do not show, and the
// operator before it.
func (p *picture) drawCaption(pen draw.Pen, i int, g grid, centre scene.Point, rows, cols int) {
	name := fmt.Sprintf("$%c$", blocks[i])
	if p.symbolic {
		name += fmt.Sprintf(" (%d×%d)", rows, cols)
	}
	pen.Text(matrixID(i), scene.Label, name, centre.Shift(0, -(g.height()+nameHeight)/2-2), draw.Centre)
	if i != matrixA {
		pen.Text("operator", scene.Label, [...]string{matrixB: `$\times$`, matrixC: "$=$"}[i], centre.Shift(-(g.width()+operatorWidth)/2, 0), draw.Centre)
	}
}

// given returns a matrix's grid without its padding.
func (p *picture) given(i int) grid {
	if m := p.matrices()[i]; !p.symbolic {
		return p.grids[i].corner(len(m), len(m[0]))
	}
	return p.grids[i]
}

// drawGiven draws the question, closed up where the padding will go.
func (p *picture) drawGiven(pen draw.Pen) {
	e := equation{grids: [3]grid{p.given(matrixA), p.given(matrixB), p.given(matrixC)}}
	e.place(p.lines)
	for i, g := range e.grids {
		m, centre := p.matrices()[i], scene.Pt(e.centres[i].X, p.centres[i].Y)
		p.drawCaption(pen, i, g, centre, len(m), len(m[0]))
		g.brackets(pen, matrixID(i), scene.Settled, centre)
		if i != matrixC {
			g.entries(pen, matrixID(i), scene.Label, centre)
		}
	}
}

// drawPadded draws a matrix's brackets at full size, and shades the rows and columns added.
func (p *picture) drawPadded(pen draw.Pen, i int, shade scene.Role) {
	g, centre, own := p.grids[i], p.centres[i], p.given(i)
	p.drawCaption(pen, i, g, centre, p.Side, p.Side)
	g.brackets(pen, matrixID(i), scene.Settled, centre)
	side, rows, cols := len(g.cells), len(own.cells), len(own.cells[0])
	all, inner := g.box(centre, 0, 0, side, side).Inset(1), g.box(centre, 0, 0, rows, cols).Max
	switch c := all.Corners(); {
	case rows < side && cols < side:
		pen.Polygon("padding", shade, scene.Pt(inner.X, all.Min.Y), c[1], c[2], c[3], scene.Pt(all.Min.X, inner.Y), inner)
	case rows < side:
		pen.Rect("padding", shade, scene.Between(scene.Pt(all.Min.X, inner.Y), all.Max))
	case cols < side:
		pen.Rect("padding", shade, scene.Between(scene.Pt(inner.X, all.Min.Y), all.Max))
	}
}

// drawQuarter writes the entries of one quarter, with any padding as a note.
func (p *picture) drawQuarter(pen draw.Pen, i, q int, role scene.Role) {
	g, own := p.grids[i], p.given(i)
	half := len(g.cells) / 2
	for row := q / 2 * half; row < (q/2+1)*half; row++ {
		for col := q % 2 * half; col < (q%2+1)*half; col++ {
			if row < len(own.cells) && col < len(own.cells[0]) {
				g.entry(pen, matrixID(i), role, p.centres[i], row, col)
			} else {
				g.entry(pen, matrixID(i), scene.Note, p.centres[i], row, col)
			}
		}
	}
}

func (p *picture) drawCuts(pen draw.Pen, i int, role scene.Role) {
	centre := p.centres[i]
	across, down := p.grids[i].width()/2-lip-1, p.grids[i].height()/2-1
	pen.Path("cuts", role, new(scene.Path).
		Polyline(centre.Shift(-across, 0), centre.Shift(across, 0)).
		Polyline(centre.Shift(0, -down), centre.Shift(0, down)))
}

func (p *picture) highlight(pen draw.Pen, i, q int) {
	pen.Rect("quarter", scene.ActiveArea, p.grids[i].quarter(p.centres[i], q).Inset(2))
}

// drawAnswer draws the product without its padding, beside the equals sign.
func (p *picture) drawAnswer(pen draw.Pen) {
	g := p.given(matrixC)
	centre := p.centres[matrixC].Shift((g.width()-p.grids[matrixC].width())/2, 0)
	p.drawCaption(pen, matrixC, g, centre, p.Side, p.Side)
	g.brackets(pen, matrixID(matrixC), scene.Answer, centre)
	g.entries(pen, matrixID(matrixC), scene.AnswerLabel, centre)
}

func (p *picture) note(pen draw.Pen, message figure.Message) { pen.Footnote(p.canvas.Words(message)) }
