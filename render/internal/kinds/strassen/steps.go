package strassen

import (
	"cmp"
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/table"
)

const (
	mainWidth = scene.MaxPanelWidth
	margin    = 8
	// costHeight holds the table of operations.
	costHeight = 76
)

// A stage is a part of the outermost call.
type stage int

const (
	asked stage = iota
	padding
	cutting
	multiplying
	summing
	finished
)

// A state is all that a step shows: a stage, and in it one of the seven products or of the four sums.
type state struct {
	stage stage
	index int
}

// status says how far a product or a sum has got.
func (s state) status(of stage, index int) draw.State {
	order := cmp.Or(cmp.Compare(s.stage, of), cmp.Compare(s.index, index))
	return [...]draw.State{draw.Pending, draw.Active, draw.Settled}[1+order]
}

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
	if s.Side > 1 {
		p.layRows()
		p.main.Height = p.rows.Bounds().Max.Y + costHeight
		p.sums = canvas.Panel("sums", sumsWidth, p.main.Height)
	}
	p.show(story.Blank, state{})
	s.script(canvas).Play(p.show)
}

func (s *solution) script(canvas *figure.Canvas) *story.Script[state] {
	script, outermost := &story.Script[state]{Canvas: canvas}, fmt.Sprintf("multiply(%d×%[1]d)", s.Side)
	script.Add(story.Step{Name: "matrices", Says: s.question()}, state{})
	if s.Side == 1 {
		base := story.Step{Name: "product", Says: words.Say("base", "result", s.result()), Hook: "numbers", Calls: []string{outermost}}
		script.Add(base, state{stage: finished})
		return script
	}
	if s.padded() {
		script.Add(story.Step{Name: "pad", Says: words.Say("pad", "side", s.Side)}, state{stage: padding})
	}
	add := func(name string, key bool, m *story.Moment, sentence figure.Message, shows state) {
		within := map[string]string{"quarter": "products", "combine": "combine"}[m.Call.Label]
		script.Add(story.Step{Name: name, Key: key, Says: sentence, Hook: m.Label, Calls: []string{outermost, within}}, shows)
	}
	products, combine := s.run.Calls[0], s.run.Calls[1]
	add("quarters", true, products.First, words.Say("quarters-"+s.units(), "half", s.half()), state{stage: cutting})
	// The first and last products, and the first sum, stand for the rest in print.
	for i := range recipes {
		m := products.Find(productName(i))
		add(m.Label, i == 0 || i == len(recipes)-1, m, s.productFound(i, m.Args[0]), state{multiplying, i})
	}
	for q := range combinations {
		add(quarterName(q), q == 0, combine.Find(quarterName(q)), s.quarterFound(q), state{summing, q})
	}
	script.Add(story.Step{Name: "product", Says: s.conclusion()}, state{stage: finished})
	return script
}

func (p *picture) show(frame story.Frame, now state) {
	pen := frame.Pen(p.main)
	p.drawEquation(pen, now)
	if p.Side > 1 {
		p.drawRows(frame, now)
		p.drawSums(frame, now)
	}
	if p.Side > 1 && now.stage == finished {
		p.drawCosts(frame)
	}
	if now.stage != asked {
		for _, note := range p.notes() {
			pen.Footnote(p.canvas.Say(note, "a", shape(p.a), "b", shape(p.b), "c", shape(p.Product), "half", p.half()))
		}
	}
}

func (p *picture) drawCosts(frame story.Frame) {
	row := func(status draw.State, name string, c cost) table.Row {
		cells := []string{p.canvas.Say(name), figure.Grouped(c.multiplications).Markup(), figure.Grouped(c.additions).Markup()}
		return table.Row{Status: status, Cells: cells}
	}
	rival := "row-schoolbook"
	if p.padded() {
		rival = "row-unpadded"
	}
	costs := table.State{Rows: []table.Row{
		row(draw.Answer, "row-strassen", cost{p.Multiplications, p.Additions}), row(draw.Settled, rival, p.schoolbook()),
	}}
	columns := []table.Column{
		{}, {Heading: p.canvas.Say("multiplications"), Align: draw.Right}, {Heading: p.canvas.Say("additions"), Align: draw.Right},
	}
	view := table.Fit(p.canvas, table.Layout{ID: "costs", Columns: columns, MinWidth: 300}, costs)
	view.Place(p.main, scene.Pt((mainWidth-view.Width)/2, p.rows.Bounds().Max.Y+8))
	view.Draw(frame, costs)
}

// notes returns the ids of the footnotes, which say what was added and what is left out.
func (p *picture) notes() (notes []string) {
	switch {
	case p.Side == 1:
		notes = append(notes, "note-base")
	case p.padded() && p.symbolic && p.fills(p.Product):
		notes = append(notes, "note-padded-only")
	case p.padded() && p.symbolic:
		notes = append(notes, "note-padded")
	case p.padded():
		notes = append(notes, "note-shaded")
	}
	switch {
	case p.Side > maxWrittenSide:
		notes = append(notes, "note-blocks")
	case p.symbolic:
		notes = append(notes, "note-long")
	case p.Side > 1 && p.rows.detail == noValue:
		notes = append(notes, "note-long-products")
	}
	return notes
}
