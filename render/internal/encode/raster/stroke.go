package raster

import "github.com/cleave/cleave/render/internal/draw/scene"

// A stroker adds the outline of a stroke to a band. Coverage is a sum over edges in any order,
// so each segment and join adds its own edges, and those outside the band are skipped.
type stroker struct {
	cells  *coverage
	radius float64
	butt   bool
	turns  *turns
}

// turns remembers the chords of recent turns, since large drawings repeat a few of them.
type turns [64]struct {
	from, to scene.Point
	radius   float64
	offsets  []point
}

func (s stroker) stroke(points []point, closed bool) {
	if closed && len(points) > 1 && points[0] == points[len(points)-1] {
		points = points[:len(points)-1]
	}
	n, reach := len(points), int32(s.radius)+1
	segments := n
	if !closed {
		segments--
	}
	if n < 2 {
		if closed && !s.butt { // a closed shape too small to have sides is a dot
			s.cap(points[0], scene.Pt(s.radius, 0))
			s.cap(points[0], scene.Pt(-s.radius, 0))
		}
		return
	}
	for i := range segments {
		a, b := points[i], points[wrap(i+1, n)]
		if max(a.y, b.y)+reach <= s.cells.top || min(a.y, b.y)-reach >= s.cells.bottom {
			continue
		}
		side := s.side(a, b)
		offset := roundSymmetric(side)
		s.cells.edge(a.plus(offset), b.plus(offset))
		s.cells.edge(b.minus(offset), a.minus(offset))
		if i == 0 && !closed {
			s.cap(a, side.Scale(-1))
		}
		if i == segments-1 && !closed {
			s.cap(b, side)
		} else {
			s.join(b, side, s.side(b, points[wrap(i+2, n)]))
		}
	}
}

// wrap is i % n for i < 2n, without the division.
func wrap(i, n int) int {
	if i >= n {
		return i - n
	}
	return i
}

// side returns the offset from a segment to the left edge of its stroke.
func (s stroker) side(a, b point) scene.Point {
	if d := b.minus(a); (d.x == 0) != (d.y == 0) {
		return point{min(max(d.x, -1), 1), min(max(d.y, -1), 1)}.float().Left().Scale(s.radius)
	}
	return b.minus(a).float().Unit().Left().Scale(s.radius)
}

// roundSymmetric rounds so that opposite offsets stay opposite, and outlines close exactly.
func roundSymmetric(p scene.Point) point {
	nearest := func(v float64) int32 {
		if v < 0 {
			return -int32(0.5 - v)
		}
		return int32(v + 0.5)
	}
	return point{nearest(p.X), nearest(p.Y)}
}

// cap runs from the left edge round the end of a stroke to the right edge.
func (s stroker) cap(at point, side scene.Point) {
	if s.butt {
		offset := roundSymmetric(side)
		s.cells.edge(at.plus(offset), at.minus(offset))
		return
	}
	s.turn(at, side, side.Scale(-1))
}

// join connects both edges across a corner: round the outside, and straight across the inside,
// where the two segments overlap anyway.
func (s stroker) join(at point, before, after scene.Point) {
	if before == after {
		return
	}
	if before.Left().Dot(after) > 0 { // a left turn: the same, seen from the other end
		before, after = after.Scale(-1), before.Scale(-1)
	}
	s.turn(at, before, after)
	s.cells.edge(at.minus(roundSymmetric(after)), at)
	s.cells.edge(at, at.minus(roundSymmetric(before)))
}

// turn follows a circle clockwise about a point, by up to half a turn.
func (s stroker) turn(centre point, from, to scene.Point) {
	start, end := roundSymmetric(from), roundSymmetric(to)
	const scatter = 0x9e3779b1
	known := &s.turns[(((uint32(start.x)*scatter+uint32(start.y))*scatter+uint32(end.x))*scatter+uint32(end.y))*scatter>>26]
	if known.from != from || known.to != to || known.radius != s.radius {
		known.from, known.to, known.radius, known.offsets = from, to, s.radius, known.offsets[:0]
		visit := func(p scene.Point) { known.offsets = append(known.offsets, roundSymmetric(p)) }
		if from.Dot(to) < 0 {
			quarter := from.Left().Scale(-1)
			arc(from, quarter, s.radius, visit)
			from = quarter
		}
		arc(from, to, s.radius, visit)
	}
	pen := centre.plus(start)
	for _, offset := range known.offsets {
		next := centre.plus(offset)
		s.cells.edge(pen, next)
		pen = next
	}
}
