package raster

import (
	"math"
	"slices"

	"github.com/cleave/cleave/render/internal/draw/scene"
)

const (
	subpixelBits = 8
	subpixels    = 1 << subpixelBits
	// flatness is how far a chord may stray from its curve, in subpixels.
	flatness = subpixels / 24
)

// A point is in subpixels.
type point struct{ x, y int32 }

func round(p scene.Point) point { return point{int32(scene.Round(p.X)), int32(scene.Round(p.Y))} }

func (p point) float() scene.Point { return scene.Pt(float64(p.x), float64(p.y)) }

func (p point) plus(q point) point { return point{p.x + q.x, p.y + q.y} }

func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }

// A transform takes scene units to subpixels.
type transform struct {
	origin scene.Point
	scale  float64
}

func (t transform) apply(p scene.Point) scene.Point { return t.origin.Add(p.Scale(t.scale)) }

// A shape is a path with its curves replaced by chords.
type shape struct {
	points   []point
	contours []contour
}

type contour struct {
	start, end int32 // its range of points
	minY, maxY int32
	closed     bool
}

func (s *shape) moveTo(p scene.Point, closed bool) {
	at, n := round(p), int32(len(s.points))
	s.points = append(s.points, at)
	s.contours = append(s.contours, contour{start: n, end: n + 1, minY: at.y, maxY: at.y, closed: closed})
}

func (s *shape) lineTo(p scene.Point) {
	at, c := round(p), &s.contours[len(s.contours)-1]
	if at != s.points[c.end-1] {
		s.points = append(s.points, at)
		c.end, c.minY, c.maxY = c.end+1, min(c.minY, at.y), max(c.maxY, at.y)
	}
}

// addPath flattens a path. Glyphs leave their closing implicit, so they pass closed.
func (s *shape) addPath(path *scene.Path, t transform, closed bool) {
	s.points = slices.Grow(s.points, len(path.Points))
	s.contours = slices.Grow(s.contours, countContours(path))
	var ring []scene.Point      // the last circle, about the origin
	var controls [4]scene.Point // the pen, then the verb's points
	for verb, points := range path.All() {
		for i, p := range points {
			controls[i+1] = t.apply(p.Point())
		}
		switch verb {
		case scene.Move:
			s.moveTo(controls[1], closed)
		case scene.Line:
			s.lineTo(controls[1])
		case scene.Quad, scene.Cubic:
			s.curve(controls[:len(points)+1])
		case scene.Close:
			s.contours[len(s.contours)-1].closed = true
		case scene.Circle:
			if r := points[1].Point().X * t.scale; ring == nil || r != ring[0].X {
				ring = circle(r)
				if len(s.contours) == 0 { // most likely the first of many alike
					s.points = slices.Grow(s.points, len(path.Verbs)*min(len(ring), 40))
				}
			}
			s.moveTo(controls[1].Add(ring[0]), true)
			for _, p := range ring[1:] {
				s.lineTo(controls[1].Add(p))
			}
		}
		controls[0] = controls[len(points)]
	}
}

func countContours(path *scene.Path) (n int) {
	for _, verb := range path.Verbs {
		if verb == scene.Move || verb == scene.Circle {
			n++
		}
	}
	return n
}

func circle(radius float64) []scene.Point {
	points := []scene.Point{{X: radius}}
	for range 4 {
		from := points[len(points)-1]
		arc(from, from.Left().Scale(-1), radius, func(p scene.Point) { points = append(points, p) })
	}
	return points
}

// curve follows a Bézier curve in equal steps. With n steps the chords stray by at most 3/4 of
// the controls' largest second difference, over n².
func (s *shape) curve(controls []scene.Point) {
	bend := 0.0
	for i := 2; i < len(controls); i++ {
		bend = max(bend, controls[i].Sub(controls[i-1].Scale(2)).Add(controls[i-2]).Length())
	}
	n := int(math.Sqrt(0.75*bend/flatness)) + 1
	for step := 1; step <= n; step++ {
		var p [4]scene.Point
		for level := copy(p[:], controls) - 1; level > 0; level-- {
			for i := range level {
				p[i] = p[i].Toward(p[i+1], float64(step)/float64(n))
			}
		}
		s.lineTo(p[0])
	}
}

// arc visits points along at most a quarter circle about the origin, ending with to. Halving
// needs only square roots, which unlike sines are the same on every CPU.
func arc(from, to scene.Point, radius float64, visit func(scene.Point)) {
	middle := from.Toward(to, 0.5)
	if radius-middle.Length() <= flatness {
		visit(to)
		return
	}
	middle = middle.Unit().Scale(radius)
	arc(from, middle, radius, visit)
	arc(middle, to, radius, visit)
}

// dashed returns the shape cut into dashes. The pattern restarts on each contour, as in SVG.
func (s *shape) dashed(pattern []float64, scale float64) *shape {
	dashes := new(shape)
	for _, c := range s.contours {
		points := s.points[c.start:c.end:c.end]
		if c.closed {
			points = append(points, points[0])
		}
		phase, left := 0, float64(pattern[0]*scale)
		dashes.moveTo(points[0].float(), false)
		for i := 1; i < len(points); i++ {
			from, to := points[i-1].float(), points[i].float()
			length, done := to.Sub(from).Length(), 0.0
			for length-done > left {
				done += left
				if at := from.Toward(to, done/length); phase%2 == 0 {
					dashes.lineTo(at)
				} else {
					dashes.moveTo(at, false)
				}
				phase++
				left = float64(pattern[phase%len(pattern)] * scale)
			}
			if left -= length - done; phase%2 == 0 {
				dashes.lineTo(to)
			}
		}
	}
	return dashes
}
