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
	beforeID := strings.Join(headings[:max(id, 0)], ",")
	if !slices.Contains(headings, "Section") || beforeID != "Student" && beforeID != "LastName,FirstName" {
		return
	}
	sis := slices.Index(headings, "SIS User ID")
	l.dropLeadingRows(func(row record) bool {
		isBlank := row.cell(0).Text+row.cell(sis).Text == ""
		return row.cell(id).Text == "" && (isBlank || row.cell(0).Text == "Points Possible")
	})
	l.rows = slices.DeleteFunc(l.rows, func(row record) bool {
		name := strings.Join(table.Texts(row.cells[:min(id, len(row.cells))]), ", ")
		return slices.Contains([]string{"student, test", "test student"}, strings.ToLower(name)) && row.cell(sis).Text == ""
	})
}

// dropClassroomRows leaves out the rows that Google Classroom's grades have below the header.
func (l *layout) dropClassroomRows() {
	if !l.has(firstName) || !l.has(lastName) {
		return
	}
	l.dropLeadingRows(func(row record) bool {
		isSetting := row.cell(0).Text == "Date" || row.cell(0).Text == "Points"
		return isSetting && row.filled() > 1 && row.cell(1).Text+row.cell(2).Text == ""
	})
}

func (l *layout) dropLeadingRows(isSetting func(record) bool) {
	for len(l.rows) > 0 && l.rows[0].problem == nil && isSetting(l.rows[0]) {
		l.rows = l.rows[1:]
	}
}
