package points

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

// readTable reads a point a row.
func (r *reader) readTable(from int) {
	l, ok := r.findLayout(from)
	if !ok || !r.reserve(l.start) {
		return
	}
	r.marks.semicolons = l.separator[0] == ';'
	var cells []cell
	var lastRows [8]int // a ring of where they start
	taken := 0
	for at := l.start; at < len(r.Text) && !r.stopped; {
		start := at
		if r.middle != nil && at == r.middle.at {
			r.readMiddle(l)
		}
		if !isDigit(r.Text[at]) {
			if line, next := r.lineAt(at); isComment(line.Text) || table.IsRule(line.Text) {
				r.checkComment(line, l)
				at = next
				continue
			}
		}
		var problem *diag.Diagnostic
		cells, at, problem = split(l.separator, r.Text, at, cells)
		if l.joined {
			cells = joinName(cells)
		}
		switch {
		case problem != nil:
			r.reject(start, problem)
		case table.Filled(cells) == 0:
		case !l.fits(cells):
			r.reject(start, l.explainMisfit(cells))
		case r.isLaterHeader(cells, l):
			if !slices.Equal(table.Texts(cells), l.headings) { // a repeat comes of joining files
				r.reject(start, errorf("this row names the columns, but it is below rows that could be points").
					Hintf("start each title above it with #, or put the header first and keep only one"))
			}
		default:
			r.addRow(cells, l.columns)
			lastRows[taken%len(lastRows)] = start
			taken++
		}
	}
	for _, at := range lastRows[:min(taken, len(lastRows))] {
		r.checkLastRow(at, l)
	}
}

func (r *reader) isLaterHeader(cells []cell, l layout) bool {
	x := cells[l.x].Text
	return x != "" && x[0] > '9' && l.x != l.y && !isNumeral(x) &&
		(slices.Equal(table.Texts(cells), l.headings) || !r.Failed() && r.namesColumns(table.Texts(cells)))
}

// fits reports whether a row's cells are surely in their columns. Only empty cells and a name
// may be left off its end.
func (l layout) fits(cells []cell) bool {
	if table.Filled(cells) > l.used {
		// A spreadsheet may hold notes in a column without a heading.
		return len(cells) == l.width && !slices.ContainsFunc(cells[l.used:], func(c cell) bool { return isNumeral(c.Text) })
	}
	return len(cells) >= l.used || len(cells) == l.used-1 && l.name == len(cells) && l.name > max(l.x, l.y)
}

func (l layout) explainMisfit(cells []cell) *diag.Diagnostic {
	problem := errorf("this row has %s, not %d", table.Plural(table.Filled(cells), "value"), l.used)
	switch {
	case len(cells) < l.used:
		return problem.Hintf("give a value for each column, separated by %s; start a remark with #", l.separator)
	case l.separator[0] == ',':
		return problem.Hintf("a comma starts a new column: write decimals with a point and thousands without a separator, " +
			"and put quotation marks around text with commas")
	}
	return problem.Hintf("give each column a heading, and put quotation marks around text that holds %s", l.separator)
}

// checkLastRow refuses what only looks like a point, at a table's end: a row of totals, or "0,2 1,1" on its own.
func (r *reader) checkLastRow(at int, l layout) {
	cells, _, _ := split(l.separator, r.Text, at, nil)
	for _, c := range cells {
		if r.rows > 1 && table.IsSummary(c.Text) {
			r.Report(c.At, errorf("this row, %s, looks like a summary of the others", table.Quote(c.Text)).
				Hintf("remove it; if it is a point, give it another name"))
		}
	}
	if r.rows == 1 && l.start == 0 && l.separator == table.Spaces && r.wanted == nil &&
		strings.Contains(cells[l.x].Text, ",") && strings.Contains(cells[l.y].Text, ",") {
		r.reportOneOrTwo(at)
	}
}

func (r *reader) reportOneOrTwo(at int) {
	r.Report(at, errorf("this could be two points, or one with decimal commas").
		Hintf("write a point a line, without brackets, with a semicolon between numbers that have decimal commas"))
}
