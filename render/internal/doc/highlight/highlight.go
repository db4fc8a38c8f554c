// Package highlight marks up source code with the few classes that the page's CSS colours.
//
// The languages are chroma's, kept as data (see package grammar) and loaded one at a time.
package highlight

import (
	"html"
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// Knows reports whether a language can be highlighted.
func Knows(language string) bool { return lexerOf(language) != nil }

// Lines returns each line of code as HTML. Code in an unknown language is only escaped.
func Lines(language, code string) []string { return linesBy(lexerOf(language), code) }

func linesBy(lexer chroma.Lexer, code string) []string {
	const longestHighlighted = 200 << 10
	code = strings.TrimSuffix(code, "\n")
	next := chroma.Literator(chroma.Token{Type: chroma.Text, Value: code})
	if lexer != nil && len(code) <= longestHighlighted {
		if lexed, err := lexer.Tokenise(nil, code+"\n"); err == nil {
			next = lexed
		}
	}
	lines := strings.Split(markUp(next, 3*len(code)), "\n")
	return lines[:min(len(lines), strings.Count(code, "\n")+1)]
}

// markUp gives one span to neighbours of one type on one line.
func markUp(next chroma.Iterator, size int) string {
	var b strings.Builder
	b.Grow(size)
	open := chroma.EOFType
	closeSpan := func() {
		if open != chroma.EOFType {
			b.WriteString("</span>")
			open = chroma.EOFType
		}
	}
	for token := next(); token != chroma.EOF; token = next() {
		class := classOf(token.Type)
		for line := range strings.Lines(token.Value) {
			piece, ends := strings.CutSuffix(line, "\n")
			if piece != "" && token.Type != open {
				closeSpan()
				if class != "" {
					b.WriteString(`<span class="hl-`)
					b.WriteString(class)
					b.WriteString(`">`)
					open = token.Type
				}
			}
			b.WriteString(html.EscapeString(piece))
			if ends {
				closeSpan()
				b.WriteByte('\n')
			}
		}
	}
	closeSpan()
	return b.String()
}

func classOf(t chroma.TokenType) string {
	switch {
	case t.InCategory(chroma.Comment):
		return "comment"
	case t.InCategory(chroma.Keyword), t == chroma.NameTag, t == chroma.OperatorWord, t == chroma.GenericInserted:
		return "keyword"
	case t.InCategory(chroma.Literal), t == chroma.GenericDeleted:
		return "literal"
	case t == chroma.NameFunction, t == chroma.NameClass, t == chroma.GenericHeading:
		return "name"
	}
	return ""
}
