// Package fft evaluates a polynomial at the n-th roots of unity by the fast Fourier transform, and
// multiplies polynomials with it. Coefficients are whole numbers, lowest first. Results have the
// same bits on every CPU.
package fft

import (
	"fmt"
	"math/bits"

	"github.com/cleave/cleave/algos/trace"
)

// Limits, within which any sum of coefficients is exact in a float64.
const (
	MaxSize        = 1 << 17 // points
	MaxCoefficient = 1_000_000_000
)

// A Sign chooses the root ω = e^(±2πi/n).
type Sign int

// The signs.
const (
	Plus  Sign = 1  // as in CLRS
	Minus Sign = -1 // as in signal processing
)

// Size returns the least power of two that is at least n.
func Size(n int) int { return 1 << bits.Len(uint(max(n, 1)-1)) }

// Transform returns the values of the polynomial a at ω⁰, …, ωⁿ⁻¹, and the number of complex
// multiplications made. The size n is a power of two, to which a is padded with zeros.
//
// A real or imaginary part whose true value is whole is exact. Any other is irrational, and is
// within 10⁻¹⁴ Σ|aⱼ| of the truth.
//
// It records "fft" (n) on entering a call. If n is 1, "constant" returns its values, a []complex128.
// Otherwise come "split", the two calls, "butterfly" (k) for each k < n/2, and "values", which returns them.
func Transform(a []int64, n int, sign Sign, rec *trace.Recorder) (y []complex128, multiplications int64, err error) {
	if err := validate(a, n, sign); err != nil {
		return nil, 0, err
	}
	var c counter
	y = c.fft(padded(a, n), Roots(n, sign), rec)
	return tidied(y, a, sign), c.multiplications, nil
}

func (c *counter) fft(a, w []complex128, rec *trace.Recorder) []complex128 {
	rec.Enter("fft", len(a))
	defer rec.Leave()
	n := len(a) // and w[k] is ω to the power k
	if n == 1 {
		rec.Return("constant", a)
		return a
	}
	// A(x) = E(x²) + x O(x²), and there are only n/2 squares.
	squares := everyOther(w)
	rec.Note("split")
	even := c.fft(everyOther(a), squares, rec)
	odd := c.fft(everyOther(a[1:]), squares, rec)
	y := make([]complex128, n)
	for k := range n / 2 {
		t := c.times(w[k], odd[k])
		y[k], y[k+n/2] = even[k]+t, even[k]-t
		rec.Note("butterfly", k)
	}
	rec.Return("values", y)
	return y
}

func everyOther(items []complex128) []complex128 {
	half := make([]complex128, (len(items)+1)/2)
	for i := range half {
		half[i] = items[2*i]
	}
	return half
}

type counter struct{ multiplications int64 }

// times rounds each product on its own. In Go's x*y some CPUs fuse a product into the sum.
func (c *counter) times(x, y complex128) complex128 {
	c.multiplications++
	return complex(float64(real(x)*real(y))-float64(imag(x)*imag(y)), float64(real(x)*imag(y))+float64(imag(x)*real(y)))
}

func padded(a []int64, n int) []complex128 {
	values := make([]complex128, n)
	for j, coefficient := range a {
		values[j] = complex(float64(coefficient), 0)
	}
	return values
}

func validate(a []int64, n int, sign Sign) error {
	switch {
	case sign != Plus && sign != Minus:
		return fmt.Errorf("fft: the sign %d is neither Plus nor Minus", sign)
	case n > MaxSize || n != Size(n):
		return fmt.Errorf("fft: the size %d is not a power of two up to %d", n, MaxSize)
	case len(a) == 0 || len(a) > n:
		return fmt.Errorf("fft: there are %d coefficients, not from 1 to %d", len(a), n)
	}
	for _, coefficient := range a {
		if coefficient < -MaxCoefficient || coefficient > MaxCoefficient {
			return fmt.Errorf("fft: the coefficient %d is beyond ±%d", coefficient, MaxCoefficient)
		}
	}
	return nil
}
