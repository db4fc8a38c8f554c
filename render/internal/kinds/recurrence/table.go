package recurrence

import (
	"fmt"
	"strconv"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/table"
)

const (
	cellSize  = 14.0
	barLength = 72.0
	barHeight = 14.0
)

// A ledger is the table's panel: each level with its nodes, their size, its cost and a bar, and then the total.
type ledger struct {
	*picture
	view   *table.View
	panel  *draw.Panel
	rows   []table.Row
	shares []float64
}

func (p *picture) fitLedger() *ledger {
	l := &ledger{picture: p, shares: p.bars()}
	for i := range leafLevel + 1 {
		level := p.level(i)
		cells := []string{inMaths(level.name), inMaths(level.nodes), inMaths(level.size), inMaths(level.cost)}
		if i == leafLevel {
			cells[0] = p.canvas.Say("row-leaves")
		}
		l.rows = append(l.rows, table.Row{Key: strconv.Itoa(i), Cells: cells})
	}
	column := func(name string, align draw.Align) table.Column {
		return table.Column{Heading: p.canvas.Say("column-" + name), Align: align}
	}
	layout := table.Layout{ID: "levels", Size: cellSize, Gap: 12, RowHeight: rowPitch, Columns: []table.Column{
		column("level", draw.Centre), column("nodes", draw.Centre), column("size", draw.Centre), column("cost", draw.Right),
		{Least: barLength},
	}}
	layout.MinWidth = p.canvas.TextWidth(p.answer().Markup(), draw.TextSize) + 48
	l.view = table.Fit(p.canvas, layout, l.state(summed))
	return l
}

func (l *ledger) addPanel() {
	l.panel = l.view.AddPanel(0)
	first, _ := l.view.Row(l.state(summed), "0")
	l.view.Place(l.panel, l.view.Bounds().Min.Shift(0, rowY(0)-first.Centre().Y))
	l.panel.Height = l.view.Bounds().Max.Y + 34
}

func (l *ledger) state(at stage) (state table.State) {
	for i, row := range l.rows {
		if at == unsolved {
			row.Cells = row.Cells[:1]
		} else if stage(i) > at {
			break
		}
		row.Status = at.status(i)
		state.Rows = append(state.Rows, row)
	}
	return state
}

func (l *ledger) draw(frame story.Frame, at stage) {
	pen, state, box := frame.Pen(l.panel), l.state(at), l.view.Bounds()
	l.view.Draw(frame, state)
	for i, row := range state.Rows {
		if at != unsolved && (l.f != nil || i == leafLevel) {
			cell, _ := l.view.Cell(state, row.Key, len(row.Cells))
			l.drawBar(pen, at, i, cell)
		}
	}
	left := scene.Pt(box.Min.X, box.Max.Y)
	pen.Line("rule", scene.Rule, left, box.Max)
	pen.Small().Text("total", scene.Note, l.canvas.Say("row-total"), left.Shift(0, 18), draw.Left)
	if at == summed {
		answer, size := l.answer().Markup(), draw.LargeSize
		for size > draw.SmallSize && l.canvas.TextWidth(answer, size) > box.Width()-36 {
			size--
		}
		pen.Size(size).Text("answer", scene.AnswerLabel, answer, box.Max.Shift(0, 18), draw.Right)
	}
}

func (l *ledger) drawBar(pen draw.Pen, at stage, row int, cell scene.Rect) {
	const sliver = 0.3
	id := fmt.Sprint("bar", row)
	bar := scene.Box(cell.Min.X, cell.Centre().Y-barHeight/2, max(float64(l.shares[row]*cell.Width()), sliver), barHeight)
	switch {
	case at == stage(row):
		pen.Thin(0.6).Rect(id, scene.ActivePiece, bar)
	case at == summed && l.dominates(row):
		pen.Rect(id, scene.Tone4, bar)
		pen.Thin(0.75).Rect(id, scene.Answer, bar)
	default:
		pen.Rect(id, scene.Tone1, bar)
	}
}
