package tromino

import (
	"fmt"

	"github.com/cleave/cleave/algos/tromino"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// drawShapes shows the four shapes, each numbered in its elbow.
func drawShapes(canvas *figure.Canvas) {
	const cell, pitch, margin = 38.0, 102.0, 14.0
	panel := canvas.Panel("shapes", 3*pitch+2*cell+2*margin, 2*cell+margin+32)
	script := story.Script[tromino.Shape]{Canvas: canvas} // a step shows the shapes up to its own
	for shape := tromino.TopLeft; shape <= tromino.BottomRight; shape++ {
		script.Add(story.Step{Says: words.Say("shape", "n", int(shape), "quadrant", quadrantName(shape))}, shape)
	}
	script.Add(story.Step{Says: words.Say("shapes")}, tromino.BottomRight+1)
	show := func(frame story.Frame, newest tromino.Shape) {
		for shape := tromino.TopLeft; shape <= tromino.BottomRight; shape++ {
			g := newFloor(scene.Pt(margin+float64(shape-1)*pitch, margin), 2, cell)
			drawShape(frame.Pen(panel), canvas, g, shape, newest)
		}
	}
	show(story.Blank, 0)
	script.Play(show)
}

func drawShape(pen draw.Pen, canvas *figure.Canvas, g floor, shape, newest tromino.Shape) {
	n := int(shape)
	id, box, role := fmt.Sprint("shape", n), g.Frame(), scene.Tone2
	if shape > newest {
		g.rule(pen, g.Whole())
		pen.Rect(id, scene.Grid, box)
		return
	}
	if shape == newest {
		role = scene.ActivePiece
	}
	missing := tromino.Cell{Row: (n - 1) / 2, Col: (n - 1) % 2}
	piece := tromino.Piece{Elbow: tromino.Cell{Row: 1 - missing.Row, Col: 1 - missing.Col}, Shape: shape}
	g.piece(pen, id, role, piece)
	pen.Thin(0.6).Rect(id, scene.Dotted, g.face(missing))
	pen.Size(draw.LargeSize).Text(id, scene.Label, fmt.Sprint(n), g.centre(piece.Elbow), draw.Centre)
	pen.Small().Text(id, scene.Note, canvas.Words(quadrantName(shape)), scene.Pt(box.Centre().X, box.Max.Y+15), draw.Centre)
}
