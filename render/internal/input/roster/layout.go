package roster

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

// A layout is a roster's rows and the way to read them.
type layout struct {
	columns
	header header
	rows   []row
	width  int
}

// holdsStudents reports whether a sheet has a header, or else starts with ids.
func (r *reader) holdsStudents() bool {
	rows := r.rows("\t", 0, topRows)
	withID := count(rows, func(w row) bool { return slices.ContainsFunc(table.Texts(w.cells), isID) })
	return r.findHeader().cells != nil || 2*withID > len(rows)
}

// findLayout returns false where it has reported a problem or there are no rows.
func (r *reader) findLayout() (layout, bool) {
	h := r.findHeader()
	if h.cells == nil {
		return r.inferLayout()
	}
	l := layout{header: h, rows: r.allRows(h.separator, h.next), width: len(h.cells)}
	l.rows = slices.DeleteFunc(l.rows, func(w row) bool { return w.problem == nil && table.Plain(w.text()) == table.Plain(h.text()) })
	if problem := r.nameColumns(&l); problem != nil {
		r.Report(h.at, problem)
		return l, false
	}
	if h.separator == table.Spaces && l.has(fullName) && l.width == count(l.columns[:], func(c int) bool { return c != absent }) {
		for i, w := range l.rows {
			if name := w.cell(l.columns[fullName]); !r.isQuoted(name) || !r.isQuoted(w.cell(l.columns[fullName]+1)) { // quoted cells are whole
				l.rows[i] = w.joinWords(l.columns[fullName], l.width)
			}
		}
	}
	l.dropCanvasRows()
	l.dropClassroomRows()
	if len(l.rows) == 0 {
		return l, false
	}
	r.checkTitles(l)
	return l, r.checkIDColumn(l)
}

// nameColumns goes by Options.Columns, and by the header for what they leave open.
func (r *reader) nameColumns(l *layout) *diag.Diagnostic {
	headings := table.Texts(l.header.cells)
	found, rivals := recognise(headings)
	switch {
	case len(r.wanted) < 1 && rivals.has(studentID):
		return rivalry(headings, "id", found[studentID], rivals[studentID])
	case len(r.wanted) < 2:
		for part := fullName; part <= lastName; part++ {
			if found.has(part) && rivals.has(part) {
				return rivalry(headings, "name", found[part], rivals[part])
			}
		}
	}
	l.columns = found
	return r.pickColumns(l, headings)
}

func (r *reader) pickColumns(l *layout, headings []string) (problem *diag.Diagnostic) {
	for i, column := range r.wanted {
		if l.columns[[...]role{studentID, fullName}[i]], problem = picker().Pick(column, headings, l.width); problem != nil {
			return problem
		}
	}
	return nil
}

func (r *reader) isQuoted(cell table.Cell) bool { return cell.At > 0 && r.Text[cell.At-1] == '"' }

// checkTitles refuses a row above the header that could be a student.
func (r *reader) checkTitles(l layout) {
	for _, w := range r.rows(l.header.separator, r.start, topRows) {
		if w.at >= l.header.at {
			return
		}
		likeStudent := w.used() >= l.header.used() && l.name(w).Text != "" && !hasDigit(l.name(w).Text)
		if l.has(studentID) {
			id := l.columns[studentID]
			likeStudent = shape(w.cell(id).Text) == shape(l.rows[0].cell(id).Text) && w.cell(id).Text != "" &&
				(l.name(w).Text != "" || !l.hasName())
		}
		if likeStudent && !isTitle(w.text()) && !strings.HasPrefix(w.text(), "#") {
			r.Report(w.at, errorf("this row is above the header, but could be a student").
				Hintf("move it below the header or, if it is a title, start it with #"))
		}
	}
}

// checkIDColumn refuses an id column that is empty, and ids under a heading that is not known.
func (r *reader) checkIDColumn(l layout) bool {
	if l.has(studentID) {
		id := l.columns[studentID]
		if slices.ContainsFunc(l.rows, func(w row) bool { return w.cell(id).Text != "" || w.problem != nil }) {
			return true
		}
		r.Report(l.header.cells[id].At, errorf("the column of ids, %s, is empty", table.Quote(l.header.cells[id].Text)).Hintf(columnsHint))
		return false
	}
	for column, heading := range l.header.cells {
		if slices.Contains(l.columns[:], column) {
			continue
		}
		seen := map[string]bool{}
		for _, w := range l.rows {
			if text := w.cell(column).Text; isLongID(text) && !strings.Contains(text, "@") {
				seen[text] = true
			}
		}
		if 2*len(seen) > len(l.rows) {
			r.Report(heading.At, errorf("no heading names the ids, but column %d, %s, may hold them", column+1, table.Quote(heading.Text)).
				Hintf("%s; to go by names, give the column of names alone", columnsHint))
			return false
		}
	}
	return true
}
