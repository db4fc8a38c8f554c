// Package wide adds float64 values and their products without rounding, whatever their sizes.
package wide

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
)

const (
	point = 2 * 1074 // every product is a whole multiple of 2^-point
	words = 68       // room for products below 2^2048, and for 2^64 of them
)

// A Sum is two fixed-point numbers, lowest word first: what was added and what was taken away.
// The zero value is 0.
type Sum struct{ parts [2][words]uint64 }

// AddProduct adds x × y, which must be finite.
func (s *Sum) AddProduct(x, y float64) {
	xInteger, xShift := split(x)
	yInteger, yShift := split(y)
	high, low := bits.Mul64(xInteger, yInteger)
	word, shift := (xShift+yShift)/64, (xShift+yShift)%64
	part := s.parts[(math.Float64bits(x)^math.Float64bits(y))>>63][word:]
	var carry uint64
	part[0], carry = bits.Add64(part[0], low<<shift, 0)
	part[1], carry = bits.Add64(part[1], high<<shift|low>>(64-shift), carry)
	part[2], carry = bits.Add64(part[2], high>>(64-shift), carry)
	for i := 3; carry != 0; i++ {
		part[i], carry = bits.Add64(part[i], 0, carry)
	}
}

// split writes |v| as integer × 2^(shift - 1074).
func split(v float64) (integer, shift uint64) {
	const implied = 1 << 52
	fraction, exponent := math.Float64bits(v)%implied, math.Float64bits(v)<<1>>53
	if exponent == 0 {
		return fraction, 0
	}
	return implied + fraction, exponent - 1
}

// Sign returns -1, 0 or +1.
func (s *Sum) Sign() int {
	for i := words - 1; i >= 0; i-- {
		switch added, taken := s.parts[0][i], s.parts[1][i]; {
		case added > taken:
			return +1
		case added < taken:
			return -1
		}
	}
	return 0
}

// Rat returns the sum.
func (s *Sum) Rat() *big.Rat {
	var parts [2]big.Int
	var word big.Int
	for i := range parts {
		for _, w := range slices.Backward(s.parts[i][:]) {
			parts[i].Lsh(&parts[i], 64).Add(&parts[i], word.SetUint64(w))
		}
	}
	return new(big.Rat).SetFrac(parts[0].Sub(&parts[0], &parts[1]), word.Lsh(big.NewInt(1), point))
}

// TwoSum returns a + b rounded, and what the rounding lost.
func TwoSum(a, b float64) (sum, lost float64) {
	sum = a + b
	bShare := sum - a
	return sum, (a - (sum - bShare)) + (b - bShare)
}
