package recurrence

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/input/elementary"
)

// The figure's rows are the levels from 0, then any level i, then the leaves. The bars take these
// to be all the levels there are.
const (
	anyLevel  = 4
	leafLevel = 5
)

// A level is one row of the table, in TeX.
type level struct{ name, nodes, size, cost string }

func (s *solved) uneven() bool { return len(s.Calls) > 1 }

func (s *solved) subtracts() bool { return s.Method == recurrence.Unrolling }

func (s *solved) smallest() recurrence.Call { return s.Calls[0] }

func (s *solved) largest() recurrence.Call { return s.Calls[len(s.Calls)-1] }

func (s *solved) hasLogs() bool { return s.f != nil && (s.f.Log.Sign() != 0 || s.f.LogLog.Sign() != 0) }

// lacksCommonRatio reports a factorial cost, or an exponential one on a divided n, whose levels shrink faster than by any ratio.
func (s *solved) lacksCommonRatio() bool {
	return s.f != nil && (s.f.Factorial.Sign() != 0 || !s.subtracts() && s.f.Rate.Sign() != 0)
}

// nodesAt writes the number of nodes at a level.
func (s *solved) nodesAt(i int) string {
	x := s.radical
	switch {
	case x == nil || i == 0:
		return powerAt(totalCount(s.Calls), i)
	case i == 1:
		return x.tex
	case i == anyLevel:
		return "(" + x.tex + ")^i"
	case int64(i) == x.degree:
		return asLabel.fraction(x.power)
	}
	return asLabel.power("("+x.tex+")", strconv.Itoa(i))
}

// countOf writes how many subproblems a call has.
func (s *solved) countOf(call recurrence.Call) string {
	if s.radical != nil {
		return "(" + s.radical.tex + ")"
	}
	return asLabel.fraction(call.Count)
}

func (s *solved) level(i int) level {
	if i == leafLevel {
		leaves := asLabel.order(s.Leaves)
		if (s.uneven() || s.subtracts()) && leaves != "1" { // 2T(n-1) has 2^(n-1) leaves, which s.Leaves gives only as 2^n
			leaves = `\Theta(` + leaves + ")"
		}
		return level{nodes: leaves, size: "1", cost: `\Theta(` + asLabel.order(s.Leaves) + ")"}
	}
	l := level{name: strconv.Itoa(i), nodes: s.nodesAt(i), size: sizeAt(s.largest(), i)}
	if i == anyLevel {
		l.name = "i"
	}
	l.cost = s.levelCost(i, l)
	if s.uneven() && i > 0 {
		l.size = `\le ` + l.size
	}
	return l
}

// powerAt writes x to the power of a level.
func powerAt(x *big.Rat, i int) string {
	if i == anyLevel && !equals(x, 1) {
		return grouped(asLabel.fraction(x)) + "^i"
	}
	return numberTo(x, i)
}

// numberTo writes x^i, multiplied out while that is short.
func numberTo(x *big.Rat, i int) string {
	const longest = 6
	if i == 0 {
		return "1"
	}
	if power := raise(x, whole(int64(i))); i == 1 || power.IsInt() && len(power.RatString()) <= longest {
		return asLabel.fraction(power)
	}
	return asLabel.power(grouped(asLabel.fraction(x)), strconv.Itoa(i))
}

func sizeAt(call recurrence.Call, i int) string {
	switch f := call.Fraction; {
	case f == nil && i == anyLevel:
		return "n-" + times(strconv.Itoa(call.Less), "i")
	case f == nil:
		return size{whole(1), i * call.Less}.tex()
	case i < anyLevel && len(raise(f, whole(int64(i))).RatString()) <= longestInLabel:
		return size{fraction: raise(f, whole(int64(i)))}.tex()
	case f.Num().BitLen() == 1:
		return "n/" + powerAt(new(big.Rat).Inv(f), i)
	}
	return times(powerAt(call.Fraction, i), "n")
}

// times writes a coefficient before a function.
func times(coefficient, f string) string {
	switch {
	case coefficient == "1":
		return f
	case f == "1":
		return coefficient
	case !strings.HasPrefix(coefficient, "(") && strings.Contains(coefficient, "/") && !strings.HasSuffix(coefficient, "}"):
		coefficient = "(" + coefficient + ")"
	}
	if rest, inverse := strings.CutPrefix(f, "1/"); inverse {
		return coefficient + "/" + rest
	}
	if digitsOnly(f[:1]) {
		return coefficient + `\cdot ` + f
	}
	return coefficient + " " + f
}

func (s *solved) levelCost(i int, l level) string {
	switch {
	case s.f == nil:
		return "0"
	case i == 0:
		return asLabel.order(*s.f)
	case l.nodes == "1" && s.subtracts() && !s.uneven():
		return s.nodeCost(l.size)
	case s.subtracts() || s.lacksCommonRatio():
		return s.inequality(*s.f) + times(l.nodes, asLabel.orderAt(*s.f, l.size, l.size))
	}
	f, about := asLabel.orderAt(*s.f, "n", l.size), ""
	if s.uneven() && s.hasLogs() {
		f, about = asLabel.order(*s.f), `\approx `
	}
	if ratio := s.Ratio.Rat(); ratio != nil && len(ratio.RatString()) <= longestInLabel {
		power := raise(ratio, whole(int64(i)))
		isShortUnitFraction := power.Num().BitLen() == 1 && power.Denom().BitLen() < 14
		if i < anyLevel && f == "n" && isShortUnitFraction {
			return about + size{fraction: power}.tex()
		}
		return about + times(powerAt(ratio, i), f)
	}
	if i == anyLevel {
		return `\approx ` + times(grouped(approximately(s.Ratio.Float64()))+"^i", f)
	}
	if power := elementary.Pow(s.Ratio.Float64(), float64(i)); !math.IsInf(power, 0) && power > 0 {
		return `\approx ` + times(approximately(power), f)
	}
	return `\cdots`
}

// nodeCost writes f(size).
func (s *solved) nodeCost(size string) string {
	switch asText.orderOrNone(s.f) {
	case "0":
		return "0"
	case "n":
		return size
	}
	return asLabel.orderAt(*s.f, size, size)
}

// inequality says how a level of mixed sizes compares with one whose nodes all have the largest.
func (s *solved) inequality(f recurrence.Order) string {
	sign, _ := f.Cmp(recurrence.Order{})
	if !s.uneven() {
		sign = 0
	}
	return [...]string{`\ge `, "", `\le `}[sign+1]
}

// depth writes the number of calls like this one that it takes to reach a leaf.
func depth(call recurrence.Call) string {
	if call.Fraction == nil {
		return size{fraction: big.NewRat(1, int64(call.Less))}.tex()
	}
	return asLabel.log(new(big.Rat).Inv(call.Fraction), "n")
}

// stride is how far a call goes towards the leaves: in bits of n, or in n itself.
func stride(call recurrence.Call) float64 {
	if call.Fraction == nil {
		return float64(call.Less)
	}
	return -elementary.Log2(toFloat(call.Fraction))
}

// powerSum writes Σ count·fraction^exponent, one term at a time so that a line may break.
func (s *solved) powerSum(exponent string) []string {
	var terms []string
	for _, call := range s.Calls {
		term := fmt.Sprintf("r^{-%d}", call.Less)
		if call.Fraction != nil {
			term = asLabel.power(grouped(asLabel.fraction(call.Fraction)), exponent)
		}
		if exponent == "1" && equals(call.Count, 1) {
			term = asLabel.fraction(call.Fraction)
		}
		terms = append(terms, times(asLabel.fraction(call.Count), term))
	}
	return terms
}
