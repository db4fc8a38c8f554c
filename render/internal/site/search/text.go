// Package search makes the index that a site's search box reads: the words of each section of each
// page. Browsers match on the text itself, which needs no word breaks and so serves Chinese too.
package search

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
)

// A Section is the words under one heading. The first of a page has no heading.
type Section struct{ ID, Heading, Text string }

// A reader turns a page's HTML into sections.
type reader struct {
	*html.Tokenizer
	sections []Section
	words    []byte
	inMaths  bool
}

// Sections returns the words of a page's body. It leaves out figures but for their captions.
func Sections(body string) []Section {
	tokens := html.NewTokenizer(strings.NewReader(body))
	r := &reader{Tokenizer: tokens, sections: []Section{{}}, words: make([]byte, 0, min(len(body), 8<<10))}
	for {
		switch r.Next() {
		case html.ErrorToken:
			r.sections[len(r.sections)-1].Text = r.take()
			return r.sections
		case html.TextToken:
			r.add(r.Text())
		case html.StartTagToken:
			r.open()
		case html.EndTagToken:
			r.close()
		default:
		}
	}
}

func isHeading(tag []byte) bool {
	return len(tag) == 2 && tag[0] == 'h' && tag[1] >= '1' && tag[1] <= '6'
}

func (r *reader) open() {
	unread := bytes.HasPrefix(r.Raw(), []byte(`<div class="cv-body"`)) || bytes.HasPrefix(r.Raw(), []byte(`<span class="spoken"`))
	tag, hasAttributes := r.TagName()
	switch name := string(tag); {
	case unread || name == "svg" || name == "script" || name == "style" || name == "template":
		r.skip(string(tag))
	case name == "math":
		r.inMaths = true
	case isHeading(tag):
		r.sections[len(r.sections)-1].Text = r.take()
		section := Section{}
		for hasAttributes {
			var key, value []byte
			if key, value, hasAttributes = r.TagAttr(); string(key) == "id" {
				section.ID = string(value)
			}
		}
		r.sections = append(r.sections, section)
	case name == "br":
		r.space()
	}
}

func (r *reader) close() {
	tag, _ := r.TagName()
	switch string(tag) {
	case "math":
		r.inMaths = false
	case "p", "div", "li", "td", "th", "dt", "dd", "pre", "figcaption", "caption", "summary":
		r.space()
	default:
		if isHeading(tag) {
			r.sections[len(r.sections)-1].Heading = r.take()
		}
	}
}

// skip passes over the rest of an element.
func (r *reader) skip(element string) {
	for depth := 1; depth > 0; {
		token := r.Next()
		if token == html.ErrorToken {
			return
		}
		if tag, _ := r.TagName(); string(tag) == element && token == html.StartTagToken {
			depth++
		} else if string(tag) == element && token == html.EndTagToken {
			depth--
		}
	}
}

func (r *reader) add(text []byte) {
	if r.inMaths {
		// Invisible operators would part what a reader types together, and "n log n" needs its spaces.
		text = bytes.Trim(text, "\u2061\u2062\u2063")
		if utf8.RuneCount(text) > 1 && text[0] >= 'a' && text[0] <= 'z' {
			r.space()
			defer r.space()
		}
	}
	for _, c := range text {
		if c <= ' ' {
			r.space()
		} else {
			r.words = append(r.words, c)
		}
	}
}

func (r *reader) space() {
	if len(r.words) > 0 && r.words[len(r.words)-1] != ' ' {
		r.words = append(r.words, ' ')
	}
}

func (r *reader) take() string {
	text := string(bytes.TrimSuffix(r.words, []byte(" ")))
	r.words = r.words[:0]
	return text
}
