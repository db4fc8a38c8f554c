package plane

import (
	"math/big"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

// A View maps the plane to a panel, with equal axes and y up.
type View struct {
	// Frame is the part of the panel that shows the plane, and Extent the part that the points span.
	Frame, Extent scene.Rect

	low   geom.Point // the corner of the points' box
	span  float64    // its longer side, in reduced coordinates
	units float64    // that side in the panel
	// reduce halves coordinates whose differences would overflow, and is otherwise 1.
	reduce float64
}

// NewView fits points into a frame whose top left corner and width are given. The frame's height
// follows the points' shape, from minHeight to maxHeight, and they keep a margin inside it.
func NewView(points []geom.Point, topLeft scene.Point, width, minHeight, maxHeight, margin float64) View {
	low, high := points[0], points[0]
	for _, p := range points {
		low, high = geom.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, geom.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	v := View{low: low, reduce: 1}
	if !(geom.Point{X: high.X - low.X, Y: high.Y - low.Y}).Finite() {
		v.reduce = 0.5
	}
	box := v.offset(high)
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

func (v View) offset(p geom.Point) scene.Point {
	return scene.Pt(p.X, p.Y).Scale(v.reduce).Sub(scene.Pt(v.low.X, v.low.Y).Scale(v.reduce))
}

// At returns where a point is drawn.
func (v View) At(p geom.Point) scene.Point {
	offset := v.offset(p)
	return scene.Pt(v.Extent.Min.X, v.Extent.Max.Y).Add(scene.Pt(offset.X/v.span, -offset.Y/v.span).Scale(v.units))
}

// Distance returns how long the segment between two points is drawn. Unlike the distance between
// their places, it keeps its precision when it is tiny.
func (v View) Distance(a, b geom.Point) float64 {
	d := scene.Pt(a.X, a.Y).Scale(v.reduce).Sub(scene.Pt(b.X, b.Y).Scale(v.reduce))
	return scene.Pt(d.X/v.span, d.Y/v.span).Scale(v.units).Length()
}

// unitsPerStored returns the drawn length of a difference of 1 between stored coordinates.
func (v View) unitsPerStored() *big.Rat {
	ratio := new(big.Rat).SetFloat64(scene.Snap(v.units) * v.reduce)
	return ratio.Quo(ratio, new(big.Rat).SetFloat64(v.span))
}
