package roster

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/input/table"
)

// These checks look for students where none are read: on another worksheet, above the header,
// beside the list, and inside a quoted cell. Each would otherwise go without a handout.

// mayHoldStudents reports whether a worksheet has a header, or else mostly ids or names.
func (r *reader) mayHoldStudents() bool {
	rows := r.rows(table.Tabs, 0, topRows)
	likely := table.Count(rows, func(row record) bool {
		hasCell := slices.ContainsFunc(row.cells, func(c table.Cell) bool { return isID(c.Text) || looksLikeName(c.Text) })
		return hasCell || slices.ContainsFunc(strings.Fields(row.text()), isLongID)
	})
	return 2*likely > len(rows) || r.findHeader().cells != nil
}

// resemblesIDs reports whether text has the length and the pattern of digits of the first student's id.
func (l layout) resemblesIDs(text string) bool {
	id := l.rows[0].cell(l.columns[studentID]).Text
	return isID(text) && len(text) == len(id) && shape(text) == shape(id)
}

// checkTitles refuses a row above the header that could be a student.
func (r *reader) checkTitles(l layout) {
	for _, row := range r.rows(l.header.separator, r.start, topRows) {
		if row.at >= l.header.at {
			return
		}
		if !strings.HasPrefix(row.text(), "#") && l.mayBeStudent(row) {
			r.Report(row.at, errorf("this row is above the header, but could be a student").
				Hintf("move it below the header or, if it is a title, start it with #"))
		}
	}
}

func (l layout) mayBeStudent(row record) bool {
	id, name := row.cell(l.columns[studentID]).Text, l.name(row).Text
	switch {
	case !l.has(studentID):
		return row.filled() >= l.header.filled() && name != "" && !hasDigit(name) && !isTitle(row.text())
	case id == "" || name == "" && l.hasName():
		return false
	case isLongID(id) && l.resemblesIDs(id):
		return true
	}
	hasItsShape := func(student record) bool { return shape(student.cell(l.columns[studentID]).Text) == shape(id) }
	return slices.ContainsFunc(l.rows, hasItsShape) && !isTitle(row.text())
}

// checkSecondList refuses more students in a column whose heading is empty or a numbered copy, such as "Name 2".
func (r *reader) checkSecondList(l layout) bool {
	for column, heading := range l.header.cells {
		role := familyOf(strings.TrimRight(heading.Text, "0123456789")).role
		isCopy := hasDigit(heading.Text) && (role == studentID || role == fullName)
		isAccountedFor := slices.Contains(l.columns[:], column) || heading.Text != "" && !isCopy
		if isAccountedFor || len(r.wanted) > 0 {
			continue
		}
		filled := table.Count(l.rows, func(row record) bool { return row.cell(column).Text != "" })
		likely := table.Count(l.rows, func(row record) bool { return l.holdsAnother(row, column) })
		if 2*likely > filled {
			r.Report(heading.At, errorf("column %d may hold more students, beside the first list", column+1).
				Hintf("put them below the others or, if they are no students, give the column a heading of its own"))
			return false
		}
	}
	return true
}

// holdsAnother reports whether a row has a second id and name, or in a list of names a second name, at a column.
func (l layout) holdsAnother(row record, column int) bool {
	text := row.cell(column).Text
	if !l.has(studentID) {
		return looksLikeName(text)
	}
	if !l.resemblesIDs(text) || text == l.id(row).Text {
		return false
	}
	// A short id is told from a mark or a row's number by a name that is not this student's.
	beside := column + l.columns[fullName] - l.columns[studentID]
	mayHaveName := l.has(fullName) && beside >= 0 && beside != l.columns[fullName]
	return isLongID(text) || mayHaveName && looksLikeName(row.cell(beside).Text)
}

// swallowsStudent reports whether a quoted cell runs on over a line that reads as a student, as
// happens between two ditto marks.
func (r *reader) swallowsStudent(l layout, row record) bool {
	for at := table.LineEnd(r.Text, row.at) + 1; at < row.next; at = table.LineEnd(r.Text, at) + 1 {
		inner := record{cells: l.header.separator.Cut(nil, table.Cell{Text: r.Text[at:table.LineEnd(r.Text, at)]})}
		if len(inner.cells) == l.width && (l.resemblesIDs(l.id(inner).Text) || looksLikeName(l.name(inner).Text)) {
			return true
		}
	}
	return false
}
