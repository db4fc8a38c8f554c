package karatsuba

import (
	"fmt"
	"strings"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	ledgerRight    = panelWidth - margin
	ledgerRoom     = 280.0
	subtractionTop = 180.0
	sumTop         = 304.0
	rowPitch       = 23.0
)

// row returns a line of the column arithmetic. The columns of a long number are far narrower
// than a digit.
func (p *picture) row(id string, top float64) strip {
	return strip{id, ledgerRight, top, min(22, ledgerRoom/float64(2*p.n))}
}

func (s strip) middle() float64 { return s.top + boxHeight/2 }

// writeNumber writes digits in their columns, or else the two ends of a long number.
func (p *picture) writeNumber(pen draw.Pen, role scene.Role, s strip, digits string, skipped, kept int) {
	if p.boxed() {
		s.write(pen, role, digits, skipped)
		return
	}
	pen.Text(s.id, role, figure.Elided(digits, kept).Markup(), scene.Pt(s.span(skipped, 0).Max.X-6, s.middle()), draw.Right)
}

// name writes a row's name faintly until its step, and then with its working.
func (p *picture) name(s strip, step int, name, working string) {
	at := scene.Pt(margin, s.middle())
	p.panel.During(scene.Blank, step-1).Text(s.id, scene.Note, "$"+name+"$", at, draw.Left)
	appear(p.panel, step, func(pen draw.Pen, role scene.Role) { pen.Text(s.id, role, "$"+name+working+"$", at, draw.Left) })
}

func (p *picture) rule(y float64) {
	p.panel.Always().Line("rule", scene.Rule, scene.Pt(margin, y), scene.Pt(ledgerRight, y))
}

// drawSubtraction sets the three products as a subtraction in columns.
func (p *picture) drawSubtraction() {
	const kept, longWidth = 6, 120
	minusAt := p.row("", 0).span(0, len(p.p)).Min.X - 10
	if !p.boxed() {
		minusAt = ledgerRight - longWidth - 10
	}
	times := func(u, v string) string { return "=" + string(p.short(u)+`\times`+p.short(v)) }
	for i, line := range []struct {
		id, name, working, value string
		step                     int
	}{
		{"p", "p=(a+b)(c+d)", times(p.sumX, p.sumY), p.p, p.at.product},
		{"z2", "z_2=ac", times(p.a, p.c), p.z2, p.at.high},
		{"z0", "z_0=bd", times(p.b, p.d), p.z0, p.at.low},
		{"z1", "z_1=ad+bc", "=p-z_2-z_0", p.z1, p.at.subtract},
	} {
		s := p.row(line.id, subtractionTop+float64(i)*rowPitch+float64(i/3*5))
		if margin+p.canvas.TextWidth("$"+line.name+line.working+"$", draw.TextSize) > minusAt-10 {
			line.working = ""
		}
		p.name(s, line.step, line.name, line.working)
		appear(p.panel, line.step, func(pen draw.Pen, role scene.Role) { p.writeNumber(pen, role, s, line.value, 0, kept) })
		if i == 1 || i == 2 {
			appear(p.panel, p.at.subtract, func(pen draw.Pen, role scene.Role) {
				pen.Text(s.id, role, "−", scene.Pt(minusAt, s.middle()), draw.Centre)
			})
		}
	}
	p.rule(subtractionTop + 3*rowPitch + 3)
}

// drawSum sets the shifted coefficients as an addition in columns.
func (p *picture) drawSum() {
	const kept = 6
	var terms []string
	columns := len(p.absProduct)
	for i, term := range []struct {
		name, value string
		tone        scene.Role
		room        int // the most digits that it can have
	}{
		{`z_2\cdot` + string(power(2*p.Split)), p.z2, outerTone, 2 * p.high()},
		{`z_1\cdot` + string(power(p.Split)), p.z1, middleTone, p.n + 1},
		{"z_0", p.z0, outerTone, 2 * p.Split},
	} {
		s, shift, pen := p.row(fmt.Sprint("term", 2-i), sumTop+float64(i)*(rowPitch+1)), (2-i)*p.Split, p.panel.From(p.at.shift)
		if p.boxed() {
			term.room = len(term.value)
			s.write(pen, scene.Note, strings.Repeat("0", shift), 0)
		} else if shift > 0 {
			pen.Small().Text(s.id, scene.Note, p.words("zeros", "zeros", figure.Grouped(shift)), scene.Pt(s.span(0, shift).Min.X+6, s.middle()).Snap(), draw.Left)
		}
		box := s.span(shift, term.room)
		box.Min.Y, box.Max.Y = box.Min.Y+2, box.Max.Y-2
		pen.Rect(s.id, term.tone, box.Snap())
		p.name(s, p.at.shift, term.name, "")
		appear(p.panel, p.at.shift, func(pen draw.Pen, role scene.Role) { p.writeNumber(pen, role, s, term.value, shift, kept) })
		terms, columns = append(terms, term.value+strings.Repeat("0", shift)), max(columns, shift+term.room)
	}
	total := p.row("product", sumTop+3*(rowPitch+1)+10)
	p.rule(total.top - 7)
	for i := 1; i <= 2; i++ {
		at := scene.Pt(total.span(0, columns).Min.X-10, sumTop+float64(i)*(rowPitch+1)+boxHeight/2)
		appear(p.panel, p.at.add, func(pen draw.Pen, role scene.Role) { pen.Text("plus", role, "+", at.Snap(), draw.Centre) })
	}
	if p.boxed() {
		p.drawCarries(terms)
	} else {
		p.panel.From(1).Footnote(p.words("elided", "lx", figure.Grouped(len(p.absX)), "ly", figure.Grouped(len(p.absY))))
	}
	p.drawProduct(total)
}

func (p *picture) drawCarries(terms []string) {
	s, pen := p.row("carries", sumTop-19), p.panel.From(p.at.add).Small()
	for column, carry := range carries(terms...) {
		if carry > 0 {
			s.write(pen, scene.Note, fmt.Sprint(carry), column)
			pen.Text(s.id, scene.Note, p.words("carries"), scene.Pt(margin, s.middle()), draw.Left)
		}
	}
}

func (p *picture) drawProduct(s strip) {
	const kept = 14
	box, pen := s.span(0, len(p.absProduct)), p.panel.From(p.at.add)
	if !p.boxed() {
		box = s.span(0, 2*p.n).Snap()
	}
	at := scene.Pt(margin, s.middle())
	p.panel.During(scene.Blank, p.at.add-1).Text(s.id, scene.Note, "$xy$", at, draw.Left)
	pen.Text(s.id, scene.AnswerLabel, "$xy$", at, draw.Left)
	pen.Rect(s.id, scene.AnswerPiece, box)
	p.writeNumber(pen, scene.AnswerLabel, s, p.absProduct, 0, kept)
	if p.Product.Sign() < 0 {
		pen.Text(s.id, scene.AnswerLabel, "−", scene.Pt(box.Min.X-10, s.middle()), draw.Centre)
	}
}
