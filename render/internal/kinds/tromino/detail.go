package tromino

import (
	"github.com/cleave/cleave/algos/tromino"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/story"
)

const (
	detailWidth = 232
	detailCell  = 30
	detailSide  = 4 // cells; pieces reach one further on each side
)

// detail returns what magnifies the real pieces round the cell asked about, or else round the hole, where the board shows only blocks.
func (b *board) detail() func(story.Frame, stage) {
	if b.block == 1 {
		return func(story.Frame, stage) {}
	}
	focus, title := b.hole, "near-hole"
	if b.query {
		focus, title = b.cell, "near-cell"
	}
	cells, topLeft := b.real.Whole().Window(focus.Row, focus.Col, detailSide), scene.Pt(72, 90)
	g := newFloor(topLeft.Sub(scene.Pt(float64(cells.Left), float64(cells.Top)).Scale(detailCell)), b.side(), detailCell)
	window := g.Box(cells)

	panel := b.canvas.Panel("detail", detailWidth, window.Max.Y+detailCell+8)
	always, heading := story.Always.Pen(panel), b.canvas.Say(title, "cell", b.value(focus))
	always.Small().Text("title", scene.Label, heading, scene.Pt(window.Centre().X, 17), draw.Centre)
	g.NumberRow(always, focus.Row, b.base, topLeft.X-detailCell-5)
	g.NumberColumn(always, focus.Col, b.base, topLeft.Y-detailCell-10)
	g.ring(always.If(b.query), "cell", scene.ActiveRing, focus)
	return func(frame story.Frame, at stage) {
		pen := frame.Pen(panel)
		g.rule(pen.If(!at.tiled), cells)
		pen.If(!at.tiled).Rect("window", scene.Grid, window)
		for row, col := range cells.Cells() {
			c := tromino.Cell{Row: row, Col: col}
			if piece, err := tromino.PieceAt(b.k, b.hole, c, nil); err == nil {
				g.piece(pen.If(at.tiled), "piece", scene.Tone(height(piece)), piece)
			} else {
				pen.Rect("hole", scene.Solid, g.face(c))
			}
		}
		if at.answered {
			g.answer(pen, b.found, b.cell)
		}
	}
}
