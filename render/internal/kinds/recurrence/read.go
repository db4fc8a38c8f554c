package recurrence

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/input/formula"
	"github.com/cleave/cleave/render/internal/tex"
)

const (
	maxCount  = 1_000_000 // of subproblems, and of the parts into which n is divided
	maxLess   = 100
	maxSizes  = 6
	maxDegree = 20
	maxRate   = 10 // 1024^n

	example = "write a recurrence such as 2T(n/2) + n"
)

// A problem is a formula, read.
type problem struct {
	text            string
	pos             diag.Pos
	name, plainName string // of the function, in TeX and as text
	relation        string // "=", formula.AtMost or formula.AtLeast
	hasLeft         bool
	right           *formula.Node
	bases           []formula.Base

	general *general // if it is not nil, the rest is empty

	calls    []recurrence.Call
	sizes    []*formula.Node // of each call, as typed
	rounded  bool            // some call has a floor, a ceiling or an offset, which the tree leaves out
	radical  *radical
	change   *change
	terms    []term // of the cost
	cost     cost
	noTree   *diag.Diagnostic // why only an exact solution could give a bound
	sequence *sequence        // if the base cases are numbers
}

// equations returns the rule and each base case, in TeX.
func (p *problem) equations() []string {
	bases := figure.Map(p.bases, func(base formula.Base) string { return base.Call.TeX() + "=" + base.Value.TeX() })
	return slices.Insert(bases, 0, p.callOn(nil)+p.relation+p.right.TeX())
}

// A term is one summand of the cost.
type term struct {
	node   *formula.Node
	factor *big.Rat // from the signs and brackets around it
}

// A reader keeps its first fault. After one, its methods return harmless values.
type reader struct{ fault *diag.Diagnostic }

func (r *reader) refuse(at *formula.Node, cause, hint string) {
	if r.fault != nil {
		return
	}
	// A flag has no line to point into, so quote the part instead.
	if part, err := tex.Parse(at.TeX(), tex.Macros{}); err == nil && at.Pos.Flag != "" {
		cause = "at " + tex.Plain(part) + ": " + cause
	}
	r.fault = start(at).Errorf("%s", cause).Hintf("%s", hint)
}

// start returns where a part of the formula begins; an operator's own position is in its middle.
func start(node *formula.Node) diag.Pos {
	first := node.Pos
	for part := range node.All() {
		if part.Pos.Column < first.Column {
			first = part.Pos
		}
	}
	return first
}

func read(source *input.Node) (*problem, error) {
	typed, err := formula.ParseRecurrence(source)
	if err != nil {
		return nil, err
	}
	r, tree := new(reader), typed.Rule
	p := &problem{text: source.Text, pos: source.Pos, name: typed.Name, plainName: typed.Plain(), bases: typed.Bases}
	p.relation, p.right = "=", tree
	if tree.Op == formula.Equal {
		p.hasLeft, p.relation, p.right = true, tree.Name, tree.Args[1]
		if left := tree.Args[0]; !isT(left) || left.Args[0].Op != formula.Variable {
			r.refuse(left, "the left side must be "+p.plainName+"(n)", "rewrite the recurrence for n, as in T(n) = T(n-1) + n")
		}
	}
	if p.general = generalIn(p.right); p.general == nil || p.relation != "=" {
		r.collect(p, p.right, whole(1))
		r.checkCalls(p)
		p.sequence = r.sequence(p, typed)
		p.noTree = p.readCost()
	}
	switch {
	case r.fault != nil:
		return nil, r.fault
	case p.noTree != nil && p.sequence == nil:
		return nil, p.noTree
	}
	return p, nil
}

// readCost returns why the tree's methods do not apply, if they do not.
func (p *problem) readCost() *diag.Diagnostic {
	r, hint := new(reader), "add base cases, as in T(0) = 0, T(1) = 1, to seek an exact solution"
	if p.sequence != nil {
		hint = "cleave finds no exact solution from these base cases either, as when the terms oscillate"
	}
	for i, call := range p.calls {
		if call.Count.Sign() < 0 {
			r.refuse(p.sizes[i], "this call is subtracted, and a tree needs the number of subproblems to be positive", hint)
		}
	}
	if totalCount(p.calls).Cmp(whole(1)) < 0 {
		r.refuse(p.right, "there is less than one subproblem, and these methods need at least one", example)
	}
	if p.cost = r.cost(p); p.change != nil {
		p.cost.least, p.cost.most = r.forward(p, p.cost.least), r.forward(p, p.cost.most)
	}
	return r.fault
}

