// Package karatsuba multiplies integers with three half-size products instead of four (Karatsuba
// and Ofman, 1962). It works in decimal, as one would by hand.
package karatsuba

import (
	"math/big"

	"github.com/cleave/cleave/algos/trace"
)

// A Result is a product and the outermost step that gave it. With |x| = a·10^m + b and
// |y| = c·10^m + d, the product's magnitude is Z2·10^2m + Z1·10^m + Z0. Two single digits are not
// split: then m, Z2 and Z1 are 0.
type Result struct {
	Product         *big.Int
	Split           int      // m: half the digits of the longer factor, rounded down
	Z2, Z1, Z0      *big.Int // ac, ad + bc and bd; never negative
	Multiplications int64    // of one digit by another
}

// Multiply returns x·y in Θ(n^1.585) steps, where the longer factor has n digits. Every call drops
// leading zeros and pads the shorter factor. A sum of halves that overflows by a digit is
// multiplied as it is.
//
// It records "multiply" (the multiplications so far, both lengths, and the last nine digits of
// each factor) on entering a call; "split", "high", "low", "sums" and "subtract" as it goes; and
// "digit" or "combine" (the multiplications so far) once it has the call's product.
func Multiply(x, y *big.Int, rec *trace.Recorder) Result {
	var w worker
	return w.result(w.multiply(digitsOf(x), digitsOf(y), rec), x.Sign()*y.Sign())
}

func (w *worker) multiply(x, y digits, rec *trace.Recorder) digits {
	rec.Enter("multiply", w.done(), len(x), len(y), x.tail(), y.tail())
	defer rec.Leave()
	n := max(len(x), len(y))
	if n == 1 {
		product := w.timesTable(x[0], y[0])
		rec.Note("digit", w.done())
		return product
	}
	m := n / 2
	a, b := x.split(m) // x = a·10^m + b
	rec.Note("split")
	c, d := y.split(m) // y = c·10^m + d
	z2 := w.multiply(a, c, rec)
	rec.Note("high")
	z0 := w.multiply(b, d, rec)
	rec.Note("low")
	// p = ac + ad + bc + bd, so one product gives ad + bc.
	p := w.multiply(w.add(a, b), w.add(c, d), rec)
	rec.Note("sums")
	z1 := w.subtract(p, z2, z0)
	rec.Note("subtract")
	// xy = z2·10^2m + z1·10^m + z0
	product := w.combine(z2, z1, z0, m)
	rec.Note("combine", w.done())
	return product
}

func (w *worker) result(product digits, sign int) Result {
	if w.m == 0 {
		w.z2, w.z1, w.z0 = digits{0}, digits{0}, product
	}
	r := Result{product.big(), w.m, w.z2.big(), w.z1.big(), w.z0.big(), w.Multiplications}
	if sign < 0 {
		r.Product.Neg(r.Product)
	}
	return r
}
