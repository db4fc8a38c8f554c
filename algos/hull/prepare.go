package hull

import (
	"fmt"
	"math"

	"github.com/cleave/cleave/algos/geom"
)

// prepare refuses points that are not finite. It returns the points, or a copy scaled by a power
// of two if their products would overflow or underflow, which would send every predicate to its
// slowest stage. Scaling changes no orientation, and is given up if it would lose a bit.
func prepare(points []geom.Point) ([]geom.Point, error) {
	if comfortable(points) {
		return points, nil
	}
	largest := 0.0
	for i, p := range points {
		if !p.Finite() {
			return nil, fmt.Errorf("hull: point %d, (%v, %v), is not finite", i, p.X, p.Y)
		}
		if size := max(math.Abs(p.X), math.Abs(p.Y)); size > largest {
			largest = size
		}
	}
	_, exponent := math.Frexp(largest)
	scale := func(p geom.Point, by int) geom.Point {
		return geom.Point{X: math.Ldexp(p.X, by), Y: math.Ldexp(p.Y, by)}
	}
	scaled := make([]geom.Point, len(points))
	for i, p := range points {
		if scaled[i] = scale(p, comfort-exponent); scale(scaled[i], exponent-comfort) != p {
			return points, nil
		}
	}
	return scaled, nil
}

const comfort = 300 // as a power of two

// comfortable reports whether the largest coordinate is 0 or within 2^±comfort.
func comfortable(points []geom.Point) bool {
	var largest uint64 // without its sign; infinities and NaN come last
	for _, p := range points {
		largest = max(largest, math.Float64bits(p.X)<<1, math.Float64bits(p.Y)<<1)
	}
	return largest == 0 || largest>>53-(1023-comfort) < 2*comfort
}
