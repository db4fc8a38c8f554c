// Package grammar is the form in which chroma's lexers are kept until one is needed.
//
// The archive is a zip file of JSON: Index under IndexFile, and each language's Lexer under File.
package grammar

import (
	"strconv"
	"unicode/utf8"

	"github.com/alecthomas/chroma/v2"
)

// IndexFile names the Index in the archive.
const IndexFile = "index.json"

// File names the Lexer of a language in the archive, by its place in the Index.
func File(language int) string { return strconv.Itoa(language) + ".json" }

// An Index is all that it takes to find a language.
type Index []Language

// A Language is what a lexer answers to. The fields mean what they do in chroma.Config.
type Language struct {
	Name           string
	Aliases        []string `json:",omitempty"`
	Filenames      []string `json:",omitempty"`
	AliasFilenames []string `json:",omitempty"`
	MimeTypes      []string `json:",omitempty"`
	Priority       float32  `json:",omitempty"`
}

// A Lexer is a stack machine: in each state, the first rule that matches emits tokens and moves on.
type Lexer struct {
	Rules    []Rule
	States   map[string][]int   // indices into Rules
	EnsureNL bool               `json:",omitempty"` // the rules expect a final newline
	Host     *Lexer             `json:",omitempty"` // lexes what the rules call Other, as HTML does around PHP
	Retype   chroma.TypeMapping `json:",omitempty"`
	Wrapper  Routine            `json:",omitempty"`
}

// A Rule is one way to go on from a state.
type Rule struct {
	Pattern string // for regexp2, anchored and with its flags
	// Opening holds every character that can stand first, and second, where the pattern matches.
	Opening [2]Set
	// Tail is set if the pattern is just one character of Opening[0] and as many of these as follow,
	// and nothing needs its groups. Most tokens are such, and need no regular expression.
	Tail  *Set     `json:",omitempty"`
	Emit  *Emitter `json:",omitempty"`
	Moves []Move   `json:",omitempty"`
}

// A Set is a set of ASCII characters. All others are taken to be in it.
type Set [2]uint64

// Has reports whether c is in the set.
func (s *Set) Has(c rune) bool { return c >= utf8.RuneSelf || s[c>>6&1]>>(c&63)&1 != 0 }

// An Emitter turns a match into tokens. It is one token of Type unless another field is set.
type Emitter struct {
	Type     chroma.TokenType `json:",omitempty"`
	Language string           `json:",omitempty"` // lex it as this language
	State    string           `json:",omitempty"` // lex it with the same rules, from this state
	Groups   []*Emitter       `json:",omitempty"` // an emitter for each group
	// With Groups, CodeGroup is lexed as the language that NameGroup names, if there is one.
	NameGroup, CodeGroup int     `json:",omitempty"`
	Routine              Routine `json:",omitempty"`
}

// A Move changes the stack. One field is set.
type Move struct {
	Pop     int     `json:",omitempty"`
	Push    string  `json:",omitempty"`
	Again   bool    `json:",omitempty"` // push the state in which the rule matched
	Routine Routine `json:",omitempty"`
}

// A Routine names something that chroma does in Go, not in rules, and package highlight does likewise.
type Routine string

// The routines.
const (
	FrontMatter     Routine = "front matter"     // wraps Markdown
	HTTPBody        Routine = "HTTP body"        // wraps HTTP
	GoRawString     Routine = "Go raw string"    // emits a template
	CodeDirective   Routine = "code directive"   // emits a code block of reStructuredText
	HaxeConditional Routine = "Haxe conditional" // moves at #if and its fellows
)
