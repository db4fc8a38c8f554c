package tex

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An Error is a fault in a formula.
type Error struct {
	Offset        int // in bytes from the start of the source
	Message, Hint string
}

func (e *Error) Error() string { return e.Message }

// A token is a command with its backslash, one character, " " for any white space, or "" at the end.
type token struct {
	text   string
	offset int
}

func (t token) isCommand() bool { return len(t.text) > 1 && t.text[0] == '\\' }

// A scanner reads tokens. It keeps its first error and from then on reports the end of
// the input, so that every loop stops without checking for errors itself.
type scanner struct {
	source  string
	offset  int
	pending []token // read before the rest of the source, last first
	err     *Error
}

func (s *scanner) fail(at token, hint, format string, args ...any) {
	if s.err == nil {
		s.err = &Error{Offset: at.offset, Message: fmt.Sprintf(format, args...), Hint: hint}
	}
}

// unread makes tokens, in order, the next to be read.
func (s *scanner) unread(tokens ...token) {
	for i := len(tokens) - 1; i >= 0; i-- {
		s.pending = append(s.pending, tokens[i])
	}
}

// raw returns the next token without expanding macros.
func (s *scanner) raw() token {
	if s.err != nil {
		return token{offset: len(s.source)}
	}
	if last := len(s.pending) - 1; last >= 0 {
		t := s.pending[last]
		s.pending = s.pending[:last]
		return t
	}
	s.skipComments()
	start := s.offset
	switch {
	case start == len(s.source):
		return token{offset: start}
	case s.skipWhile(isSpace):
		return token{" ", start}
	case s.source[start] == '\\':
		return s.command()
	}
	s.skipCharacter()
	return token{s.source[start:s.offset], start}
}

func (s *scanner) rawSkippingSpace() token {
	t := s.raw()
	for t.text == " " {
		t = s.raw()
	}
	return t
}

func (s *scanner) command() token {
	start := s.offset
	s.offset++
	switch {
	case s.offset == len(s.source):
		s.fail(token{offset: start}, `write \backslash for the symbol`, "the formula ends in a backslash")
		return s.raw()
	case s.skipWhile(isSpace):
		return token{`\ `, start}
	case s.skipWhile(isLetter):
		t := token{s.source[start:s.offset], start}
		s.skipWhile(isSpace)
		return t
	}
	s.skipCharacter()
	return token{s.source[start:s.offset], start}
}

func (s *scanner) skipCharacter() {
	r, size := utf8.DecodeRuneInString(s.source[s.offset:])
	switch at := (token{offset: s.offset}); {
	case r == utf8.RuneError && size == 1:
		s.fail(at, "save the file as UTF-8", "the formula is not valid UTF-8")
	case unicode.IsControl(r):
		s.fail(at, `in YAML, put TeX in single quotes: double quotes turn \b, \f and \v into control characters`,
			"control character %U in a formula", r)
	}
	s.offset += size
}

func (s *scanner) skipComments() {
	for strings.HasPrefix(s.source[s.offset:], "%") {
		if s.offset > 0 && isDigit(s.source[s.offset-1]) {
			s.fail(token{offset: s.offset}, `write \% for a percentage, or put a space before a comment`,
				"%% after a number would hide the rest of the line")
		}
		s.skipWhile(func(c byte) bool { return c != '\n' })
		s.skipWhile(isSpace)
	}
}

func (s *scanner) skipWhile(accept func(byte) bool) bool {
	start := s.offset
	for s.offset < len(s.source) && accept(s.source[s.offset]) {
		s.offset++
	}
	return s.offset > start
}

// rawUntil returns the tokens before the first closer that is outside braces, and drops the closer.
func (s *scanner) rawUntil(opener token, closer string) []token {
	var tokens []token
	for depth := 0; ; {
		t := s.raw()
		switch {
		case t.text == closer && depth == 0:
			return tokens
		case t.text == "" || t.text == "}" && depth == 0:
			s.failUnclosed(opener, closer)
			return nil
		case t.text == "{":
			depth++
		case t.text == "}":
			depth--
		}
		tokens = append(tokens, t)
	}
}

// rawArgument returns the next token, or the contents of the next group.
func (s *scanner) rawArgument(command token) []token {
	t := s.rawSkippingSpace()
	switch t.text {
	case "{":
		return s.rawUntil(t, "}")
	case "", "}":
		s.failNoArgument(command)
		return nil
	}
	return []token{t}
}

// rawOption returns the contents of the square brackets that come next, if any do.
func (s *scanner) rawOption() (tokens []token, present bool) {
	t := s.rawSkippingSpace()
	if t.text != "[" {
		s.unread(t)
		return nil, false
	}
	return s.rawUntil(t, "]"), true
}

func (s *scanner) failUnclosed(opener token, closer string) {
	s.fail(opener, "add the matching "+closer, "%s is never closed", opener.text)
}

func (s *scanner) failNoArgument(command token) {
	s.fail(command, "put each argument in braces after it", "%s is missing an argument", command.text)
}

// spell joins tokens into a name or a length, without spaces.
func spell(tokens []token) string {
	var b strings.Builder
	for _, t := range tokens {
		b.WriteString(strings.TrimSpace(t.text))
	}
	return b.String()
}

func isSpace(c byte) bool  { return c == ' ' || c == '\t' || c == '\n' || c == '\r' }
func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

func startsWith(text string, accept func(byte) bool) bool { return text != "" && accept(text[0]) }

// isOneOf reports whether text is a single character of set.
func isOneOf(text, set string) bool {
	r, size := utf8.DecodeRuneInString(text)
	return size == len(text) && strings.ContainsRune(set, r)
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}
