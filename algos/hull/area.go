package hull

import (
	"math"
	"math/big"

	"github.com/cleave/cleave/algos/geom"
)

// Area returns the exact area of the polygon whose vertices, counter-clockwise, are the points
// at the given indices. They must be finite.
func Area(points []geom.Point, vertices []int) *big.Rat {
	// Gathering first lets the processor fetch many scattered points at once.
	ring := gather(points, vertices)
	// Every float64 is an integer times a power of two, so the shoelace sum needs no fractions:
	// it is sum × 2^unit, with unit lowered whenever a term has finer bits.
	var sum, term, factor big.Int
	unit := 0
	addProduct := func(x, y float64) {
		xInteger, xPower := split(x)
		yInteger, yPower := split(y)
		power := xPower + yPower
		if power < unit {
			sum.Lsh(&sum, uint(unit-power))
			unit = power
		}
		term.Mul(term.SetInt64(xInteger), factor.SetInt64(yInteger))
		sum.Add(&sum, term.Lsh(&term, uint(power-unit)))
	}
	for i, p := range ring {
		next := ring[(i+1)%len(ring)]
		addProduct(p.X, next.Y)
		addProduct(-p.Y, next.X)
	}
	return new(big.Rat).SetFrac(&sum, new(big.Int).Lsh(big.NewInt(2), uint(-unit)))
}

// split writes v as integer × 2^power.
func split(v float64) (integer int64, power int) {
	const bits = 53
	fraction, exponent := math.Frexp(v)
	return int64(fraction * (1 << bits)), exponent - bits
}

func gather(points []geom.Point, indices []int) []geom.Point {
	gathered := make([]geom.Point, len(indices))
	for i, index := range indices {
		gathered[i] = points[index]
	}
	return gathered
}
