package plane

import (
	"math/big"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

// A Projection maps the plane to a panel, with equal axes and y up.
type Projection struct {
	// Frame is the part of the panel that shows the plane, and Extent the part that the points span.
	Frame, Extent scene.Rect

	low   geom.Point // the corner of the points' box
	span  float64    // its longer side, in reduced coordinates
	units float64    // that side in the panel
	// reduce shrinks coordinates whose differences would overflow, and is otherwise 1.
	reduce float64
}

// project fits points into a frame whose top left corner and width are given. The frame's height
// follows the points' shape, from minHeight to maxHeight, and they keep a margin inside it.
func project(points []geom.Point, topLeft scene.Point, width, minHeight, maxHeight, margin float64) Projection {
	low, high := points[0], points[0]
	for _, p := range points {
		if p.X < low.X || p.Y < low.Y || p.X > high.X || p.Y > high.Y { // seldom, and min and max are slow
			low, high = geom.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, geom.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
	}
	v := Projection{low: low, reduce: 1}
	if !(geom.Point{X: high.X - low.X, Y: high.Y - low.Y}).Finite() {
		v.reduce = 0.5
	}
	box := v.difference(high, low)
	if v.span = max(box.X, box.Y); v.span == 0 {
		v.span = 1
	}
	shape := scene.Pt(box.X/v.span, box.Y/v.span)
	v.units = min((width-2*margin)/max(shape.X, 0.1), (maxHeight-2*margin)/max(shape.Y, 0.1), 2*width)
	size := shape.Scale(v.units)
	v.Frame = scene.Box(topLeft.X, topLeft.Y, width, float64(scene.Round(max(size.Y+2*margin, minHeight))))
	v.Extent = scene.Around(v.Frame.Centre(), size.X, size.Y)
	return v
}

func (v Projection) difference(p, q geom.Point) scene.Point {
	return scene.Pt(p.X, p.Y).Scale(v.reduce).Sub(scene.Pt(q.X, q.Y).Scale(v.reduce))
}

// Place returns where a point is drawn. It is spelt out so that loops over crowds inline it.
func (v Projection) Place(p geom.Point) scene.Point {
	x, y := float64(p.X*v.reduce)-float64(v.low.X*v.reduce), float64(p.Y*v.reduce)-float64(v.low.Y*v.reduce)
	return scene.Point{X: v.Extent.Min.X + float64(x/v.span*v.units), Y: v.Extent.Max.Y - float64(y/v.span*v.units)}
}

// Distance returns how long the segment between two points is drawn. Unlike the distance between
// their places, it keeps its precision when it is tiny.
func (v Projection) Distance(a, b geom.Point) float64 {
	d := v.difference(a, b)
	return scene.Pt(d.X/v.span, d.Y/v.span).Scale(v.units).Length()
}

// unitsPerStored returns the drawn length of a difference of 1 between stored coordinates.
func (v Projection) unitsPerStored() *big.Rat {
	ratio := new(big.Rat).SetFloat64(scene.Snap(v.units) * v.reduce)
	return ratio.Quo(ratio, new(big.Rat).SetFloat64(v.span))
}

// CloseUp returns a projection into a frame in which anchor is drawn at the given place, and the distinct
// points a and b are drawn length apart. Ask Shows before drawing any other point in it.
func CloseUp(frame scene.Rect, anchor geom.Point, at scene.Point, a, b geom.Point, length float64) Projection {
	v := Projection{Frame: frame, Extent: scene.Rect{Min: at, Max: at}, low: anchor, units: 1, reduce: 1}
	if !(geom.Point{X: 2 * (a.X - b.X), Y: 2 * (a.Y - b.Y)}).Finite() {
		v.reduce = 0.25
	}
	d := v.difference(a, b)
	v.span = max(d.X, -d.X, d.Y, -d.Y)
	v.units = length / v.Distance(a, b)
	return v
}

// Shows reports whether a point is drawn at least margin inside the frame.
func (v Projection) Shows(p geom.Point, margin float64) bool {
	at, inside := v.Place(p), v.Frame.Inset(margin)
	return at.X >= inside.Min.X && at.X <= inside.Max.X && at.Y >= inside.Min.Y && at.Y <= inside.Max.Y
}

// Magnification returns how many times larger things are drawn in v than in another projection.
func (v Projection) Magnification(other Projection) *big.Rat {
	return new(big.Rat).Quo(v.unitsPerStored(), other.unitsPerStored())
}

// Stored returns the difference between stored coordinates that is drawn so long. It may overflow.
func (v Projection) Stored(drawn float64) float64 { return drawn / v.units * v.span / v.reduce }
