package tromino

import (
	"github.com/cleave/cleave/algos/tromino"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

const (
	detailWidth = 232
	detailCell  = 30
	detailSide  = 4 // cells; pieces reach one further on each side
)

// drawDetail magnifies the real pieces round the cell asked about, or else round the hole.
func (b *board) drawDetail(tiled, last int) {
	focus, title := b.hole, "near-hole"
	if b.query {
		focus, title = b.cell, "near-cell"
	}
	start := func(v int) int { return min(max(v-detailSide/2, 0), b.side()-detailSide) }
	corner := tromino.Cell{Row: start(focus.Row), Col: start(focus.Col)}
	topLeft := scene.Pt(72, 90)
	g := grid{topLeft.Sub(scene.Pt(float64(corner.Col), float64(corner.Row)).Scale(detailCell)), detailCell}
	window := g.box(corner, detailSide)

	panel := b.canvas.Panel("detail", detailWidth, window.Max.Y+detailCell+8)
	always, empty := panel.Always(), panel.During(scene.Blank, tiled-1)
	always.Small().Text("title", scene.Label, b.canvas.Words(words.Say(title, "cell", b.value(focus))), scene.Pt(window.Centre().X, 17), draw.Centre)
	g.number(always, focus, b.base, topLeft.X-detailCell-5, topLeft.Y-detailCell-10)
	g.lines(empty, corner, detailSide)
	empty.Rect("window", scene.Grid, window)
	for i := range detailSide * detailSide {
		c := tromino.Cell{Row: corner.Row + i/detailSide, Col: corner.Col + i%detailSide}
		if piece, err := tromino.PieceAt(b.k, b.hole, c, nil); err == nil {
			g.piece(panel.From(tiled), "piece", scene.Tone(height(piece)), piece)
		} else {
			always.Rect("hole", scene.Solid, g.face(c))
		}
	}
	if b.query {
		g.ring(always, "cell", scene.ActiveRing, b.cell)
		g.answer(panel.At(last), b.found, b.cell)
	}
}
