package recurrence

import (
	"math/big"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/input/formula"
)

// A radical is an irrational number of subproblems, such as √2, of which a small power is rational.
type radical struct {
	tex    string
	degree int64
	power  *big.Rat
}

// scaledCall reads a call whose count is not a rational number: √2 T(n/2) or √n T(√n).
func (r *reader) scaledCall(p *problem, scale, node *formula.Node, factor *big.Rat) {
	const highestRoot = 6
	if c := coefficientTo(scale, whole(1)); scale.Varies() && c != nil && r.powerOfN(node.Args[0]) != nil {
		r.call(p, node, product(factor, c), r.lead(scale).order.Degree.Rat())
		return
	}
	for degree := int64(2); degree <= highestRoot && !scale.Varies() && factor.Sign() > 0; degree++ {
		if power := coefficientTo(scale, whole(degree)); power != nil && !tooLong(power) {
			p.radical = &radical{times(factor.RatString(), scale.TeX()), degree, product(power, raise(factor, whole(degree)))}
			r.call(p, node, product(factor, new(big.Rat).SetFloat64(scale.At(0))), whole(0)) // near enough to draw
			return
		}
	}
	r.call(p, node, product(factor, r.count(scale)), whole(0))
}

// unrolled returns the call that comes of unrolling until the count is rational. The recurrence has the same case and bound with it.
func (x *radical) unrolled(call recurrence.Call) recurrence.Call {
	call.Count, call.Less = x.power, call.Less*int(x.degree)
	if call.Fraction != nil {
		call.Fraction = raise(call.Fraction, whole(x.degree))
	}
	return call
}

// rootOf turns the ratio between levels of the unrolled recurrence into that of the one typed.
func (x *radical) rootOf(ratio recurrence.Number) recurrence.Number {
	of := ratio.Rat()
	if of == nil {
		of = new(big.Rat).SetFloat64(ratio.Float64())
	}
	root := operation(formula.Power, numberNode(of), numberNode(big.NewRat(1, x.degree)))
	if exact := root.Exact(); exact != nil {
		return recurrence.Rational(exact)
	}
	return recurrence.Rational(new(big.Rat).SetFloat64(root.At(0)))
}
