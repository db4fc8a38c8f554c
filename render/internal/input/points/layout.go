package points

import (
	"cmp"
	"slices"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

// A layout says how to read a table's rows.
type layout struct {
	columns
	separator table.Separator
	start     int // of the rows below the header
	width     int // of a row, counting empty cells at its end
	used      int // how many of those cells have a heading or, with no header, a value
	headings  []string
	joined    bool // a name may be several words
}

// findLayout returns false where it has reported a problem or there are no rows.
func (r *reader) findLayout(from int) (layout, bool) {
	top, from := r.findSeparator(from)
	if len(top.rows) == 0 {
		return layout{}, false
	}
	l := layout{separator: top.separator, start: from, width: top.width}
	header, named := r.findHeader(top, from)
	if !named && len(top.typical) == 0 {
		r.reportNoRows(top)
		return l, false
	}
	if !named {
		header, l.start = r.skipTitles(top, from)
	}
	if header.cells == nil && top.hasNumberedHeader() {
		header, top.typical = top.typical[0], top.typical[1:]
	}
	if r.lacksLabelHeading(top, header) {
		header.cells = slices.Insert(header.cells, 0, cell{At: header.at})
	}
	for _, w := range top.typical {
		l.used = max(l.used, table.Filled(w.cells))
	}
	at := top.rows[0].at
	if header.cells != nil {
		if at = header.at; len(top.typical) > 0 && table.Filled(header.cells) > top.width+1 {
			r.Report(at, errorf("this header has %s, but the rows have %d", table.Plural(table.Filled(header.cells), "column"), top.width).
				Hintf("put quotation marks around a heading with spaces; if the line is a title, start it with #"))
			return l, false
		}
		l.start, l.width, l.used = header.next, len(header.cells), table.Filled(header.cells)
		l.headings = table.Texts(header.cells)
	} else if len(top.typical) > 0 {
		at = top.typical[0].at
	}
	columns, problem := r.findColumns(top, l)
	if header.cells == nil {
		problem = cmp.Or(top.checkFirstRow(), problem)
	}
	if !named && r.wanted == nil {
		problem = cmp.Or(top.checkTransposed(), problem)
	}
	if problem != nil {
		r.Report(at, problem)
		return l, false
	}
	l.columns, l.used = columns, max(l.used, columns.x+1, columns.y+1, columns.name+1)
	l.joined = top.joined && l.used == 3
	return l, true
}

// reportNoRows explains a table that has neither a header nor a row with two numbers.
func (r *reader) reportNoRows(top sample) {
	for _, w := range top.rows {
		if line, _ := r.lineAt(w.at); (r.Sheet != "" || line.Text[0] == '"') && len(w.cells) == 1 && numbersIn(line.Text) > 1 {
			r.Report(line.At, errorf("this row is all in one cell").Hintf("give x and y a column each, as a spreadsheet's Text to Columns does"))
			return
		} else if numbersIn(line.Text) > 0 {
			r.Report(line.At, errorf("neither this line nor the next ones hold two plain numbers").
				Hintf("write a point a line, with a comma, semicolon, tab or space between x and y, and no units"))
			return
		}
	}
}

// findColumns goes by Options.Columns, or else by the header, or else by where the numbers are.
func (r *reader) findColumns(top sample, l layout) (columns, *diag.Diagnostic) {
	headings := l.headings
	if r.wanted != nil {
		return pick(r.wanted, headings, max(l.width, top.width))
	}
	numeric, textual := top.classify()
	if len(numeric) == 3 && numeric[0] == 0 && headings != nil && (headings[0] == "" || isCounter(headings, 0)) {
		numeric = numeric[1:]
	}
	named, problem := recognise(headings)
	hinted, geometry := recogniseLoosely(headings), absent
	if len(top.typical) > 0 {
		geometry = slices.IndexFunc(top.typical[0].cells, isWKT)
	}
	switch {
	case problem != nil:
		return named, problem
	case named.complete():
		if named.name == absent && len(textual) > 0 && textual[0] < min(named.x, named.y) {
			named.name = textual[0]
		}
		return named, nil
	case geometry != absent:
		if named.name == geometry {
			named.name = absent
		}
		return columns{geometry, geometry, named.name}, nil
	case hinted.complete() && len(numeric) == 2 && slices.Contains(numeric, hinted.x) && slices.Contains(numeric, hinted.y):
		numeric = []int{hinted.x, hinted.y}
	case len(numeric) != 2 || numeric[1] != numeric[0]+1 || len(textual) > 1 && headings == nil:
		return named, errorf("there are %s, and no header says which are x and y",
			table.Plural(len(numeric)+len(textual), "column")).Hintf("%s; or add a header", columnsHint)
	case named.x != absent && named.x != numeric[0] || named.y != absent && named.y != numeric[1]:
		return named, errorf("the header names only one of x and y, and not in its usual place").Hintf(columnsHint)
	case isCounter(headings, numeric[0]) || isCounter(headings, numeric[1]):
		return named, errorf("one of the two columns of numbers only numbers the rows").Hintf(columnsHint)
	}
	if !slices.Contains(textual, named.name) {
		if named.name = absent; len(textual) == 1 {
			named.name = textual[0]
		}
	}
	return columns{numeric[0], numeric[1], named.name}, nil
}
