package bintree

import (
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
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

// stripShape returns the width of a cell and the number in a line.
func (p *picture) stripShape() (cell float64, across int) {
	n := max(len(p.top.keyed(onLeft)), 1)
	cell = max(cellHeight, p.keyWidth+9)
	most := int(scene.Snap((scene.MaxPanelWidth - 2*margin - titleWidth) / cell))
	lines := (n + most - 1) / most
	return cell, (n + lines - 1) / lines
}

func (p *picture) stripWidth() float64 {
	cell, across := p.stripShape()
	return titleWidth + float64(cell*float64(across))
}

// addStrip makes room for a strip at the foot of the panel, and writes its title.
func (p *picture) addStrip(pen draw.Pen, name string, visit station) strip {
	s := strip{name: name, order: visit, cells: map[*item]scene.Rect{}}
	cell, across := p.stripShape()
	corner := scene.Pt((p.panel.Width-p.stripWidth())/2+titleWidth, p.panel.Height)
	pen.Small().Text(name, scene.Note, p.sheet.Words(words.Say(name)), corner.Shift(-7, cellHeight/2), draw.Right)
	for i, it := range p.top.keyed(visit) {
		at := corner.Shift(float64(cell*float64(i%across)), float64((cellHeight+7)*(i/across)))
		s.cells[it] = scene.Box(at.X, at.Y, cell, cellHeight)
		p.panel.Height = at.Y + cellHeight + 11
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
