package bintree

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

const ringGap = 3.6 // from a node to the ring round it

// An oval is an upright ellipse. Its points are named by their directions on the unit circle.
type oval struct{ centre, radii scene.Point }

func (o oval) point(u scene.Point) scene.Point {
	return o.centre.Shift(float64(u.X*o.radii.X), float64(u.Y*o.radii.Y))
}

// facing returns the direction that names the point which lies along v from the centre.
func (o oval) facing(v scene.Point) scene.Point { return scene.Pt(v.X/o.radii.X, v.Y/o.radii.Y).Unit() }

// arc continues a path from one direction to another, the shorter way round.
func (o oval) arc(path *scene.Path, from, to scene.Point) {
	cosine := from.Dot(to)
	if scene.Snap(cosine) < 0.7 {
		middle := from.Add(to).Unit()
		o.arc(path, from, middle)
		o.arc(path, middle, to)
		return
	}
	path.QuadTo(o.point(from.Add(to).Scale(1/(1+cosine))), o.point(to))
}

func (o oval) path() *scene.Path {
	if o.radii.X == o.radii.Y {
		return new(scene.Path).Circle(o.centre, o.radii.X)
	}
	u := scene.Pt(1, 0)
	path := new(scene.Path).MoveTo(o.point(u))
	for range 4 {
		o.arc(path, u, u.Left())
		u = u.Left()
	}
	return path.Close()
}

func (p *picture) oval(it *item, padding float64) oval {
	return oval{it.at, p.radii.Shift(padding, padding)}
}

func (it *item) id() string {
	switch {
	case it.node != nil:
		return fmt.Sprint("node", it.node.ID)
	case it.isLeft():
		return it.parent.id() + "-left"
	case it.parent != nil:
		return it.parent.id() + "-right"
	}
	return "empty"
}

// shape draws an item without its text.
func (p *picture) shape(pen draw.Pen, role scene.Role, it *item) {
	switch r := p.radii.Y; {
	case it.node == nil:
		pen.Rect(it.id(), role, scene.Around(it.at, squareSide, squareSide))
	case it.collapsed:
		pen.Polygon(it.id(), role, it.at.Shift(0, -r), it.at.Shift(r+2, r), it.at.Shift(-r-2, r))
	default:
		pen.Path(it.id(), role, p.oval(it, 0).path())
	}
}

// caption writes a node's key in it, or a triangle's size beneath it.
func (p *picture) caption(pen draw.Pen, it *item) {
	if it.collapsed {
		pen.Small().Text(it.id(), scene.Label, fmt.Sprint(it.size), it.at.Shift(0, p.radii.Y+10), draw.Centre)
	} else {
		pen.Size(p.textSize).Text(it.id(), scene.Label, p.label(it), it.at, draw.Centre)
	}
}

// note writes a number on the side of an item that faces away from its parent.
func (p *picture) note(pen draw.Pen, role scene.Role, it *item, number int) {
	reach := p.radii.X + 3.5
	if it.collapsed {
		reach = p.radii.Y
	} else if it == p.ringed {
		reach += ringGap
	}
	at, align := it.at.Shift(reach, -6), draw.Left
	if p.notedBeneath(it) {
		at, align = it.at.Shift(0, p.radii.Y+10), draw.Centre
	} else if it.isLeft() {
		at, align = it.at.Shift(-reach, -6), draw.Right
	}
	pen.Small().Text(it.id()+"-note", role, fmt.Sprint(number), at, align)
}

// edge draws the line from an item's parent to it.
func (p *picture) edge(pen draw.Pen, role scene.Role, it *item) {
	if it.parent == nil {
		return
	}
	above, end := p.oval(it.parent, 0), it.at.Shift(0, -p.radii.Y)
	if own := p.oval(it, 0); it.node == nil {
		end = it.at.Shift(0, -squareSide/2)
	} else if !it.collapsed {
		end = own.point(own.facing(above.centre.Sub(it.at)))
	}
	pen.Line(it.id()+"-edge", role, above.point(above.facing(end.Sub(above.centre))), end)
}
