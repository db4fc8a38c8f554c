package roster

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

// wholeLines parts nothing, since decoded text holds no NUL.
const wholeLines table.Separator = "\x00"

type reader struct {
	*table.File
	wanted     []string          // Options.Columns
	separators []table.Separator // those that the file may use
	start      int               // past any sep= line
}

func newReader(file *table.File, opts Options) *reader {
	r := &reader{File: file, wanted: opts.Columns, separators: append(table.Separators(), wholeLines)}
	end := table.LineEnd(r.Text, 0)
	if r.Sheet != "" {
		r.separators = []table.Separator{"\t"}
	} else if s, found := table.Declared(table.Trimmed(r.Text[:end], 0).Text); found {
		if r.start = end; s != "" {
			r.separators = []table.Separator{s}
		}
	}
	return r
}

// A row is a line that is not blank, split.
type row struct {
	at, next int
	cells    []table.Cell
	problem  *diag.Diagnostic // with its quotation marks
}

// cell returns an empty cell for a column that the row lacks.
func (w row) cell(column int) table.Cell {
	if column == absent || column >= len(w.cells) {
		return table.Cell{At: w.at}
	}
	return w.cells[column]
}

// used counts the cells that are not empty.
func (w row) used() int { return count(w.cells, func(c table.Cell) bool { return c.Text != "" }) }

func (w row) text() string { return strings.TrimSpace(strings.Join(table.Texts(w.cells), " ")) }

func count[T any](all []T, passes func(T) bool) int {
	n := 0
	for _, one := range all {
		if passes(one) {
			n++
		}
	}
	return n
}

// rows returns at most so many rows from an offset on.
func (r *reader) rows(s table.Separator, from, most int) []row {
	var rows []row
	var cells []table.Cell
	for at := from; at < len(r.Text) && len(rows) < most; {
		w, end := row{at: at}, table.LineEnd(r.Text, at)
		cells, w.next, w.problem = s.Split(r.Text, at, end, cells)
		// Rules and fences come with a table copied from Markdown.
		line := table.Trimmed(r.Text[at:end], at).Text
		if w.problem != nil || table.Filled(cells) > 0 && !table.IsRule(line) && !strings.HasPrefix(line, "```") {
			w.cells = slices.Clone(cells)
			rows = append(rows, w)
		}
		at = w.next
	}
	return rows
}

// allRows stops soon after the limit, leaving room for rows that are no students.
func (r *reader) allRows(s table.Separator, from int) []row { return r.rows(s, from, 2*Limit) }

// joinWords makes width cells of a row of words, by giving one column all that are left over.
func (w row) joinWords(column, width int) row {
	if extra := len(w.cells) - width; extra > 0 {
		w.cells = table.Join(w.cells, column, column+extra+1)
	}
	return w
}
