package hull

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// A level is a row of the table: the state after some steps.
type level struct {
	name           string
	vertices, left int
	step           int
}

// drawLevelByLevel splits all the chords of one depth in a step.
func (p *picture) drawLevelByLevel() {
	if p.flat() {
		return
	}
	const chordStep = 3
	levels := []level{{p.say("chord-row"), len(p.rim), p.left(), chordStep}}
	for depth := 1; depth <= mostLevels && p.left() > 0; depth++ {
		step := p.drawLevel(depth)
		levels = append(levels, level{fmt.Sprint(depth), len(p.rim), p.left(), step})
	}
	if left, corners := p.left(), len(p.Pivots)+2; left > 0 {
		step := p.canvas.Step("", words.Say("deeper", "left", figure.Grouped(left), "more", figure.Grouped(corners-len(p.rim))))
		p.canvas.Running("halves")
		p.show(step, focus{})
		levels = append(levels, level{p.say("deeper-row"), corners, 0, step})
	}
	if p.onEdges() > 0 { // they come back in the next step
		levels = append(levels, level{p.say("kept-row"), len(p.Vertices), 0, levels[len(levels)-1].step + 1})
	}
	p.drawLevelTable(levels)
}

// left counts the points outside the polygon so far.
func (p *picture) left() (count int) {
	for _, c := range p.rim {
		count += c.outside
	}
	return count
}

func (p *picture) drawLevel(depth int) (step int) {
	open := slices.DeleteFunc(slices.Clone(p.rim), func(c *chord) bool { return c.outside == 0 })
	var f focus
	for _, c := range open {
		f.points = append(f.points, c.pivot)
	}
	name := ""
	if depth == 1 {
		name = "triangle"
		narration := words.Say("farthest-one-side", "p", p.located("p", open[0].pivot))
		if len(open) == 2 {
			narration = words.Say("farthest-both", "p", p.located("p", open[0].pivot), "q", p.located("q", open[1].pivot))
		}
		pen := p.show(p.canvas.KeyStep("farthest", narration), focus{points: f.points, chords: []*chord{p.upper}})
		p.canvas.Running("pivot")
		for i, c := range open {
			p.drawHeight(pen, c)
			p.tag(pen, scene.ActiveLabel, []figure.Maths{"p", "q"}[i], c.pivot)
		}
	}
	before := p.left()
	for _, c := range open {
		p.split(c)
		p.settle(c.halves...)
	}
	step = p.canvas.KeyStepIf(depth <= 2, name, words.Say("level", "level", depth, "pivots", len(open), "dropped", figure.Grouped(before-len(open)-p.left()), "left", figure.Grouped(p.left())))
	p.canvas.Running("triangle") // of many calls at once, so there is no one stack
	p.drawTriangles(p.show(step, f), open...)
	return step
}

// drawLevelTable shows how the vertices grow and the points outside dwindle.
func (p *picture) drawLevelTable(levels []level) {
	number := func(n int) string { return figure.Grouped(n).Markup() }
	columns := []draw.Column{
		{Heading: p.say("level-heading"), Width: 42, Align: draw.Left},
		{Heading: p.say("vertices-heading"), Width: 70, Align: draw.Right},
		{Heading: p.say("left-heading"), Width: 84, Align: draw.Right},
	}
	height := draw.RowHeight*draw.SmallSize*float64(len(levels)+2) + 3
	top := max(p.view.Frame.Centre().Y-(height+noteRoom/2)/2, 4)
	panel := p.canvas.Panel("levels", 212, top+height+10)
	panel.From(levels[1].step).Footnote(p.say("level-note"))
	rows := []draw.Row{{Role: scene.Label, Cells: []string{p.say("start-row"), "0", number(len(p.points))}}}
	table := func(pen draw.Pen, rows []draw.Row) { pen.Small().Table("levels", scene.Pt(10, top), columns, rows) }
	table(panel.Always(), rows)
	for _, l := range levels {
		cells := []string{l.name, number(l.vertices), number(l.left)}
		table(panel.At(l.step), append(slices.Clone(rows), draw.Row{Role: scene.ActiveLabel, Cells: cells}))
		rows = append(rows, draw.Row{Role: scene.Label, Cells: cells})
		table(panel.From(l.step+1), rows)
	}
}
