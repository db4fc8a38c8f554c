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

// Between whole coordinates, a square below this is exact, and its root rounds to a whole number
// only if it is one.
const mostWhole = 1 << 50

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

func (c *candidate) clearlyBeats(square float64) bool {
	return square > c.square*justOver+tiny && square <= math.MaxFloat64
}

// offer makes c the segment from p to q if that beats it.
func (c *candidate) offer(p, q *site, whole bool) {
	var beaten bool
	switch s := square(p, q); {
	case c.clearlyBeats(s):
	case s*justOver+tiny < c.square && c.square <= math.MaxFloat64:
		beaten = true
	case p.Index+q.Index == c.a.Index+c.b.Index && (p.Index == c.a.Index || p.Index == c.b.Index): // measured again
	case whole && s == c.square && s < mostWhole:
		beaten = earlier(p.Index, q.Index, c.a.Index, c.b.Index)
	default:
		beaten = segment{*p, *q}.beats(c.segment)
	}
	if beaten {
		c.set(p, q)
	}
}

func allWhole(points []geom.Point) bool {
	for _, p := range points {
		if p.X != math.Trunc(p.X) || p.Y != math.Trunc(p.Y) {
			return false
		}
	}
	return true
}

// A gauge compares differences of coordinates with the length d of a segment.
type gauge struct {
	a, b        geom.Point
	under, over float64 // a rounded difference outside these is certainly shorter or longer
}

// set makes d the length of c. Whole differences can be told from d by their value alone, which spares a
// grid its many ties; the gauge then takes one that equals d for longer.
func (g *gauge) set(c *candidate, whole bool) {
	g.a, g.b = c.a.Point, c.b.Point
	switch d := math.Sqrt(c.square); {
	case whole && c.square < mostWhole:
		g.under = math.Ceil(d) - 0.5
		g.over = g.under
	case c.square > 0x1p-900 && c.square < 0x1p900:
		g.under, g.over = d*justUnder, d*justOver
	default:
		dx, dy := math.Abs(c.a.X-c.b.X), math.Abs(c.a.Y-c.b.Y)
		g.under, g.over = min(max(dx, dy), math.MaxFloat64)*justUnder, (dx+dy)*justOver
	}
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
