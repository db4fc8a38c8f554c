package recurrence

import (
	"math/big"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/input/formula"
)

// A change of variable turns calls n^s·T(n^q) into S(qm), where n = 2^m and S(m) = T(n)/n^weight.
type change struct {
	weight *big.Rat // s/(1−q)
}

// powerOfN returns q for a size n^q other than n, perhaps rounded, and otherwise nil.
func (r *reader) powerOfN(size *formula.Node) *big.Rat {
	if isRounding(size) {
		size = size.Args[0]
	}
	if !equals(coefficientTo(size, whole(1)), 1) {
		return nil
	}
	if q := r.lead(size).order.Degree.Rat(); !equals(q, 1) {
		return q
	}
	return nil
}

// rootCall reads count·n^s·T(n^q) as a call that divides m = log n.
func (r *reader) rootCall(p *problem, node *formula.Node, count, s, q *big.Rat) recurrence.Call {
	call := recurrence.Call{Count: count, Fraction: big.NewRat(1, 2)}
	if q.Cmp(big.NewRat(1, 100)) < 0 || q.Cmp(big.NewRat(99, 100)) > 0 {
		r.refuse(node.Args[0], "this power of n is out of range", "use a size from n^0.01 to n^0.99, such as √n")
		return call
	}
	weight := quotient(s, sum(whole(1), negative(q)))
	if p.change != nil && p.change.weight.Cmp(weight) != 0 {
		r.refuse(node, "the calls have powers of n before them that no one change of variable removes", "use a single call")
	}
	p.change, call.Fraction = &change{weight}, q
	p.rounded = p.rounded || isRounding(node.Args[0])
	return call
}

// forward writes a cost in m. It is nil for one that shrinks exponentially in m, since that adds no more than the leaves do.
func (r *reader) forward(p *problem, f *recurrence.Order) *recurrence.Order {
	if f == nil {
		return nil
	}
	rate, ok := addNumbers(f.Degree, recurrence.Rational(negative(p.change.weight)))
	if !ok || f.Rate.Sign() != 0 || f.Factorial.Sign() != 0 {
		r.refuse(p.right, "this cost is too involved to write as a function of log n", "use powers of n, log n and log log n")
	}
	if rate.Sign() < 0 {
		return nil
	}
	return &recurrence.Order{Rate: rate, Degree: f.Log, Log: f.LogLog}
}

// back writes a bound on S(m) as one on T(n).
func (c *change) back(o recurrence.Order) (recurrence.Order, error) {
	if o.LogLog.Sign() != 0 {
		return o, recurrence.ErrTripleLog
	}
	degree, _ := addNumbers(o.Rate, recurrence.Rational(c.weight)) // forward took this much away
	return recurrence.Order{Degree: degree, Log: o.Degree, LogLog: o.Log}, nil
}
