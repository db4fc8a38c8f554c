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
func (p picture) row(id string, top float64) strip {
	return strip{id, ledgerRight, top, min(22, ledgerRoom/float64(2*p.n))}
}

func (s strip) middle() float64 { return s.top + boxHeight/2 }

// writeNumber writes digits in their columns, or else the two ends of a long number.
func (p picture) writeNumber(role scene.Role, s strip, digits string, skipped, kept int) {
	if p.boxed() {
		s.write(p.pen, role, digits, skipped)
		return
	}
	p.pen.Text(s.id, role, figure.Elided(digits, kept).Markup(), scene.Pt(s.span(skipped, 0).Max.X-6, s.middle()), draw.Right)
}

// writeRow writes a row's name faintly until its stage, and then with its working and its number.
func (p picture) writeRow(s strip, found stage, name, working, digits string, skipped int) {
	const kept = 6
	at := scene.Pt(margin, s.middle())
	if p.stage < found {
		p.pen.Text(s.id, scene.Note, "$"+name+"$", at, draw.Left)
		return
	}
	p.pen.Text(s.id, p.ink(found), "$"+name+working+"$", at, draw.Left)
	p.writeNumber(p.ink(found), s, digits, skipped, kept)
}

func (p picture) rule(y float64) {
	p.pen.Line("rule", scene.Rule, scene.Pt(margin, y), scene.Pt(ledgerRight, y))
}

// drawSubtraction sets the three products as a subtraction in columns.
func (p picture) drawSubtraction() {
	const longWidth = 120
	minusAt := p.row("", 0).span(0, len(p.p)).Min.X - 10
	if !p.boxed() {
		minusAt = ledgerRight - longWidth - 10
	}
	times := func(u, v string) string { return "=" + string(p.short(u)+`\times`+p.short(v)) }
	for i, line := range []struct {
		id, name, working, value string
		found                    stage
	}{
		{"p", "p=(a+b)(c+d)", times(p.sumX, p.sumY), p.p, sumsProduct},
		{"z2", "z_2=ac", times(p.a, p.c), p.z2, highProduct},
		{"z0", "z_0=bd", times(p.b, p.d), p.z0, lowProduct},
		{"z1", "z_1=ad+bc", "=p-z_2-z_0", p.z1, subtracted},
	} {
		s := p.row(line.id, subtractionTop+float64(i)*rowPitch+float64(i/3*5))
		if margin+p.canvas.TextWidth("$"+line.name+line.working+"$", draw.TextSize) > minusAt-10 {
			line.working = ""
		}
		p.writeRow(s, line.found, line.name, line.working, line.value, 0)
		if takenAway := i == 1 || i == 2; takenAway && p.stage >= subtracted {
			p.pen.Text(s.id, p.ink(subtracted), "−", scene.Pt(minusAt, s.middle()), draw.Centre)
		}
	}
	p.rule(subtractionTop + 3*rowPitch + 3)
}

// drawSum sets the shifted coefficients as an addition in columns.
func (p picture) drawSum() {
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
		s, shift := p.row(fmt.Sprint("term", 2-i), sumTop+float64(i)*(rowPitch+1)), (2-i)*p.Split
		if p.boxed() {
			term.room = len(term.value)
		}
		p.writeRow(s, shifted, term.name, "", term.value, shift)
		if p.stage >= shifted {
			p.drawShift(s, term.tone, shift, term.room)
		}
		columns = max(columns, shift+term.room)
	}
	total := p.row("product", sumTop+3*(rowPitch+1)+10)
	p.rule(total.top - 7)
	if !p.boxed() && p.stage != blank {
		p.pen.Footnote(p.canvas.Say("elided", "lx", figure.Grouped(len(p.absX)), "ly", figure.Grouped(len(p.absY))))
	}
	if p.stage < added {
		p.pen.Text(total.id, scene.Note, "$xy$", scene.Pt(margin, total.middle()), draw.Left)
		return
	}
	for i := 1; i <= 2; i++ {
		at := scene.Pt(total.span(0, columns).Min.X-10, sumTop+float64(i)*(rowPitch+1)+boxHeight/2)
		p.pen.Text("plus", p.ink(added), "+", at.Snap(), draw.Centre)
	}
	if p.boxed() {
		p.drawCarries()
	}
	p.drawProduct(total)
}

// drawShift boxes a coefficient, and writes the zeros after it.
func (p picture) drawShift(s strip, tone scene.Role, shift, room int) {
	if p.boxed() {
		s.write(p.pen, scene.Note, strings.Repeat("0", shift), 0)
	} else if shift > 0 {
		at := scene.Pt(s.span(0, shift).Min.X+6, s.middle()).Snap()
		p.pen.Small().Text(s.id, scene.Note, p.canvas.Say("zeros", "zeros", figure.Grouped(shift)), at, draw.Left)
	}
	box := s.span(shift, room)
	box.Min.Y, box.Max.Y = box.Min.Y+2, box.Max.Y-2
	p.pen.Rect(s.id, tone, box.Snap())
}

func (p picture) drawCarries() {
	s, terms := p.row("carries", sumTop-19), p.shifted()
	for column, carry := range carries(terms[:]...) {
		if carry > 0 {
			s.write(p.pen.Small(), scene.Note, fmt.Sprint(carry), column)
			p.pen.Small().Text(s.id, scene.Note, p.canvas.Say("carries"), scene.Pt(margin, s.middle()), draw.Left)
		}
	}
}

func (p picture) drawProduct(s strip) {
	const kept = 14
	box := s.span(0, len(p.absProduct))
	if !p.boxed() {
		box = s.span(0, 2*p.n).Snap()
	}
	p.pen.Text(s.id, scene.AnswerLabel, "$xy$", scene.Pt(margin, s.middle()), draw.Left)
	p.pen.Rect(s.id, scene.AnswerPiece, box)
	p.writeNumber(scene.AnswerLabel, s, p.absProduct, 0, kept)
	if p.Product.Sign() < 0 {
		p.pen.Text(s.id, scene.AnswerLabel, "−", scene.Pt(box.Min.X-10, s.middle()), draw.Centre)
	}
}