// collect sorts the summands of factor·node into calls and terms of the cost.
func (r *reader) collect(p *problem, node *formula.Node, factor *big.Rat) {
	switch args := node.Args; {
	case node.Op == formula.Add:
		r.collect(p, args[0], factor)
		r.collect(p, args[1], factor)
	case node.Op == formula.Subtract:
		r.collect(p, args[0], factor)
		r.collect(p, args[1], negative(factor))
	case node.Op == formula.Negate:
		r.collect(p, args[0], negative(factor))
	case !recurs(node):
		p.terms = append(p.terms, term{node, factor})
	case isT(node):
		r.call(p, node, factor, whole(0))
	case node.Op == formula.Multiply && !recurs(args[0]) && isT(args[1]) && (args[0].Varies() || args[0].Exact() == nil):
		r.scaledCall(p, args[0], args[1], factor)
	case node.Op == formula.Multiply && !recurs(args[0]):
		r.collect(p, args[1], product(factor, r.count(args[0])))
	case node.Op == formula.Multiply && !recurs(args[1]):
		r.collect(p, args[0], product(factor, r.count(args[1])))
	case node.Op == formula.Divide && !recurs(args[1]):
		r.collect(p, args[0], quotient(factor, r.count(args[1])))
	default:
		r.refuse(node, "T is used in a product, a power or a function, so the recurrence is not linear",
			"add up multiples of T, as in 2T(n/2) + n")
	}
}

func (r *reader) count(node *formula.Node) *big.Rat {
	if node.Varies() {
		r.refuse(node, "the number of subproblems depends on n, and these methods need it fixed",
			"put a number before T, as in 2T(n/2); only a root of n may have a power of n before it, as in √n T(√n)")
	}
	count := r.number(node, "the number of subproblems")
	if count.Sign() == 0 {
		r.refuse(node, "the number of subproblems must be positive", example)
		return whole(1)
	}
	return count
}

// call reads count·n^s·T(…), where s is 0 unless the size is a root of n.
func (r *reader) call(p *problem, node *formula.Node, count, s *big.Rat) {
	var call recurrence.Call
	hadRoots, q := p.change != nil, r.powerOfN(node.Args[0])
	if q != nil {
		call = r.rootCall(p, node, count, s, q)
	} else {
		call = r.linearCall(p, node, count)
	}
	switch {
	case len(p.calls) == 0:
	case hadRoots != (q != nil):
		r.refuse(node, "only some calls take a root of n, so no change of variable makes them all divide", "use only calls such as T(√n)")
	case (call.Fraction == nil) != (p.calls[0].Fraction == nil):
		r.refuse(node, "one call divides n and another subtracts from it, which none of the three methods covers",
			"use only calls such as T(n/2), or only calls such as T(n-1)")
	case p.radical != nil:
		r.refuse(node, "an irrational number of subproblems can be compared exactly only if there is one call", "write it as a decimal")
	}
	p.calls, p.sizes = append(p.calls, call), append(p.sizes, node.Args[0])
}

func (r *reader) linearCall(p *problem, node *formula.Node, count *big.Rat) recurrence.Call {
	size := r.linear(node.Args[0], "a subproblem's size")
	call := recurrence.Call{Count: count, Fraction: size.slope}
	takesWholeNumber := !size.rounded && size.offset.IsInt() && size.offset.Cmp(whole(-maxLess)) >= 0
	switch slopeToOne, at := size.slope.Cmp(whole(1)), node.Args[0]; {
	case slopeToOne > 0 || slopeToOne == 0 && size.offset.Sign() >= 0:
		r.refuse(at, "this subproblem is no smaller than n, so the recursion never ends",
			"divide n by more than 1, as in T(n/2), or subtract from it, as in T(n-1)")
	case size.slope.Sign() <= 0:
		r.refuse(at, "this subproblem's size does not grow with n", "use a positive fraction of n, as in T(n/2)")
	case slopeToOne == 0 && !takesWholeNumber:
		r.refuse(at, "a call can take only a whole number from 1 to 100 away from n", "write it as T(n-1), without floors or ceilings")
	case slopeToOne == 0:
		call.Fraction, call.Less = nil, int(-size.offset.Num().Int64())
	case size.slope.Cmp(big.NewRat(1, maxCount)) < 0 || size.slope.Cmp(big.NewRat(999, 1000)) > 0:
		r.refuse(at, "this fraction of n is out of range", "use a size from n/1000000 to 0.999n")
	default:
		p.rounded = p.rounded || size.rounded || size.offset.Sign() != 0
	}
	return call
}

func (r *reader) checkCalls(p *problem) {
	sizes := map[string]bool{}
	for _, call := range p.calls {
		sizes[fmt.Sprint(call.Fraction, call.Less)] = true
	}
	switch total := totalCount(p.calls); {
	case len(p.calls) == 0:
		r.refuse(p.right, "this formula never calls T on a smaller n, so it is not a recurrence", example)
	case total.Cmp(whole(maxCount)) > 0:
		r.refuse(p.right, "there are too many subproblems", "use at most 1000000")
	case len(sizes) > maxSizes:
		r.refuse(p.right, "the subproblems have too many different sizes", "use at most 6")
	}
}

func totalCount(calls []recurrence.Call) *big.Rat {
	total := new(big.Rat)
	for _, call := range calls {
		total.Add(total, call.Count)
	}
	return total
}
