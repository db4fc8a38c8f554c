package points

import (
	"slices"

	"github.com/cleave/cleave/render/internal/input/table"
)

// A row is a line of a table, split.
type row struct {
	at, next int
	cells    []cell
	numerals int
}

// isData reports whether the row is surely meant as a point.
func (w row) isData() bool { return w.numerals >= 2 }

// A sample is the top of a table, split by one separator.
type sample struct {
	separator table.Separator
	rows      []row // without comments and empty rows
	width     int   // the commonest among the data rows
	typical   []row // the data rows of that width
	joined    bool  // names of several words have been made one cell
}

func (r *reader) takeSample(from int, s table.Separator) sample {
	top := sample{separator: s}
	for at := from; at < len(r.Text) && len(top.rows) < sampleLines; {
		line, next := r.lineAt(at)
		if line.Text == "" || isComment(line.Text) || table.IsRule(line.Text) {
			at = next
			continue
		}
		cells, next, problem := split(s, r.Text, at, nil)
		w := row{at: at, next: min(next, len(r.Text)), cells: cells}
		if at = next; table.Filled(cells) == 0 && problem == nil {
			continue
		}
		for _, c := range cells {
			if isNumeral(c.Text) {
				w.numerals++
			} else if isWKT(c) {
				w.numerals += 2
			}
		}
		top.rows = append(top.rows, w)
	}
	top.joinNames()
	byWidth := map[int][]row{}
	for _, w := range top.rows {
		if width := len(w.cells); w.isData() {
			if byWidth[width] = append(byWidth[width], w); len(byWidth[width]) > len(top.typical) {
				top.width, top.typical = width, byWidth[width]
			}
		}
	}
	return top
}

// fit scores how well the separator suits the table: most data rows, then least text left among
// their numbers, then, for a table with no good row, most rows split at all.
func (s sample) fit() []int {
	text, split := 0, 0
	for _, w := range s.typical {
		for _, c := range w.cells {
			if c.Text != "" {
				text++
			}
		}
		text -= w.numerals
	}
	for _, w := range s.rows {
		if len(s.typical) == 0 && len(w.cells) > 1 {
			split++
		}
	}
	return []int{len(s.typical), -text, split}
}

// findSeparator samples the table with the separator that Excel's sep= line names, or else
// with the one that fits best. It also returns where the table starts.
func (r *reader) findSeparator(from int) (top sample, start int) {
	if r.Sheet != "" {
		return r.takeSample(from, "\t"), from
	}
	line, next := r.lineAt(from)
	if s, found := table.Declared(line.Text); found {
		if s != "" {
			return r.takeSample(next, s), next
		}
		from = next
	}
	for i, s := range table.Separators() {
		if other := r.takeSample(from, s); i == 0 || slices.Compare(other.fit(), top.fit()) > 0 {
			top = other
		}
	}
	return top, from
}

// classify sorts the columns that are not empty by what most of their cells hold.
func (s sample) classify() (numeric, textual []int) {
	for column := range s.width {
		numbers, words := 0, 0
		for _, w := range s.typical {
			switch text := w.cells[column].Text; {
			case isNumeral(text):
				numbers++
			case text != "":
				words++
			}
		}
		if words > numbers {
			textual = append(textual, column)
		} else if numbers > 0 {
			numeric = append(numeric, column)
		}
	}
	return numeric, textual
}
