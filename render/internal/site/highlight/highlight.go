// Package highlight marks up source code with the few classes that the page's CSS colours.
package highlight

import (
	"html"
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

// Knows reports whether a language can be highlighted.
func Knows(language string) bool { return lexerOf(language) != nil }

// Lines returns each line of code as HTML. Code that cannot be lexed is only escaped.
func Lines(language, code string) []string { return linesBy(lexerOf(language), code) }

// lexersByName remembers lookups, since chroma tries every file pattern for a name that it lacks.
var lexersByName sync.Map

func lexerOf(language string) chroma.Lexer {
	const longestName = 30 // chroma takes seconds to match a long one against its patterns
	if language == "" || len(language) > longestName {
		return nil
	}
	found, known := lexersByName.Load(language)
	if !known {
		found = lexers.Get(language)
		lexersByName.Store(language, found)
	}
	lexer, _ := found.(chroma.Lexer)
	return lexer
}

var toLineFeeds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func linesBy(lexer chroma.Lexer, code string) []string {
	code = strings.TrimSuffix(toLineFeeds.Replace(code), "\n") + "\n"
	tokens := tokenise(lexer, code)
	if chroma.Stringify(tokens...) != code { // some lexers drop or repeat text
		tokens = []chroma.Token{{Type: chroma.Text, Value: code}}
	}
	return strings.Split(strings.TrimSuffix(markUp(tokens), "\n"), "\n")
}

// tokenise returns nil if the lexer fails or stalls. It counts steps, not time, so every machine gives up at the same place.
func tokenise(lexer chroma.Lexer, code string) (tokens []chroma.Token) {
	const longestCode, mostEmptyTokens = 200 << 10, 1000
	if lexer == nil || len(code) > longestCode {
		return nil
	}
	defer func() {
		if recover() != nil { // chroma's iterators report errors by panicking
			tokens = nil
		}
	}()
	next, err := lexer.Tokenise(nil, code)
	if err != nil {
		return nil
	}
	empty := 0
	for token := next(); token != chroma.EOF; token = next() {
		if token.Value != "" {
			tokens, empty = append(tokens, token), 0
		} else if empty++; empty > mostEmptyTokens {
			return nil
		}
	}
	return tokens
}

// markUp gives one span to neighbours of one type on one line.
func markUp(tokens []chroma.Token) string {
	var b strings.Builder
	open := chroma.EOFType
	closeSpan := func() {
		if open != chroma.EOFType {
			b.WriteString("</span>")
			open = chroma.EOFType
		}
	}
	for _, token := range tokens {
		class := classOf(token.Type)
		for line := range strings.Lines(token.Value) {
			piece, ends := strings.CutSuffix(line, "\n")
			if piece != "" && token.Type != open {
				closeSpan()
				if class != "" {
					b.WriteString(`<span class="hl-` + class + `">`)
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
