package hilbert

import (
	"fmt"

	"github.com/cleave/cleave/algos/hilbert"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/theme"
	"github.com/cleave/cleave/render/internal/view/grid"
)

// The least side of a cell that has room for a numbered house, and for a dot.
const (
	numberedCell = 36
	dottedCell   = 16
)

// mostRuled is the last level whose rows and columns are numbered.
const mostRuled = 4

// Streets are a square of a panel, divided into the cells of a city.
type streets struct {
	grid.Grid
	level int
}

func streetsOver(frame scene.Rect, level int) streets {
	pitch := frame.Width() / float64(int64(1)<<level) // which an int may not hold
	return streets{grid.Grid{Rows: 1 << level, Cols: 1 << level, Origin: frame.Min, Pitch: scene.Pt(pitch, pitch)}, level}
}

func (g streets) box(c hilbert.Cell) scene.Rect     { return g.Cell(c.Row, c.Col) }
func (g streets) centre(c hilbert.Cell) scene.Point { return g.Centre(c.Row, c.Col) }
func (g streets) numbered() bool                    { return g.Side() >= numberedCell }

// radius returns that of a house, which is 0 where houses are not marked.
func (g streets) radius() float64 {
	switch {
	case g.numbered():
		return min(8.5+g.Side()/16, 14)
	case g.Side() >= dottedCell:
		return 2.2
	}
	return 0
}

// road draws a line through cells, thinned where it would otherwise fill them.
func (g streets) road(pen draw.Pen, id string, role scene.Role, cells []hilbert.Cell) {
	if len(cells) < 2 {
		return
	}
	path := &scene.Path{Fine: g.Side() < 8}
	path.MoveTo(g.centre(cells[0]))
	for i := 1; i < len(cells)-1; i++ {
		if before, after := cells[i-1], cells[i+1]; before.Row != after.Row && before.Col != after.Col {
			path.LineTo(g.centre(cells[i]))
		}
	}
	path.LineTo(g.centre(cells[len(cells)-1]))
	const fullPitch, leastThinning, widestShare = 9, 0.6, 0.25
	widest := widestShare * g.Side() / max(theme.OfRole(role).Width, 1.5)
	pen.Thin(min(max(g.Side()/fullPitch, leastThinning), widest)).Path(id, role, path)
}

// houses marks the cells, if there is room. A numbered house has its own id, by which it is followed as its copy is reflected.
func (g streets) houses(pen draw.Pen, id string, cells []hilbert.Cell) {
	if g.radius() == 0 {
		return
	}
	dots := new(scene.Path)
	for i, c := range cells {
		if g.numbered() {
			pen.Circle(houseID(id, i), scene.PendingMark, g.centre(c), g.radius())
		} else {
			dots.Circle(g.centre(c), g.radius())
		}
	}
	pen.Path(id+"-houses", scene.SettledMark, dots)
}

// numbers numbers the cells from first, if there is room.
func (g streets) numbers(pen draw.Pen, id string, cells []hilbert.Cell, first int) {
	if !g.numbered() {
		return
	}
	if g.radius() < 13 {
		pen = pen.Small()
	}
	for i, c := range cells {
		pen.Text(houseID(id, i), scene.Label, fmt.Sprint(first+i), g.centre(c), draw.Centre)
	}
}

func houseID(road string, i int) string { return fmt.Sprint(road, "-house", i+1) }

// gates draws the arrows by which the road enters and leaves.
func (g streets) gates(pen draw.Pen) {
	const reach = 15
	in, out := g.Centre(0, 0), g.Centre(g.Rows-1, 0)
	outside, apart := g.Origin.X-reach, 0.0
	if g.level == 0 { // one house has both
		apart = 5
	}
	pen.Arrow("entry", scene.Settled, scene.Pt(outside, in.Y-apart), in.Shift(-g.radius()-0.5, -apart))
	pen.Arrow("exit", scene.Settled, out.Shift(-g.radius(), apart), scene.Pt(outside, out.Y+apart))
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
