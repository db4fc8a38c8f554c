package points

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
)

// readTable reads a point a row.
func (r *reader) readTable(from int) {
	l, ok := r.findLayout(from)
	if !ok || !r.reserve(l.start) {
		return
	}
	r.marks.semicolons = l.separator[0] == ';'
	var cells []cell
	lastRow := absent
	for at := l.start; at < len(r.text) && !r.stopped; {
		start := at
		if !isDigit(r.text[at]) {
			if line, next := r.lineAt(at); isComment(line.text) || isRule(line.text) {
				r.checkComment(line, l)
				at = next
				continue
			}
		}
		var problem *diag.Diagnostic
		cells, at, problem = l.separator.split(r.text, at, cells)
		switch {
		case problem != nil:
			r.reject(start, problem)
		case filled(cells) == 0:
		case !l.fits(cells):
			r.reject(start, l.explainMisfit(cells))
		default:
			r.addRow(cells, l.columns)
			lastRow = start
		}
	}
	if lastRow != absent {
		r.checkLastRow(lastRow, l)
	}
}

// fits reports whether a row's cells are surely in their columns. Only empty cells and a name
// may be left off its end.
func (l layout) fits(cells []cell) bool {
	if filled(cells) > l.used {
		// A spreadsheet may hold notes in a column without a heading.
		return len(cells) == l.width && !slices.ContainsFunc(cells[l.used:], func(c cell) bool { return isNumeral(c.text) })
	}
	return len(cells) >= l.used || len(cells) == l.used-1 && l.name == len(cells) && l.name > max(l.x, l.y)
}

func (l layout) explainMisfit(cells []cell) *diag.Diagnostic {
	problem := errorf("this row has %s, not %d", plural(filled(cells), "value"), l.used)
	switch {
	case len(cells) < l.used:
		return problem.Hintf("give a value for each column, separated by %s; start a remark with #", l.separator)
	case l.separator[0] == ',':
		return problem.Hintf("a comma starts a new column: write decimals with a point and thousands without a separator, " +
			"and put quotation marks around text with commas")
	}
	return problem.Hintf("give each column a heading, and put quotation marks around text that holds %s", l.separator)
}

// checkComment refuses a comment that could as well be a point with a name such as #1.
func (r *reader) checkComment(line cell, l layout) {
	if l.x == 0 || l.y == 0 || len(line.text) < 2 || line.text[0] != '#' || line.text[1] == ' ' {
		return
	}
	cells, _, problem := l.separator.split(r.text, line.at, nil)
	if problem == nil && l.fits(cells) && isNumeral(cells[l.x].text) && isNumeral(cells[l.y].text) {
		r.reject(line.at, errorf("this could be a comment, or a point called %s", quote(cells[0].text)).
			Hintf("put quotation marks around a name, or a space after the # of a comment"))
	}
}

// checkLastRow refuses what only looks like a point: a row of totals, or "0,2 1,1" on its own.
func (r *reader) checkLastRow(at int, l layout) {
	cells, _, _ := l.separator.split(r.text, at, nil)
	for _, c := range cells {
		if r.rows > 1 && slices.Contains([]string{
			"total", "totals", "grand total", "sum", "average", "mean", "summe", "gesamt", "合计", "总计", "总和", "平均", "平均值",
		}, strings.TrimRight(plain(c.text), ": ")) {
			r.report(c.at, errorf("the last row, %s, looks like a summary of the others", quote(c.text)).
				Hintf("remove it; if it is a point, give it another name"))
		}
	}
	if r.rows == 1 && l.start == 0 && l.separator == spaces && r.wanted == nil &&
		strings.Contains(cells[l.x].text, ",") && strings.Contains(cells[l.y].text, ",") {
		r.report(at, errorf("this could be two points, or one with decimal commas").
			Hintf("write a point a line, with a semicolon between numbers that have decimal commas"))
	}
}
