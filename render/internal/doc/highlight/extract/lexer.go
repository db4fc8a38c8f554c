package main

import (
	"fmt"
	"go/scanner"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strconv"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"

	"github.com/cleave/cleave/render/internal/doc/highlight/grammar"
)

// field reads a field of one of chroma's private structs, which it offers no other way to take apart.
func field[T any](pointer any, name string) T {
	f := reflect.ValueOf(pointer).Elem().FieldByName(name)
	return reflect.NewAt(f.Type(), f.Addr().UnsafePointer()).Elem().Interface().(T)
}

func function(f any) *runtime.Func { return runtime.FuncForPC(reflect.ValueOf(f).Pointer()) }

func convertLexer(lexer chroma.Lexer) (*grammar.Lexer, error) {
	wrap := func(inner string, set func(*grammar.Lexer) error) (*grammar.Lexer, error) {
		converted, err := convertLexer(field[chroma.Lexer](lexer, inner))
		if err != nil {
			return nil, err
		}
		return converted, set(converted)
	}
	switch kind := fmt.Sprintf("%T", lexer); kind {
	case "*chroma.RegexLexer":
		return convertRules(lexer.(*chroma.RegexLexer))
	case "*chroma.delegatingLexer":
		return wrap("language", func(l *grammar.Lexer) (err error) {
			l.Host, err = convertLexer(field[chroma.Lexer](lexer, "root"))
			return err
		})
	case "*chroma.remappingLexer":
		return wrap("lexer", func(l *grammar.Lexer) (err error) {
			l.Retype, err = probe(field[func(chroma.Token) []chroma.Token](lexer, "mapper"))
			return err
		})
	case "*lexers.markdownLexer":
		return wrap("Lexer", func(l *grammar.Lexer) error { l.Wrapper = grammar.FrontMatter; return nil })
	case "*lexers.httpBodyContentTyper":
		return wrap("Lexer", func(l *grammar.Lexer) error { l.Wrapper = grammar.HTTPBody; return nil })
	default:
		return nil, fmt.Errorf("unknown lexer %s", kind)
	}
}

// probe recovers the word lists by which the Lisps retype names, trying every string in their source.
func probe(retype func(chroma.Token) []chroma.Token) (chroma.TypeMapping, error) {
	source, _ := function(lexers.PlaintextRules).FileLine(reflect.ValueOf(lexers.PlaintextRules).Pointer())
	var mapping chroma.TypeMapping
	places := map[chroma.TokenType]int{}
	for _, name := range []string{"cl.go", "emacs.go"} {
		text, err := os.ReadFile(filepath.Join(filepath.Dir(source), name))
		if err != nil {
			return nil, err
		}
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(name, -1, len(text)), text, nil, 0)
		for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
			word, _ := strconv.Unquote(literal)
			to := retype(chroma.Token{Type: chroma.NameVariable, Value: word})[0].Type
			if to == chroma.NameVariable {
				continue
			}
			if _, known := places[to]; !known {
				places[to] = len(mapping)
				mapping = append(mapping, chroma.TypeMapping{{From: chroma.NameVariable, To: to}}...)
			}
			if words := &mapping[places[to]].Words; !slices.Contains(*words, word) {
				*words = append(*words, word)
			}
		}
	}
	return mapping, nil
}
