// Package grid draws rows and columns. A Grid is their geometry, with the anchors and rulings that a kind needs for a
// board or a map of its own. A View is a Grid fitted to entries, which it draws as a table or a matrix.
package grid

import (
	"iter"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

// A Block is a rectangle of cells. Rows and columns count from 0, with row 0 on top.
type Block struct{ Top, Left, Rows, Cols int }

// Square returns the block with a top left cell and a side.
func Square(top, left, side int) Block { return Block{top, left, side, side} }

// Has reports whether a cell is in the block.
func (b Block) Has(row, col int) bool {
	return b.Top <= row && row < b.Top+b.Rows && b.Left <= col && col < b.Left+b.Cols
}

// Cells yields the row and column of each cell, in reading order.
func (b Block) Cells() iter.Seq2[int, int] {
	return func(yield func(row, col int) bool) {
		for i := range b.Rows * b.Cols {
			if !yield(b.Top+i/b.Cols, b.Left+i%b.Cols) {
				return
			}
		}
	}
}

// Window returns a square within the block, as nearly centred on a cell as it can be.
func (b Block) Window(row, col, side int) Block {
	return Square(min(max(row-side/2, b.Top), b.Top+b.Rows-side), min(max(col-side/2, b.Left), b.Left+b.Cols-side), side)
}

// A Grid places cells in a panel. Its anchors also hold beyond its edges.
type Grid struct {
	Rows, Cols int
	Origin     scene.Point // the top left corner
	Pitch      scene.Point // a cell's width and height
	Gap        float64     // between faces, as a share of a cell's side
}

// Over divides a box into cells.
func Over(box scene.Rect, rows, cols int) Grid {
	return Grid{Rows: rows, Cols: cols, Origin: box.Min, Pitch: scene.Pt(box.Width()/float64(cols), box.Height()/float64(rows))}
}

// Squares returns the largest grid of square cells that fits a room, with cells of at most a size.
func Squares(rows, cols int, room scene.Point, largest float64) Grid {
	side := min(room.X/float64(cols), room.Y/float64(rows), largest)
	return Grid{Rows: rows, Cols: cols, Pitch: scene.Pt(side, side)}
}

// Thickened returns the grid stretched, if need be, until it is so wide and so high.
func (g Grid) Thickened(least float64) Grid {
	g.Pitch = scene.Pt(max(g.Pitch.X, least/float64(g.Cols)), max(g.Pitch.Y, least/float64(g.Rows)))
	return g
}

// At returns the grid with its top left corner at a point.
func (g Grid) At(origin scene.Point) Grid {
	g.Origin = origin
	return g
}

// Around returns the grid centred on a point.
func (g Grid) Around(centre scene.Point) Grid { return g.At(centre.Sub(g.Size().Scale(0.5))) }

// Part returns a block as a grid of its own, in the same place.
func (g Grid) Part(b Block) Grid {
	g.Origin, g.Rows, g.Cols = g.Corner(b.Top, b.Left), b.Rows, b.Cols
	return g
}

// Coarser returns the grid whose cells are blocks of n by n of these.
func (g Grid) Coarser(n int) Grid {
	g.Rows, g.Cols, g.Pitch = g.Rows/n, g.Cols/n, g.Pitch.Scale(float64(n))
	return g
}

// Apart returns the grid moved so that its qth quarter is pulled outwards by a distance.
func (g Grid) Apart(q int, pull float64) Grid {
	outward := scene.Pt(float64(q%2*2-1), float64(q/2*2-1))
	return g.At(g.Origin.Add(outward.Scale(pull)))
}

// Whole returns the block of all cells.
func (g Grid) Whole() Block { return Block{Rows: g.Rows, Cols: g.Cols} }

// Quarter returns the qth quarter, counted from 0 in reading order.
func (g Grid) Quarter(q int) Block {
	return Block{q / 2 * (g.Rows / 2), q % 2 * (g.Cols / 2), (g.Rows + q/2) / 2, (g.Cols + q%2) / 2}
}

// Side returns the shorter side of a cell, by which detail is dropped.
func (g Grid) Side() float64 { return min(g.Pitch.X, g.Pitch.Y) }

// Size returns the width and height of the whole.
func (g Grid) Size() scene.Point { return g.At(scene.Point{}).Corner(g.Rows, g.Cols) }

// Corner returns the top left corner of a cell.
func (g Grid) Corner(row, col int) scene.Point {
	return g.Origin.Shift(float64(float64(col)*g.Pitch.X), float64(float64(row)*g.Pitch.Y))
}

// Box returns the room of a block.
func (g Grid) Box(b Block) scene.Rect {
	return scene.Rect{Min: g.Corner(b.Top, b.Left), Max: g.Corner(b.Top+b.Rows, b.Left+b.Cols)}
}

// Frame returns the room of the whole.
func (g Grid) Frame() scene.Rect { return g.Box(g.Whole()) }

// Cell returns the room of a cell.
func (g Grid) Cell(row, col int) scene.Rect {
	corner := g.Corner(row, col)
	return scene.Rect{Min: corner, Max: corner.Add(g.Pitch)}
}

// Centre returns the middle of a cell.
func (g Grid) Centre(row, col int) scene.Point { return g.Cell(row, col).Centre() }

// Margin returns half the gap between two faces.
func (g Grid) Margin() float64 { return float64(g.Gap / 2 * g.Side()) }

// Face returns the room of a block, less the gap that parts it from its neighbours.
func (g Grid) Face(b Block) scene.Rect { return g.Box(b).Inset(g.Margin()) }

// Pen thins the strokes of small cells, which they would otherwise fill.
func (g Grid) Pen(pen draw.Pen) draw.Pen { return pen.Thin(max(g.Side()/22, min(g.Side()/9, 0.55))) }
