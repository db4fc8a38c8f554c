package highlight

import (
	"archive/zip"
	_ "embed"
	"encoding/json"
	"io"
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"

	"github.com/cleave/cleave/render/internal/doc/highlight/grammar"
)

//go:generate go run ./extract

//go:embed lexers.zip
var archive string

// languages finds lexers by chroma's own rules for names, file names and media types.
func languages() *chroma.LexerRegistry {
	registry.once.Do(func() {
		files, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
		mustBeSound(err)
		registry.all = chroma.NewLexerRegistry()
		for i, l := range unpack[grammar.Index](files, grammar.IndexFile) {
			config := &chroma.Config{
				Name: l.Name, Aliases: l.Aliases, Filenames: l.Filenames, AliasFilenames: l.AliasFilenames, MimeTypes: l.MimeTypes, Priority: l.Priority,
			}
			load := sync.OnceValue(func() chroma.Lexer { return assemble(unpack[*grammar.Lexer](files, grammar.File(i))) })
			registry.all.Register(&lexer{config, func(options *chroma.TokeniseOptions, text string) (chroma.Iterator, error) {
				return load().Tokenise(options, text)
			}})
		}
	})
	return registry.all
}

var registry struct {
	once sync.Once
	all  *chroma.LexerRegistry
}

// found remembers lookups, since chroma tries every file pattern for a name that it lacks.
var found sync.Map

func lexerOf(language string) chroma.Lexer {
	const longestName = 30 // chroma takes seconds to match a long one against its patterns
	if language == "" || len(language) > longestName {
		return nil
	}
	lexer, known := found.Load(language)
	if !known {
		lexer = languages().Get(language)
		found.Store(language, lexer)
	}
	typed, _ := lexer.(chroma.Lexer)
	return typed
}

func unpack[T any](files *zip.Reader, name string) (value T) {
	for _, file := range files.File { // quicker than Open, which first sorts them all
		if file.Name == name {
			content, err := file.Open()
			mustBeSound(err)
			data, err := io.ReadAll(content)
			mustBeSound(err)
			mustBeSound(json.Unmarshal(data, &value))
		}
	}
	return value
}

// mustBeSound stops at a fault in the embedded archive, all of which the tests read.
func mustBeSound(err error) {
	if err != nil {
		panic("highlight: " + err.Error())
	}
}

func assemble(g *grammar.Lexer) chroma.Lexer {
	var l chroma.Lexer = &lexer{tokenise: newMachine(g).tokenise}
	if g.Host != nil {
		l = chroma.DelegatingLexer(assemble(g.Host), l)
	}
	if g.Retype != nil {
		l = chroma.TypeRemappingLexer(l, g.Retype)
	}
	switch g.Wrapper {
	case grammar.FrontMatter:
		return withFrontMatter(l)
	case grammar.HTTPBody:
		return withHTTPBody(l)
	default:
		return l
	}
}

// A lexer makes a function a chroma.Lexer that never guesses at a text's language.
type lexer struct {
	config   *chroma.Config
	tokenise func(*chroma.TokeniseOptions, string) (chroma.Iterator, error)
}

func (l *lexer) Config() *chroma.Config                         { return l.config }
func (l *lexer) SetRegistry(*chroma.LexerRegistry) chroma.Lexer { return l }
func (l *lexer) SetAnalyser(func(string) float32) chroma.Lexer  { return l }
func (l *lexer) AnalyseText(string) float32                     { return 0 }

func (l *lexer) Tokenise(options *chroma.TokeniseOptions, text string) (chroma.Iterator, error) {
	return l.tokenise(options, text)
}
