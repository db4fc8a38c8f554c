package formula

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
)

// Limits on a formula.
const (
	MaxLength = 200 // characters
	MaxDepth  = 20  // of brackets, functions and exponents within each other
)

const example = "write a function of n, such as 3n^2 + n log n"

// Parse reads a scalar as a formula, or as an equation of two. Its error is a diagnostic.
//
// Products and quotients are read from the left, so 1/2 n is half of n. A function without
// brackets takes one factor and its coefficient: log 2n² is log(2n²), and log n/2 is (log n)/2.
func Parse(source *input.Node) (*Node, error) { return parseWith(source, spellings) }

// ParseRecurrence is like Parse, and also reads inequalities and letters for constants.
func ParseRecurrence(source *input.Node) (*Node, error) {
	return parseWith(source, recurrenceSpellings)
}

func parseWith(source *input.Node, spellings [][]string) (*Node, error) {
	if source.Shape != input.Scalar {
		return nil, source.Unexpected("a formula").Hintf(example)
	}
	if length := utf8.RuneCountInString(source.Text); length > MaxLength {
		return nil, source.Pos.Errorf("this formula has %d characters", length).Hintf("use at most %d", MaxLength)
	}
	tokens, err := lex(source, spellings)
	if err != nil {
		return nil, err
	}
	p := &parser{tokens: tokens, source: source}
	tree := p.sum()
	if p.at("=", AtMost, AtLeast) {
		relation := p.take()
		tree = named(Equal, relation.kind, relation, tree, p.sum())
	}
	if !p.at(endToken) {
		p.unexpected("an operator", "check that brackets match, and put * or ^ before a number")
	}
	if p.problem != nil {
		return nil, p.problem
	}
	return tree, nil
}

// After its first problem a parser sees only the end, so every rule returns at once.
type parser struct {
	source  *input.Node
	tokens  []token
	depth   int
	problem *diag.Diagnostic
}

func node(op Op, t token, args ...*Node) *Node { return &Node{Op: op, Args: args, Pos: t.pos} }

func named(op Op, name string, t token, args ...*Node) *Node {
	return &Node{Op: op, Name: name, Args: args, Pos: t.pos}
}

func (p *parser) at(kinds ...string) bool { return slices.Contains(kinds, p.tokens[0].kind) }

func (p *parser) take() token {
	t := p.tokens[0]
	if t.kind != endToken {
		p.tokens = p.tokens[1:]
	}
	return t
}

func (p *parser) fail(problem *diag.Diagnostic) *Node {
	if p.problem == nil {
		p.problem, p.tokens = problem, p.tokens[len(p.tokens)-1:]
	}
	return new(Node)
}

func (p *parser) unexpected(want, hint string) *Node {
	t := p.tokens[0]
	if t.kind == endToken {
		return p.fail(t.pos.Errorf("expected %s at the end of %s", want, p.source.Describe()).Hintf("%s", hint))
	}
	return p.fail(t.pos.Errorf(`expected %s, not "%s", in %s`, want, t.typed, p.source.Describe()).Hintf("%s", hint))
}

// nested applies a rule one level down. Every cycle of rules passes through it.
func (p *parser) nested(rule func() *Node) *Node {
	if p.depth >= MaxDepth {
		return p.fail(p.tokens[0].pos.Errorf("this formula is nested more than %d deep", MaxDepth).Hintf("simplify it"))
	}
	p.depth++
	defer func() { p.depth-- }()
	return rule()
}

func (p *parser) sum() *Node {
	var left *Node
	if p.at("-") {
		left = node(Negate, p.take(), p.product())
	} else {
		left = p.product()
	}
	for p.at("+", "-") {
		op := Add
		if p.at("-") {
			op = Subtract
		}
		left = node(op, p.take(), left, p.product())
	}
	return left
}

func (p *parser) product() *Node {
	left := p.factor()
	for {
		switch t := p.tokens[0]; {
		case p.at("*"):
			left = node(Multiply, p.take(), left, p.factor())
		case p.at("/"):
			left = node(Divide, p.take(), left, p.factor())
		case t.startsOperand() && (t.kind != numberToken || p.tokens[1].kind == "^" && !t.glued): // n 2^n, but not n2
			left = node(Multiply, t, left, p.factor())
		default:
			return left
		}
	}
}

func (t token) startsOperand() bool {
	return !slices.Contains([]string{endToken, "+", "-", "*", "/", "^", "_", "!", "=", AtMost, AtLeast, ")", "]", "}", "⌋", "⌉"}, t.kind)
}

