package bintree

import (
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	cellHeight = 24.0
	titleWidth = 62.0
)

// A strip is a traversal as a row of cells, wrapped if it is long.
type strip struct {
	name  string
	order station
	cells map[*item]scene.Rect
}

// A stripShape is n cells of one width, so many to a line.
type stripShape struct {
	cell      float64
	n, across int
}

func shapeStrip(n int, keyWidth float64) stripShape {
	cell := max(cellHeight, keyWidth+9)
	most := int(scene.Snap((scene.MaxPanelWidth - 2*margin - titleWidth) / cell))
	lines := (n + most - 1) / most
	return stripShape{cell, n, (n + lines - 1) / lines}
}

func (p *picture) stripShape() stripShape {
	return shapeStrip(max(len(p.top.keyed(onLeft)), 1), p.keyWidth)
}

func (s stripShape) width() float64 { return titleWidth + float64(s.cell*float64(s.across)) }

// add makes room for a strip at the foot of a panel, writes its title and returns its cells.
func (s stripShape) add(canvas *figure.Canvas, panel *draw.Panel, pen draw.Pen, name string) []scene.Rect {
	corner, cells := scene.Pt((panel.Width-s.width())/2+titleWidth, panel.Height), make([]scene.Rect, s.n)
	pen.Small().Text(name, scene.Note, canvas.Words(words.Say(name)), corner.Shift(-7, cellHeight/2), draw.Right)
	for i := range cells {
		at := corner.Shift(float64(s.cell*float64(i%s.across)), float64((cellHeight+7)*(i/s.across)))
		cells[i] = scene.Box(at.X, at.Y, s.cell, cellHeight)
		panel.Height = at.Y + cellHeight + 11
	}
	return cells
}

func (p *picture) addStrip(pen draw.Pen, name string, visit station) strip {
	s, cells := strip{name: name, order: visit, cells: map[*item]scene.Rect{}}, p.stripShape().add(p.canvas, p.panel, pen, name)
	for i, it := range p.top.keyed(visit) {
		s.cells[it] = cells[i]
	}
	return s
}

func (s strip) box(pen draw.Pen, role scene.Role, it *item) {
	pen.Rect(s.name+"-"+it.id(), role, s.cells[it])
}

// underline brackets a run of cells from beneath, on each line that it reaches.
func (s strip) underline(pen draw.Pen, run []*item) {
	start := s.cells[run[0]]
	for i, it := range run {
		if end := s.cells[it]; i+1 == len(run) || s.cells[run[i+1]].Min.Y != end.Min.Y {
			left, right := scene.Pt(start.Min.X+4, end.Max.Y+5), end.Max.Shift(-4, 5)
			pen.Thin(0.6).Line(s.name+"-side", scene.Active, left.Shift(0, -3), left, right, right.Shift(0, -3))
			start = s.cells[run[min(i+1, len(run)-1)]]
		}
	}
}

// fill writes an item in its cell.
func (p *picture) fill(pen draw.Pen, s strip, it *item) {
	id, centre := s.name+"-"+it.id(), s.cells[it].Centre()
	if it.collapsed {
		pen.Polygon(id, scene.Rule, centre.Shift(0, -6), centre.Shift(7, 6), centre.Shift(-7, 6))
	} else {
		pen.Size(p.textSize).Text(id, scene.Label, p.label(it), centre, draw.Centre)
	}
}
