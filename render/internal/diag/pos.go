package diag

import (
	"fmt"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// A Pos is a place in a file, or a command-line flag. The zero Pos is nowhere in particular.
type Pos struct {
	File         string
	Line, Column int    // from 1; columns count characters
	Source       string // the text of that line
	Flag         string // without dashes; set instead of the rest
}

// Right returns the position just past text, where text starts at p and has no line break.
func (p Pos) Right(text string) Pos {
	if p.Line > 0 {
		p.Column += utf8.RuneCountInString(text)
	}
	return p
}

func (p Pos) prefix() string {
	switch {
	case p.Flag != "":
		return "cleave: --" + p.Flag + ": "
	case p.File != "":
		return fmt.Sprintf("%s:%d:%d: ", p.File, max(p.Line, 1), max(p.Column, 1))
	}
	return "cleave: "
}

// excerpt shows the source line around the column, with a caret beneath.
func (p Pos) excerpt() string {
	if strings.TrimSpace(p.Source) == "" {
		return ""
	}
	const reach = 60
	at := skip(p.Source, p.Column-1)
	from, to := skip(p.Source, p.Column-1-reach), at+skip(p.Source[at:], reach)
	before, after := p.Source[from:at], p.Source[at:to]
	if from > 0 {
		before = "…" + before
	}
	if to < len(p.Source) {
		after += "…"
	}
	indent := 0
	for _, r := range before {
		indent++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			indent++
		}
	}
	return "\n  | " + printable(before+after) + "\n  | " + strings.Repeat(" ", indent) + "^"
}

// skip returns the offset after so many characters of text, or its end.
func skip(text string, count int) int {
	for at := range text {
		if count--; count < 0 {
			return at
		}
	}
	return len(text)
}

// printable keeps control characters in users' text from reaching the terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}

// A Source turns byte offsets in a text into positions.
type Source struct {
	name, text string
	lineStarts []int
	counted    []int // the characters before each stride, so that a column in a long line is cheap
}

const stride = 256

// NewSource indexes text, whose lines end in "\n".
func NewSource(name, text string) *Source {
	s := &Source{name: name, text: text, lineStarts: make([]int, 0, strings.Count(text, "\n")+1), counted: []int{0}}
	start := 0
	for line := range strings.SplitSeq(text, "\n") {
		s.lineStarts = append(s.lineStarts, start)
		start += len(line) + 1
	}
	for end := stride; end <= len(text); end += stride {
		s.counted = append(s.counted, s.counted[len(s.counted)-1]+characters(text[end-stride:end]))
	}
	return s
}

// characters counts the characters that start in a piece of text, which may be cut anywhere.
func characters(piece string) (count int) {
	for i := range len(piece) {
		if utf8.RuneStart(piece[i]) {
			count++
		}
	}
	return count
}

func (s *Source) charactersBefore(offset int) int {
	return s.counted[offset/stride] + characters(s.text[offset/stride*stride:offset])
}

// At returns the position of a byte offset.
func (s *Source) At(offset int) Pos {
	offset = min(max(offset, 0), len(s.text))
	line := sort.SearchInts(s.lineStarts, offset+1)
	start, end := s.lineStarts[line-1], len(s.text)
	if line < len(s.lineStarts) {
		end = s.lineStarts[line] - 1
	}
	column := s.charactersBefore(offset) - s.charactersBefore(start) + 1
	return Pos{File: s.name, Line: line, Column: column, Source: s.text[start:end]}
}

// InLine returns the position of a byte offset in a line, which counts from 1.
func (s *Source) InLine(line, offset int) Pos {
	return s.At(s.lineStarts[min(max(line, 1), len(s.lineStarts))-1] + offset)
}
