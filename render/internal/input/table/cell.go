// Package table cuts delimited text and workbooks into cells, and finds columns by their headings.
package table

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
)

// A Cell is a piece of a file, trimmed and unquoted, and the byte offset where it starts.
type Cell struct {
	Text   string
	At     int
	Quoted bool
}

// Trimmed returns the cell for text that starts at an offset.
func Trimmed(text string, at int) Cell {
	if text != "" && isGraphicASCII(text[0]) && isGraphicASCII(text[len(text)-1]) {
		return Cell{Text: text, At: at}
	}
	rest := strings.TrimLeftFunc(text, IsBlank)
	return Cell{Text: strings.TrimRightFunc(rest, IsBlank), At: at + len(text) - len(rest)}
}

func isGraphicASCII(c byte) bool { return '!' <= c && c <= '~' }

// IsBlank takes in the byte-order marks that joining files leaves, and DOS's end-of-file mark.
func IsBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' || r == '\x1a' }

// LineEnd returns where the line that holds an offset ends.
func LineEnd(text string, at int) int {
	if length := strings.IndexByte(text[at:], '\n'); length >= 0 {
		return at + length
	}
	return len(text)
}

// Extent returns the number of cells up to the last that is not empty.
func Extent(cells []Cell) int {
	n := len(cells)
	for n > 0 && cells[n-1].Text == "" {
		n--
	}
	return n
}

// Filled counts the cells that are not empty.
func Filled(cells []Cell) int { return Count(cells, func(c Cell) bool { return c.Text != "" }) }

// Count returns how many of all pass a test.
func Count[T any](all []T, passes func(T) bool) int {
	n := 0
	for _, one := range all {
		if passes(one) {
			n++
		}
	}
	return n
}

// Texts returns what the cells hold.
func Texts(cells []Cell) []string {
	all := make([]string, len(cells))
	for i, c := range cells {
		all[i] = c.Text
	}
	return all
}

// Join makes one cell of the words from one index up to another.
func Join(cells []Cell, from, to int) []Cell {
	return slices.Replace(cells, from, to, Cell{Text: strings.Join(Texts(cells[from:to]), " "), At: cells[from].At})
}

// FoldToASCII narrows full-width characters, turns dashes into hyphens and drops invisible marks.
func FoldToASCII(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r < utf8.RuneSelf, '一' <= r && r <= '鿿': // the commonest, told at once
		case strings.ContainsRune("−–‐‑‒﹣", r):
			return '-'
		case r == '。': // what a Chinese keyboard gives for a point
			return '.'
		case unicode.Is(unicode.Cf, r):
			return -1
		case width.LookupRune(r).Kind() == width.EastAsianFullwidth:
			return width.LookupRune(r).Narrow()
		}
		return r
	}, text)
}

// Plain returns a heading without its case, width and padding.
func Plain(heading string) string { return strings.ToLower(strings.TrimSpace(FoldToASCII(heading))) }

var errorValue = lazy.Regexp(`^#(N/[A-Z]|NV|[¡¿]?\p{Lu}[\p{Lu}\d/]*[!?]|##+)$`)

// IsErrorValue reports whether text is what a spreadsheet, in any language, shows for a failed
// formula or for a number too wide for its column.
func IsErrorValue(text string) bool {
	return strings.HasPrefix(text, "#") && errorValue.MatchString(text)
}

// Quote returns the start of a user's text, for a message.
func Quote(text string) string { return strconv.Quote(Shorten(text, 40)) }

// Shorten cuts text to so many characters and an ellipsis.
func Shorten(text string, most int) string {
	for at := range text {
		if most--; most < 0 {
			return text[:at] + "…"
		}
	}
	return text
}

// Plural returns a count and its noun, for a message.
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Grouped returns a limit as a message names it: 10,000 or 20 million.
func Grouped(n int) string {
	switch {
	case n >= 1e6 && n%1e6 == 0:
		return Grouped(n/1e6) + " million"
	case n >= 1e3:
		return strconv.Itoa(n/1e3) + "," + strconv.Itoa(1e3 + n%1e3)[1:]
	}
	return strconv.Itoa(n)
}

func errorf(format string, args ...any) *diag.Diagnostic { return diag.Pos{}.Errorf(format, args...) }
