package hull

import (
	"math"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/wide"
)

// A shear lays a sloping sliver flat, such as points that are collinear but for rounding, so that a
// grid can sift it. It takes y to y - intercept - (slope + tilt) x, which changes no orientation.
type shear struct{ intercept, slope, tilt float64 }

// height returns a point's sheared y. The large terms cancel, so it keeps what rounding them lost.
func (s *shear) height(p geom.Point) float64 {
	lifted, lost := wide.TwoSum(p.Y, -s.intercept)
	rise := float64(s.slope * p.X)
	return lifted - rise + (lost - math.FMA(s.slope, p.X, -rise) - s.tilt*p.X)
}

func (s *shear) apply(into, points []geom.Point) []geom.Point {
	into = into[:len(points)]
	for i, p := range points {
		into[i] = geom.Point{X: p.X, Y: s.height(p)}
	}
	return into
}

// fitShear returns nil unless the sample is a sliver along the chord from its least point a to its
// greatest, b. Among points within the sample's bounds, heights more than margin apart are in order.
func fitShear(sample []geom.Point, a, b geom.Point) (s *shear, margin float64) {
	s = &shear{slope: (b.Y - a.Y) / (b.X - a.X)}
	s.intercept = a.Y - s.slope*a.X
	// The chord is askew by about the sliver's thickness, which least squares takes out.
	var n, x, y, xx, xy float64
	for _, p := range sample {
		dx, dy := p.X-a.X, s.height(p)
		n, x, y, xx, xy = n+1, x+dx, y+dy, xx+dx*dx, xy+dx*dy
	}
	s.tilt = (n*xy - x*y) / (n*xx - x*x)
	tallest := 0.0
	for _, p := range sample {
		tallest = max(tallest, math.Abs(s.height(p)))
	}
	// With u = 2^-53, the three small terms of a height total at most u × tallest + 3u × slope × x
	// + tilt × x. Its five roundings are each within u of that plus tallest; 32u covers two heights.
	farthest := max(math.Abs(a.X), math.Abs(b.X))
	margin = 0x1p-48*(tallest+(math.Abs(s.tilt)+0x1p-51*math.Abs(s.slope))*farthest) + 0x1p-1000
	if thin := 0x1p-20 * math.Abs(b.Y-a.Y); tallest < thin && margin < thin { // and not NaN
		return s, margin
	}
	return nil, 0
}
