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
	if l.x != l.y { // Well-Known Text has only decimal points
		r.marks.separator = l.separator
	}
	var last []cell
	leastFilled := table.MostColumns // among the rows above the last
	for at := l.start; at < len(r.Text) && !r.stopped; {
		if r.middle != nil && at == r.middle.at {
			r.readMiddle(l)
		}
		var taken []cell
		if taken, at = r.readRow(at, l); taken != nil {
			if last != nil {
				leastFilled = min(leastFilled, table.Filled(last))
			}
			last = taken
		}
	}
	if last != nil && !r.Failed() {
		r.checkLastRow(last, leastFilled, l)
		r.checkLoneRow(last, l)
	}
}

// readRow returns the cells of the row at an offset if it is meant as a point, and where the next row starts.
func (r *reader) readRow(at int, l layout) (taken []cell, next int) {
	if line, next := r.lineAt(at); isComment(line.Text) {
		r.checkComment(line, l)
		return nil, next
	} else if table.IsRule(line.Text) {
		return nil, next
	}
	cells, next, problem := r.splitRow(l.separator, at)
	if l.joined {
		cells = joinName(cells)
	}
	label := slices.IndexFunc(cells, func(c cell) bool { return c.Text != "" })
	switch {
	case problem != nil:
		r.reject(at, problem)
	case label == absent:
	case l.repeatsHeader(cells): // as joined files do
	case label != l.name && isSummary(cells[label].Text): // addRow looks at the name
		r.rejectSummary(cells[label])
	case !l.fits(cells):
		r.reject(at, l.explainMisfit(cells))
	case r.isLaterHeader(cells, l):
		r.reject(at, errorf("this row names the columns, but it is below rows that could be points").
			Hintf("start each title above it with #, or put the header first and keep only one"))
	default:
		r.addRow(cells, l.columns)
		return cells, next
	}
	return nil, next
}

func (l layout) repeatsHeader(cells []cell) bool {
	return slices.EqualFunc(cells, l.headings, func(c cell, heading string) bool { return c.Text == heading })
}

func (r *reader) isLaterHeader(cells []cell, l layout) bool {
	return l.x != l.y && !r.Failed() && !isNumeral(cells[l.x].Text) && r.namesColumns(table.Texts(cells))
}

// fits reports whether a row's cells are surely in their columns. Only empty cells and a name
// may be left off its end.
func (l layout) fits(cells []cell) bool {
	if table.Extent(cells) > l.used {
		// A spreadsheet may hold notes in a column without a heading.
		return len(cells) == l.width && !slices.ContainsFunc(cells[l.used:], func(c cell) bool { return isNumeral(c.Text) })
	}
	lacksOnlyName := len(cells) == l.used-1 && l.name == len(cells) && l.name > max(l.x, l.y)
	return len(cells) >= l.used || lacksOnlyName
}

func (l layout) explainMisfit(cells []cell) *diag.Diagnostic {
	problem := errorf("this row has %s, not %d", table.Plural(table.Extent(cells), "value"), l.used)
	switch {
	case len(cells) < l.used:
		return problem.Hintf("give a value for each column, separated by %s; start a remark with #", l.separator)
	case l.separator[0] == ',':
		return problem.Hintf("a comma starts a new column: write decimals with a point and thousands without a separator, " +
			"and put quotation marks around text with commas")
	}
	return problem.Hintf("give each column a heading, and put quotation marks around text that holds %s", l.separator)
}

// checkLoneRow refuses a file that is only "0,2 1,1".
func (r *reader) checkLoneRow(cells []cell, l layout) {
	isAlone := r.rows == 1 && l.start == 0 && r.wanted == nil
	if isAlone && l.separator == table.Spaces {
		r.checkOneOrTwo(cells[l.x], cells[l.y])
	}
}

func (r *reader) checkOneOrTwo(x, y cell) {
	if strings.Contains(x.Text, ",") && strings.Contains(y.Text, ",") {
		r.Report(x.At, errorf("this could be two points, or one with decimal commas").
			Hintf("write a point a line, without brackets, with a semicolon between numbers that have decimal commas"))
	}
}
