package strassen

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	mainWidth = scene.MaxPanelWidth
	margin    = 8
	// costHeight holds the table of operations.
	costHeight = 76
)

// A picture is the equation, the seven products beneath it, and the four sums beside them.
type picture struct {
	*solution
	equation
	rows       productRows
	canvas     *figure.Canvas
	main, sums *draw.Panel
}

func (s *solution) draw(canvas *figure.Canvas) {
	p := &picture{solution: s, canvas: canvas}
	p.equation = p.layEquation()
	p.main = canvas.Panel("products", mainWidth, p.bottom+2*margin)
	p.drawGiven(p.main.During(scene.Blank, 1))
	canvas.Step("matrices", s.question())
	if s.Side == 1 {
		p.drawBaseCase()
	} else {
		p.rows = p.layRows()
		p.main.Height = p.rows.end() + costHeight
		p.sums = canvas.Panel("sums", sumsWidth, p.main.Height)
		p.drawEmptyRows()
		p.replay()
	}
	p.writeNotes()
}

func (p *picture) drawBaseCase() {
	pen := p.main.At(p.canvas.KeyStep("product", words.Say("base", "result", p.result())))
	p.running("numbers")
	for _, i := range []int{matrixA, matrixB} {
		p.drawPadded(pen, i, scene.Tint)
		p.grids[i].entries(pen, matrixID(i), scene.Label, p.centres[i])
	}
	p.drawAnswer(pen)
	p.note(pen, words.Say("note-base"))
}

func (p *picture) running(label string, inner ...string) {
	p.canvas.Running(label, append([]string{fmt.Sprintf("multiply(%d×%[1]d)", p.Side)}, inner...)...)
}

// replay makes a step of each event of the outermost call.
func (p *picture) replay() {
	if p.padded() {
		p.canvas.Step("pad", words.Say("pad", "side", p.Side))
	}
	var cut, products int
	var summed []int // the step of each quarter of C
	for _, event := range p.events {
		switch event.Label {
		case "quarter":
			cut = p.canvas.KeyStep("quarters", words.Say("quarters-"+p.units(), "half", p.half()))
			p.running(event.Label, "products")
		case productName(products):
			p.drawRow(products, p.step(event.Label, p.productFound(products, event.Args[0])))
			p.running(event.Label, "products")
			products++
		case quarterName(len(summed)):
			step := p.step(event.Label, p.quarterFound(len(summed)))
			p.running(event.Label, "combine")
			p.drawSum(len(summed), step)
			p.markRows(p.main.At(step), combinations[len(summed)])
			summed = append(summed, step)
		}
	}
	last := p.canvas.KeyStep("product", p.conclusion())
	p.drawOperands(cut)
	p.drawProduct(cut, summed, last)
	p.drawCosts(p.main.At(last))
}

// step adds the step of a product or a sum. Those that stand for the rest are key frames.
func (p *picture) step(label string, narration figure.Message) int {
	return p.canvas.KeyStepIf(label == "m1" || label == "m7" || label == "c11", label, narration)
}

func (p *picture) drawOperands(cut int) {
	for _, i := range []int{matrixA, matrixB} {
		p.drawPadded(p.main.During(2, cut-1), i, scene.ActiveArea)
		p.drawPadded(p.main.From(cut), i, scene.Tint)
		p.drawCuts(p.main.At(cut), i, scene.ActiveDashed)
		p.drawCuts(p.main.From(cut+1), i, scene.Guide)
		for q := range 4 {
			p.drawQuarter(p.main.From(2), i, q, scene.Label)
		}
	}
}

func (p *picture) drawProduct(cut int, summed []int, last int) {
	p.drawPadded(p.main.During(2, last-1), matrixC, scene.Tint)
	p.drawCuts(p.main.During(cut, last-1), matrixC, scene.Guide)
	for q, step := range summed {
		p.highlight(p.main.At(step), matrixC, q)
		p.drawQuarter(p.main.At(step), matrixC, q, scene.ActiveLabel)
		p.drawQuarter(p.main.During(step+1, last-1), matrixC, q, scene.Label)
	}
	p.drawAnswer(p.main.At(last))
}

func (p *picture) drawCosts(pen draw.Pen) {
	say := func(id string) string { return p.canvas.Words(words.Say(id)) }
	row := func(role scene.Role, name string, c cost) draw.Row {
		return draw.Row{Role: role, Cells: []string{say(name), figure.Grouped(c.multiplications).Markup(), figure.Grouped(c.additions).Markup()}}
	}
	rival := "row-schoolbook"
	if p.padded() {
		rival = "row-unpadded"
	}
	pen.Small().Table("costs", scene.Pt(formulaLeft-30, p.rows.end()+8), []draw.Column{
		{Width: 120},
		{Heading: say("multiplications"), Width: 96, Align: draw.Right},
		{Heading: say("additions"), Width: 84, Align: draw.Right},
	}, []draw.Row{
		row(scene.AnswerLabel, "row-strassen", cost{p.Multiplications, p.Additions}),
		row(scene.Label, rival, p.schoolbook()),
	})
}

func (p *picture) writeNotes() {
	pen := p.main.From(2)
	switch {
	case p.padded() && p.symbolic && p.fills(p.Product):
		p.note(pen, words.Say("note-padded-only", "a", shape(p.a), "b", shape(p.b)))
	case p.padded() && p.symbolic:
		p.note(pen, words.Say("note-padded", "a", shape(p.a), "b", shape(p.b), "c", shape(p.Product)))
	case p.padded():
		p.note(pen, words.Say("note-shaded"))
	}
	switch {
	case p.Side > maxWrittenSide:
		p.note(pen, words.Say("note-blocks", "half", p.half()))
	case p.symbolic:
		p.note(pen, words.Say("note-long"))
	case p.Side > 1 && p.rows.detail == noValue:
		p.note(pen, words.Say("note-long-products"))
	}
}
