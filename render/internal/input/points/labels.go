package points

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

// joinNames makes one cell of each name where rows are as "New York 0 2" and "Ely 1 1" are. If
// all had as many words, those could as well be columns.
func (s *sample) joinNames() {
	widths := map[int]bool{}
	for _, row := range s.rows {
		if row.isData() {
			if s.separator != table.Spaces || !isNameThenPair(row.cells) {
				return
			}
			widths[len(row.cells)] = true
		}
	}
	if s.joined = len(widths) > 1; s.joined {
		for i, row := range s.rows {
			s.rows[i].cells = joinName(row.cells)
		}
	}
}

func isNameThenPair(cells []cell) bool {
	words := len(cells) - 2
	if words <= 0 || !isNumeral(cells[words].Text) || !isNumeral(cells[words+1].Text) {
		return false
	}
	isWord := func(c cell) bool { return strings.IndexFunc(c.Text, unicode.IsLetter) == 0 && !isPlaceholder(c.Text) }
	return table.Count(cells[:words], isWord) == words
}

func joinName(cells []cell) []cell {
	if len(cells) <= 3 || !isNameThenPair(cells) {
		return cells
	}
	return table.Join(cells, 0, len(cells)-2)
}

// lacksLabelHeading reports whether each row starts with a label that the header has no cell for,
// as R writes tables and as R and pandas print them.
func (r *reader) lacksLabelHeading(top sample, header sampledRow) bool {
	if len(header.cells) != top.width-1 || len(top.typical) < 2 {
		return false
	}
	unquoted := func(row sampledRow) bool { return r.Text[row.at] != '"' }
	isWritten := !unquoted(header) && !slices.ContainsFunc(top.typical, unquoted)
	isPrinted := top.separator == table.Spaces && r.Text[header.at] == ' ' && countsRows(top.typical)
	return isWritten || isPrinted
}

// countsRows reports whether the rows' first cells run 0, 1, 2 or 1, 2, 3.
func countsRows(rows []sampledRow) bool {
	first := 0
	for i, row := range rows {
		if i == 0 && row.cells[0].Text == "1" {
			first = 1
		}
		if row.cells[0].Text != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}

// hasNumberedHeader reports whether the table starts ",0,1", as pandas writes a frame whose columns have no names.
func (s sample) hasNumberedHeader() bool {
	return len(s.typical) > 1 && slices.Equal(table.Texts(s.typical[0].cells), []string{"", "0", "1"}) && countsRows(s.typical[1:])
}

// checkTransposed refuses a table whose only two rows are called x and y.
func (s sample) checkTransposed() *diag.Diagnostic {
	if len(s.typical) != 2 {
		return nil
	}
	first, second := s.typical[0].cells[0].Text, s.typical[1].cells[0].Text
	if namesAxes(first, second) || s.width > 3 && first+second == "XY" {
		return errorf("x and y run along the rows, not down the columns").Hintf("transpose the table, so that each row is a point")
	}
	return nil
}

// checkFirstRow refuses a first row of a table with no header that may not be a point.
func (s sample) checkFirstRow() *diag.Diagnostic {
	if len(s.typical) < 2 {
		return nil
	}
	first, second := table.Texts(s.typical[0].cells), table.Texts(s.typical[1].cells)
	switch {
	case findName(first[0]) != absent && findName(second[0]) == absent:
		return errorf("this row could be a header, or a point called %s", table.Quote(first[0])).
			Hintf("if it is a header, call the columns x and y; if not, add a header above it")
	case slices.Equal(first, []string{"0", "1"}) && s.separator != table.Spaces && arePrintedFloats(s.typical[1:]):
		return errorf("this row could be a point, or the header that pandas gives to columns without names").
			Hintf("if it is a header, call the columns x and y; if it is a point, write its numbers with decimals, as the others are")
	}
	return nil
}

// arePrintedFloats reports whether rows hold only numbers as Python prints its floats, which is never as 0 or 1.
func arePrintedFloats(rows []sampledRow) bool {
	const spreadsheetDigits = 15
	unlikeSpreadsheet := false
	for _, row := range rows {
		for _, c := range row.cells {
			var n number
			if !n.scan(c.Text) || n.mark == 0 {
				return false
			}
			if strings.HasSuffix(c.Text, string(n.mark)+"0") || len(strconv.FormatUint(n.digits, 10)) > spreadsheetDigits {
				unlikeSpreadsheet = true
			}
		}
	}
	return unlikeSpreadsheet && len(rows) > 1
}
