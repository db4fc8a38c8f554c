package grid

import (
	"strconv"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

// lip is the room between a matrix's bracket and its cells.
const lip = 3

// Lines returns the lines between the cells.
func (g Grid) Lines() *scene.Path { return g.linesAcross(g.Frame()) }

// Grooves returns the lines between the cells, as far as they cross the face of the whole.
func (g Grid) Grooves() *scene.Path { return g.linesAcross(g.Face(g.Whole())) }

func (g Grid) linesAcross(box scene.Rect) *scene.Path {
	path := new(scene.Path)
	for row := 1; row < g.Rows; row++ {
		y := g.Corner(row, 0).Y
		path.Polyline(scene.Pt(box.Min.X, y), scene.Pt(box.Max.X, y))
	}
	for col := 1; col < g.Cols; col++ {
		x := g.Corner(0, col).X
		path.Polyline(scene.Pt(x, box.Min.Y), scene.Pt(x, box.Max.Y))
	}
	return path
}

// Cuts returns the cross between the quarters.
func (g Grid) Cuts() *scene.Path {
	box, middle := g.Frame(), g.Corner(g.Rows/2, g.Cols/2)
	return new(scene.Path).
		Polyline(scene.Pt(middle.X, box.Min.Y), scene.Pt(middle.X, box.Max.Y)).
		Polyline(scene.Pt(box.Min.X, middle.Y), scene.Pt(box.Max.X, middle.Y))
}

// brackets returns those of a matrix, which stand a lip outside the frame.
func (g Grid) brackets() *scene.Path {
	const serif = 4
	frame := g.Frame()
	c := scene.Between(frame.Min.Shift(-lip, -1), frame.Max.Shift(lip, 1)).Corners()
	return new(scene.Path).
		Polyline(c[0].Shift(serif, 0), c[0], c[3], c[3].Shift(serif, 0)).
		Polyline(c[1].Shift(-serif, 0), c[1], c[2], c[2].Shift(-serif, 0))
}

// The room that a row's or a column's number takes.
const (
	digitWidth   = 6.5
	numberHeight = 14
	numberGap    = 7 // from the frame
)

// Number numbers the rows and columns from a base. Where not all have room, it numbers the first and the end of each quarter,
// or of each half, or just the last. The rows' numbers keep a further distance from the frame.
func (g Grid) Number(pen draw.Pen, base int, further float64) {
	for _, row := range numbered(g.Rows, g.Pitch.Y, numberHeight) {
		g.NumberRow(pen, row, base, g.Origin.X-numberGap-further)
	}
	for _, col := range numbered(g.Cols, g.Pitch.X, numberWidth(g.Cols-1+base)+4) {
		g.NumberColumn(pen, col, base, g.Origin.Y-13)
	}
}

// NumberRow writes one row's number, ending at x.
func (g Grid) NumberRow(pen draw.Pen, row, base int, x float64) {
	pen.Small().Text("row", scene.Note, strconv.Itoa(row+base), scene.Pt(x, g.Centre(row, 0).Y), draw.Right)
}

// NumberColumn writes one column's number at y.
func (g Grid) NumberColumn(pen draw.Pen, col, base int, y float64) {
	pen.Small().Text("column", scene.Note, strconv.Itoa(col+base), scene.Pt(g.Centre(0, col).X, y), draw.Centre)
}

func numberWidth(n int) float64 { return float64(digitWidth * float64(len(strconv.Itoa(n)))) }

// numbered returns which of n rows or columns have room for their numbers.
func numbered(n int, pitch, room float64) []int {
	for _, parts := range []int{n, 4, 2, 1} {
		// The first two are the closest.
		closest := max(n/max(parts, 1)-1, 1)
		if n == 0 || parts > n || scene.Snap(float64(closest)*pitch) < room {
			continue
		}
		indices := []int{0}
		for part := 1; part <= parts; part++ {
			if last := n*part/parts - 1; last > 0 {
				indices = append(indices, last)
			}
		}
		return indices
	}
	return make([]int, min(n, 1))
}
