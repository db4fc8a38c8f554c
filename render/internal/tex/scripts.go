package tex

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Each pair of strings holds the same characters in the same order.
const (
	superscripts     = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀ"
	superscriptBases = "0123456789+-=()abcdefghijklmnoprstuvwxyzT"
	subscripts       = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"
	subscriptBases   = "0123456789+-=()aehijklmnoprstuvx"
)

// translate returns the character of to that is in the place where from has character, or "".
func translate(character, from, to string) string {
	i := strings.Index(from, character)
	if i < 0 || character == "" || !utf8.ValidString(character) { // a stray byte matches a part of one
		return ""
	}
	return string([]rune(to)[len([]rune(from[:i]))])
}

func startsScript(text string) bool {
	if len(text) <= 1 {
		return text == "^" || text == "_" || text == "'"
	}
	return text[0] != '\\' && (isPrime(text) || isOneOf(text, superscripts+subscripts))
}

func isPrime(text string) bool { return text == "'" || text == "′" || text == "’" }

// withLimits marks an operator whose scripts go above and below it. It never reaches a tree.
type withLimits struct {
	Node
	limits Limits
}

// bare separates a nucleus from the placement of its scripts.
func bare(n Node) (Node, Limits) {
	if marked, ok := n.(withLimits); ok {
		return marked.Node, marked.limits
	}
	return n, NoLimits
}

// scripts reads any scripts and primes that follow base.
func (p *parser) scripts(nucleus Node) Node {
	base, limits := bare(nucleus)
	s := Scripts{Base: base, Limits: limits}
	for {
		t := p.peek()
		switch {
		case t.text == `\limits` || t.text == `\nolimits`:
			if p.next(); classOf(base) != Operator {
				p.fail(t, `wrap what precedes it in \mathop{…}`, "%s must follow an operator", t.text)
			}
			if s.Limits = NoLimits; t.text == `\limits` {
				s.Limits = AlwaysLimits
			}
		case !startsScript(t.text):
			if s.Sub == nil && s.Sup == nil {
				return base
			}
			return s
		case t.text == "_" || isOneOf(t.text, subscripts):
			if s.Sub != nil {
				p.fail(t, "add braces: x_{a_b} or {x_a}_b", "double subscript")
			}
			s.Sub = single(p.script("_", subscripts, subscriptBases))
		default:
			if s.Sup != nil {
				p.fail(t, "add braces: x^{a^b} or {x^a}^b", "double superscript")
			}
			s.Sup = p.superscript()
		}
	}
}

func (p *parser) superscript() Node {
	var primes Row
	for isPrime(p.peek().text) {
		p.next()
		primes = append(primes, Atom{Text: "′"})
	}
	return single(slices.Concat(primes, p.script("^", superscripts, superscriptBases)))
}

// script reads the argument after mark, or else a run of the small characters that Unicode has for it.
func (p *parser) script(mark, small, bases string) Row {
	first := p.peek()
	if first.text == mark {
		return p.argumentRow(p.next())
	}
	var tokens []token
	for t := first; translate(t.text, small, bases) != ""; t = p.peek() {
		tokens = append(tokens, token{translate(p.next().text, small, bases), t.offset})
	}
	p.unread(append(tokens, token{"}", first.offset})...)
	return p.group(first)
}
