package points

import (
	"strings"
	"unsafe"

	"github.com/cleave/cleave/render/internal/input/table"
)

// A block is the points of a stretch of plain rows: those of ASCII, with a cell for each column
// and no remark. readTable would read them in the same way, only more slowly.
type block struct {
	Builder
	marks decimalMarks
}

// read replaces the block's points with those of whole lines, and reports whether all are plain.
func (b *block) read(lines []byte, l layout) bool {
	*b = block{Builder: Builder{set: Set{Points: b.set.Points[:0]}}}
	text := unsafe.String(unsafe.SliceData(lines), len(lines)) // nothing keeps a piece of it
	separator, spaced := l.separator[0], l.separator == table.Spaces
	var xy [2]number
	var names strings.Builder // copies of them, in few allocations
	for at := 0; at < len(text); at++ {
		column, name := 0, ""
		// Every loop ends at the line's "\n", at the latest.
		for at = skipPadding(text, at, separator); !endsLine(text[at]); column++ {
			var end int
			if column == l.x {
				end = b.number(&xy[0], text, at, separator)
			} else if column == l.y {
				end = b.number(&xy[1], text, at, separator)
			} else if end = plainCell(text, at, separator); end > at && (column >= l.used || isSummary(text[at:end])) {
				return false
			}
			if end == absent {
				return false
			}
			if column == l.name {
				start := names.Len()
				names.WriteString(strings.Trim(text[at:end], ` "`))
				name = names.String()[start:]
			}
			switch at = skipPadding(text, end, separator); {
			case text[at] == separator:
				at = skipPadding(text, at+1, separator)
			case !endsLine(text[at]) && (!spaced || at == end):
				return false
			}
		}
		if text[at] == '\r' {
			at++
		}
		if text[at] != '\n' || column > 0 && column < l.used || column > table.MostColumns/2 {
			return false
		}
		if column > 0 {
			b.add(&xy[0], &xy[1], name)
		}
	}
	return true
}

func endsLine(c byte) bool { return c == '\n' || c == '\r' }

func skipPadding(text string, at int, separator byte) int {
	for text[at] == ' ' || text[at] == '\t' && separator != '\t' {
		at++
	}
	return at
}

// number returns where the coordinate at an offset ends, or absent.
func (b *block) number(n *number, text string, at int, separator byte) (end int) {
	if text[at] != '"' {
		end = n.scanAt(text, at, separator != ',')
	} else if end = n.scanAt(text, at+1, true); end != absent && text[end] == '"' {
		end++
	} else {
		return absent
	}
	if end == absent || !n.inRange() {
		return absent
	}
	b.marks.note(n, cell{Text: "0"}) // an error about it is found again in the whole file
	return end
}

// plainCell returns where the text at an offset ends, or absent if it may be more than text.
func plainCell(text string, at int, separator byte) int {
	quoted := text[at] == '"'
	if quoted {
		at++
	} else if text[at] == '%' || text[at] == '`' {
		return absent
	}
	for ; ; at++ {
		switch c := text[at]; {
		case quoted && c == '"':
			return at + 1
		case !quoted && (c == separator || endsLine(c) || c == '\t' && separator == ' '):
			return at
		case c < ' ' || c > '~' || c == '"':
			return absent
		case c == '#' || c == '/' && text[at+1] == '/':
			return absent
		}
	}
}
