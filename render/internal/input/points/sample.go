package points

import (
	"slices"

	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/lazy"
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
// the first that suits it. It also returns where the table starts.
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
	var samples []sample
	pointLines := map[int]bool{} // the lines in which any separator finds two numbers
	for _, s := range table.Separators() {
		samples = append(samples, r.takeSample(from, s))
		for _, row := range samples[len(samples)-1].typical {
			pointLines[row.at] = true
		}
	}
	findsMost := func(s sample) bool { return 2*len(s.typical) > len(pointLines) }
	// The later rules serve a faulty table, whose errors then make more sense.
	for _, suits := range []func(sample) bool{
		func(s sample) bool { return findsMost(s) && !s.leavesNumbersTogether() },
		findsMost,
		func(s sample) bool { return len(s.typical) > 0 },
		func(s sample) bool {
			return slices.ContainsFunc(s.rows, func(row sampledRow) bool { return len(row.cells) > 1 })
		},
	} {
		if i := slices.IndexFunc(samples, suits); i != absent {
			return samples[i], from
		}
	}
	return samples[0], from
}

// leavesNumbersTogether reports whether every row has a cell such as the "5 1" that commas leave of "0,5 1,5".
func (s sample) leavesNumbersTogether() bool {
	isSeveral := func(c cell) bool { return !c.Quoted && severalNumbers.MatchString(c.Text) }
	return !slices.ContainsFunc(s.typical, func(row sampledRow) bool { return !slices.ContainsFunc(row.cells, isSeveral) })
}

var severalNumbers = lazy.Regexp(`^[\pN.eE+−-]*\pN[\s\pZ;；|]+[+−-]?\pN[\pN.eE+−\s\pZ;；|-]*$`)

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
