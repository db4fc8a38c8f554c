// Package points reads sets of points as people save and type them, keeping decimals exact.
//
// It never guesses: whatever could be read in two ways is an error that says how to settle it.
package points

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/cleave/cleave/algos/geom"
)

// Limit is the most points that a set may hold.
const Limit = 20_000_000

// A Set is a list of points in the order given.
//
// Where one power of ten makes every coordinate an integer below 2^53, Points holds those
// integers. Otherwise it holds the nearest float64 values, and Decimals is 0.
type Set struct {
	Points   []geom.Point // the true coordinates times 10^Decimals
	Decimals int          // negative only where the true coordinates reach 2^53, as 1e30 does
	Names    []string     // nil, or one per point; some may be empty
}

// Exact returns the true value of a stored coordinate.
func (s *Set) Exact(coordinate float64) *big.Rat {
	value := new(big.Rat).SetFloat64(coordinate)
	power := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(s.Decimals, -s.Decimals))), nil)
	if s.Decimals < 0 {
		return value.Mul(value, new(big.Rat).SetInt(power))
	}
	return value.Quo(value, new(big.Rat).SetInt(power))
}

// Text returns a stored coordinate as a user would write it, which is also a JSON number.
// Like JavaScript, it uses an exponent below 1e-6 and from 1e21.
func (s *Set) Text(coordinate float64) string {
	if coordinate == 0 {
		return "0"
	}
	sign := ""
	if coordinate < 0 {
		sign = "-"
	}
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(math.Abs(coordinate), 'e', -1, 64), "e")
	exponent, _ := strconv.Atoi(power)
	exponent -= s.Decimals
	digits := strings.Replace(mantissa, ".", "", 1)
	switch whole := exponent + 1; {
	case exponent < -6 || exponent >= 21:
		return sign + mantissa + "e" + strconv.Itoa(exponent)
	case whole <= 0:
		return sign + "0." + strings.Repeat("0", -whole) + digits
	case whole < len(digits):
		return sign + digits[:whole] + "." + digits[whole:]
	default:
		return sign + digits + strings.Repeat("0", whole-len(digits))
	}
}
