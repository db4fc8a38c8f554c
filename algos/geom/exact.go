package geom

import (
	"math"
	"math/big"

	"github.com/cleave/cleave/algos/internal/wide"
)

// A product stands for (p[0] - p[1]) × (p[2] - p[3]).
type product [4]float64

// exactSign returns the sign of a sum of up to four products, without allocating.
func exactSign(terms ...product) int {
	var sum expansion
	for _, t := range terms {
		if !moderate(t[0]) || !moderate(t[1]) || !moderate(t[2]) || !moderate(t[3]) {
			return wideSign(terms)
		}
		a, aError := wide.TwoSum(t[0], -t[1])
		b, bError := wide.TwoSum(t[2], -t[3])
		sum.addProduct(a, b)
		if aError != 0 || bError != 0 {
			sum.addProduct(a, bError)
			sum.addProduct(aError, b)
			sum.addProduct(aError, bError)
		}
	}
	return sum.sign()
}

// wideSign is for coordinates so large or small that a partial product could overflow or underflow.
func wideSign(terms []product) int {
	var sum wide.Sum
	for _, t := range terms {
		sum.AddProduct(t[0], t[2])
		sum.AddProduct(t[0], -t[3])
		sum.AddProduct(-t[1], t[2])
		sum.AddProduct(t[1], t[3])
	}
	return sum.Sign()
}

// moderate reports whether v is 0 or within 2^±400. The lowest bit of such a number is at least
// 2^-452, so every bit of a product of two lies within the range of normal float64 values.
func moderate(v float64) bool {
	v = math.Abs(v)
	return v <= 0x1p400 && (v >= 0x1p-400 || v == 0)
}

// An expansion is an exact sum of non-zero floats whose bits do not overlap, smallest first
// (Shewchuk, 1997). Each addition lengthens it by at most one, and a product takes eight.
type expansion struct {
	parts [32]float64
	n     int
}

func (e *expansion) addProduct(a, b float64) {
	rounded := float64(a * b)
	e.add(math.FMA(a, b, -rounded))
	e.add(rounded)
}

func (e *expansion) add(carry float64) {
	if carry == 0 {
		return
	}
	kept := 0
	for _, part := range e.parts[:e.n] {
		var lost float64
		if carry, lost = wide.TwoSum(carry, part); lost != 0 {
			e.parts[kept] = lost
			kept++
		}
	}
	if carry != 0 {
		e.parts[kept] = carry
		kept++
	}
	e.n = kept
}

// sign is that of the largest part, which outweighs all the others together.
func (e *expansion) sign() int {
	switch {
	case e.n == 0:
		return 0
	case e.parts[e.n-1] > 0:
		return +1
	}
	return -1
}

func rationalSum(terms []product) *big.Rat {
	difference := func(a, b float64) *big.Rat {
		d := new(big.Rat).SetFloat64(a)
		return d.Sub(d, new(big.Rat).SetFloat64(b))
	}
	sum := new(big.Rat)
	for _, t := range terms {
		d := difference(t[0], t[1])
		sum.Add(sum, d.Mul(d, difference(t[2], t[3])))
	}
	return sum
}
