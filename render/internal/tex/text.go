package tex

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// EscapeText returns the TeX that, inside \text{…}, parses to exactly s.
// Bytes that are not UTF-8 become U+FFFD.
func EscapeText(s string) string {
	var b strings.Builder
	previous := rune(0)
	for _, r := range s {
		switch {
		case strings.ContainsRune("{}$%&#_", r):
			b.WriteString(`\` + string(r))
		case strings.ContainsRune("\\^~`'", r) || unicode.IsControl(r):
			fmt.Fprintf(&b, `\char"%X{}`, r)
		case r == previous && (r == ' ' || r == '-'):
			b.WriteString("{}" + string(r))
		default:
			b.WriteRune(r)
		}
		previous = r
	}
	return b.String()
}

// prose collects the nodes of a text argument, joining neighbours that are in the same font.
type prose struct {
	nodes   Row
	font    Text
	letters strings.Builder
}

func (t *prose) write(letters string, font Text) {
	if font != t.font {
		t.flush()
		t.font = font
	}
	t.letters.WriteString(letters)
}

func (t *prose) add(n Node) {
	t.flush()
	t.nodes = append(t.nodes, n)
}

func (t *prose) flush() {
	if t.letters.Len() > 0 {
		t.nodes = append(t.nodes, Text{t.letters.String(), t.font.Variant, t.font.Family})
		t.letters.Reset()
	}
}

func (t *prose) node(empty Text) Node {
	if t.flush(); len(t.nodes) == 0 {
		return empty
	}
	return single(t.nodes)
}

func (p *parser) text(command token) Node {
	font, _ := changeFont(Text{}, command.text)
	var text prose
	p.textArgument(command, font, &text)
	return text.node(font)
}

// changeFont applies a command such as \textbf to a font, which is a Text with no letters.
func changeFont(font Text, command string) (Text, bool) {
	switch command {
	case `\text`, `\mbox`, `\hbox`:
	case `\textnormal`:
		font = Text{}
	case `\textbf`:
		font.Variant |= Bold
	case `\textmd`:
		font.Variant &^= Bold
	case `\textit`, `\textsl`:
		font.Variant |= Italic
	case `\textup`:
		font.Variant &^= Italic
	case `\emph`:
		font.Variant ^= Italic
	case `\textrm`:
		font.Family = Serif
	case `\textsf`:
		font.Family = Sans
	case `\texttt`:
		font.Family = Monospace
	case `\textsc`:
		font.Family = SmallCaps
	default:
		return font, false
	}
	return font, true
}

// switchedFont returns the font that a switch such as \bf selects until the end of its group.
func switchedFont(command string) (Text, bool) {
	switch command {
	case `\rm`, `\bf`, `\it`, `\sf`, `\tt`, `\sc`:
		return changeFont(Text{}, `\text`+command[1:])
	}
	return Text{}, false
}

func (p *parser) textArgument(command token, font Text, text *prose) {
	p.descend()
	defer p.ascend()
	p.peek()
	switch opener := p.next(); opener.text {
	case "", "}":
		p.failNoArgument(command)
	case "{":
		for t := p.next(); t.text != "}"; t = p.next() {
			if t.text == "" {
				p.failUnclosed(opener, "}")
				return
			}
			if switched, ok := switchedFont(t.text); ok {
				font = switched
			} else if t.text == `\color` { // which lasts to the end of the group
				colour, rest := p.colour(t), new(prose)
				p.unread(token{"{", t.offset})
				p.textArgument(t, font, rest)
				text.add(Coloured{colour, rest.node(font)})
				return
			} else {
				p.textToken(t, font, text)
			}
		}
	default:
		p.textToken(opener, font, text)
	}
}

func (p *parser) textToken(t token, font Text, text *prose) {
	switch t.text {
	case "{":
		p.unread(t)
		p.textArgument(t, font, text)
	case "$":
		text.add(p.nestedMaths(t, "$"))
	case `\(`:
		text.add(p.nestedMaths(t, `\)`))
	case "~":
		text.write("\u00a0", font)
	case "-", "`", "'":
		text.write(p.ligature(t.text, font), font)
	default:
		if t.isCommand() {
			p.textCommand(t, font, text)
		} else {
			text.write(t.text, font)
		}
	}
}

func (p *parser) nestedMaths(opener token, closer string) Row {
	row := p.rowIn(scope{})
	p.expect(opener, closer)
	return row
}

// ligature turns hyphens into dashes and straight quotes into curly ones, except in code.
func (p *parser) ligature(first string, font Text) string {
	if font.Family == Monospace {
		return first
	}
	run := first + p.run(func(text string) bool { return text == first })
	if run == "-" {
		return run
	}
	return strings.NewReplacer("---", "—", "--", "–", "``", "“", "''", "”", "`", "‘", "'", "’").Replace(run)
}

func (p *parser) textCommand(t token, font Text, text *prose) {
	t.text = strings.TrimSuffix(t.text, builtInMark)
	if changed, ok := changeFont(font, t.text); ok {
		p.textArgument(t, changed, text)
		return
	}
	if letters := p.textSymbol(t); letters != "" {
		text.write(letters, font)
		return
	}
	var inner prose
	switch t.text {
	case `\textcolor`:
		colour := p.colour(t)
		p.textArgument(t, font, &inner)
		text.add(Coloured{colour, inner.node(font)})
	case `\underline`, `\sout`, `\cancel`, `\boxed`:
		p.textArgument(t, font, &inner)
		notations := map[string]Notation{`\underline`: Underline, `\sout`: Strike, `\cancel`: Cancel, `\boxed`: Box}
		text.add(Enclosed{notations[t.text], inner.node(font)})
	case `\textcircled`:
		p.textArgument(t, font, &inner)
		text.add(Enclosed{Circle, inner.node(font)})
	case `\colorbox`, `\fcolorbox`, `\raisebox`, `\rule`, `\verb`, `\phantom`:
		text.add(p.nucleus(t, false))
	default:
		p.descend()
		n, _ := bare(p.nucleus(t, false))
		p.ascend()
		if isSpaceNode(n) {
			text.add(n)
		} else if p.err == nil {
			p.fail(t, "put it between dollar signs, or outside the text", "%s only works in maths", t.text)
		}
	}
}

// textSymbol returns the characters that a command stands for in text, or "".
func (p *parser) textSymbol(t token) string {
	name := t.text[1:]
	if isOneOf(name, "{}$%&#_ ") {
		return name
	}
	const accents, marks = "dt`'^~=u.\"rHvc", "\u0323\u0361\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"
	if isOneOf(name, accents) {
		letter := spell(p.rawArgument(t))
		if letter == "" {
			return name
		}
		return norm.NFC.String(strings.Replace(letter, `\i`, "i", 1) + translate(name, accents, marks))
	}
	if name == "char" {
		return p.characterCode(t)
	}
	return namedInText(name)
}

// namedInText returns the character that a name of textSymbols stands for, or "".
func namedInText(name string) string {
	for entry := range strings.FieldsSeq(textSymbols) {
		if character := string(firstRune(entry)); entry[len(character):] == name {
			return character
		}
	}
	return ""
}

const textSymbols = `\textbackslash ~textasciitilde ^textasciicircum _textunderscore |textbar <textless >textgreater
{textbraceleft }textbraceright $textdollar –textendash —textemdash ‘textquoteleft ’textquoteright “textquotedblleft
”textquotedblright °textdegree …ldots …dots …textellipsis §S ¶P †dag ‡ddag ©copyright ©textcopyright ®textregistered £pounds ✓checkmark
ßss æae ÆAE œoe ŒOE øo ØO åaa ÅAA łl ŁL ıi ȷj ‖textbardbl †textdagger ‡textdaggerdbl £textsterling`

// characterCode reads the number after \char: decimal, or hexadecimal after a double quote.
func (p *parser) characterCode(t token) string {
	base, digits := 10, "0123456789"
	if p.accept(`"`) {
		base, digits = 16, "0123456789ABCDEFabcdef"
	}
	code, err := strconv.ParseInt(p.run(func(text string) bool { return isOneOf(text, digits) }), base, 32)
	if err != nil || !utf8.ValidRune(rune(code)) {
		p.fail(t, `write it as \char"5C or \char92`, `\char needs the code of a character`)
	}
	return string(rune(code))
}
