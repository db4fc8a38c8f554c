package tromino

import (
	"fmt"

	"github.com/cleave/cleave/algos/tromino"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	boardSize    = 360.0
	largestCell  = 60.0
	fewestPixels = 3.4 // across a cell that is drawn
	maxNumberedK = 4
	pull         = 8.0 // how far each quadrant moves out
)

// A board is a tiling as drawn. Where cells would be too small to see, a drawn cell is a block of
// them: the tiling of a coarser board is made of whole pieces of the finer one.
type board struct {
	*tiling
	canvas *figure.Canvas
	panel  *draw.Panel

	real    grid // of the board's own cells
	drawn   grid // of the blocks
	block   int  // the side of a block, in cells
	shownK  int
	shown   []tromino.Piece // in blocks
	apartAt int             // the step in which the quadrants part
}

func (t *tiling) draw(canvas *figure.Canvas) {
	b := newBoard(t, canvas)
	b.drawOpening()
	if t.k <= maxStepwiseK {
		b.drawPieceByPiece()
	} else {
		b.drawLevelByLevel()
	}
	tiled := canvas.KeyStep("tiled", words.Say("tiled", "k", t.k, "cells", t.side()*t.side()-1, "count", len(t.pieces)))
	b.drawBoard(tiled)
	last := tiled
	if t.query {
		last = b.drawQuery()
		b.summary(b.panel.At(last), scene.AnswerLabel, t.answer())
	}
	b.summary(b.panel.At(tiled), scene.Label, words.Say("count", "k", t.k, "count", len(t.pieces)))
	if b.block > 1 {
		b.panel.From(1).Footnote(canvas.Words(words.Say("blocks", "block", b.block, "pieces", b.block*b.block)))
		b.drawDetail(tiled, last)
	}
}

func newBoard(t *tiling, canvas *figure.Canvas) *board {
	b := &board{tiling: t, canvas: canvas, shownK: t.k, shown: t.pieces}
	size := min(boardSize, largestCell*float64(t.side()))
	for units := float64(scene.MaxPanelWidth); size/float64(int(1)<<b.shownK)*canvas.Resolution(units) < fewestPixels; b.shownK-- {
		units = scene.MaxPanelWidth + scene.Gap + detailWidth
	}
	b.block = 1 << (t.k - b.shownK)
	if b.block > 1 {
		b.shown, _ = tromino.Tile(b.shownK, b.blockOf(t.hole), nil) // a smaller case of one that worked
	}
	// The summary beneath a small board is wider than the board.
	width := max(size+60, 300)
	origin := scene.Pt((width-size)/2, 30)
	if t.side() > 64 { // the rows' numbers are longer
		origin.X += 10
	}
	b.panel = canvas.Panel("board", width, origin.Y+size+42)
	b.real = grid{origin, size / float64(t.side())}
	b.drawn = grid{origin, b.real.cell * float64(b.block)}
	return b
}

func (b *board) blockOf(c tromino.Cell) tromino.Cell {
	return tromino.Cell{Row: c.Row / b.block, Col: c.Col / b.block}
}

func (b *board) frame() scene.Rect { return b.real.box(tromino.Cell{}, b.side()) }

func (b *board) summary(pen draw.Pen, role scene.Role, message figure.Message) {
	at := scene.Pt(b.frame().Centre().X, b.frame().Max.Y+24)
	if markup := b.canvas.Words(message); b.canvas.TextWidth(markup, draw.TextSize) > b.panel.Width-40 {
		pen = pen.Small()
	}
	pen.Text("summary", role, b.canvas.Words(message), at, draw.Centre)
}

// drawBoard draws the frame, the hole and the numbers in every step but the one that parts them.
func (b *board) drawBoard(tiled int) {
	whole := func(last int) []draw.Pen {
		if b.apartAt == 0 {
			return []draw.Pen{b.panel.During(scene.Blank, last)}
		}
		return []draw.Pen{b.panel.During(scene.Blank, b.apartAt-1), b.panel.During(b.apartAt+1, last)}
	}
	for _, pen := range whole(tiled - 1) {
		b.drawn.lines(pen, tromino.Cell{}, 1<<b.shownK)
	}
	for _, pen := range whole(tiled + b.k + 1) {
		b.real.border(pen, b.problem)
		b.drawHole(pen, b.drawn)
		if b.query {
			b.drawAsked(pen)
		}
	}
}

func (b *board) drawHole(pen draw.Pen, g grid) {
	face := g.face(b.blockOf(b.hole))
	g.pen(pen).Rect("hole", scene.Solid, face)
	if g.cell < 8 {
		pen.Circle("hole", scene.Settled, face.Centre(), 7)
	}
}

func (b *board) drawAsked(pen draw.Pen) {
	if b.real.cell >= 10 {
		b.real.ring(pen, "cell", scene.ActiveRing, b.cell)
		return
	}
	centre := b.real.centre(b.cell)
	pen.Circle("cell", scene.ActiveRing, centre, min(10, b.frame().Inset(-5).Max.Sub(centre).X, centre.Sub(b.frame().Inset(-5).Min).X, centre.Sub(b.frame().Inset(-5).Min).Y))
}

// settle draws a piece as laid from a step on, skipping the step that parts the board.
func (b *board) settle(index, from int) {
	piece := b.shown[index]
	b.drawn.piece(b.panel.From(from), pieceID(index), scene.Tone(height(piece)), piece)
	b.numberPiece(b.panel.From(from), index)
}

func (b *board) numberPiece(pen draw.Pen, index int) {
	if b.k <= maxNumberedK {
		size := min(max(0.38*b.drawn.cell, draw.SmallSize), draw.LargeSize)
		pen.Size(scene.Snap(size)).Text(pieceID(index), scene.Label, fmt.Sprint(index+1), b.drawn.centre(b.shown[index].Elbow), draw.Centre)
	}
}

func pieceID(index int) string { return fmt.Sprint("piece", index+1) }
