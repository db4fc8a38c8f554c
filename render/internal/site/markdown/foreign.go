package markdown

import (
	"bytes"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/cleave/cleave/render/internal/lazy"
)

// This file reads other publishers' small marks.

var (
	keysHere = lazy.Regexp(`^\+\+((?:[\w-]+|"[^"+\n]+")(?:\+(?:[\w-]+|"[^"+\n]+"))*)\+\+(?:\W|$)`)
	iconHere = lazy.Regexp(`^:(?:material|fontawesome|octicons|simple)-[a-z\d-]+:(?:\{[ .:][^{}\n]*\})?`)

	citationHere   = lazy.Regexp(`^@([A-Za-z][\w:-]*)(\][(\[])?`)
	otherLabelHere = lazy.Regexp(`^@(?:lst|rem|sol|nte|tip|wrn|imp|cau)-`)
	year           = lazy.Regexp(`(?:1[6-9]|20)\d\d`)
)

// foreignParser comes after the others that share its triggers.
type foreignParser struct{}

func (foreignParser) Trigger() []byte { return []byte("=+:@") }

func (foreignParser) Parse(_ ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	whole, segment := reader.PeekLine()
	const longest = 200
	r, before, line := readingOf(pc), reader.PrecendingCharacter(), whole[:min(len(whole), longest)]
	switch {
	case line[0] == '=':
		return markDelimiter(reader, pc)
	case isWordCharacter(before):
	case line[0] == '@':
		if r.isQuarto && otherLabelHere.Match(line) {
			r.unsupported(r.Locate(segment.Start), "number listings, callouts or remarks, so references to them are shown as typed",
				"name it in words")
		} else if match := citationHere.FindSubmatch(line); match != nil && match[2] == nil &&
			(before == '[' || r.cites || year.Match(match[1])) {
			r.unsupported(r.Locate(segment.Start), "format citations, so they are shown as typed",
				`use a footnote, or write \@ for a plain @`)
		}
	case line[0] == '+' && before != '+' && before != '{' && keysHere.Match(line):
		names := string(keysHere.FindSubmatch(line)[1])
		reader.Advance(len(names) + len("++++"))
		return &keys{inlineAt(segment.Start, len(names)+len("++++")), keyNames(names)}
	case line[0] == ':' && iconHere.Match(line):
		r.unsupported(r.Locate(segment.Start), "draw icons such as :material-check:, so they are left out", "use a word or a character")
		length := len(iconHere.Find(line))
		reader.Advance(length)
		return &keys{inline: inlineAt(segment.Start, length)}
	}
	return nil
}

// dashParser reads pandoc's dashes and its space that does not break, in Quarto's pages.
type dashParser struct{}

func (dashParser) Trigger() []byte { return []byte(`-\`) }

func (dashParser) Parse(_ ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	for _, mark := range [...]struct{ typed, meant string }{{"---", "—"}, {"--", "–"}, {`\ `, "\u00a0"}} {
		// A caption or a title is parsed by itself, and knows only where it stands.
		if r := readingOf(pc); bytes.HasPrefix(line, []byte(mark.typed)) && (r.isQuarto || isQuarto(r.Locate(0).File)) {
			reader.Advance(len(mark.typed))
			return ast.NewString([]byte(mark.meant))
		}
	}
	return nil
}

// keys are those of ++ctrl+c++. With none, they stand for something that is left out.
type keys struct {
	inline
	names []string
}

func keyNames(typed string) (names []string) {
	for name := range strings.SplitSeq(typed, "+") {
		if name[0] != '"' {
			name = strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "-", " ")
		}
		names = append(names, strings.Trim(name, `"`))
	}
	return names
}

func (n *keys) write(w *Writer) {
	for i, name := range n.names {
		w.printf(`%s<kbd class="key">%s</kbd>`, markupIf(i > 0, "+"), name)
	}
}

// marked is ==text==.
type marked struct{ inline }

func (n *marked) write(w *Writer) {
	w.printf(`<mark class="marked">`)
	w.children(n)
	w.printf("</mark>")
}

type markPairs struct{}

func (markPairs) IsDelimiter(c byte) bool { return c == '=' }
func (markPairs) OnMatch(int) ast.Node    { return &marked{} }
func (markPairs) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

// markDelimiter passes over a==b and a == b.
func markDelimiter(reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	before, after := reader.PrecendingCharacter(), ' '
	if before == '=' || !bytes.HasPrefix(line, []byte("==")) || bytes.HasPrefix(line, []byte("===")) {
		return nil
	}
	if len(line) > 2 {
		after = rune(line[2])
	}
	endsOperand := isWordCharacter(before) || before == ']' || before == ')'
	opens, closes := !endsOperand && !isSpace(byte(after)), !isWordCharacter(after) && !unicode.IsSpace(before)
	node := parser.NewDelimiter(opens, closes, 2, '=', markPairs{})
	if !opens && !closes {
		return nil
	}
	node.Segment = segment.WithStop(segment.Start + 2)
	reader.Advance(2)
	pc.PushDelimiter(node)
	return node
}

// omitted stands for a block that needs nothing written, such as [TOC].
type omitted struct{ block }

func (*omitted) write(*Writer) {}

var (
	spacedMaths = lazy.Regexp("^(\\$([^$`\n]{1,400})\\$)(?:[^\\w$({]|$)")
	texCommand  = lazy.Regexp(`\\[A-Za-z]{2}`)
	proseOrSum  = lazy.Regexp(`\pL{3}|(?:^| )\pL\pL |^[^\pL]*$`)
)

// spacedMathsLength reads $x $, whose space breaks pandoc's rule. It is a formula if it has a command of TeX's.
// If it only looks like one, it gets a warning and the length 0.
func (r *reading) spacedMathsLength(line []byte, offset int) int {
	match := spacedMaths.FindSubmatch(line[:min(len(line), longestInline)])
	switch {
	case match == nil || bytes.HasSuffix(match[2], []byte(`\`)):
	case texCommand.Match(match[2]):
		return len(match[1])
	case bytes.ContainsAny(match[2], "^_") || !proseOrSum.Match(match[2]):
		r.unsupported(r.Locate(offset), "take $x $ for a formula, so it is shown as typed",
			`remove the spaces just inside the dollars, or write \$`)
	}
	return 0
}
