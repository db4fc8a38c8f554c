package fft

import (
	"errors"
	"math"

	"github.com/cleave/cleave/algos/trace"
)

// MaxNorms bounds ‖a‖·‖b‖ in a product, where ‖a‖² is the sum of the squares of a's coefficients.
//
// With 2ᵏ points and roots rounded once, a coefficient's error is below (13k + 3)·2⁻⁵³·‖a‖·‖b‖ (Percival, "Rapid
// multiplication modulo the sum and difference of highly composite numbers", 2003, Theorem 5.1). Up to
// MaxSize that is at most ¼, so rounding gives the exact coefficient.
const MaxNorms = 1e13

// ErrTooLarge says that a product's factors are beyond MaxNorms.
var ErrTooLarge = errors.New("fft: the coefficients are too large for an exact product")

// Multiply returns the exact product of two polynomials modulo xⁿ − 1, and the number of complex
// multiplications made. That is their whole product if n is at least len(a) + len(b) − 1;
// with fewer points the high coefficients wrap round. The size n is a power of two that holds each factor.
//
// It records "product" on entering, and then "first", "second", "pointwise" and "inverse", which return each stage's result.
func Multiply(a, b []int64, n int, sign Sign, rec *trace.Recorder) (product []int64, multiplications int64, err error) {
	if err := errors.Join(validate(a, n, sign), validate(b, n, sign)); err != nil {
		return nil, 0, err
	}
	if sumOfSquares(a)*sumOfSquares(b) > MaxNorms*MaxNorms {
		return nil, 0, ErrTooLarge
	}
	var c counter
	product = c.multiply(padded(a, n), padded(b, n), sign, rec)
	return product[:min(n, len(a)+len(b)-1)], c.multiplications, nil
}

func (c *counter) multiply(a, b []complex128, sign Sign, rec *trace.Recorder) []int64 {
	rec.Enter("product")
	defer rec.Leave()
	n := len(a)
	w := Roots(n, sign)
	y := c.fft(a, w, rec)
	rec.Return("first", y)
	z := c.fft(b, w, rec)
	rec.Return("second", z)
	yz := make([]complex128, n)
	for k := range yz {
		yz[k] = c.times(y[k], z[k])
	}
	rec.Return("pointwise", yz)
	// The inverse is the transform with 1/ω, divided by n.
	scaled := c.fft(yz, Roots(n, -sign), rec)
	product := make([]int64, n)
	for j := range product {
		product[j] = int64(math.Round(real(scaled[j]) / float64(n)))
	}
	rec.Return("inverse", product)
	return product
}

func sumOfSquares(a []int64) (sum float64) {
	for _, coefficient := range a {
		sum += float64(coefficient * coefficient)
	}
	return sum
}

// Schoolbook multiplies every coefficient of a by every one of b, and counts the multiplications.
// Neither may be empty, and ‖a‖·‖b‖ must fit an int64.
func Schoolbook(a, b []int64) (product []int64, multiplications int64) {
	product = make([]int64, len(a)+len(b)-1)
	for i := range a {
		for j := range b {
			product[i+j] += a[i] * b[j]
			multiplications++
		}
	}
	return product, multiplications
}
