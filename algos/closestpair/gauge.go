package closestpair

import (
	"math"

	"github.com/cleave/cleave/algos/geom"
)

// Rounded lengths, and their squares, are in the right order if they differ by these factors: a
// thousand times their rounding errors. Squares also lose what underflows, which tiny covers.
const (
	justUnder, justOver = 1 - 0x1p-40, 1 + 0x1p-40
	tiny                = 0x1p-1000
)

// A candidate is a segment with its rounded square, which settles most comparisons.
type candidate struct {
	segment
	square float64
}

func square(p, q *site) float64 {
	dx, dy := p.X-q.X, p.Y-q.Y
	return dx*dx + dy*dy
}

func (c *candidate) set(p, q *site) { c.a, c.b, c.square = *p, *q, square(p, q) }

// offer makes c the segment from p to q if that beats it.
func (c *candidate) offer(p, q *site) {
	s := square(p, q)
	if s > c.square*justOver+tiny && s <= math.MaxFloat64 {
		return
	}
	if s*justOver+tiny < c.square && c.square <= math.MaxFloat64 || (segment{*p, *q}).beats(c.segment) {
		c.a, c.b, c.square = *p, *q, s
	}
}

// A gauge compares differences of coordinates with the length d of a segment.
type gauge struct {
	a, b        geom.Point
	under, over float64 // a rounded difference outside these is certainly shorter or longer
}

func newGauge(s segment) gauge {
	if square := square(&s.a, &s.b); square > 0x1p-900 && square < 0x1p900 {
		d := math.Sqrt(square)
		return gauge{s.a.Point, s.b.Point, d * justUnder, d * justOver}
	}
	dx, dy := math.Abs(s.a.X-s.b.X), math.Abs(s.a.Y-s.b.Y)
	return gauge{s.a.Point, s.b.Point, min(max(dx, dy), math.MaxFloat64) * justUnder, (dx + dy) * justOver}
}

// compare returns the sign of (to - from) - d, where from ≤ to.
func (g *gauge) compare(from, to float64) int {
	switch gap := to - from; {
	case gap < g.under:
		return -1
	case gap > g.over:
		return +1
	}
	return geom.CompareDistance(geom.Point{X: from}, geom.Point{X: to}, g.a, g.b)
}
