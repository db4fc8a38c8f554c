package bintree

import (
	"slices"

	"github.com/cleave/cleave/algos/bintree"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	cellHeight = 24.0
	titleWidth = 62.0
)

// A strip is a traversal as a row of cells. Unlike an array, it wraps if it is long, since every key must be read.
type strip struct {
	name   string
	order  station
	output bool // its pending cells are empty
	nodes  []*bintree.Node
	boxes  []scene.Rect
}

// A cell is a node's place in a strip.
type cell struct {
	strip *strip
	node  *bintree.Node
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
	nodes, keyWidth := p.shown(p.root, onLeft), 0.0
	for _, node := range nodes {
		if !p.layout.Folded(node.ID) {
			keyWidth = max(keyWidth, p.canvas.TextWidth(p.label(node.ID), p.layout.TextSize()))
		}
	}
	return shapeStrip(len(nodes), keyWidth)
}

func (s stripShape) width() float64 { return titleWidth + float64(s.cell*float64(s.across)) }

func (p *picture) widenForStrips() {
	p.panel.Width = max(p.panel.Width, p.stripShape().width()+2*margin)
}

// add makes room for a strip at the foot of a panel, and returns its cells.
func (s stripShape) add(panel *draw.Panel) []scene.Rect {
	corner, boxes := scene.Pt((panel.Width-s.width())/2+titleWidth, panel.Height), make([]scene.Rect, s.n)
	for i := range boxes {
		at := corner.Shift(float64(s.cell*float64(i%s.across)), float64((cellHeight+7)*(i/s.across)))
		boxes[i] = scene.Box(at.X, at.Y, s.cell, cellHeight)
		panel.Height = at.Y + cellHeight + 11
	}
	return boxes
}

func writeTitle(canvas *figure.Canvas, pen draw.Pen, name string, first scene.Rect) {
	pen.Small().Text(name, scene.Note, canvas.Say(name), first.Min.Shift(-7, cellHeight/2), draw.Right)
}

// addStrip adds a strip to the steps to come.
func (p *picture) addStrip(name string, visit station, status draw.State) *strip {
	s := &strip{name: name, order: visit, nodes: p.shown(p.root, visit), boxes: p.stripShape().add(p.panel)}
	for _, node := range s.nodes {
		p.stays.cells[cell{s, node}] = status
	}
	p.strips, p.foot = append(p.strips, s), p.panel.Height
	return s
}

func (p *picture) drawStrip(pen draw.Pen, strip *strip, s state) {
	if _, shows := s.cells[cell{strip, p.root}]; !shows {
		return
	}
	writeTitle(p.canvas, pen, strip.name, strip.boxes[0])
	roles := [...]scene.Role{
		draw.Pending: scene.Cell, draw.Active: scene.ActivePiece, draw.Settled: scene.Tone1, draw.Answer: scene.AnswerArea,
	}
	prefix := strip.name
	if strip.output {
		prefix = "output"
	}
	for i, node := range strip.nodes {
		id, centre, status := prefix+"-"+p.layout.Name(node.ID), strip.boxes[i].Centre(), s.cells[cell{strip, node}]
		pen.Rect(id, roles[status], strip.boxes[i])
		switch {
		case strip.output && status == draw.Pending:
		case p.layout.Folded(node.ID):
			pen.Polygon(id, scene.Rule, centre.Shift(0, -6), centre.Shift(7, 6), centre.Shift(-7, 6))
		default:
			pen.Size(p.layout.TextSize()).Text(id, scene.Label, p.label(node.ID), centre, draw.Centre)
		}
	}
}

// underline brackets a run of cells from beneath, on each line that it reaches.
func (s *strip) underline(pen draw.Pen, run []*bintree.Node) {
	if len(run) == 0 {
		return
	}
	boxes := s.boxes[slices.Index(s.nodes, run[0]):][:len(run)]
	start := boxes[0]
	for i, end := range boxes {
		if i+1 == len(boxes) || boxes[i+1].Min.Y != end.Min.Y {
			left, right := scene.Pt(start.Min.X+4, end.Max.Y+5), end.Max.Shift(-4, 5)
			pen.Thin(0.6).Line(s.name+"-side", scene.Active, left.Shift(0, -3), left, right, right.Shift(0, -3))
			start = boxes[min(i+1, len(boxes)-1)]
		}
	}
}
