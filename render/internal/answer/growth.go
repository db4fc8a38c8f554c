package answer

import (
	"math"
	"slices"

	"github.com/cleave/cleave/render/internal/lazy"
)

// An order is a function's leading term: a factor times powers of n^n, e^n, n, ln n and ln ln n.
type order struct {
	factor float64
	powers [5]float64
	rough  bool // lesser terms were dropped that would matter in an exponent
}

// logarithms returns the powers in the logarithm of each of an order's first four functions.
func logarithms() [][5]float64 { return [][5]float64{{2: 1, 3: 1}, {2: 1}, {3: 1}, {4: 1}} }

func differs(a, b [5]float64) int {
	return slices.IndexFunc([]int{0, 1, 2, 3, 4}, func(i int) bool { return math.Abs(a[i]-b[i]) > slack })
}

func (o *order) isConstant() bool { return differs(o.powers, [5]float64{}) < 0 }

func (o *order) times(other *order, power float64) *order {
	product := order{o.factor * apply("^", other.factor, power), o.powers, o.rough || other.rough}
	for i, p := range other.powers {
		product.powers[i] += float64(p * power)
	}
	return &product
}

func (o *order) logarithm() *order {
	switch i := differs(o.powers, [5]float64{}); {
	case i < 0:
		return &order{factor: math.Log(o.factor), rough: o.rough}
	case i < 4:
		rest := o.powers
		rest[i] = 0
		return &order{o.powers[i], logarithms()[i], o.rough || differs(rest, [5]float64{}) >= 0}
	}
	return nil
}

// order returns nil for a function that is none of these.
func (n *node) order() *order {
	if x := n.float(nil); !math.IsNaN(x) {
		return &order{factor: x}
	} else if n != nil && n.op == "n" {
		return &order{factor: 1, powers: [5]float64{2: 1}}
	} else if n == nil || n.a == nil {
		return nil
	}
	a, b := n.a.order(), n.b.order()
	if a == nil || n.b != nil && b == nil {
		return nil
	}
	if o := combine(n, a, b); o != nil && o.isFinite() {
		return o
	}
	return nil
}

func (o *order) isFinite() bool {
	p := o.powers
	return math.Abs(o.factor)+math.Abs(p[0]+p[1]+p[2]+p[3]+p[4]) < 1e100
}

func combine(n *node, a, b *order) *order {
	one := &order{factor: 1}
	switch n.op {
	case "()":
		return a
	case "*":
		return a.times(b, 1)
	case "/":
		return a.times(b, -1)
	case "sqrt":
		return one.times(a, 0.5)
	case "+", "-":
		return leading(a, b.times(&order{factor: apply(n.op, 0, 1)}, 1))
	case "log":
		if top := a.logarithm(); top != nil && b.isConstant() {
			return top.times(b.logarithm(), -1)
		}
	case "!":
		if n.a.op == "n" {
			return &order{factor: 1, powers: [5]float64{1, -1, 0.5}, rough: true} // Stirling's formula
		}
	case "^":
		if b.isConstant() {
			return one.times(a, b.factor)
		}
		return exponential(a, b, n.a.op == "n" && n.b.op == "n")
	}
	return nil
}

func leading(a, b *order) *order {
	i := differs(a.powers, b.powers)
	switch {
	case i < 0 && math.Abs(a.factor+b.factor) < slack:
		return nil
	case i < 0:
		return &order{a.factor + b.factor, a.powers, a.rough || b.rough}
	case a.powers[i] < b.powers[i]:
		a, b = b, a
	}
	return &order{a.factor, a.powers, a.rough || !b.isConstant()}
}

func exponential(base, exponent *order, isNToTheN bool) *order {
	i := slices.IndexFunc(logarithms(), func(powers [5]float64) bool { return differs(powers, exponent.powers) < 0 })
	switch {
	case isNToTheN:
		return &order{factor: 1, powers: [5]float64{1}}
	case i < 0 || !base.isConstant() || base.rough || exponent.rough:
		return nil
	}
	result := order{factor: 1, rough: true}
	result.powers[i] = exponent.factor * math.Log(base.factor)
	return &result
}

var (
	bound = lazy.Regexp(`^(?:big[ -]?)?(?:θ|\\?theta|oh?) ?`)
	// o(n) may be little o or a careless O, n^1/2 may mean n^(1/2), and 2^2n may mean 2^(2n).
	ambiguousBound = lazy.Regexp(`^o|\^\d+/\d|\d\^\d+n`)
)

func orderOf(text string) *order { return parse(bound.ReplaceAllString(lower(text), "")).order() }

func readGrowth(v Value, text string) *reading {
	want, got := orderOf(tidy(v.Text)), orderOf(text)
	if want == nil || got == nil || got.factor <= 0 || ambiguousBound.MatchString(text) {
		return nil
	}
	off := 0.0
	for i, power := range want.powers {
		gap := math.Abs(power - got.powers[i])
		// Only an exponent such as log_2 3, or a base such as φ, needs rounding.
		short := power
		if i == 1 {
			short = math.Exp(power)
		}
		if gap > slack && (math.Abs(short*100-math.Round(short*100)) < 1e-6 || !decimal.MatchString(text+" "+v.Text)) {
			return judged(false)
		}
		off = max(off, gap)
	}
	return nearly(off < 0.01, off < 0.05)
}

// Exponents returns a and b if the value is the order of growth n^a log^b n.
func (v Value) Exponents() (a, b float64, ok bool) {
	o := orderOf(tidy(v.Text))
	if v.Shape != GrowthShape || o == nil {
		return 0, 0, false
	}
	return o.powers[2], o.powers[3], differs(o.powers, [5]float64{2: o.powers[2], 3: o.powers[3]}) < 0
}
