package draw

import (
	"slices"

	"github.com/cleave/cleave/render/internal/draw/scene"
)

// A Column of a table.
type Column struct {
	Heading string // markup; a table whose headings are all empty has no heading row
	Width   float64
	Align   Align
}

// A Row of a table.
type Row struct {
	Role  scene.Role // of its text; an ActiveLabel row also gets a bar in the margin
	Cells []string   // markup
}

// RowHeight is the height of a table's row, in ems.
const RowHeight = 1.5

// Table writes rows under ruled headings, from the given top left corner, and returns the y of
// its bottom. Leave 6 units to its left for the bar beside an active row.
func (p Pen) Table(id string, topLeft scene.Point, columns []Column, rows []Row) float64 {
	height, y := RowHeight*p.size, topLeft.Y
	line := func(role scene.Role, cells []string) (width float64) {
		for i, column := range columns {
			if i < len(cells) {
				x := topLeft.X + width + float64(column.Align)*column.Width
				p.Text(id, role, cells[i], scene.Pt(x, y+height/2), column.Align)
			}
			width += column.Width
		}
		y += height
		return width
	}
	if slices.ContainsFunc(columns, func(c Column) bool { return c.Heading != "" }) {
		headings := make([]string, len(columns))
		for i, column := range columns {
			headings[i] = column.Heading
		}
		width := line(scene.Note, headings)
		p.Line(id, scene.Rule, scene.Pt(topLeft.X, y), scene.Pt(topLeft.X+width, y))
		y += 3
	}
	for _, row := range rows {
		if row.Role == scene.ActiveLabel {
			p.Line(id, scene.Active, scene.Pt(topLeft.X-4.5, y+4), scene.Pt(topLeft.X-4.5, y+height-4))
		}
		line(row.Role, row.Cells)
	}
	return y
}
