package roster

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

type reader struct {
	*table.File
	wanted     []string          // Options.Columns
	separators []table.Separator // those that the file may use
	start      int               // past any sep= line
}

func newReader(file *table.File, opts Options) *reader {
	r := &reader{File: file, wanted: opts.Columns, separators: append(table.Separators(), table.WholeLines)}
	end := table.LineEnd(r.Text, 0)
	if r.Worksheet != "" {
		r.separators = []table.Separator{table.Tabs}
	} else if s, found := table.DeclaredSeparator(table.Trimmed(r.Text[:end], 0).Text); found {
		if r.start = end; s != "" {
			r.separators = []table.Separator{s}
		}
	}
	return r
}

// A record is a row that is not blank, split.
type record struct {
	at, next int
	cells    []table.Cell
	problem  *diag.Diagnostic // with its quotation marks
}

// cell returns an empty cell for a column that the row lacks.
func (row record) cell(column int) table.Cell {
	if column == absent || column >= len(row.cells) {
		return table.Cell{At: row.at}
	}
	return row.cells[column]
}

// filled counts the cells that are not empty.
func (row record) filled() int { return table.Filled(row.cells) }

// label returns the first cell that is not empty.
func (row record) label() table.Cell {
	return row.cell(slices.IndexFunc(row.cells, func(c table.Cell) bool { return c.Text != "" }))
}

func (row record) text() string { return strings.TrimSpace(strings.Join(table.Texts(row.cells), " ")) }

// rows returns at most so many rows from an offset on.
func (r *reader) rows(s table.Separator, from, most int) []record {
	var rows []record
	for at := from; at < len(r.Text) && len(rows) < most; {
		row := record{at: at}
		row.cells, row.next, row.problem = r.Split(s, at, len(r.Text))
		// Rules and fences come with a table copied from Markdown.
		line := table.Trimmed(r.Text[at:table.LineEnd(r.Text, at)], at).Text
		isMarkup := table.IsRule(line) || strings.HasPrefix(line, "```")
		if row.problem != nil || row.filled() > 0 && !isMarkup {
			rows = append(rows, row)
		}
		at = row.next
	}
	return rows
}

// allRows stops soon after the limit, leaving room for rows that are no students.
func (r *reader) allRows(s table.Separator, from int) []record { return r.rows(s, from, 2*Limit) }

// joinWords makes width cells of a row of words, by giving one column all that are left over.
func (row record) joinWords(column, width int) record {
	if extra := len(row.cells) - width; extra > 0 {
		row.cells = table.Join(row.cells, column, column+extra+1)
	}
	return row
}
