package tex

import (
	"cmp"
	"html"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// MathML returns a formula as one <math> element of MathML Core. Its classes are styled by math.css.
func MathML(formula Row, display bool) string {
	var w writer
	w.Grow(512)
	var tag Node
	if last := len(formula) - 1; last >= 0 {
		if t, ok := formula[last].(Tag); ok {
			formula, tag = formula[:last], t.Body
		}
	}
	switch {
	case display && tag != nil:
		w.put(`<math display="block" class="tex-tagged">`)
		w.wrap("mrow", "", formula, DisplayStyle)
		w.wrap("mrow", ` class="tex-tag"`, tag, TextStyle)
	case display:
		w.put(`<math display="block">`)
		w.children(formula, DisplayStyle)
	case tag != nil:
		w.inline(Row{formula, Space{Em: 1}, tag})
	default:
		w.inline(formula)
	}
	w.put("</math>")
	return w.String()
}

type writer struct{ strings.Builder }

func (w *writer) put(parts ...string) {
	for _, part := range parts {
		w.WriteString(part)
	}
}

// inline writes a long formula in pieces, between which math.css lets it wrap on a narrow screen.
func (w *writer) inline(row Row) {
	const longestUnbroken = 12
	if len(row) <= longestUnbroken {
		w.put("<math>")
		w.children(row, TextStyle)
		return
	}
	w.put(`<math class="tex-wrap"><mrow>`)
	before := gaps(row, TextStyle)
	start := 0
	for i := 1; i < len(row); i++ {
		if class := classOf(row[i-1]); before[i] > 0 && (class == Relation || class == Binary || class == Punctuation) {
			w.spaced(row[start:i], before[start:i+1], TextStyle)
			w.put("</mrow><mrow>")
			start, before[i] = i, 0
		}
	}
	w.spaced(row[start:], before[start:], TextStyle)
	w.put("</mrow>")
}

// wrap writes an element that takes any number of children.
func (w *writer) wrap(name, attributes string, body Node, style Style) {
	w.put("<", name, attributes, ">")
	w.children(body, style)
	w.put("</", name, ">")
}

func (w *writer) children(body Node, style Style) {
	if row, ok := body.(Row); ok {
		w.spaced(row, gaps(row, style), style)
	} else {
		w.node(body, style)
	}
}

// spaced writes a row with TeX's gaps in place of the browser's. An operator carries the gaps beside it.
func (w *writer) spaced(row Row, before []int, style Style) {
	owed := before[0]
	for i, n := range row {
		if atom, ok := n.(Atom); ok && isOperatorElement(atom) {
			w.operator(atom, owed, before[i+1], 0 < i && i < len(row)-1)
			owed = 0
			continue
		}
		w.space(float64(owed) * mu)
		if group, ok := n.(Row); !ok || len(group) > 0 {
			w.node(n, style)
		}
		owed = before[i+1]
	}
	w.space(float64(owed) * mu)
}

// node writes exactly one element.
func (w *writer) node(n Node, style Style) {
	switch n := n.(type) {
	case Row:
		if len(n) == 1 {
			w.node(n[0], style)
		} else {
			w.wrap("mrow", "", n, style)
		}
	case Atom:
		w.atom(n)
	case Text:
		w.text(n)
	case Space:
		if style == DisplayStyle {
			n.Em += n.DisplayExtra
		}
		w.spaceElement(n.Em)
	case Scripts:
		w.scripts(n, style)
	case Fraction:
		w.fraction(styleAttributes(n.Style), n.Numerator, n.Denominator, cmp.Or(n.Style, style))
	case Atop:
		w.fraction(` linethickness="0"`, n.Top, n.Bottom, style)
	case Root:
		w.root(n, style)
	case Fenced:
		w.fenced(n, style)
	case Table:
		w.table(n, style)
	default:
		w.decoration(n, style)
	}
}

func (w *writer) decoration(n Node, style Style) {
	switch n := n.(type) {
	case Classed:
		w.node(n.Body, style)
	case Styled:
		w.wrap("mstyle", styleAttributes(n.Style), n.Body, n.Style)
	case Coloured:
		w.wrap("mstyle", ` mathcolor="`+escape(n.Colour)+`"`, n.Body, style)
	case Enclosed:
		w.wrap("mrow", ` class="tex-`+string(n.Notation)+`"`, n.Body, style)
	case Accent:
		w.accent(n, style)
	case Phantom:
		w.phantom(n, style)
	case Tag:
		w.node(n.Body, style)
	}
}

func styleAttributes(style Style) string {
	switch style {
	case DisplayStyle:
		return ` displaystyle="true" scriptlevel="0"`
	case TextStyle:
		return ` displaystyle="false" scriptlevel="0"`
	case ScriptStyle:
		return ` displaystyle="false" scriptlevel="1"`
	case ScriptScriptStyle:
		return ` displaystyle="false" scriptlevel="2"`
	}
	return ""
}

func (w *writer) space(em float64) {
	if em != 0 {
		w.spaceElement(em)
	}
}

func (w *writer) spaceElement(em float64) {
	if em < 0 { // MathML Core has no negative widths
		w.put(`<mspace style="margin-left:`, ems(em), `"></mspace>`)
	} else {
		w.put(`<mspace width="`, ems(em), `"></mspace>`)
	}
}

func ems(em float64) string {
	thousandths := math.Round(em * 1000)
	if thousandths == 0 {
		return "0"
	}
	return strconv.FormatFloat(thousandths/1000, 'f', -1, 64) + "em"
}

func (w *writer) scripts(s Scripts, style Style) {
	names := [...]string{"msub", "msup", "msubsup"}
	if s.Limits == AlwaysLimits || s.Limits == DisplayLimits && style == DisplayStyle {
		names = [...]string{"munder", "mover", "munderover"}
	}
	name := names[2]
	if s.Sup == nil {
		name = names[0]
	} else if s.Sub == nil {
		name = names[1]
	}
	arrow, _ := s.Base.(Atom)
	w.put("<", name, ">")
	w.node(s.Base, style)
	for _, script := range [...]Node{s.Sub, s.Sup} {
		if script == nil {
			continue
		}
		if arrow.Size == Stretched && arrow.Class == Relation {
			script = Row{Space{Em: 0.5}, script, Space{Em: 0.5}}
		}
		w.node(script, style.ofScripts())
	}
	w.put("</", name, ">")
}

func (w *writer) fraction(attributes string, top, bottom Node, style Style) {
	w.put("<mfrac", attributes, ">")
	w.node(top, style.ofFraction())
	w.node(bottom, style.ofFraction())
	w.put("</mfrac>")
}

func (w *writer) root(r Root, style Style) {
	if r.Index == nil {
		w.wrap("msqrt", "", r.Body, style)
		return
	}
	w.put("<mroot>")
	w.node(r.Body, style)
	w.node(r.Index, ScriptScriptStyle)
	w.put("</mroot>")
}

func (w *writer) fenced(f Fenced, style Style) {
	w.put("<mrow>")
	w.fence(f.Open, "prefix")
	w.children(f.Body, style)
	w.fence(f.Close, "postfix")
	w.put("</mrow>")
}

func (w *writer) fence(text, form string) {
	switch {
	case text == "":
		w.space(0.12)
	case strings.Contains("()[]{}⌊⌋⌈⌉⟨⟩", text):
		w.put("<mo>", text, "</mo>")
	default:
		w.put(`<mo form="`, form, `" stretchy="true" symmetric="true" lspace="0" rspace="0">`, escape(text), "</mo>")
	}
}

func (w *writer) accent(a Accent, style Style) {
	name, attributes := "mover", ` accent="true"`
	if a.Under {
		name, attributes = "munder", ` accentunder="true"`
	}
	w.put("<", name, attributes, ">")
	w.node(a.Body, style)
	w.put(`<mo stretchy="`, strconv.FormatBool(a.Wide), `">`, escape(a.Mark), "</mo></", name, ">")
}

func (w *writer) phantom(p Phantom, style Style) {
	w.put("<mpadded")
	if p.NoWidth {
		w.put(` width="0"`)
	}
	if p.NoHeight {
		w.put(` height="0" depth="0"`)
	}
	w.put(">")
	switch {
	case p.NoInk:
		w.wrap("mphantom", "", p.Body, style)
	case p.NoWidth && p.Overhang != Right:
		w.wrap("mrow", ` class="tex-lap-`+p.Overhang.name()+`"`, p.Body, style)
	default:
		w.children(p.Body, style)
	}
	w.put("</mpadded>")
}

// escape makes text safe in an element or a quoted attribute, in both HTML and XML.
func escape(text string) string {
	if strings.IndexFunc(text, needsEscape) < 0 {
		return text
	}
	var b strings.Builder
	for _, r := range text {
		switch {
		case !needsEscape(r):
			b.WriteRune(r)
		case r == '\t' || r == '\n' || r == '\r':
			b.WriteByte(' ')
		case ' ' < r && r <= '~':
			b.WriteString(html.EscapeString(string(r)))
		default:
			b.WriteRune(unicode.ReplacementChar)
		}
	}
	return b.String()
}

func needsEscape(r rune) bool {
	return r == '<' || r == '>' || r == '&' || r == '"' || unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF
}
