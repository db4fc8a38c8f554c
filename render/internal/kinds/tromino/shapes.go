package tromino

import (
	"fmt"

	"github.com/cleave/cleave/algos/tromino"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// drawShapes shows the four shapes, each numbered in its elbow.
func drawShapes(canvas *figure.Canvas) {
	const cell, pitch, margin = 38.0, 102.0, 14.0
	panel := canvas.Panel("shapes", 3*pitch+2*cell+2*margin, 2*cell+margin+32)
	for shape := tromino.TopLeft; shape <= tromino.BottomRight; shape++ {
		n := int(shape)
		g := grid{scene.Pt(margin+float64(n-1)*pitch, margin), cell}
		missing := tromino.Cell{Row: (n - 1) / 2, Col: (n - 1) % 2}
		piece := tromino.Piece{Elbow: tromino.Cell{Row: 1 - missing.Row, Col: 1 - missing.Col}, Shape: shape}
		id, box := fmt.Sprint("shape", n), g.box(tromino.Cell{}, 2)

		step := canvas.Step("", words.Say("shape", "n", n, "quadrant", quadrantName(shape)))
		g.lines(panel.During(scene.Blank, step-1), tromino.Cell{}, 2)
		panel.During(scene.Blank, step-1).Rect(id, scene.Grid, box)
		g.piece(panel.At(step), id, scene.ActivePiece, piece)
		g.piece(panel.From(step+1), id, scene.Tone2, piece)
		pen := panel.From(step)
		pen.Thin(0.6).Rect(id, scene.Dotted, g.face(missing))
		pen.Size(draw.LargeSize).Text(id, scene.Label, fmt.Sprint(n), g.centre(piece.Elbow), draw.Centre)
		pen.Small().Text(id, scene.Note, canvas.Words(quadrantName(shape)), scene.Pt(box.Centre().X, box.Max.Y+15), draw.Centre)
	}
	canvas.KeyStep("", words.Say("shapes"))
}
