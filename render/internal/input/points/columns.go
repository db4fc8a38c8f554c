package points

import (
	"strings"
	"unicode"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

// columns holds the indices of the coordinates and the name, each of which may be absent. Where x
// and y are one column, it holds Well-Known Text.
type columns struct{ x, y, z, name int }

func planeColumns(x, y, name int) columns { return columns{x, y, absent, name} }

const absent = table.Absent

func picker() table.Picker {
	return table.Picker{Option: "`columns`", Example: "columns: 1,2", Loose: withoutUnit}
}

// CheckColumns reports whether columns is fit for Options.Columns. The error has no position.
func CheckColumns(columns []string) error {
	const hint = "give x,y or x,y,name, each a header name or a number from 1, such as columns: 2,3"
	if len(columns) == 1 || len(columns) > 3 {
		return errorf("`columns` names %s, not 2 or 3", table.Plural(len(columns), "column")).Hintf(hint)
	}
	if problem := picker().Check(columns); problem != nil {
		return problem.Hintf(hint)
	}
	if len(columns) > 0 && strings.TrimSpace(columns[0]) == strings.TrimSpace(columns[1]) {
		return errorf("`columns` gives %s for both x and y", table.Quote(columns[0])).Hintf(hint)
	}
	return nil
}

// pick finds the columns that a user asked for, among width columns with the given headings, if any.
func pick(wanted, headings []string, width int) (columns, *diag.Diagnostic) {
	found := [...]int{absent, absent, absent}
	for i, column := range wanted {
		var problem *diag.Diagnostic
		if found[i], problem = picker().Pick(column, headings, width); problem != nil {
			return columns{}, problem
		}
	}
	if found[0] == found[1] {
		return columns{}, errorf("`columns` gives column %d for both x and y", found[0]+1).Hintf("name two different columns")
	}
	return planeColumns(found[0], found[1], found[2]), nil
}

const columnsHint = "say which columns hold x and y with `columns`, by name or by number from 1, such as columns: 2,3"

func (c columns) complete() bool { return c.x != absent && c.y != absent && c.x != c.y }

// addRow takes a point from cells that reach at least to x and y.
func (r *reader) addRow(cells []cell, c columns) {
	var name cell
	if c.name != absent && c.name < len(cells) {
		name = cells[c.name]
	}
	switch {
	case name.Text == table.Uncalculated:
		r.reject(name.At, table.ExplainUncalculated("the name"))
	case table.IsSummary(name.Text):
		r.rejectSummary(name)
	case c.x == c.y:
		r.addGeometry(cells[c.x], name.Text)
	default:
		r.add(cells[c.x], cells[c.y], name.Text)
	}
	if c.z != absent && c.z < len(cells) {
		r.noteThird(cells[c.z], c)
	}
}

func isName(text string) bool {
	return strings.ContainsFunc(text, unicode.IsLetter) && !isPlaceholder(text) && !isNumeral(text)
}

// addTuple takes a point from values without names: x and y, perhaps with a name before or after.
func (r *reader) addTuple(at int, cells []cell) {
	switch {
	case r.wanted != nil:
		if c, problem := pick(r.wanted, nil, len(cells)); problem != nil {
			r.reject(at, problem)
		} else {
			r.addRow(cells, c)
		}
	case len(cells) == 2 || len(cells) == 3 && isName(cells[2].Text):
		r.addRow(cells, planeColumns(0, 1, 2))
	case len(cells) == 3 && isName(cells[0].Text):
		r.addRow(cells, planeColumns(1, 2, 0))
	default:
		r.reject(at, errorf("a point is x and y, but this one has %s", table.Plural(len(cells), "value")).
			Hintf("to pick two of more values, use `columns`, such as columns: 1,2; with decimal commas, write (1,5; 2,5)"))
	}
}
