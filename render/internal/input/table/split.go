package table

import (
	"strings"
	"unicode/utf8"

	"github.com/cleave/cleave/render/internal/diag"
)

// A Separator is the characters that part a table's cells.
type Separator string

// Spaces is any run of white space.
const Spaces Separator = " "

// MostColumns is the most cells in a row, as in Excel.
const MostColumns = 16384

// Separators lists those that are tried, in order of preference. Full-width marks come after
// the plain ones because spreadsheets leave them unquoted inside text.
func Separators() []Separator { return []Separator{"\t", ";", ",", ";；", ",，、", "|", Spaces} }

func (s Separator) String() string {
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
	return Quote(string(s))
}

// index returns where the first separator in text is, and its length, or len(text) and 0.
func (s Separator) index(text string) (at, size int) {
	if s != Spaces && len(s) == 1 {
		if at = strings.IndexByte(text, s[0]); at >= 0 {
			return at, 1
		}
		return len(text), 0
	}
	for ; at < len(text); at += size {
		if size = 1; s == Spaces && isGraphicASCII(text[at]) {
			continue
		}
		var r rune
		r, size = utf8.DecodeRuneInString(text[at:])
		if s == Spaces && IsBlank(r) || s != Spaces && strings.ContainsRune(string(s), r) {
			return at, size
		}
	}
	return len(text), 0
}

// Split returns the cells of the row at an offset, in the storage of cells, and where the next
// row starts. The row's first line is read up to end, which leaves out any remark.
// Unlike encoding/csv it takes runs of spaces, and allocates nothing.
func (s Separator) Split(text string, at, end int, cells []Cell) (row []Cell, next int, problem *diag.Diagnostic) {
	row = cells[:0]
	last := LineEnd(text, end)
	for len(row) < MostColumns {
		length, size := s.index(text[at:end])
		c := Trimmed(text[at:at+length], at)
		at += length + size
		if c.Text != "" && c.Text[0] == '"' {
			closed := closingQuote(text, c.At+1)
			if closed < 0 {
				return row, last + 1, errorf("a quotation mark in this row is never closed").Hintf(quoteHint)
			}
			lastOfCell := LineEnd(text, max(closed, last))
			if length, size = s.index(text[closed+1 : lastOfCell]); Trimmed(text[closed+1:][:length], 0).Text != "" {
				return row, last + 1, errorf("text follows a closing quotation mark in this row").Hintf(quoteHint)
			}
			c = Trimmed(strings.ReplaceAll(text[c.At+1:closed], `""`, `"`), c.At+1)
			at, end, last = closed+1+length+size, lastOfCell, lastOfCell
			row = append(row, c)
		} else if c.Text != "" || s != Spaces {
			row = append(row, c)
		}
		if size == 0 {
			return row, last + 1, nil
		}
	}
	return row, last + 1, errorf("this row has more than %d columns", MostColumns).Hintf("start a new line for each row")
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

// IsRule reports whether a line only draws a table's rule, as |---|---| does.
func IsRule(line string) bool {
	if line == "" || '0' <= line[len(line)-1] && line[len(line)-1] <= '9' {
		return false
	}
	return strings.Trim(line, "-=|:+ \t") == "" && (strings.HasPrefix(line, "|-") || strings.Contains(line, "---") || strings.Contains(line, "===") ||
		strings.HasPrefix(line, "|") && strings.Contains(line, "-:") || strings.Contains(line, ":-"))
}

// Declared reads Excel's sep= line. The separator is "" if the line is one but names none.
func Declared(line string) (s Separator, found bool) {
	named, found := strings.CutPrefix(strings.ToLower(strings.Trim(line, `"`)), "sep=")
	if mark, size := utf8.DecodeRuneInString(named); found && mark != '"' {
		s = Separator(named[:size])
	}
	return s, found
}
