package tex

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// character reads the atom that starts with a typed character.
func (p *parser) character(t token, greedy bool) Node {
	switch {
	case t.text == "":
		return Row{}
	case t.text == "#":
		p.failStray(t)
	case t.text == "~" || t.text == "\u00a0":
		return Space{Em: wordSpace}
	case greedy && (isDigit(t.text[0]) || t.text == "."):
		return p.alphabet.apply(Atom{Text: p.number(t)})
	case isLetter(t.text[0]):
		if greedy && (p.alphabet == roman || p.alphabet == italic) {
			t.text += p.run(func(text string) bool { return isLetter(text[0]) })
		}
		if marks := p.run(isMark); marks != "" {
			return Text{Text: t.text + marks, Variant: Italic}
		}
		return p.alphabet.apply(Atom{Text: t.text, Variant: Italic})
	}
	if known, found := p.words.symbols[t.text]; found {
		return p.symbol(known)
	}
	if !isProse(t.text) {
		return p.alphabet.apply(Atom{Text: t.text})
	}
	if greedy {
		t.text += p.run(func(text string) bool { return isProse(text) && p.words.symbols[text].Text == "" })
	}
	if p.alphabet == bold || p.alphabet == boldSymbols {
		return Text{Text: t.text, Variant: Bold}
	}
	return Text{Text: t.text}
}

func (p *parser) symbol(s symbol) Node {
	if s.limits != NoLimits {
		return withLimits{s.Atom, s.limits}
	}
	return p.alphabet.apply(s.Atom)
}

// run joins the tokens that come next for as long as accept takes them.
func (p *parser) run(accept func(string) bool) string {
	var b strings.Builder
	for {
		t := p.raw()
		if t.text == "" || !accept(t.text) {
			p.unread(t)
			return b.String()
		}
		b.WriteString(t.text)
	}
}

// number reads digits with at most one decimal point, which must have a digit after it.
func (p *parser) number(first token) string {
	digit := func(text string) bool { return isDigit(text[0]) }
	number := first.text + p.run(digit)
	if first.text == "." {
		return number
	}
	point := p.raw()
	if point.text == "." {
		if decimals := p.run(digit); decimals != "" {
			return number + "." + decimals
		}
	}
	p.unread(point)
	return number
}

func isMark(text string) bool { return text[0] >= utf8.RuneSelf && unicode.IsMark(firstRune(text)) }

// isProse reports whether a character belongs to a language, as Chinese and its punctuation do, and not to maths.
func isProse(text string) bool {
	r := firstRune(text)
	switch {
	case r < utf8.RuneSelf, startsScript(text), 0x2100 <= r && r <= 0x214F, 0x1D400 <= r && r <= 0x1D7FF:
		return false
	case 0x3000 <= r && r <= 0x303F, 0xFF00 <= r && r <= 0xFFEF:
		return true
	}
	return unicode.IsLetter(r) || unicode.IsMark(r)
}