func (p *parser) factor() *Node {
	if p.at("-") {
		return node(Negate, p.take(), p.nested(p.factor))
	}
	base := p.atom()
	if p.at("!") {
		base = node(Factorial, p.take(), base)
	}
	if p.at("^") && p.atBareFraction() {
		top, bottom := p.tokens[1].typed, p.tokens[3].typed
		return p.fail(p.tokens[1].pos.Errorf("^%s/%s could be a power of %[1]s/%[2]s, or a power of %[1]s divided by %[2]s", top, bottom).
			Hintf("write ^(%s/%s), or ^(%[1]s)/%[2]s", top, bottom))
	}
	if p.at("^") {
		return node(Power, p.take(), base, p.nested(p.factor))
	}
	return base
}

// atBareFraction reports whether ^ is followed by a fraction that people use as a power, as in
// n^1/2 and n^3/2. They mean n^2/2 and n^3/3 as written.
func (p *parser) atBareFraction() bool {
	if len(p.tokens) < 4 || p.tokens[1].kind != numberToken || p.tokens[2].kind != "/" || p.tokens[3].kind != numberToken {
		return false
	}
	top := p.tokens[1].typed
	return top == "1" || slices.Contains([]string{"3/2", "5/2", "2/3", "4/3", "3/4"}, top+"/"+p.tokens[3].typed)
}

func (p *parser) atom() *Node {
	if !p.tokens[0].startsOperand() {
		return p.unexpected("a number, n or a function", example)
	}
	switch t := p.take(); t.kind {
	case numberToken:
		return p.number(t)
	case "n":
		return node(Variable, t)
	case symbolToken:
		return p.symbol(t)
	case E, Pi:
		return named(Constant, t.kind, t)
	case "(":
		return p.until(")")
	case "[":
		return p.until("]")
	case "{":
		return p.until("}")
	case "⌊":
		return named(Call, Floor, t, p.until("⌋"))
	case "⌈":
		return named(Call, Ceil, t, p.until("⌉"))
	case `\frac`:
		return node(Divide, t, p.bracketed(t), p.bracketed(t))
	case "log", "lg", "ln":
		return p.logarithm(t)
	case Sqrt:
		return p.root(t)
	default:
		return named(Call, t.kind, t, p.bracketed(t))
	}
}

func (p *parser) number(t token) *Node {
	// A list is cut at its commas, so this is what remains of 1,000.
	if len(t.typed) > 1 && t.typed[0] == '0' && !strings.ContainsAny(t.typed[1:2], ".eE") {
		return p.fail(t.pos.Errorf("the number %s starts with 0", t.typed).Hintf("write numbers without commas, and decimals with a point"))
	}
	number := Decimal(t.typed)
	number.Pos = t.pos
	return number
}

// symbol reads c, c1 or c_1.
func (p *parser) symbol(t token) *Node {
	if p.at("_") {
		p.take()
	} else if !p.at(numberToken) || !p.tokens[0].glued {
		return named(Symbol, t.typed, t)
	}
	index := p.nested(p.atom)
	if p.problem != nil {
		return index
	}
	return named(Symbol, t.typed+"_{"+index.TeX()+"}", t)
}

func (p *parser) until(closing string) *Node {
	inner := p.nested(p.sum)
	if !p.at(closing) {
		return p.unexpected(`"`+closing+`"`, "close each bracket with its own kind")
	}
	p.take()
	return inner
}

func (p *parser) bracketed(function token) *Node {
	if !p.at("(", "[", "{") {
		return p.unexpected("a bracket", "put what "+function.typed+" applies to in brackets")
	}
	return p.atom()
}

func (p *parser) argument() *Node {
	if p.at("(", "[", "{") {
		return p.atom()
	}
	first := p.nested(p.factor)
	if t := p.tokens[0]; first.Op == Number && t.glued && p.at("n", Pi) {
		return node(Multiply, t, first, p.nested(p.factor))
	}
	return first
}

func (p *parser) root(t token) *Node {
	if t.typed == `\sqrt` && p.at("[") {
		degree := p.atom()
		return node(Power, t, p.argument(), node(Divide, t, Decimal("1"), degree))
	}
	return named(Call, Sqrt, t, p.argument())
}

// logarithm reads log n, log_3 n, log3(n) and log^2 n. In n^log3 no operand follows the 3, so it
// is no base.
func (p *parser) logarithm(t token) *Node {
	var base, exponent *Node
	if t.kind == "log" && p.at(numberToken) && p.tokens[0].glued && p.tokens[1].startsOperand() {
		base = p.atom()
	}
	for p.at("_") && base == nil && t.kind == "log" || p.at("^") && exponent == nil {
		if p.take().kind == "_" {
			base = p.nested(p.atom)
		} else {
			exponent = p.nested(p.atom)
		}
	}
	log := named(Log, t.kind, t, p.argument())
	if base != nil {
		log.Args = append(log.Args, base)
	}
	if exponent != nil {
		return node(Power, t, log, exponent)
	}
	return log
}
