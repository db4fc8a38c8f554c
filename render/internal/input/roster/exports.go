package roster

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/input/table"
)

// dropCanvasRows leaves out what a Canvas gradebook adds to its students: the rows of settings
// below the header, and the account behind Student View.
func (l *layout) dropCanvasRows() {
	headings := table.Texts(l.header.cells)
	id := slices.Index(headings, "ID")
	if !slices.Contains(headings, "Section") || !slices.Contains([]string{"Student", "LastName,FirstName"}, strings.Join(headings[:max(id, 0)], ",")) {
		return
	}
	for len(l.rows) > 0 && l.rows[0].problem == nil && l.rows[0].cell(id).Text == "" &&
		slices.Contains([]string{"", "Points Possible"}, l.rows[0].cell(0).Text) {
		l.rows = l.rows[1:]
	}
	sis := slices.Index(headings, "SIS User ID")
	l.rows = slices.DeleteFunc(l.rows, func(w row) bool {
		name := strings.Join(table.Texts(w.cells[:min(id, len(w.cells))]), ", ")
		return slices.Contains([]string{"student, test", "test student"}, strings.ToLower(name)) && w.cell(sis).Text == ""
	})
}

// dropClassroomRows leaves out the rows that Google Classroom's grades have below the header.
func (l *layout) dropClassroomRows() {
	for len(l.rows) > 0 && l.has(firstName) && l.has(lastName) && l.rows[0].problem == nil && l.rows[0].used() > 1 &&
		slices.Contains([]string{"Date", "Points"}, l.rows[0].cell(0).Text) && l.rows[0].cell(1).Text+l.rows[0].cell(2).Text == "" {
		l.rows = l.rows[1:]
	}
}
