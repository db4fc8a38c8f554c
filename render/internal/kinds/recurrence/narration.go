package recurrence

import (
	"math"
	"math/big"
	"strings"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/formula"
)

type maths = figure.Maths

// plus joins terms as a sum that may break after any sign.
func plus(terms []string) figure.Message {
	if len(terms) == 1 {
		return words.Say("maths", "x", maths(terms[0]))
	}
	return words.Say("plus", "first", maths(terms[0]), "rest", plus(terms[1:]))
}

// simplified is the recurrence that the tree shows.
func (s *solved) simplified() figure.Message {
	var terms []string
	for _, call := range s.Calls {
		terms = append(terms, times(asLabel.fraction(call.Count), "T("+sizeOf(call).tex()+")"))
	}
	terms[0] = "T(n)" + s.relation + terms[0]
	if s.f != nil {
		terms = append(terms, asLabel.bound(s.costSymbol(), *s.f))
	}
	return plus(terms)
}

func (s *solved) costSymbol() string {
	switch {
	case s.cost.unbounded:
		return formula.Omega
	case asText.orderOrNone(s.cost.least) != asText.orderOrNone(s.cost.most):
		return formula.BigO
	}
	return formula.Theta
}

func (s *solved) answer() maths { return maths("T(n)=" + asLabel.bound(s.symbol, s.Bound)) }

func (s *solved) alt() figure.Message {
	return words.Say("alt", "recurrence", maths(s.equation()), "verdict", s.verdict(), "answer", s.answer())
}

func (s *solved) sayRoot() figure.Message {
	id := "root"
	switch {
	case s.f == nil:
		id = "root-free"
	case s.costSymbol() != formula.Theta:
		id = "root-" + s.costSymbol()
	case s.costIsSimplified():
		id = "root-simplified"
	}
	return words.Say("opening", "recurrence", maths(s.equation()), "cost", words.Say(id, "f", maths(s.level(0).cost)))
}

// costIsSimplified reports whether the tree shows another cost than the one typed.
func (s *solved) costIsSimplified() bool {
	return s.f != nil && (len(s.terms) > 1 || !equals(s.terms[0].factor, 1) || !isBare(s.terms[0].node, *s.f))
}

// isBare reports whether a term was typed as its order is written.
func isBare(node *formula.Node, o recurrence.Order) bool {
	plain := strings.NewReplacer(" ", "", `\lg`, `\log`)
	return plain.Replace(node.TeX()) == plain.Replace(asTeX.order(o))
}

func (s *solved) sayLevel(i int) figure.Message {
	l := s.level(i)
	id := "level"
	switch {
	case i == anyLevel && s.uneven():
		id = "any-level-uneven"
	case i == anyLevel:
		id = "any-level"
	case s.uneven():
		id = "level-uneven"
	}
	if l.nodes == "1" && !s.uneven() {
		id = "level-lone"
	}
	said := words.Say(id, "i", maths(l.name), "nodes", maths(l.nodes), "size", maths(sizeAt(s.largest(), i)),
		"least", maths(sizeAt(s.smallest(), i)), "each", maths(s.nodeCost(sizeAt(s.largest(), i))), "cost", maths(l.cost))
	if i == 1 && s.rounded {
		return words.Say("rounded", "level", said)
	}
	return said
}

func (s *solved) sayLeaves() figure.Message {
	leaves, height := maths(s.level(leafLevel).nodes), maths(depth(s.largest()))
	switch {
	case s.uneven():
		return words.Say("leaves-uneven", "least", maths(depth(s.smallest())), "height", height, "leaves", leaves,
			"equation", s.leafEquation())
	case leaves == "1":
		return words.Say("leaf", "height", height)
	}
	count := maths(grouped(asLabel.fraction(s.largest().Count)) + "^{" + string(height) + "}")
	if count != leaves && !s.subtracts() {
		count += "=" + leaves
	}
	return words.Say("leaves", "height", height, "leaves", count)
}

