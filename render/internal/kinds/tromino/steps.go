package tromino

import (
	"fmt"

	"github.com/cleave/cleave/algos/tromino"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// drawOpening shows the outermost call, which is the whole argument.
func (b *board) drawOpening() {
	b.canvas.KeyStep("board", words.Say("board", "side", b.side(), "hole", b.value(b.hole), "cells", b.side()*b.side()-1))
	outermost := b.calls("tile", b.squares[:1])
	b.canvas.Running("tile", outermost...)
	cut := b.canvas.Step("cuts", words.Say("cuts", "half", b.side()/2, "quadrant", quadrantName(b.pieces[0].Shape)))
	b.canvas.Running("tile", outermost...)
	cuts(b.panel.At(cut), scene.Active, b.frame())
	centre := b.canvas.KeyStep("centre", words.Say("centre", "quadrant", quadrantName(b.pieces[0].Shape)))
	b.canvas.Running("place", outermost...)
	cuts(b.panel.At(centre), scene.Provisional, b.frame())
	b.activate(0, centre)
	if b.k == 1 {
		b.settle(0, centre+1)
		return
	}
	b.apartAt = b.canvas.KeyStep("apart", words.Say("apart", "half", b.side()/2))
	b.canvas.Running("quadrant", outermost...)
	b.drawApart()
	b.settle(0, b.apartAt+1)
}

func quadrantName(q tromino.Shape) figure.Message { return words.Say(fmt.Sprint("quadrant-", int(q))) }

func (b *board) activate(index, step int) {
	b.drawn.piece(b.panel.At(step), pieceID(index), scene.ActivePiece, b.shown[index])
	b.numberPiece(b.panel.At(step), index)
}

func (b *board) drawApart() {
	pen, half := b.panel.At(b.apartAt), 1<<(b.shownK-1)
	moved := func(c tromino.Cell) grid {
		outward := scene.Pt(float64(2*(c.Col/half)-1), float64(2*(c.Row/half)-1))
		return grid{b.drawn.origin.Add(outward.Scale(pull)), b.drawn.cell}
	}
	for _, corner := range []tromino.Cell{{}, {Col: half}, {Row: half}, {Row: half, Col: half}} {
		moved(corner).lines(pen, corner, half)
		pen.Rect("quadrant", scene.Settled, moved(corner).box(corner, half).Inset(-0.75))
	}
	b.drawHole(pen, moved(b.blockOf(b.hole)))
	for _, c := range b.shown[0].Cells() {
		g := moved(c)
		face := g.face(c).Inset(0.04 * g.cell)
		g.pen(pen).Rect("new-hole", scene.ActiveArea, face)
		g.pen(pen).Rect("new-hole", scene.Dotted, face)
	}
}

func (b *board) drawPieceByPiece() {
	lastOfFirstQuadrant := len(b.pieces) / 4
	for i := 1; i < len(b.pieces); i++ {
		s, id := b.squares[i], "piece"
		if s.side == 2 {
			id = "last-piece"
		}
		step := b.canvas.KeyStepIf(i == lastOfFirstQuadrant, "", words.Say(id, "n", i+1, "side", s.side, "corner", b.value(s.corner), "hole", b.value(s.hole), "quadrant", quadrantName(b.pieces[i].Shape)))
		b.canvas.Running("place", b.calls("tile", b.squares[:i+1])...)
		b.activate(i, step)
		b.settle(i, step+1)
		pen, box := b.panel.At(step), b.real.box(s.corner, s.side)
		pen.Rect("square", scene.ActiveArea, box)
		pen.Rect("square", scene.ActiveDashed, box)
		if s.hole != b.hole {
			pen.Rect("new-hole", scene.Dotted, b.real.box(s.hole, 1).Inset(0.14*b.real.cell))
		}
	}
}

func (b *board) drawLevelByLevel() {
	const mostHighlighted = 256
	levels := make([]scene.Path, b.shownK+1)
	for _, piece := range b.shown[1:] {
		b.drawn.addPiece(&levels[height(piece)], piece)
	}
	squares, laid := 1, 1
	for h := b.shownK - 1; h >= 1; h-- {
		squares *= 4
		laid += squares
		step := b.canvas.KeyStepIf(squares == 16, "", words.Say("level", "squares", squares, "side", b.block<<h, "laid", laid))
		b.canvas.Running("place")
		id, settled := fmt.Sprint("level", b.shownK-h+1), step
		if squares <= mostHighlighted {
			b.drawn.pen(b.panel.At(step)).Path(id, scene.ActivePiece, &levels[h])
			settled++
		}
		b.drawn.pen(b.panel.From(settled)).Path(id, scene.Tone(h), &levels[h])
		for i := 1; i < len(b.shown) && b.k <= maxNumberedK; i++ {
			if height(b.shown[i]) == h {
				b.numberPiece(b.panel.From(step), i)
			}
		}
	}
}

// drawQuery follows the one quadrant that holds the cell, and returns the last step.
func (b *board) drawQuery() int {
	for i, s := range b.descent {
		id := "look"
		if i == len(b.descent)-1 {
			id = "found"
		}
		step := b.canvas.Step("", words.Say(id, "side", s.side, "corner", b.value(s.corner), "cell", b.value(b.cell)))
		b.canvas.Running(id, b.calls("pieceAt", b.descent[:i+1])...)
		b.panel.At(step).Rect("square", scene.Active, b.real.box(s.corner, s.side))
	}
	last := b.canvas.KeyStep("", words.Say("answer", "answer", b.answer(), "squares", len(b.descent), "count", len(b.pieces)))
	if b.block == 1 {
		b.real.answer(b.panel.At(last), b.found, b.cell)
	}
	return last
}
