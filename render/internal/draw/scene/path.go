package scene

import (
	"iter"
	"math"
	"slices"
)

// A Verb is one drawing command of a path.
type Verb uint8

// The verbs, with the points that each takes.
const (
	Move   Verb = iota // the start of a subpath
	Line               // its end
	Quad               // a control point, the end
	Cubic              // two control points, the end
	Close              // none
	Circle             // a whole subpath: the centre, then the radius as X
)

// Points returns how many points follow the verb.
func (v Verb) Points() int {
	return [...]int{Move: 1, Line: 1, Quad: 2, Cubic: 3, Close: 0, Circle: 2}[v]
}

// A Fixed is a point in thousandths of a unit.
type Fixed struct{ X, Y int32 }

// Point converts back to units.
func (f Fixed) Point() Point { return Point{float64(f.X) / 1000, float64(f.Y) / 1000} }

// A Path is any number of subpaths, filled by the non-zero rule. The zero value is empty.
type Path struct {
	Verbs  []Verb
	Points []Fixed
	// Fine keeps thousandths of a unit instead of hundredths, for details below a unit across.
	Fine bool
	// Broken records a coordinate that was not finite or far off any panel: a bug in a drawing.
	Broken bool
}

func (p *Path) add(verb Verb, points ...Point) *Path {
	if cap(p.Points)-len(p.Points) < len(points) { // append would grow a long path by quarters, copying it often
		p.Points = slices.Grow(p.Points, len(p.Points)+len(points))
	}
	p.Verbs = append(p.Verbs, verb)
	for _, at := range points {
		p.Points = append(p.Points, Fixed{p.quantise(at.X), p.quantise(at.Y)})
	}
	return p
}

func (p *Path) quantise(v float64) int32 {
	const farthest = 20_000
	switch {
	case !(math.Abs(v) <= farthest):
		p.Broken = true
		return 0
	case p.Fine:
		return int32(Round(v * 1000))
	}
	return int32(Round(v*100) * 10)
}

// MoveTo starts a subpath.
func (p *Path) MoveTo(at Point) *Path { return p.add(Move, at) }

// LineTo continues in a straight line.
func (p *Path) LineTo(at Point) *Path { return p.add(Line, at) }

// QuadTo continues along a quadratic Bézier curve.
func (p *Path) QuadTo(control, at Point) *Path { return p.add(Quad, control, at) }

// CubicTo continues along a cubic Bézier curve.
func (p *Path) CubicTo(control1, control2, at Point) *Path {
	return p.add(Cubic, control1, control2, at)
}

// Close joins the subpath's end to its start.
func (p *Path) Close() *Path { return p.add(Close) }

// Circle adds a circle.
func (p *Path) Circle(centre Point, radius float64) *Path {
	return p.add(Circle, centre, Point{X: radius})
}

// Polyline adds an open subpath through the points; fewer than two add nothing.
func (p *Path) Polyline(points ...Point) *Path {
	if len(points) < 2 {
		return p
	}
	p.MoveTo(points[0])
	for _, at := range points[1:] {
		p.LineTo(at)
	}
	return p
}

// Polygon adds a closed subpath through the points; fewer than two add nothing.
func (p *Path) Polygon(points ...Point) *Path {
	if len(points) < 2 {
		return p
	}
	return p.Polyline(points...).Close()
}

// Rect adds a rectangle.
func (p *Path) Rect(r Rect) *Path { return p.Polygon(r.Corners()...) }

// All yields each verb with its points.
func (p *Path) All() iter.Seq2[Verb, []Fixed] {
	return func(yield func(Verb, []Fixed) bool) {
		rest := p.Points
		for _, verb := range p.Verbs {
			if !yield(verb, rest[:verb.Points()]) {
				return
			}
			rest = rest[verb.Points():]
		}
	}
}

// Bounds returns a rectangle that holds the path with its control points, ignoring any stroke.
func (p *Path) Bounds() Rect {
	var bounds Rect
	empty := true
	include := func(r Rect) {
		if empty {
			bounds, empty = r, false
		}
		bounds = bounds.Union(r)
	}
	for verb, points := range p.All() {
		if verb == Circle {
			diameter := 2 * points[1].Point().X
			include(Around(points[0].Point(), diameter, diameter))
			continue
		}
		for _, at := range points {
			include(Rect{at.Point(), at.Point()})
		}
	}
	return bounds
}
