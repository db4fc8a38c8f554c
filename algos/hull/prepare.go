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
	largest := 0.0
	for i, p := range points {
		if !p.Finite() {
			return nil, fmt.Errorf("hull: point %d, (%v, %v), is not finite", i, p.X, p.Y)
		}
		if size := max(math.Abs(p.X), math.Abs(p.Y)); size > largest {
			largest = size
		}
	}
	const comfortable = 300 // as a power of two
	_, exponent := math.Frexp(largest)
	if -comfortable <= exponent && exponent <= comfortable {
		return points, nil
	}
	scale := func(p geom.Point, by int) geom.Point {
		return geom.Point{X: math.Ldexp(p.X, by), Y: math.Ldexp(p.Y, by)}
	}
	scaled := make([]geom.Point, len(points))
	for i, p := range points {
		if scaled[i] = scale(p, comfortable-exponent); scale(scaled[i], exponent-comfortable) != p {
			return points, nil
		}
	}
	return scaled, nil
}
