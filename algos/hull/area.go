package hull

import (
	"math/big"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/wide"
)

// Area returns the exact area of the polygon whose vertices, counter-clockwise, are the points
// at the given indices. They must be finite.
func Area(points []geom.Point, vertices []int) *big.Rat {
	// Gathering first lets the processor fetch many scattered points at once.
	ring := gather(points, vertices)
	var twice wide.Sum
	for i, p := range ring {
		next := ring[(i+1)%len(ring)]
		twice.AddProduct(p.X, next.Y)
		twice.AddProduct(-p.Y, next.X)
	}
	area := twice.Rat()
	return area.Mul(area, big.NewRat(1, 2))
}

func gather(points []geom.Point, indices []int) []geom.Point {
	gathered := make([]geom.Point, len(indices))
	for i, index := range indices {
		gathered[i] = points[index]
	}
	return gathered
}
