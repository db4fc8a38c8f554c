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
	l := layout{separator: top.separator, start: from, width: top.width}
	if len(top.rows) == 0 {
		return l, false
	}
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
	var problem *diag.Diagnostic
	at := header.at
	if header.cells != nil {
		l.start, l.width, l.used, l.headings = header.next, len(header.cells), table.Extent(header.cells), table.Texts(header.cells)
		problem = top.checkHeaderWidth(l.used)
	} else {
		for _, row := range top.typical {
			l.used = max(l.used, table.Extent(row.cells))
		}
		at, problem = top.typical[0].at, top.checkFirstRow()
	}
	if !named && r.wanted == nil {
		problem = cmp.Or(top.checkTransposed(), problem)
	}
	if problem == nil {
		l.columns, problem = r.findColumns(top, l)
	}
	if problem != nil {
		r.Report(at, problem)
		return l, false
	}
	l.used = max(l.used, l.x+1, l.y+1, l.name+1)
	l.joined = top.joined && l.used == 3
	return l, true
}

func (s sample) checkHeaderWidth(headings int) *diag.Diagnostic {
	if len(s.typical) == 0 || headings <= s.width+1 {
		return nil
	}
	return errorf("this header has %s, but the rows have %d", table.Plural(headings, "column"), s.width).
		Hintf("put quotation marks around a heading with spaces; if the line is a title, start it with #")
}

// reportNoRows explains a table that has neither a header nor a row with two numbers.
func (r *reader) reportNoRows(top sample) {
	for _, row := range top.rows {
		line, _ := r.lineAt(row.at)
		isOneCell := len(row.cells) == 1 && (r.Worksheet != "" || row.cells[0].Quoted)
		switch numbers := numbersIn(line.Text); {
		case numbers == 0:
			continue
		case numbers > 1 && isOneCell:
			r.Report(line.At, errorf("this row is all in one cell").
				Hintf("give x and y a column each, as a spreadsheet's Text to Columns does"))
		default:
			r.Report(line.At, errorf("neither this line nor the next ones hold two plain numbers").
				Hintf("write a point a line, with a comma, semicolon, tab or space between x and y, and no units"))
		}
		return
	}
}

// findColumns takes the first that applies of Options.Columns, headings for x and y, a column of
// Well-Known Text, and the only two columns of numbers.
func (r *reader) findColumns(top sample, l layout) (columns, *diag.Diagnostic) {
	named, problem := recognise(l.headings)
	width, geometry := max(l.width, top.width), absent
	if len(top.typical) > 0 && !named.complete() {
		geometry = slices.IndexFunc(top.typical[0].cells, isWKT)
	}
	switch _, textual := top.classify(); {
	case r.wanted != nil && geometry != absent && r.wantsPlainXY():
		if len(r.wanted) > 2 {
			named.name, problem = picker().Pick(r.wanted[2], l.headings, width)
		}
	case r.wanted != nil:
		return pick(r.wanted, l.headings, width)
	case problem != nil:
	case named.complete():
		if named.name == absent && len(textual) > 0 && textual[0] < min(named.x, named.y) {
			named.name = textual[0]
		}
		return named, nil
	case geometry == absent:
		return top.findTwoNumbers(l.headings, named)
	}
	if named.name == geometry {
		named.name = absent
	}
	return planeColumns(geometry, geometry, named.name), problem
}

// findTwoNumbers takes the only two columns of numbers as x then y, unless their headings hint otherwise.
func (s sample) findTwoNumbers(headings []string, named columns) (columns, *diag.Diagnostic) {
	numeric, textual := s.classify()
	startsWithRowNumber := headings != nil && (headings[0] == "" || numbersRows(headings, 0))
	if startsWithRowNumber && len(numeric) == 3 && numeric[0] == 0 {
		numeric = numeric[1:]
	}
	hinted := recogniseHinted(headings)
	isElsewhere := func(column, place int) bool { return column != absent && column != numeric[place] }
	hintsFit := hinted.complete() && slices.Contains(numeric, hinted.x) && slices.Contains(numeric, hinted.y)
	areSideBySide := len(numeric) == 2 && numeric[1] == numeric[0]+1
	switch {
	case len(numeric) == 2 && hintsFit:
		numeric = []int{hinted.x, hinted.y}
	case !areSideBySide || len(textual) > 1 && headings == nil:
		return named, errorf("there are %s, and no header says which are x and y",
			table.Plural(len(numeric)+len(textual), "column")).Hintf("%s; or add a header", columnsHint)
	case isElsewhere(named.x, 0) || isElsewhere(named.y, 1):
		return named, errorf("the header names only one of x and y, and not in its usual place").Hintf(columnsHint)
	case numbersRows(headings, numeric[0]) || numbersRows(headings, numeric[1]):
		return named, errorf("one of the two columns of numbers only numbers the rows").Hintf(columnsHint)
	}
	if !slices.Contains(textual, named.name) {
		if named.name = absent; len(textual) == 1 {
			named.name = textual[0]
		}
	}
	return planeColumns(numeric[0], numeric[1], named.name), nil
}
