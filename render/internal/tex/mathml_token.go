package tex

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// correction returns the attribute that gives room to a glyph that leans out of its box, as browsers do not.
func correction(a Atom) string {
	switch {
	case a.Text == "/":
		return ` class="tex-slash"`
	case a.Variant != Italic || len(a.Text) != 1:
		return ""
	case isOneOf(a.Text, "TUVWXY"):
		return ` class="tex-lean-far"`
	case isOneOf(a.Text, "CFHIJKMNPf"):
		return ` class="tex-lean"`
	}
	return ""
}

func (w *writer) atom(a Atom, attributes string) {
	if isOperatorElement(a) {
		w.operator(a, 0, 0, false)
		return
	}
	name, text := "mi", a.Text
	r, size := utf8.DecodeRuneInString(text)
	lone := size == len(text)
	if unicode.IsDigit(r) || r == '.' && !lone {
		name = "mn"
	}
	switch {
	case a.Variant == Bold || a.Variant == BoldItalic:
		text, attributes = embolden(a)
	case a.Variant == Italic && !lone:
		attributes = ` class="tex-text tex-italic"`
	case a.Variant == Upright && lone && italic.block().spell(text) != text:
		attributes = ` mathvariant="normal"`
	}
	w.put("<", name, attributes, ">", escape(text), "</", name, ">")
}

// embolden uses Unicode's bold letters where there are some, and otherwise a class.
func embolden(a Atom) (text, attributes string) {
	letters := bold
	if a.Variant == BoldItalic {
		letters = boldSymbols
	}
	if text = letters.block().spell(a.Text); text == a.Text {
		attributes = ` class="tex-heavy"`
	}
	return text, attributes
}

func isOperatorElement(a Atom) bool {
	if a.Size != 0 || isBigOperator(a) {
		return true
	}
	if r := firstRune(a.Text); unicode.IsLetter(r) || unicode.IsDigit(r) {
		return false
	}
	readsAsWord := a.Class == Ordinary || a.Class == Inner || a.Class == Operator
	return !readsAsWord || a.Text == "−" || a.Text == "+"
}

// operator writes an <mo> with the given gaps in mu, leaving out what a browser would assume.
func (w *writer) operator(a Atom, left, right int, infix bool) {
	w.put("<mo")
	switch {
	case a.Size == Stretched && a.Class == Relation:
		w.put(` stretchy="true"`)
	case a.Size != 0:
		w.put(` stretchy="true" symmetric="true"`)
		if a.Text == "|" || a.Text == "‖" { // tall bars have next to no side bearings
			left, right = left+1, right+1
		}
		if a.Size != Stretched {
			height := ems(0.6 * float64(a.Size+1))
			w.put(` minsize="`, height, `" maxsize="`, height, `"`)
		}
	case isBigOperator(a):
		w.put(` movablelimits="false"`)
	case mayStretch(a):
		w.put(` stretchy="false"`)
	}
	if a.Variant == Bold {
		w.put(` class="tex-heavy"`)
	}
	if usualLeft, usualRight := usualGaps(a.Text, infix); left != usualLeft || right != usualRight {
		w.put(` lspace="`, ems(float64(left)*mu), `" rspace="`, ems(float64(right)*mu), `"`)
	}
	w.put(">", escape(a.Text), "</mo>")
}

func mayStretch(a Atom) bool {
	r := firstRune(a.Text)
	isArrow := '←' <= r && r <= '⇿' || '⟵' <= r && r <= '⟿'
	return isArrow || strings.ContainsRune(delimiters+"∣∥", r)
}

// usualGaps returns what MathML Core's dictionary gives the commonest operators, and -1 for the rest.
func usualGaps(text string, infix bool) (left, right int) {
	switch text {
	case "(", ")", "[", "]", "{", "}", "⌊", "⌋", "⌈", "⌉":
		return 0, 0
	case "=", "<", ">", "≤", "≥", "≠", "∈":
		return thick, thick
	case ",":
		return 0, thin
	case "+", "−":
		if infix {
			return medium, medium
		}
	}
	return -1, -1
}

func (w *writer) text(t Text) {
	classes := [...]string{Serif: "", Sans: " tex-sans", Monospace: " tex-mono", SmallCaps: " tex-caps"}[t.Family] +
		[...]string{Upright: "", Italic: " tex-italic", Bold: " tex-bold", BoldItalic: " tex-bold tex-italic"}[t.Variant]
	w.put("<mtext")
	if classes != "" {
		w.put(` class="`, classes[1:], `"`)
	}
	// Browsers trim ordinary spaces from the ends of a token.
	w.put(">", strings.ReplaceAll(escape(t.Text), " ", "\u00a0"), "</mtext>")
}
