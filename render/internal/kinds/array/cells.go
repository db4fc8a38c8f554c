package array

import (
	"math"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// CellHeight is the height of a row of cells.
const CellHeight = 26.0

// Cells is the measure of a row of equal cells.
type Cells struct{ Width, TextSize float64 }

// Widest returns the width of the widest label at a type size.
func Widest(canvas *figure.Canvas, labels []string, size float64) (width float64) {
	for _, label := range labels {
		width = max(width, canvas.TextWidth(label, size))
	}
	return width
}

// Fit returns cells no wider than most that hold every label, and whether there are any.
func Fit(canvas *figure.Canvas, labels []string, most float64) (Cells, bool) {
	const ample = 32.0
	normal := Widest(canvas, labels, draw.TextSize)
	width := math.Floor(min(most, max(ample, normal+14)))
	if normal+8 <= width {
		return Cells{width, draw.TextSize}, true
	}
	return Cells{width, draw.SmallSize}, Widest(canvas, labels, draw.SmallSize)+4.5 <= width
}

// Span returns the box of the cells from first to last, in a row whose cell 0 starts at origin.
func (c Cells) Span(origin scene.Point, first, last int) scene.Rect {
	return scene.Box(origin.X+float64(float64(first)*c.Width), origin.Y, float64(float64(last-first+1)*c.Width), CellHeight)
}

// Write sets a label in the middle of a cell.
func (c Cells) Write(pen draw.Pen, role scene.Role, label string, cell scene.Rect) {
	pen.Size(c.TextSize).Text("item", role, label, cell.Centre(), draw.Centre)
}

// Boxes returns the outlines of the cells from first to last, as one path.
func (c Cells) Boxes(origin scene.Point, first, last int) *scene.Path {
	path := new(scene.Path)
	for i := first; i <= last; i++ {
		path.Rect(c.Span(origin, i, i))
	}
	return path
}
