package fft

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/cmplx"
)

// CheckTransform returns nil if y agrees with the sums that define the transform of a. It works out every sum for
// up to 256 points. Beyond that it works out a spread of them, and tests all of y by Parseval's identity.
func CheckTransform(a []int64, sign Sign, y []complex128) error {
	const mostSums, tolerance = 256, 1e-11
	n := len(y)
	if n < len(a) {
		return fmt.Errorf("fft: %d values cannot hold %d coefficients", n, len(a))
	}
	var size, energy, found float64
	for _, coefficient := range a {
		size, energy = size+math.Abs(float64(coefficient)), energy+float64(coefficient)*float64(coefficient)
	}
	powers := make([]complex128, n)
	for k, value := range y {
		powers[k] = cmplx.Rect(1, float64(sign)*2*math.Pi*float64(k)/float64(n))
		found += real(value*cmplx.Conj(value)) / float64(n)
	}
	for k := 0; k < n; k += n/mostSums | 1 {
		var sum complex128
		for j, coefficient := range a {
			sum += complex(float64(coefficient), 0) * powers[int64(j)*int64(k)%int64(n)]
		}
		if agrees := cmplx.Abs(y[k]-sum) <= tolerance*size; !agrees {
			return fmt.Errorf("fft: value %d is %v, not %v", k, sum, y[k])
		}
	}
	if agrees := math.Abs(found-energy) <= 100*tolerance*energy; !agrees {
		return fmt.Errorf("fft: the mean square of the values is %v, not %v", found, energy)
	}
	return nil
}

// CheckProduct returns nil if product is exactly a times b, modulo xⁿ − 1. It has math/big multiply their
// values at x = 2¹²⁸, where no coefficient of factors within MaxCoefficient can carry into the next.
func CheckProduct(a, b []int64, n int, product []int64) error {
	if want := min(n, len(a)+len(b)-1); len(product) != want {
		return fmt.Errorf("fft: the product has %d coefficients, not %d", len(product), want)
	}
	whole := new(big.Int).Mul(packed(a), packed(b))
	difference := whole.Sub(whole, packed(product))
	// A multiple of xⁿ − 1 is q·xⁿ − q, and |q| < xⁿ/2 here, so q is the nearest quotient by xⁿ.
	shift := uint(8 * slotBytes * n)
	q := new(big.Int).Lsh(big.NewInt(1), shift-1)
	q.Add(q, difference).Rsh(q, shift)
	if difference.Add(difference, q).Cmp(new(big.Int).Lsh(q, shift)) != 0 {
		return errors.New("fft: the product is wrong")
	}
	return nil
}

const slotBytes = 16

// packed returns a polynomial's value at 2¹²⁸.
func packed(a []int64) *big.Int {
	positive, negative := make([]byte, slotBytes*len(a)), make([]byte, slotBytes*len(a))
	for j, coefficient := range a {
		at := slotBytes*(len(a)-j) - 8
		if coefficient >= 0 {
			binary.BigEndian.PutUint64(positive[at:], uint64(coefficient))
		} else {
			binary.BigEndian.PutUint64(negative[at:], uint64(-coefficient))
		}
	}
	value := new(big.Int).SetBytes(positive)
	return value.Sub(value, new(big.Int).SetBytes(negative))
}
