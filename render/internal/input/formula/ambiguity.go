package formula

import (
	"math/big"
	"slices"
	"strings"
)

// Typed on one line, a formula does not show where a divisor, an exponent or a function's argument ends. The checks here
// refuse it where people differ. Each runs when the parser has just read that part, and looks at what comes next.

// A span is the tokens from start up to end.
type span struct{ start, end int }

// spell returns the formula with a span in brackets.
func (p *parser) spell(bracketed span) string {
	var b strings.Builder
	for i, t := range p.tokens {
		if i == bracketed.end {
			b.WriteString(")")
		}
		if !t.glued {
			b.WriteString(" ")
		}
		if i == bracketed.start {
			b.WriteString("(")
		}
		b.WriteString(t.typed)
	}
	return strings.TrimSpace(b.String())
}

// refuseBoth shows the two readings of a formula, each of which brackets one span.
func (p *parser) refuseBoth(unclear string, one, other span) {
	p.refuseSpellings(p.tokens[one.start], "it is unclear where "+unclear+" ends", p.spell(one), p.spell(other))
}

func (p *parser) refuseSpellings(at token, cause, one, other string) {
	p.fail(at.pos.Errorf("%s is ambiguous: %s", p.source.Describe(), cause).Hintf("write %s or %s", one, other))
}

// lookAhead applies a rule from a token, without checks and without moving. It returns nil if the rule fails.
func (p *parser) lookAhead(start int, rule func(*parser) *Node) (read *Node, end int) {
	ahead := *p
	ahead.next, ahead.lenient = start, true
	if read = rule(&ahead); ahead.problem != nil {
		return nil, p.next
	}
	return read, ahead.next
}

// adjoining returns the first of the factors that follow with no operator, and where the last ends. It is nil if
// there is none, or if it is a call of T, which can be part of no divisor, exponent or argument.
func (p *parser) adjoining() (first *Node, end int) {
	if p.lenient || !p.atImplicitFactor() || p.at(T) {
		return nil, p.next
	}
	return p.lookAhead(p.next, func(ahead *parser) *Node {
		first := ahead.factor()
		for ahead.atImplicitFactor() && !ahead.at(T) {
			ahead.factor()
		}
		return first
	})
}

func (p *parser) isBracketed(start int) bool { return p.tokens[start].opensBracket() }

// checkDivisor refuses 1/2n and n/2 log n. A fraction of two numbers is a coefficient if a space follows it, as in
// 1/2 n, and in a subproblem's size, as in T(3/4n).
func (p *parser) checkDivisor(quotient *Node, start, divisorStart int) {
	isFraction := isSignedNumber(quotient.Args[0]) && quotient.Args[1].Op == Number
	if isFraction && (!p.peek().glued || p.inSubproblem) {
		return
	}
	if next, end := p.adjoining(); next != nil {
		p.refuseBoth("the divisor", span{start, p.next}, span{divisorStart, end})
	}
}

func isSignedNumber(f *Node) bool { return f.Op == Number || f.Op == Negate && f.Args[0].Op == Number }

// checkExponent refuses 2^2n, 2^n/2, n^1/2 and 2^n^2.
func (p *parser) checkExponent(power *Node, start, exponentStart int) {
	if p.lenient {
		return
	}
	base, exponent := power.Args[0], power.Args[1]
	if first, end := p.lookAhead(exponentStart, (*parser).atom); first != nil && end < p.next && p.tokens[end].kind == "^" {
		if base.Varies() || first.Varies() { // nobody writes 2^2^n for 4^n
			p.refuseBoth("the exponent", span{start, end}, span{exponentStart, p.next})
		}
	}
	if p.isBracketed(exponentStart) {
		return
	}
	refuseUpTo := func(end int) { p.refuseBoth("the exponent", span{start, p.next}, span{exponentStart, end}) }
	if p.at("/") {
		if divisor, end := p.lookAhead(p.next+1, (*parser).factor); divisor != nil && couldBeOneExponent(exponent, divisor) {
			refuseUpTo(end)
		}
	}
	if next, end := p.adjoining(); next != nil && p.peek().glued {
		// Nobody takes n^2logn or n^2(n+1) for a power that holds n.
		isPolynomial := base.Varies() && !exponent.Varies()
		startsAfresh := p.peek().isFunction() || p.peek().opensBracket()
		if !isPolynomial || !startsAfresh || !next.Varies() {
			refuseUpTo(end)
		}
	}
}

// couldBeOneExponent reports whether people write top/bottom as a power. Of fractions, they write only simple ones in
// their lowest terms, so n^2/2 and n^3/100 are quotients.
func couldBeOneExponent(top, bottom *Node) bool {
	if bottom.Varies() {
		return false
	}
	if !isSignedNumber(top) {
		return true
	}
	if top.Op == Negate {
		top = top.Args[0]
	}
	if bottom.Op != Number || !top.Value.IsInt() || !bottom.Value.IsInt() {
		return false
	}
	one, p, q := big.NewInt(1), top.Value.Num(), bottom.Value.Num()
	inLowestTerms := new(big.Int).GCD(nil, nil, p, q).Cmp(one) == 0
	return p.Cmp(one) == 0 || inLowestTerms && q.Cmp(big.NewInt(10)) < 0
}

