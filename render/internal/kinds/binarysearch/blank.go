package binarysearch

import (
	"fmt"
	"math/bits"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
)

// A blank is the array, and for each key an empty table to trace the search in.
type blank struct {
	labels, keys []string
	base         int
}

func (b blank) draw(canvas *figure.Canvas) {
	const gutter = 20.0
	panel := canvas.Panel("blank", scene.MaxPanelWidth, 0)
	top := b.drawArray(canvas, panel) + 22
	room := panel.Width - 2*edge
	width := min(260, (room+gutter)/float64(max(len(b.keys), 1))-gutter)
	left := (panel.Width + gutter - float64(float64(len(b.keys))*(width+gutter))) / 2
	for i, key := range b.keys {
		corner := scene.Pt(left+float64(float64(i)*(width+gutter)), top)
		panel.Always().Text("heading", scene.Label, canvas.Words(words.Say("heading", "key", key)), corner.Shift(width/2, 0), draw.Centre)
		panel.Height = b.drawTable(panel.Always(), corner.Shift(0, 14), width) + 8
	}
}

// drawArray sets the items under their indices, in as few lines as will hold them, and returns the bottom.
func (b blank) drawArray(canvas *figure.Canvas, panel *draw.Panel) (bottom float64) {
	const pitch = array.CellHeight + 26
	var cells array.Cells
	n, across := len(b.labels), 0
	for lines, fits := 1, false; !fits && across != 1; lines++ {
		across = (n + lines - 1) / lines
		cells, fits = array.Fit(canvas, b.labels, (panel.Width-2*edge)/float64(across))
		fits = fits && across <= mostCells
	}
	left, pen := (panel.Width-float64(float64(across)*cells.Width))/2, panel.Always()
	for i, label := range b.labels {
		cell := cells.Span(scene.Pt(left, 24+float64(float64(i/across)*pitch)), i%across, i%across)
		pen.Rect("cell", scene.Cell, cell)
		pen.Small().Text("index", scene.Note, fmt.Sprint(i+b.base), cell.Centre().Shift(0, -24), draw.Centre)
		cells.Write(pen, scene.Label, label, cell)
		bottom = cell.Max.Y
	}
	panel.Height = bottom + 8
	return bottom
}

// drawTable has a row for each probe of the longest search and one for crossed pointers, whatever the key.
func (b blank) drawTable(pen draw.Pen, corner scene.Point, width float64) (bottom float64) {
	const rowHeight = 24.0
	headings := []string{"$l$", "$r$", "$m$", "$a[m]$"}
	column, rows, boxes := width/float64(len(headings)), bits.Len(uint(len(b.labels)))+1, new(scene.Path)
	for i, heading := range headings {
		cell := scene.Box(corner.X+float64(float64(i)*column), corner.Y, column, rowHeight)
		pen.Rect("column", scene.Tone1, cell)
		pen.Text("column", scene.Label, heading, cell.Centre(), draw.Centre)
		for range rows {
			cell = cell.Move(scene.Pt(0, rowHeight))
			boxes.Rect(cell)
		}
		bottom = cell.Max.Y
	}
	pen.Path("table", scene.Cell, boxes)
	return bottom
}
