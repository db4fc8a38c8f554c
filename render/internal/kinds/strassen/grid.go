package strassen

import (
	"math/big"

	"github.com/cleave/cleave/algos/strassen"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

// A spacing is a type size, and the room that each entry of a matrix gets.
type spacing struct{ size, gap, pitch float64 }

var (
	roomy   = spacing{draw.TextSize, 18, 26}
	regular = spacing{draw.TextSize, 11, 21}
	compact = spacing{draw.SmallSize, 9, 15}
)

// lip is the room between a bracket and the entries.
const lip = 3

// A grid is a matrix set in columns of one width. Its methods take the place of its centre.
type grid struct {
	spacing
	cells  [][]string // markup
	digits float64    // the width of the widest entry
}

func newGrid(canvas *draw.Canvas, cells [][]string, room spacing) grid {
	g := grid{spacing: room, cells: cells}
	for _, row := range cells {
		for _, cell := range row {
			g.digits = max(g.digits, canvas.TextWidth(cell, room.size))
		}
	}
	return g
}

func written(m strassen.Matrix) [][]string {
	cells := make([][]string, len(m))
	for i, row := range m {
		for _, entry := range row {
			cells[i] = append(cells[i], number(entry))
		}
	}
	return cells
}

// short reports whether there are few enough entries, and digits in each, to think of writing them.
func short(most int, matrices ...strassen.Matrix) bool {
	limit := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(most)), nil)
	for _, m := range matrices {
		for _, row := range m {
			for _, entry := range row {
				if max(len(m), len(row)) > maxWrittenSide || entry.CmpAbs(limit) >= 0 {
					return false
				}
			}
		}
	}
	return true
}

// corner returns the first rows and columns, as widely spaced as before.
func (g grid) corner(rows, cols int) grid {
	kept := make([][]string, rows)
	for i := range kept {
		kept[i] = g.cells[i][:cols]
	}
	g.cells = kept
	return g
}

func (g grid) column() float64 { return g.digits + g.gap }
func (g grid) width() float64  { return float64(g.column()*float64(len(g.cells[0]))) + 2*lip }
func (g grid) height() float64 { return float64(g.pitch * float64(len(g.cells))) }

// box returns the room of some rows and columns.
func (g grid) box(centre scene.Point, top, left, rows, cols int) scene.Rect {
	origin := centre.Shift(lip-g.width()/2, -g.height()/2)
	at := func(row, col int) scene.Point {
		return origin.Shift(float64(g.column()*float64(col)), float64(g.pitch*float64(row)))
	}
	return scene.Between(at(top, left), at(top+rows, left+cols))
}

func (g grid) quarter(centre scene.Point, q int) scene.Rect {
	half := len(g.cells) / 2
	return g.box(centre, q/2*half, q%2*half, half, half)
}

func (g grid) brackets(pen draw.Pen, id string, role scene.Role, centre scene.Point) {
	const serif = 4
	c := scene.Around(centre, g.width(), g.height()+2).Corners()
	pen.Path(id, role, new(scene.Path).
		Polyline(c[0].Shift(serif, 0), c[0], c[3], c[3].Shift(serif, 0)).
		Polyline(c[1].Shift(-serif, 0), c[1], c[2], c[2].Shift(-serif, 0)))
}

func (g grid) entry(pen draw.Pen, id string, role scene.Role, centre scene.Point, row, col int) {
	pen.Size(g.size).Text(id, role, g.cells[row][col], g.box(centre, row, col, 1, 1).Centre(), draw.Centre)
}

func (g grid) entries(pen draw.Pen, id string, role scene.Role, centre scene.Point) {
	for i, row := range g.cells {
		for j := range row {
			g.entry(pen, id, role, centre, i, j)
		}
	}
}
