package hilbert

import "math/big"

// Distance returns the straight distance between two cells of a grid with the given spacing,
// rounded to the nearest whole number, a half upwards. It is exact, which float64 is not from
// about level 22.
func Distance(a, b Cell, spacing *big.Rat) *big.Int {
	// Rounding d gives ⌊(2d + 1)/2⌋, which depends only on ⌊2d⌋, the integer root of ⌊4d²⌋.
	square := squaredDistance(a, b, spacing)
	n := new(big.Int).Lsh(square.Num(), 2)
	n.Sqrt(n.Quo(n, square.Denom()))
	return n.Rsh(n.Add(n, big.NewInt(1)), 1)
}

func squaredDistance(a, b Cell, spacing *big.Rat) *big.Rat {
	leg := func(from, to int) *big.Rat {
		length := big.NewRat(int64(to), 1)
		length.Sub(length, big.NewRat(int64(from), 1)).Mul(length, spacing)
		return length.Mul(length, length)
	}
	return new(big.Rat).Add(leg(a.Row, b.Row), leg(a.Col, b.Col))
}