// leafEquation gives the exponent of an uneven tree's leaves.
func (s *solved) leafEquation() figure.Message {
	letter, value := letterIn(s.Leaves)
	root := letter + `\approx ` + approximately(value)
	switch {
	case letter != "":
	case s.subtracts():
		root = "r^n=" + asLabel.order(s.Leaves)
	default:
		root = "p=" + asLabel.number(s.Leaves.Degree)
	}
	terms := s.powerSum("p")
	terms[len(terms)-1] += "=1"
	return words.Say("equation", "sum", plus(terms), "root", maths(root))
}

// comparison is the working that picks the case.
func (s *solved) comparison() figure.Message {
	switch {
	case s.f == nil:
		return words.Say("compare-free")
	case s.lacksCommonRatio():
		return words.Say("compare-exponential", "f", maths(asLabel.order(*s.f)))
	}
	near := s.Ratio.Float64()
	if s.Case == recurrence.Root {
		near = min(near, math.Nextafter(1, 0)) // its digits must fall on the right side of 1
	}
	ratio := cutShort(near)
	if exact := s.Ratio.Rat(); exact != nil && len(exact.RatString()) <= longestInLabel+2 {
		ratio = exact.RatString()
	}
	ratio += map[recurrence.Case]string{recurrence.Leaves: ">1", recurrence.Root: "<1"}[s.Case]
	d, have := asLabel.number(s.f.Degree), words.Say("have-ratio")
	if s.hasLogs() {
		have = words.Say("near-ratio")
	}
	switch s.Method {
	case recurrence.Unrolling:
		return words.Say("compare-unrolling", "ratio", maths(ratio))
	case recurrence.AkraBazzi:
		terms := s.powerSum(d)
		terms[len(terms)-1] += "=" + ratio
		return words.Say("compare-akra-bazzi", "have", have, "sum", plus(terms))
	}
	a, b := asLabel.fraction(s.largest().Count), asLabel.fraction(new(big.Rat).Inv(s.largest().Fraction))
	return words.Say("compare-master", "have", have, "working", maths(grouped(a)+"/"+grouped(b)+"^{"+d+"}="+ratio))
}

// verdict says what the levels add up to, and why.
func (s *solved) verdict() figure.Message {
	id := "sum-" + string(s.Case)
	if s.Case == recurrence.Balanced {
		deciding := s.f.Log
		if s.subtracts() {
			deciding = s.f.Degree
		}
		switch {
		case asText.order(s.Bound) == asText.order(s.Leaves):
			id = "sum-converges"
		case equals(deciding.Rat(), -1):
			id = "sum-harmonic"
		case s.hasLogs() || deciding.Sign() != 0:
			id = "sum-slow"
		case s.uneven():
			id = "sum-ragged"
		}
	}
	if s.f == nil {
		id = "sum-free"
	}
	levels := depth(s.largest())
	if s.uneven() {
		levels = `\Theta(\log n)`
		if s.subtracts() {
			levels = `\Theta(n)`
		}
	}
	return words.Say(id, "levels", maths(levels), "f", maths(s.level(0).cost), "least", maths(depth(s.smallest())),
		"height", maths(depth(s.largest())))
}

func (s *solved) method() figure.Message {
	switch {
	case s.Method != recurrence.Master:
		return words.Say(string(s.Method))
	case s.Case == recurrence.Balanced && s.hasLogs():
		return words.Say("master-extended")
	}
	return words.Say("master", "case", map[recurrence.Case]int{recurrence.Leaves: 1, recurrence.Balanced: 2, recurrence.Root: 3}[s.Case])
}

func (s *solved) sayTotal() figure.Message {
	id := "total"
	if s.symbol != formula.Theta {
		id += "-" + s.symbol
	}
	return words.Say(id, "method", s.method(), "verdict", s.verdict(), "answer", s.answer())
}
