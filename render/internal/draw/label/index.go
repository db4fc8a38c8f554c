package label

import (
	"iter"

	"github.com/cleave/cleave/render/internal/draw/scene"
)

// An index finds the obstacles that may touch an area, among the tens of thousands of a large figure.
// A small one is filed under the cell that holds its top left corner; the rest always count.
type index struct {
	columns, rows int
	starts        []int32 // of each cell's stretch of filed; the last cell is for the large ones
	filed         []int32
}

const cellSide = 8

func newIndex(frame scene.Rect, n int, bounds func(i int) scene.Rect) index {
	x := index{columns: 1, rows: 1}
	if n > 64 {
		x.columns, x.rows = int(max(frame.Max.X, 0)/cellSide)+1, int(max(frame.Max.Y, 0)/cellSide)+1
	}
	large := x.columns * x.rows
	cells := make([]int32, n)
	x.starts, x.filed = make([]int32, large+2), make([]int32, n)
	for i := range cells {
		cell := large
		if box := bounds(i); box.Width() < cellSide && box.Height() < cellSide {
			column, row := x.cell(box.Min)
			cell = row*x.columns + column
		}
		cells[i] = int32(cell)
		x.starts[cell]++
	}
	for cell := range large + 1 {
		x.starts[cell+1] += x.starts[cell]
	}
	for i, cell := range cells {
		x.starts[cell]--
		x.filed[x.starts[cell]] = int32(i)
	}
	return x
}

func (x *index) cell(p scene.Point) (column, row int) {
	return min(max(int(p.X/cellSide), 0), x.columns-1), min(max(int(p.Y/cellSide), 0), x.rows-1)
}

// within yields, once each, at least the obstacles whose bounds touch an area.
func (x *index) within(area scene.Rect) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		left, top := x.cell(area.Min.Shift(-cellSide, -cellSide))
		right, bottom := x.cell(area.Max)
		for row := top; row <= bottom+1; row++ {
			first, last := row*x.columns+left, row*x.columns+right
			if row > bottom {
				first, last = x.columns*x.rows, x.columns*x.rows
			}
			for _, i := range x.filed[x.starts[first]:x.starts[last+1]] {
				if !yield(i) {
					return
				}
			}
		}
	}
}
