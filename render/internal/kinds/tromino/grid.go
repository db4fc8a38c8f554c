package tromino

import (
	"fmt"

	"github.com/cleave/cleave/algos/tromino"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

// inset is the gap round a piece, as a share of a cell.
const inset = 0.08

// A grid places cells in a panel.
type grid struct {
	origin scene.Point // the top left corner of cell (0, 0)
	cell   float64
}

func (g grid) box(corner tromino.Cell, side int) scene.Rect {
	at := g.origin.Add(scene.Pt(float64(corner.Col), float64(corner.Row)).Scale(g.cell))
	return scene.Box(at.X, at.Y, float64(side)*g.cell, float64(side)*g.cell)
}

func (g grid) centre(c tromino.Cell) scene.Point { return g.box(c, 1).Centre() }

// face returns a cell less the gap that pieces leave.
func (g grid) face(c tromino.Cell) scene.Rect { return g.box(c, 1).Inset(inset * g.cell) }

// pen thins the strokes of small cells, which they would otherwise fill.
func (g grid) pen(pen draw.Pen) draw.Pen { return pen.Thin(max(g.cell/22, min(g.cell/9, 0.55))) }

// addPiece adds a piece's outline to a path.
func (g grid) addPiece(path *scene.Path, piece tromino.Piece) *scene.Path {
	cells, elbow := piece.Cells(), g.centre(piece.Elbow)
	across, down := float64(cells[2].Col-cells[0].Col)*g.cell, float64(cells[1].Row-cells[0].Row)*g.cell
	at := func(x, y float64) scene.Point { return elbow.Shift(x*across, y*down) }
	const near, far = 0.5 - inset, 1.5 - inset
	path.Fine = g.cell < 4
	return path.Polygon(at(-near, -near), at(far, -near), at(far, near), at(near, near), at(near, far), at(-near, far))
}

func (g grid) piece(pen draw.Pen, id string, role scene.Role, piece tromino.Piece) {
	g.pen(pen).Path(id, role, g.addPiece(new(scene.Path), piece))
}

// lines draws the lines between the cells of a square.
func (g grid) lines(pen draw.Pen, corner tromino.Cell, side int) {
	g.pen(pen).Path("grid", scene.Grid, g.ruling(corner, side))
}

func (g grid) ruling(corner tromino.Cell, side int) *scene.Path {
	box, path := g.box(corner, side), new(scene.Path)
	for i := 1; i < side; i++ {
		at := box.Min.Shift(float64(i)*g.cell, float64(i)*g.cell)
		path.Polyline(scene.Pt(at.X, box.Min.Y), scene.Pt(at.X, box.Max.Y)).Polyline(scene.Pt(box.Min.X, at.Y), scene.Pt(box.Max.X, at.Y))
	}
	return path
}

// border frames a whole board, and numbers its rows and columns: all, or five if they are many.
func (g grid) border(pen draw.Pen, p problem) {
	frame, stride := g.box(tromino.Cell{}, p.side()), 1
	pen.Rect("board", scene.Settled, frame.Inset(-0.75))
	if p.k > maxNumberedK {
		stride = p.side() / 4
	}
	for i := -1; i < p.side(); i += stride {
		g.number(pen, tromino.Cell{Row: max(i, 0), Col: max(i, 0)}, p.base, frame.Min.X-7, frame.Min.Y-13)
	}
}

// cuts draws the cross that quarters a square.
func cuts(pen draw.Pen, role scene.Role, box scene.Rect) {
	middle := box.Centre()
	pen.Path("cuts", role, new(scene.Path).
		Polyline(scene.Pt(middle.X, box.Min.Y), scene.Pt(middle.X, box.Max.Y)).
		Polyline(scene.Pt(box.Min.X, middle.Y), scene.Pt(box.Max.X, middle.Y)))
}

// number writes the number of a cell's row at x = left, and of its column at y = top.
func (g grid) number(pen draw.Pen, c tromino.Cell, base int, left, top float64) {
	pen.Small().Text("row", scene.Note, fmt.Sprint(c.Row+base), scene.Pt(left, g.centre(c).Y), draw.Right)
	pen.Small().Text("column", scene.Note, fmt.Sprint(c.Col+base), scene.Pt(g.centre(c).X, top), draw.Centre)
}

// ring circles a cell, around any number in it.
func (g grid) ring(pen draw.Pen, id string, role scene.Role, c tromino.Cell) {
	pen.Circle(id, role, g.centre(c), min(max(0.3*g.cell, 9.4), 0.42*g.cell))
}

// answer marks the piece that covers the cell asked about.
func (g grid) answer(pen draw.Pen, piece tromino.Piece, asked tromino.Cell) {
	g.piece(pen, "answer", scene.AnswerPiece, piece)
	for _, partner := range piece.Partners(asked) {
		if g.cell >= 10 {
			g.ring(pen, "partner", scene.AnswerRing, partner)
		}
		if g.cell >= 40 {
			pen.Thin(0.55).Circle("partner", scene.AnswerRing, g.centre(partner), 0.3*g.cell-2.8)
		}
	}
}
