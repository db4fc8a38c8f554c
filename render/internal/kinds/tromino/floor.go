package tromino

import (
	"github.com/cleave/cleave/algos/tromino"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/view/grid"
)

// inset is the gap round a piece, as a share of a cell.
const inset = 0.08

// A floor is a grid to lay pieces on.
type floor struct{ grid.Grid }

// newFloor returns one of so many cells a side, with the top left corner of cell (0, 0) at the origin.
func newFloor(origin scene.Point, side int, cell float64) floor {
	return floor{grid.Grid{Rows: side, Cols: side, Origin: origin, Pitch: scene.Pt(cell, cell), Gap: 2 * inset}}
}

func (g floor) box(corner tromino.Cell, side int) scene.Rect {
	return g.Box(grid.Square(corner.Row, corner.Col, side))
}

func (g floor) centre(c tromino.Cell) scene.Point { return g.Centre(c.Row, c.Col) }
func (g floor) face(c tromino.Cell) scene.Rect    { return g.Face(grid.Square(c.Row, c.Col, 1)) }

// addPiece adds a piece's outline to a path.
func (g floor) addPiece(path *scene.Path, piece tromino.Piece) *scene.Path {
	cells, elbow := piece.Cells(), g.centre(piece.Elbow)
	across, down := float64(cells[2].Col-cells[0].Col)*g.Pitch.X, float64(cells[1].Row-cells[0].Row)*g.Pitch.Y
	at := func(x, y float64) scene.Point { return elbow.Shift(x*across, y*down) }
	const near, far = 0.5 - inset, 1.5 - inset
	path.Fine = g.Pitch.X < 4
	return path.Polygon(at(-near, -near), at(far, -near), at(far, near), at(near, near), at(near, far), at(-near, far))
}

func (g floor) piece(pen draw.Pen, id string, role scene.Role, piece tromino.Piece) {
	g.Pen(pen).Path(id, role, g.addPiece(new(scene.Path), piece))
}

func (g floor) rule(pen draw.Pen, b grid.Block) {
	g.Pen(pen).Path("grid", scene.Grid, g.Part(b).Lines())
}

// border frames a whole board, and numbers its rows and columns.
func (g floor) border(pen draw.Pen, base int) {
	pen.Rect("board", scene.Settled, g.Frame().Inset(-0.75))
	g.Number(pen, base, 0)
}

// ring circles a cell, around any number in it.
func (g floor) ring(pen draw.Pen, id string, role scene.Role, c tromino.Cell) {
	pen.Circle(id, role, g.centre(c), min(max(0.3*g.Side(), 9.4), 0.42*g.Side()))
}

// answer marks the piece that covers the cell asked about.
func (g floor) answer(pen draw.Pen, piece tromino.Piece, asked tromino.Cell) {
	g.piece(pen, "answer", scene.AnswerPiece, piece)
	for _, partner := range piece.Partners(asked) {
		g.ring(pen.If(g.Side() >= 10), "partner", scene.AnswerRing, partner)
		if g.Side() >= 40 {
			pen.Thin(0.55).Circle("partner", scene.AnswerRing, g.centre(partner), 0.3*g.Side()-2.8)
		}
	}
}
