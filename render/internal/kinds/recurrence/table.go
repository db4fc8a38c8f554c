package recurrence

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

const (
	cellSize  = 14.0
	columnGap = 13.0
	barLength = 72.0
	barHeight = 14.0
)

// A column is a heading and then a cell for each level, as markup.
type column struct {
	heading string
	cells   [leafLevel + 1]string
	width   float64
}

// A table has the level, its nodes, their size and its cost, and then the bars.
type table struct {
	*picture
	columns [4]column
	width   float64
}

func (p *picture) measureTable() *table {
	t := &table{picture: p}
	for c, name := range []string{"level", "nodes", "size", "cost"} {
		t.columns[c].heading = p.canvas.Words(words.Say("column-" + name))
	}
	for row := range leafLevel + 1 {
		l := p.level(row)
		for c, tex := range []string{l.name, l.nodes, l.size, l.cost} {
			cell := inMaths(tex)
			if tex == "" {
				cell = p.canvas.Words(words.Say("row-leaves"))
			}
			t.columns[c].cells[row] = cell
		}
	}
	for widest := t.measure(); t.width > scene.MaxPanelWidth; widest = t.measure() {
		*widest = `$\cdots$` // its step's sentence has it in full
	}
	t.width = min(max(t.width, p.canvas.TextWidth(p.answer().Markup(), draw.TextSize)+60), scene.MaxPanelWidth)
	return t
}

// measure sets the widths, and returns the widest cell.
func (t *table) measure() (widest *string) {
	t.width = 2*margin + barLength
	most := 0.0
	for i := range t.columns {
		c := &t.columns[i]
		c.width = t.canvas.TextWidth(c.heading, draw.SmallSize)
		for row := range c.cells {
			width := t.canvas.TextWidth(c.cells[row], cellSize)
			if c.width = max(c.width, width); width > most {
				most, widest = width, &c.cells[row]
			}
		}
		t.width += c.width + columnGap
	}
	return widest
}

func (t *table) draw() {
	ruleY := t.bottom() + 20
	panel := t.canvas.Panel("levels", t.width, ruleY+34)
	left, right := margin, t.width-margin
	rule := func(pen draw.Pen, y float64) { pen.Line("rule", scene.Rule, scene.Pt(left, y), scene.Pt(right, y)) }
	rule(panel.Always(), headingY+12)
	rule(panel.Always(), ruleY)
	x := left
	for c, column := range t.columns {
		id, at, align := fmt.Sprint("column", c), x+column.width/2, draw.Centre
		if c == len(t.columns)-1 {
			at, align = x+column.width, draw.Right
		}
		panel.Always().Small().Text(id, scene.Note, column.heading, scene.Pt(at, headingY), align)
		for row, cell := range column.cells {
			place := scene.Pt(at, t.y(row))
			if c == 0 {
				panel.At(scene.Blank).Size(cellSize).Text(id, scene.Label, cell, place, align)
			}
			t.active(panel, row).Size(cellSize).Text(id, scene.ActiveLabel, cell, place, align)
			t.settled(panel, row).Size(cellSize).Text(id, scene.Label, cell, place, align)
		}
		x += column.width + columnGap
	}
	t.drawBars(panel, x-3, right)

	answer, totalY := t.answer().Markup(), ruleY+18
	size := draw.LargeSize
	for size > draw.SmallSize && t.canvas.TextWidth(answer, size) > right-left-36 {
		size--
	}
	panel.Always().Small().Text("total", scene.Note, t.canvas.Words(words.Say("row-total")), scene.Pt(left, totalY), draw.Left)
	panel.From(t.totalAt).Size(size).Text("answer", scene.AnswerLabel, answer, scene.Pt(right, totalY), draw.Right)
}

// y puts the leaves' row midway down a ragged bottom.
func (t *table) y(row int) float64 {
	if row == leafLevel {
		return (rowY(row) + t.bottom()) / 2
	}
	return rowY(row)
}
