package scene

import "math"

// A Point is a position or a direction in a panel, with y down.
//
// Its methods round each product, so that no CPU fuses it into a following sum.
type Point struct{ X, Y float64 }

// Pt is short for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Shift returns p moved right by dx and down by dy.
func (p Point) Shift(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Scale returns p times k.
func (p Point) Scale(k float64) Point { return Point{float64(p.X * k), float64(p.Y * k)} }

// Dot returns the dot product.
func (p Point) Dot(q Point) float64 { return float64(p.X*q.X) + float64(p.Y*q.Y) }

// Length returns the distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.Dot(p)) }

// Unit returns p scaled to length 1, or the zero Point if it has no direction.
func (p Point) Unit() Point {
	length := p.Length()
	if length == 0 {
		return Point{}
	}
	return Point{p.X / length, p.Y / length}
}

// Left returns p turned a quarter anticlockwise, as seen on the page.
func (p Point) Left() Point { return Point{p.Y, -p.X} }

// Toward returns the point that lies the fraction t of the way from p to q.
func (p Point) Toward(q Point, t float64) Point { return p.Add(q.Sub(p).Scale(t)) }

// A Rect is an upright rectangle.
type Rect struct{ Min, Max Point }

// Box returns the rectangle with the given top left corner and size.
func Box(x, y, width, height float64) Rect { return Rect{Point{x, y}, Point{x + width, y + height}} }

// Around returns the rectangle of the given size centred on p.
func Around(p Point, width, height float64) Rect {
	return Box(p.X-width/2, p.Y-height/2, width, height)
}

// Between returns the rectangle with opposite corners p and q.
func Between(p, q Point) Rect {
	return Rect{Point{min(p.X, q.X), min(p.Y, q.Y)}, Point{max(p.X, q.X), max(p.Y, q.Y)}}
}

// Width returns the horizontal size.
func (r Rect) Width() float64 { return r.Max.X - r.Min.X }

// Height returns the vertical size.
func (r Rect) Height() float64 { return r.Max.Y - r.Min.Y }

// Centre returns the middle.
func (r Rect) Centre() Point { return r.Min.Toward(r.Max, 0.5) }

// Corners returns the corners clockwise from the top left.
func (r Rect) Corners() []Point { return []Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}} }

// Inset returns r with every side moved in by d, or out if d is negative.
func (r Rect) Inset(d float64) Rect { return Rect{r.Min.Shift(d, d), r.Max.Shift(-d, -d)} }

// Move returns r shifted by offset.
func (r Rect) Move(offset Point) Rect { return Rect{r.Min.Add(offset), r.Max.Add(offset)} }

// Union returns the smallest rectangle that holds both.
func (r Rect) Union(s Rect) Rect {
	return Rect{Between(r.Min, s.Min).Min, Between(r.Max, s.Max).Max}
}

// Overlaps reports whether the interiors meet.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X < s.Max.X && s.Min.X < r.Max.X && r.Min.Y < s.Max.Y && s.Min.Y < r.Max.Y
}

// Contains reports whether s lies within r.
func (r Rect) Contains(s Rect) bool { return r.Union(s) == r }

// Nearest returns the point of r closest to p.
func (r Rect) Nearest(p Point) Point {
	return Point{min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y)}
}

// Distance returns how far p lies outside r.
func (r Rect) Distance(p Point) float64 { return r.Nearest(p).Sub(p).Length() }

// Clip returns the part of the segment from a to b that lies within r, if any does.
func (r Rect) Clip(a, b Point) (from, to Point, ok bool) {
	enter, leave := 0.0, 1.0
	for _, axis := range [2][4]float64{{a.X, b.X - a.X, r.Min.X, r.Max.X}, {a.Y, b.Y - a.Y, r.Min.Y, r.Max.Y}} {
		start, run, low, high := axis[0], axis[1], axis[2], axis[3]
		if run == 0 {
			if start < low || start > high {
				return a, b, false
			}
			continue
		}
		t0, t1 := (low-start)/run, (high-start)/run
		enter, leave = max(enter, min(t0, t1)), min(leave, max(t0, t1))
	}
	return a.Toward(b, enter), a.Toward(b, leave), enter <= leave
}

// Round returns the whole number nearest to v.
//
// Layouts often land exactly on a half, where the last bit, which may differ between CPUs, would
// decide. So the tipping point is set a little off, where no tidy number lies.
func Round(v float64) int { return int(math.Floor(v + 0.500031415926)) }

// Snap rounds v to the hundredths in which scenes are measured.
func Snap(v float64) float64 { return float64(Round(v*100)) / 100 }

// Snap rounds both coordinates to hundredths.
func (p Point) Snap() Point { return Point{Snap(p.X), Snap(p.Y)} }

// Snap rounds both corners to hundredths.
func (r Rect) Snap() Rect { return Rect{r.Min.Snap(), r.Max.Snap()} }
