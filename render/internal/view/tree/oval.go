package tree

import "github.com/cleave/cleave/render/internal/draw/scene"

// An Oval is the upright ellipse within a box, such as a round node's. Its points are named by their directions on the unit circle.
type Oval scene.Rect

// Point returns the point in a direction.
func (o Oval) Point(u scene.Point) scene.Point {
	box := scene.Rect(o)
	return box.Centre().Shift(float64(u.X*box.Width()/2), float64(u.Y*box.Height()/2))
}

// Facing returns the direction that names the point which lies along v from the centre.
func (o Oval) Facing(v scene.Point) scene.Point {
	return scene.Pt(v.X/scene.Rect(o).Width(), v.Y/scene.Rect(o).Height()).Unit()
}

// Arc continues a path from one direction to another, the shorter way round.
func (o Oval) Arc(path *scene.Path, from, to scene.Point) {
	cosine := from.Dot(to)
	if scene.Snap(cosine) < 0.7 {
		middle := from.Add(to).Unit()
		o.Arc(path, from, middle)
		o.Arc(path, middle, to)
		return
	}
	path.QuadTo(o.Point(from.Add(to).Scale(1/(1+cosine))), o.Point(to))
}

// Path returns the whole outline.
func (o Oval) Path() *scene.Path {
	if box := scene.Rect(o); scene.Snap(box.Width()-box.Height()) == 0 {
		return new(scene.Path).Circle(box.Centre(), box.Width()/2)
	}
	u := scene.Pt(1, 0)
	path := new(scene.Path).MoveTo(o.Point(u))
	for range 4 {
		o.Arc(path, u, u.Left())
		u = u.Left()
	}
	return path.Close()
}

// toward returns where the line from the centre to a point crosses the outline.
func (o Oval) toward(p scene.Point) scene.Point {
	return o.Point(o.Facing(p.Sub(scene.Rect(o).Centre())))
}
