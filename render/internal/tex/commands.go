package tex

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

func fraction(style Style) command {
	return func(p *parser, t token) Node { return Fraction{p.argument(t), p.argument(t), style} }
}

// continuedFraction reads \cfrac, and centres its numerator whatever [l] or [r] asks.
func (p *parser) continuedFraction(t token) Node {
	p.rawOption()
	return fraction(DisplayStyle)(p, t)
}

func enclosed(notation Notation) command {
	return func(p *parser, t token) Node { return Enclosed{notation, p.argument(t)} }
}

func space(em float64) command {
	return func(*parser, token) Node { return Space{Em: em} }
}

func refused(reason, hint string) command {
	return func(p *parser, t token) Node {
		p.fail(t, hint, "%s %s", t.text, reason)
		return Row{}
	}
}

func phantom(like Phantom) command {
	return func(p *parser, t token) Node {
		n := like
		n.Body = p.argument(t)
		return n
	}
}

func accent(like Accent) command {
	return func(p *parser, t token) Node {
		n := like
		if n.Body = p.argument(t); n.isBrace() {
			return withLimits{n, AlwaysLimits}
		}
		return n
	}
}

func (a Accent) isBrace() bool { return isOneOf(a.Mark, "⏞⏟⎴⎵") }

func labelledArrow(arrow string) command {
	return func(p *parser, t token) Node {
		base := Atom{Text: arrow, Class: Relation, Size: Stretched}
		return Scripts{Base: base, Sub: p.option(t), Sup: p.argument(t), Limits: AlwaysLimits}
	}
}

func classed(class Class) command {
	return func(p *parser, t token) Node {
		n := withClass(p.argument(t), class)
		if class == Operator {
			return withLimits{n, DisplayLimits}
		}
		return n
	}
}

func withClass(n Node, class Class) Node {
	if atom, ok := n.(Atom); ok {
		atom.Class = class
		return atom
	}
	return Classed{class, n}
}

// stackBase reads the base of \overset, where a lone sign stays a binary operator.
func (p *parser) stackBase(t token) Node {
	base := p.argument(t)
	if atom, ok := base.(Atom); ok && p.words.symbols[atom.Text].Class == Binary {
		return withClass(atom, Binary)
	}
	return base
}

func inAlphabet(a alphabet) command {
	return func(p *parser, t token) Node {
		outer := p.alphabet
		p.alphabet = a
		defer func() { p.alphabet = outer }()
		return p.stackBase(t)
	}
}

func switchAlphabet(a alphabet) command {
	return func(p *parser, _ token) Node {
		p.alphabet = a
		return splice{}
	}
}

func switchStyle(style Style) command {
	return func(p *parser, _ token) Node { return Styled{style, settleSigns(p.sequence())} }
}

func switchSize(percent int) command {
	return func(p *parser, _ token) Node { return Scaled{percent, settleSigns(p.sequence())} }
}

func (p *parser) operatorName(t token) Node {
	limits := NoLimits
	if p.accept("*") {
		limits = DisplayLimits
	}
	return withLimits{withClass(word(inAlphabet(roman)(p, t)), Operator), limits}
}

// word joins a row of upright atoms and thin spaces into one atom, and returns any other node as it is.
func word(n Node) Node {
	row, _ := n.(Row)
	var name strings.Builder
	for _, part := range row {
		atom, isAtom := part.(Atom)
		switch {
		case isAtom && atom.Variant == Upright:
			name.WriteString(strings.NewReplacer("−", "-", "∗", "*").Replace(atom.Text))
		case part == Space{Em: thin * mu}:
			name.WriteRune('\u2006')
		default:
			return n
		}
	}
	if name.Len() == 0 {
		return n
	}
	return Atom{Text: name.String()}
}

func (p *parser) not(t token) Node {
	atom, ok := p.argument(t).(Atom)
	if !ok || utf8.RuneCountInString(atom.Text) != 1 {
		p.fail(t, `use \cancel{…} to strike out more`, `\not must be followed by one symbol`)
	}
	if atom.Text == "|" {
		atom = p.words.symbols[`\mid`].Atom
	}
	if struck := norm.NFC.String(atom.Text + "\u0338"); utf8.RuneCountInString(struck) == 1 {
		atom.Text = struck
		return atom
	}
	return Classed{atom.Class, Enclosed{Cancel, atom}}
}

// dots sits on the axis before an operator or a relation, and otherwise on the baseline.
func (p *parser) dots(token) Node {
	next := p.words.symbols[p.peek().text]
	if next.Class == Binary || next.Class == Relation || isBigOperator(next.Atom) {
		return p.words.symbols[`\cdots`].Atom
	}
	return p.words.symbols[`\ldots`].Atom
}

func isBigOperator(a Atom) bool {
	r := firstRune(a.Text)
	return a.Class == Operator && r >= '∏' && strings.ContainsRune(bigOperators+integrals, r)
}

func (p *parser) modulus(t token) Node {
	body := p.argumentRow(t)
	if t.text == `\mod` {
		return append(splice{Space{12 * mu, 6 * mu}, Atom{Text: "mod"}, Space{Em: 6 * mu}}, body...)
	}
	opening := splice{Space{8 * mu, 10 * mu}, Atom{Text: "(", Class: Open}}
	return append(append(opening, body...), Atom{Text: ")", Class: Close})
}

func (p *parser) left(t token) Node {
	opening := p.delimiter(t)
	body := p.rowIn(scope{p.alphabet, true})
	return Fenced{opening, p.delimiter(p.expect(t, `\right`)), body}
}

func (p *parser) middle(t token) Node {
	if !p.fenced {
		p.fail(t, `use \big| or \mid for a bar that stands alone`, `\middle must be directly between \left and \right`)
	}
	return sized(Stretched, Ordinary)(p, t)
}

func sized(size Size, class Class) command {
	return func(p *parser, t token) Node {
		if text := p.delimiter(t); text != "" {
			return Atom{Text: text, Class: class, Size: size}
		}
		return Row{}
	}
}

// delimiter reads what follows \left and its kin, which is "" for a full stop.
func (p *parser) delimiter(command token) string {
	p.peek()
	t := p.next()
	text := t.text
	if text == "{" {
		if inside := p.rawUntil(t, "}"); len(inside) == 1 {
			text = inside[0].text
		}
	}
	if text == "{" || text == "}" {
		p.fail(t, "write "+command.text+`\`+text, "a brace after %s needs a backslash", command.text)
	}
	if known, found := p.words.symbols[strings.TrimSuffix(text, builtInMark)]; found {
		text = known.Text
	}
	if alias := translate(text, "<>∣∥", "⟨⟩|‖"); alias != "" {
		return alias
	}
	if text == "." {
		return ""
	}
	if !isOneOf(text, delimiters) {
		p.fail(command, `use one such as ( [ \{ | \lfloor, or a full stop for none`, "%s must be followed by a delimiter", command.text)
	}
	return text
}
