package answer

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/lazy"
)

// A node is a numeral or a letter, which is its op, or else an operator or a function with its arguments.
type node struct {
	op   string
	a, b *node
}

const (
	mostTokens = 200
	mostBits   = 40_000 // of an exact number
)

var (
	token   = lazy.Regexp(`(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|log\d+|sqrt|floor|ceil|log|lg|ln|phi|cdot|times|\*\*|[^ \\]`)
	digit   = lazy.Regexp(`^\.?\d`)
	operand = lazy.Regexp(`^(?:\.?\d|[a-zφ√(\[{⌊⌈])`)
)

func synonym(token string) string {
	switch token {
	case "cdot", "times":
		return "*"
	case "**":
		return "^"
	case "√":
		return "sqrt"
	case "φ":
		return "phi"
	}
	return token
}

type parser struct {
	tokens []string
	at     int
	failed bool
}

// parse returns nil for what is no expression, or is an ambiguous one.
func parse(text string) *node {
	p := parser{tokens: Each(token().FindAllString(lower(text), mostTokens+1), synonym)}
	if len(p.tokens) > mostTokens {
		return nil
	}
	if tree := p.sum(); !p.failed && p.at == len(p.tokens) {
		return tree
	}
	return nil
}

func (p *parser) peek(ahead int) string {
	if i := p.at + ahead; !p.failed && i < len(p.tokens) {
		return p.tokens[i]
	}
	return ""
}

func (p *parser) take(options ...string) string {
	if next := p.peek(0); slices.Contains(options, next) {
		p.at++
		return next
	}
	return ""
}

func (p *parser) refuse(ambiguous bool) { p.failed = p.failed || ambiguous }

func (p *parser) sum() *node {
	tree := p.product()
	for op := p.take("+", "-"); op != ""; op = p.take("+", "-") {
		tree = &node{op, tree, p.product()}
	}
	return tree
}

func (p *parser) product() *node {
	tree, op := p.signed(), ""
	for {
		if written := p.take("*", "/"); written != "" {
			op = written
		} else if operand.MatchString(p.peek(0)) {
			p.refuse(op == "/")                                                                           // 1/2n
			p.refuse(digit.MatchString(p.peek(0)) && (p.peek(1) != "^" || digit.MatchString(p.peek(-1)))) // n2, but not n2^n
			op = "*"
		} else {
			return tree
		}
		tree = &node{op, tree, p.signed()}
	}
}

func (p *parser) signed() *node {
	if op := p.take("+", "-"); op != "" {
		return &node{op, &node{op: "0"}, p.signed()}
	}
	tree := p.atom()
	if p.take("!") != "" {
		tree = &node{op: "!", a: tree}
	}
	if p.take("^") != "" {
		return &node{"^", tree, p.signed()}
	}
	return tree
}

func (p *parser) atom() *node {
	first := p.peek(0)
	p.refuse(!operand.MatchString(first))
	p.at++
	if i := slices.Index([]string{"(", "[", "{", "⌊", "⌈"}, first); i >= 0 {
		inner := p.sum()
		p.refuse(p.take([]string{")", "]", "}", "⌋", "⌉"}[i]) == "")
		return &node{op: []string{"()", "()", "()", "floor", "ceil"}[i], a: inner}
	}
	switch {
	case first == "sqrt" || first == "floor" || first == "ceil":
		return &node{op: first, a: p.atom()}
	case first == "lg" || first == "ln" || strings.HasPrefix(first, "log"):
		return p.logarithm(first)
	}
	return &node{op: first}
}

func (p *parser) logarithm(name string) *node {
	base, based := &node{op: "2"}, true
	switch digits := strings.TrimPrefix(name, "log"); {
	case name == "ln":
		base.op = "e"
	case digit.MatchString(digits) && !operand.MatchString(p.peek(0)) && p.peek(0) != "^":
		p.refuse(len(digits) > 1) // log23 may be log_2 3
		return &node{"log", &node{op: digits}, base}
	case digit.MatchString(digits):
		base.op = digits
	case p.take("_") != "":
		base = p.atom()
	default:
		based = false
	}
	power := &node{op: "1"}
	if p.take("^") != "" {
		power = p.atom()
	}
	argument := p.atom()
	p.refuse(argument.op != "()" && p.peek(0) == "^")                                    // log n^2
	p.refuse(!based && digit.MatchString(argument.op) && operand.MatchString(p.peek(0))) // log 2 n
	mayBeBase := !based && argument.op == "()" && digit.MatchString(argument.a.op)
	p.refuse(mayBeBase && (p.peek(0) == "n" || p.peek(0) == "(")) // log(2) n
	return &node{"^", &node{"log", argument, base}, power}
}

// float returns NaN for what has no finite value.
func (n *node) float(letters map[string]float64) float64 {
	if n == nil {
		return math.NaN()
	}
	x := math.NaN()
	switch value, given := letters[n.op]; {
	case n.a != nil:
		x = apply(n.op, n.a.float(letters), n.b.float(letters))
	case given:
		x = value
	case digit.MatchString(n.op):
		x, _ = strconv.ParseFloat(n.op, 64) // it is infinite if out of range
	case n.op == "e":
		x = math.E
	case n.op == "phi":
		x = math.Phi
	}
	if math.IsInf(x, 0) {
		return math.NaN()
	}
	return x
}

const slack = 1e-9 // far above the rounding of floats, on which CPUs and browsers differ

func apply(op string, a, b float64) float64 {
	switch op {
	case "()":
		return a
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	case "/":
		return a / b
	case "^":
		return math.Pow(a, b) + 0*a + 0*b // keeps a NaN that Pow would drop
	case "sqrt":
		return math.Sqrt(a)
	case "log":
		return math.Log(a) / math.Log(b)
	case "floor":
		return math.Floor(a + slack)
	case "ceil":
		return math.Ceil(a - slack)
	}
	if a < 0 || a > 170 || a != math.Floor(a) {
		return math.NaN()
	}
	factorial := 1.0
	for ; a > 1; a-- {
		factorial *= a
	}
	return factorial
}

// A ratio is not reduced, which keeps its arithmetic quick.
type ratio struct{ over, under *big.Int }

func times(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }

func (r *ratio) bits() int { return max(r.over.BitLen(), r.under.BitLen()) }

// exact returns nil for what is too large, or takes more than arithmetic and whole powers.
func (n *node) exact() *ratio {
	switch {
	case n == nil:
		return nil
	case n.op == "()":
		return n.a.exact()
	case n.a == nil && numeral.MatchString(n.op):
		over, _ := new(big.Int).SetString(strings.Replace(n.op, ".", "", 1), 10)
		return &ratio{over, new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(decimalsOf(n.op))), nil)}
	}
	a, b := n.a.exact(), n.b.exact()
	if a == nil || b == nil || a.bits()+b.bits() > mostBits {
		return nil
	}
	left, right, under := times(a.over, b.under), times(b.over, a.under), times(a.under, b.under)
	switch whole := b.under.Cmp(big.NewInt(1)) == 0 && b.over.Sign() >= 0 && b.bits() < 20; {
	case n.op == "+":
		return &ratio{left.Add(left, right), under}
	case n.op == "-":
		return &ratio{left.Sub(left, right), under}
	case n.op == "*":
		return &ratio{times(a.over, b.over), under}
	case n.op == "/" && right.Sign() != 0:
		return &ratio{left, right}
	case n.op == "^" && whole && int64(a.bits())*b.over.Int64() <= mostBits:
		return &ratio{new(big.Int).Exp(a.over, b.over, nil), new(big.Int).Exp(a.under, b.over, nil)}
	}
	return nil
}
