package hilbert

import (
	"fmt"

	"github.com/cleave/cleave/algos/hilbert"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/theme"
)

// The least side of a cell that has room for a numbered house, and for a dot.
const (
	numberedCell = 36
	dottedCell   = 16
)

// mostRuled is the last level whose rows and columns are numbered.
const mostRuled = 4

// A grid divides a square of a panel into the cells of a city.
type grid struct {
	frame scene.Rect
	level int
}

func (g grid) pitch() float64 { return g.frame.Width() / float64(int64(1)<<g.level) }

func (g grid) box(c hilbert.Cell) scene.Rect {
	at := g.frame.Min.Add(scene.Pt(float64(c.Col), float64(c.Row)).Scale(g.pitch()))
	return scene.Box(at.X, at.Y, g.pitch(), g.pitch())
}

func (g grid) centre(c hilbert.Cell) scene.Point { return g.box(c).Centre() }

// radius returns that of a house, which is 0 where houses are not marked.
func (g grid) radius() float64 {
	switch pitch := g.pitch(); {
	case pitch >= numberedCell:
		return min(8.5+pitch/16, 14)
	case pitch >= dottedCell:
		return 2.2
	}
	return 0
}

// road draws a line through cells, thinned where it would otherwise fill them.
func (g grid) road(pen draw.Pen, id string, role scene.Role, cells []hilbert.Cell) {
	if len(cells) < 2 {
		return
	}
	path := &scene.Path{Fine: g.pitch() < 8}
	path.MoveTo(g.centre(cells[0]))
	for i := 1; i < len(cells); i++ {
		if i+1 == len(cells) || cells[i-1].Row != cells[i+1].Row && cells[i-1].Col != cells[i+1].Col {
			path.LineTo(g.centre(cells[i]))
		}
	}
	const fullPitch, leastThinning, widestShare = 9, 0.6, 0.25
	pen.Thin(min(max(g.pitch()/fullPitch, leastThinning), widestShare*g.pitch()/max(theme.OfRole(role).Width, 1.5))).Path(id, role, path)
}

// houses marks the cells, if there is room.
func (g grid) houses(pen draw.Pen, cells []hilbert.Cell) {
	if g.radius() == 0 {
		return
	}
	path, role := new(scene.Path), scene.PendingMark
	if g.pitch() < numberedCell {
		role = scene.SettledMark
	}
	for _, c := range cells {
		path.Circle(g.centre(c), g.radius())
	}
	pen.Path("houses", role, path)
}

// numbers numbers the cells from first, if there is room.
func (g grid) numbers(pen draw.Pen, cells []hilbert.Cell, first int) {
	if g.pitch() < numberedCell {
		return
	}
	if g.radius() < 13 {
		pen = pen.Small()
	}
	for i, c := range cells {
		pen.Text("house", scene.Label, fmt.Sprint(first+i), g.centre(c), draw.Centre)
	}
}

// gates draws the arrows by which the road enters and leaves.
func (g grid) gates(pen draw.Pen) {
	const reach = 15
	in, out := g.centre(hilbert.Cell{}), g.centre(hilbert.Cell{Row: 1<<g.level - 1})
	outside, apart := g.frame.Min.X-reach, 0.0
	if g.level == 0 { // one house has both
		apart = 5
	}
	pen.Arrow("entry", scene.Settled, scene.Pt(outside, in.Y-apart), in.Shift(-g.radius()-0.5, -apart))
	pen.Arrow("exit", scene.Settled, out.Shift(-g.radius(), apart), scene.Pt(outside, out.Y+apart))
}

// lines draws the lines between the cells.
func (g grid) lines(pen draw.Pen, role scene.Role) {
	path := new(scene.Path)
	for i := 1; i < 1<<g.level; i++ {
		at := g.box(hilbert.Cell{Row: i, Col: i}).Min
		path.Polyline(scene.Pt(at.X, g.frame.Min.Y), scene.Pt(at.X, g.frame.Max.Y))
		path.Polyline(scene.Pt(g.frame.Min.X, at.Y), scene.Pt(g.frame.Max.X, at.Y))
	}
	pen.Path("grid", role, path)
}

// coordinates numbers the columns, and the rows so far from the frame.
func (g grid) coordinates(pen draw.Pen, gap float64) {
	for i := range 1 << g.level {
		at := g.centre(hilbert.Cell{Row: i, Col: i})
		pen.Small().Text("row", scene.Note, fmt.Sprint(i+1), scene.Pt(g.frame.Min.X-gap, at.Y), draw.Right)
		pen.Small().Text("column", scene.Note, fmt.Sprint(i+1), scene.Pt(at.X, g.frame.Min.Y-13), draw.Centre)
	}
}

// roadWithin returns the road through one square of a city, so many levels finer than the
// square, in cells counted from the square's corner.
func roadWithin(a address, depth, finer int) []hilbert.Cell {
	cells, side := make([]hilbert.Cell, houses(finer)), 1<<finer
	for i := range cells {
		c := mustLocate(depth+finer, a.block(depth)*houses(finer)+int64(i))
		cells[i] = hilbert.Cell{Row: c.Row % side, Col: c.Col % side}
	}
	return cells
}
