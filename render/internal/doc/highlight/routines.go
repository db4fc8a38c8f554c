package highlight

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/dlclark/regexp2/v2"
)

// This file holds what grammar.Routine names.

func wrapper(lex func(options *chroma.TokeniseOptions, text string) []chroma.Token) chroma.Lexer {
	return &lexer{tokenise: func(options *chroma.TokeniseOptions, text string) (chroma.Iterator, error) {
		return chroma.Literator(lex(options, text)...), nil
	}}
}

// withFrontMatter lexes as YAML what stands between a first line of --- and the next.
func withFrontMatter(markdown chroma.Lexer) chroma.Lexer {
	return wrapper(func(options *chroma.TokeniseOptions, text string) []chroma.Token {
		end := 0
		for line := range strings.Lines(text) {
			first, fence := end == 0, line == "---\n" || line == "---\r\n"
			end += len(line)
			if first && !fence {
				break
			}
			if fence && !first {
				return append(tokensOf(lexerOf("YAML"), options, text[:end]), tokensOf(markdown, options, text[end:])...)
			}
		}
		return tokensOf(markdown, options, text)
	})
}

// withHTTPBody lexes a message's body, its last token, as its Content-Type says.
func withHTTPBody(http chroma.Lexer) chroma.Lexer {
	return wrapper(func(options *chroma.TokeniseOptions, text string) []chroma.Token {
		tokens := tokensOf(http, options, text)
		header, media := "", ""
		for i, token := range tokens {
			switch {
			case token.Type == chroma.Name:
				header = token.Value
			case token.Type == chroma.Literal && strings.EqualFold(header, "Content-Type"):
				media, _, _ = strings.Cut(token.Value, ";")
				header, media = "", strings.TrimSpace(media)
			case token.Type == chroma.Generic && media != "":
				return append(tokens[:i], tokensOf(lexerOfMedia(media), nil, token.Value)...)
			}
		}
		return tokens
	})
}

// lexerOfMedia falls back from a type such as image/svg+xml to image/xml.
func lexerOfMedia(media string) chroma.Lexer {
	l := languages().MatchMimeType(media)
	if plus := strings.LastIndexByte(media, '+'); l == nil && plus >= 0 {
		family, _, _ := strings.Cut(media, "/")
		return languages().MatchMimeType(family + "/" + media[plus+1:])
	}
	return l
}

// goRawString marks up the template actions in a raw string.
func (r *run) goRawString(text string) {
	for _, token := range tokensOf(lexerOf("go-text-template"), nested(), text) {
		if token.Type == chroma.Other {
			token.Type = chroma.LiteralString
		}
		r.add(token.Type, token.Value)
	}
}

// codeDirective emits ".. code:: language" in seven groups, and the code in the others.
func (r *run) codeDirective(match *regexp2.Match) {
	const languageGroup = 6
	head := []chroma.TokenType{chroma.Punctuation, chroma.Text, chroma.OperatorWord, chroma.Punctuation, chroma.Text, chroma.Keyword, chroma.Text}
	var code strings.Builder
	for i := range match.GroupCount() - 1 {
		if i < len(head) {
			r.add(head[i], r.group(match, i+1))
		} else {
			code.WriteString(r.group(match, i+1))
		}
	}
	if l := lexerOf(r.group(match, languageGroup)); l != nil {
		r.embed(l, nil, code.String())
	} else {
		r.add(chroma.String, code.String())
	}
}

// haxeConditional starts each branch of an #if from the stack that the #if met.
func (r *run) haxeConditional(directive string) {
	switch open := len(r.branches); {
	case directive == "if":
		r.branches = append(r.branches, r.stack)
	case directive == "error" || open == 0:
	case directive == "end":
		r.branches = r.branches[:open-1]
	default:
		r.stack = r.branches[open-1]
	}
	switch directive {
	case "if", "elseif":
		r.stack = append(r.stack, "preproc-expr")
	case "error":
		r.stack = append(r.stack, "preproc-error")
	}
}
