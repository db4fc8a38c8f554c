package points

import (
	"strings"
	"unicode/utf8"

	"github.com/cleave/cleave/render/internal/diag"
)

// A separator is the characters that part a table's cells.
type separator string

const (
	spaces separator = " " // any run of white space
	pipes  separator = "|"

	mostColumns = 16384
)

// separators lists those that are tried, in order of preference. Full-width marks come after
// the plain ones because spreadsheets leave them unquoted inside text.
func separators() []separator { return []separator{"\t", ";", ",", ";；", ",，、", pipes, spaces} }

func (s separator) String() string {
	switch s[0] {
	case ' ':
		return "spaces"
	case '\t':
		return "tabs"
	case ';':
		return "semicolons"
	case ',':
		return "commas"
	}
	return quote(string(s))
}

// index returns where the first separator in text is, and its length, or len(text) and 0.
func (s separator) index(text string) (at, size int) {
	if s != spaces && len(s) == 1 {
		if at = strings.IndexByte(text, s[0]); at >= 0 {
			return at, 1
		}
		return len(text), 0
	}
	for ; at < len(text); at += size {
		if size = 1; s == spaces && isGraphicASCII(text[at]) {
			continue
		}
		var r rune
		r, size = utf8.DecodeRuneInString(text[at:])
		if s == spaces && isBlank(r) || s != spaces && strings.ContainsRune(string(s), r) {
			return at, size
		}
	}
	return len(text), 0
}

// split returns the cells of the row at an offset, in the storage of cells, and where the next
// row starts. Unlike encoding/csv it takes runs of spaces, and allocates nothing.
func (s separator) split(text string, at int, cells []cell) (row []cell, next int, problem *diag.Diagnostic) {
	row = cells[:0]
	last := lineEnd(text, at)
	end := at + len(s.withoutComment(text[at:last]))
	for len(row) < mostColumns {
		length, size := s.index(text[at:end])
		c := trimmed(text[at:at+length], at)
		at += length + size
		if c.text != "" && c.text[0] == '"' {
			closed := closingQuote(text, c.at+1)
			if closed < 0 {
				return row, last + 1, errorf("a quotation mark in this row is never closed").Hintf(quoteHint)
			}
			lastOfCell := lineEnd(text, max(closed, last))
			if length, size = s.index(text[closed+1 : lastOfCell]); trimmed(text[closed+1:][:length], 0).text != "" {
				return row, last + 1, errorf("text follows a closing quotation mark in this row").Hintf(quoteHint)
			}
			c = trimmed(strings.ReplaceAll(text[c.at+1:closed], `""`, `"`), c.at+1)
			at, end, last = closed+1+length+size, lastOfCell, lastOfCell
			row = append(row, c)
		} else if c.text != "" || s != spaces {
			row = append(row, c)
		}
		if size == 0 {
			return row, last + 1, nil
		}
	}
	return row, last + 1, errorf("this row has more than %d columns", mostColumns).Hintf("write a point a line")
}

// withoutComment is like cutComment, but keeps a name such as "Room 1 # 2" whole.
func (s separator) withoutComment(line string) string {
	kept := cutComment(line)
	if len(kept) < len(line) && s != spaces && !isNumeral(strings.TrimSpace(kept[strings.LastIndexByte(kept, s[0])+1:])) {
		return line
	}
	return kept
}

const quoteHint = `put quotation marks around a whole cell, and double those inside it: "the ""old"" mill"`

func closingQuote(text string, from int) int {
	for {
		length := strings.IndexByte(text[from:], '"')
		if length < 0 {
			return -1
		}
		if from += length; !strings.HasPrefix(text[from:], `""`) {
			return from
		}
		from += 2
	}
}

// filled returns the number of cells up to the last that is not empty.
func filled(cells []cell) int {
	n := len(cells)
	for n > 0 && cells[n-1].text == "" {
		n--
	}
	return n
}

// isRule reports whether a line only draws a table's rule, as |---|---| does.
func isRule(line string) bool {
	if line == "" || isDigit(line[len(line)-1]) {
		return false
	}
	return strings.Trim(line, "-=|:+ \t") == "" && (strings.Contains(line, "---") || strings.Contains(line, "===") ||
		strings.HasPrefix(line, "|") && strings.Contains(line, "-:") || strings.Contains(line, ":-"))
}
