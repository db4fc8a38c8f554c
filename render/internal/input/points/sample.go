package points

import (
	"cmp"

	"github.com/cleave/cleave/render/internal/input/table"
)

// A sampledRow is a line from the top of a table, split.
type sampledRow struct {
	at, next int
	cells    []cell
	numerals int
}

// isData reports whether the row is surely meant as a point.
func (row sampledRow) isData() bool { return row.numerals >= 2 }

// A sample is the top of a table, split by one separator.
type sample struct {
	separator table.Separator
	rows      []sampledRow // without comments and empty rows
	width     int          // the commonest among the data rows
	typical   []sampledRow // the data rows of that width
	joined    bool         // names of several words have been made one cell
}

func (r *reader) takeSample(from int, s table.Separator) sample {
	top := sample{separator: s}
	for at := from; at < len(r.Text) && len(top.rows) < sampleLines; {
		if line, next := r.lineAt(at); isComment(line.Text) || table.IsRule(line.Text) {
			at = next
			continue
		}
		cells, next, problem := r.splitRow(s, at)
		if table.Filled(cells) > 0 || problem != nil {
			numerals := table.Count(cells, func(c cell) bool { return isNumeral(c.Text) }) + 2*table.Count(cells, isWKT)
			top.rows = append(top.rows, sampledRow{at, next, cells, numerals})
		}
		at = next
	}
	top.joinNames()
	byWidth := map[int][]sampledRow{}
	for _, row := range top.rows {
		if width := len(row.cells); row.isData() {
			if byWidth[width] = append(byWidth[width], row); len(byWidth[width]) > len(top.typical) {
				top.width, top.typical = width, byWidth[width]
			}
		}
	}
	return top
}

// findSeparator samples the table with the separator that Excel's sep= line names, or else with
// the one that splits it best. It also returns where the table starts.
func (r *reader) findSeparator(from int) (top sample, start int) {
	if r.Worksheet != "" {
		return r.takeSample(from, table.Tabs), from
	}
	line, next := r.lineAt(from)
	if s, found := table.DeclaredSeparator(line.Text); found {
		if s != "" {
			return r.takeSample(next, s), next
		}
		from = next
	}
	for i, s := range table.Separators() {
		if other := r.takeSample(from, s); i == 0 || other.splitsBetterThan(top) {
			top = other
		}
	}
	return top, from
}

// splitsBetterThan goes by the most rows that hold two numbers, and then by the fewest cells of text
// left in them. Where neither finds such a row, any split at all makes for a better message.
func (s sample) splitsBetterThan(other sample) bool {
	if len(s.typical)+len(other.typical) == 0 {
		isSplit := func(row sampledRow) bool { return len(row.cells) > 1 }
		return table.Count(s.rows, isSplit) > table.Count(other.rows, isSplit)
	}
	return cmp.Or(len(s.typical)-len(other.typical), other.textCells()-s.textCells()) > 0
}

func (s sample) textCells() (count int) {
	for _, row := range s.typical {
		count += table.Filled(row.cells) - row.numerals
	}
	return count
}

// classify sorts the columns that are not empty by what most of their cells hold.
func (s sample) classify() (numeric, textual []int) {
	for column := range s.width {
		filled := table.Count(s.typical, func(row sampledRow) bool { return row.cells[column].Text != "" })
		numbers := table.Count(s.typical, func(row sampledRow) bool { return isNumeral(row.cells[column].Text) })
		if 2*numbers < filled {
			textual = append(textual, column)
		} else if filled > 0 {
			numeric = append(numeric, column)
		}
	}
	return numeric, textual
}