// checkArgument refuses log n(n+1) and log 2 n. Another function ends an argument, as in log n log log n.
func (p *parser) checkArgument(start, argumentStart int) {
	next, end := p.adjoining()
	if next == nil || p.isBracketed(argumentStart) {
		return
	}
	if atFunction := p.peek().isFunction() || p.at("(") && p.tokens[p.next+1].isFunction(); !atFunction {
		p.refuseBoth("the argument of "+p.tokens[start].typed, span{start, p.next}, span{argumentStart, end})
	}
}

// checkRootOfProduct refuses sqrt 2n.
func (p *parser) checkRootOfProduct(argument *Node, start, argumentStart int) {
	if !p.lenient && argument.Op == Multiply && !p.isBracketed(argumentStart) {
		p.refuseBoth("the root", span{start, argumentStart + 1}, span{argumentStart, p.next})
	}
}

// checkLogOfPower refuses log n^2, but not log 2^n.
func (p *parser) checkLogOfPower(argument *Node, start, argumentStart int) {
	if p.lenient {
		return
	}
	if argument.Op == Multiply {
		argument = argument.Args[1]
	}
	if argument.Op != Power || argument.Args[0].Op != Variable || argument.Args[1].Varies() {
		return
	}
	for caret := argumentStart; caret < p.next; caret++ {
		if p.tokens[caret].kind == "^" {
			p.refuseBoth("the argument of "+p.tokens[start].typed, span{start, caret}, span{argumentStart, p.next})
			return
		}
	}
}

// checkAfterLogsBracket refuses log(n-1)! and log(n+1)^2. In log(n)^2 the brackets can only be the function's own.
func (p *parser) checkAfterLogsBracket(argument *Node, start, argumentStart int) {
	if p.lenient || !p.at("!", "^") {
		return
	}
	if p.at("^") && len(argument.Args) == 0 && p.tokens[argumentStart].kind == "(" {
		return
	}
	if whole, end := p.lookAhead(argumentStart, (*parser).factor); whole != nil {
		p.refuseBoth("the argument of "+p.tokens[start].typed, span{start, p.next}, span{argumentStart, end})
	}
}

// checkDigitsAfterLog refuses log2n, which is also what remains of log₂n or log²n when it is copied from a PDF.
func (p *parser) checkDigitsAfterLog(log token) {
	if p.lenient || !p.at(numberToken) || !p.peek().glued {
		return
	}
	if digits, after := p.peek().typed, p.tokens[p.next+1]; after.kind == "n" && after.glued {
		asBaseOrPower := "log_" + digits + " n, " + log.typed + "^" + digits + " n"
		p.refuseSpellings(log, digits+" could be a base, a power or a factor", asBaseOrPower, log.typed+"("+digits+"n)")
	}
}

// checkIteratedLog refuses log^(2) n, which in some books is log log n.
func (p *parser) checkIteratedLog(log token, exponent *Node, exponentStart int) {
	if p.lenient || exponent.Op != Number || !exponent.Value.IsInt() {
		return
	}
	if slices.ContainsFunc(p.tokens[exponentStart:p.next], func(t token) bool { return t.kind == "(" }) {
		cause := "(" + exponent.Name + ") could be a power, or count repeated logarithms"
		p.refuseSpellings(log, cause, log.typed+"^"+exponent.Name+" n", "each logarithm, as in log log n")
	}
}

// checkCallOfConstant refuses c(n), whose brackets a product would not need, and C(n/2), since books name costs so.
func (p *parser) checkCallOfConstant(f *Node, letter token) {
	isLetter := f.Op == Symbol || f.Op == Constant
	if p.lenient || !isLetter || letter.opensBracket() || !p.at("(") {
		return
	}
	inner, end := p.lookAhead(p.next, (*parser).atom)
	if inner == nil || !inner.Varies() || inner.Op != Variable && letter.typed != "C" {
		return
	}
	var bracket strings.Builder
	for _, t := range p.tokens[p.next:end] {
		bracket.WriteString(t.typed)
	}
	cause := letter.typed + " could be a constant factor or a function"
	p.refuseSpellings(letter, cause, letter.typed+"*"+bracket.String(), "the function itself in its place, such as n^2")
}

// checkMixedNumber refuses 2½.
func (p *parser) checkMixedNumber(whole token) {
	if p.lenient || whole.kind != numberToken || !p.at("{", `\frac`) {
		return
	}
	next, _ := p.lookAhead(p.next, (*parser).atom)
	if next != nil && next.Op == Divide && next.Args[0].Op == Number && next.Args[1].Op == Number {
		fraction := next.Args[0].Name + "/" + next.Args[1].Name
		p.refuseSpellings(whole, "a fraction follows a number", "("+whole.typed+"+"+fraction+")", "("+whole.typed+"*"+fraction+")")
	}
}
