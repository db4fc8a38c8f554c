// Package highlight marks up source code with the few classes that the page's CSS colours.
package highlight

import (
	"html"
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

// found remembers lookups, since chroma tries every file pattern for a name that it lacks.
var found sync.Map

func lexerOf(language string) chroma.Lexer {
	const longestName = 30 // chroma takes seconds to match a long one against its patterns
	if language == "" || len(language) > longestName {
		return nil
	}
	lexer, known := found.Load(language)
	if !known {
		lexer = lexers.Get(language)
		found.Store(language, lexer)
	}
	typed, _ := lexer.(chroma.Lexer)
	return typed
}

// Knows reports whether a language can be highlighted.
func Knows(language string) bool { return lexerOf(language) != nil }

// Lines returns each line of code as HTML. Code in an unknown language is only escaped.
func Lines(language, code string) []string {
	const longestHighlighted = 200 << 10
	code = strings.TrimSuffix(code, "\n")
	tokens := []chroma.Token{{Type: chroma.Text, Value: code}}
	if lexer := lexerOf(language); lexer != nil && len(code) <= longestHighlighted {
		if lexed, err := chroma.Tokenise(chroma.Coalesce(lexer), nil, code+"\n"); err == nil {
			tokens = lexed
		}
	}
	var b strings.Builder
	for _, token := range tokens {
		class := classOf(token.Type)
		for i, piece := range strings.Split(html.EscapeString(token.Value), "\n") {
			if i > 0 {
				b.WriteByte('\n')
			}
			if class != "" && piece != "" {
				piece = `<span class="hl-` + class + `">` + piece + "</span>"
			}
			b.WriteString(piece)
		}
	}
	lines := strings.Split(b.String(), "\n")
	return lines[:min(len(lines), strings.Count(code, "\n")+1)]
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
