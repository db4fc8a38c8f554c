package points

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cleave/cleave/render/internal/input/table"
)

// findHeader returns the last line above the data that names the columns of x and y. Failing that,
// it looks in the comments, where NumPy and gnuplot keep the header.
func (r *reader) findHeader(top sample, from int) (header sampledRow, found bool) {
	dataAt := len(r.Text)
	for _, row := range top.rows {
		cells := r.splitHeader(row.at, top, r.namesColumns)
		if row.isData() && (cells == nil || found || !r.namesMoreThanNumbers(row)) {
			dataAt = row.at
			break
		}
		if cells != nil {
			header, found = sampledRow{at: row.at, next: row.next, cells: cells}, true
		}
	}
	if found {
		return header, true
	}
	return r.findCommentedHeader(top, from, dataAt)
}

func (r *reader) findCommentedHeader(top sample, from, dataAt int) (header sampledRow, found bool) {
	const lookedAt = 10
	var comments []cell
	for at := from; at < dataAt; {
		var line cell
		if line, at = r.lineAt(at); isComment(line.Text) {
			comments = append(comments[max(len(comments)+1-lookedAt, 0):], line)
		}
	}
	isHeader := func(headings []string) bool {
		namesAxes := r.namesColumns(headings) || recogniseHinted(headings).complete()
		return namesAxes && len(headings) == top.width && !slices.ContainsFunc(headings, isProse)
	}
	for _, line := range slices.Backward(comments) {
		body := table.Trimmed(strings.TrimLeft(line.Text, commentMarks), 0).Text
		end := line.At + len(line.Text)
		_, listed, _ := strings.Cut(body, ": ") // as in "# columns: y x"
		for _, start := range [...]int{end - len(body), line.At, end - len(listed)} {
			if cells := r.splitHeader(start, top, isHeader); cells != nil {
				_, next := r.lineAt(line.At)
				return sampledRow{at: line.At, next: next, cells: cells}, true
			}
		}
	}
	return sampledRow{}, false
}

// isProse tells a remark such as "x and y" from a header.
func isProse(word string) bool {
	return slices.Contains([]string{"and", "vs", "vs.", "versus", "against", "then", "of", "&", "和", "与"}, table.Plain(word))
}

// namesMoreThanNumbers tells a header such as "x,y,2023,2024" from a point called "X Y".
func (r *reader) namesMoreThanNumbers(row sampledRow) bool {
	has := func(heading string) bool {
		return slices.ContainsFunc(row.cells, func(c cell) bool { return table.Plain(c.Text) == heading })
	}
	isExplicit := r.wanted != nil || has("x") && has("y")
	return isExplicit && table.Extent(row.cells)-row.numerals >= 2 && r.namesColumns(table.Texts(row.cells))
}

// splitHeader returns the cells of the line at an offset if they are a header. One typed by hand
// may have another separator than its rows.
func (r *reader) splitHeader(at int, top sample, isHeader func([]string) bool) []cell {
	for i, s := range append([]table.Separator{top.separator}, table.Separators()...) {
		cells, _, problem := r.splitRow(s, at)
		if s == table.Spaces && len(cells) > 0 {
			cells = append(cells[:1], slices.DeleteFunc(cells[1:], isUnit)...)
		}
		if problem == nil && (i == 0 || len(cells) == top.width) && isHeader(table.Texts(cells)) {
			return cells
		}
	}
	return nil
}

func isUnit(word cell) bool {
	return strings.IndexAny(word.Text, "([") == 0 && strings.ContainsAny(word.Text, ")]")
}

// namesColumns reports whether headings hold a name from Options.Columns, or else x and y.
func (r *reader) namesColumns(headings []string) bool {
	isRow := table.Count(headings, func(heading string) bool { return heading != "" }) > 1
	if isRow && picker().CountNamed(r.wanted, headings) > 0 {
		return true
	}
	found, _ := recognise(headings)
	return found.complete() && !isAssignment(headings[found.x])
}

// isAssignment tells the point "x=0, y=2" from a header.
func isAssignment(heading string) bool {
	_, value, found := strings.Cut(heading, "=")
	return found && isNumeral(strings.Trim(value, " ,;"))
}

// skipTitles passes the lines above the data of a table whose header, if any, is in unknown words.
// The last of them is that header if it is as wide as the data. It returns where the rows start.
func (r *reader) skipTitles(top sample, from int) (header sampledRow, start int) {
	start = from
	typical := top.typical[0]
	used := table.Extent(typical.cells)
	for i, row := range top.rows {
		hasGap := slices.ContainsFunc(row.cells, func(c cell) bool { return isPlaceholder(c.Text) })
		isUnfinished := hasGap || row.numerals > 0 && table.Filled(row.cells) < used
		if row.isData() || len(row.cells) == top.width && isUnfinished {
			break
		}
		line, _ := r.lineAt(row.at)
		fitsData := table.Extent(row.cells) == used || r.lacksLabelHeading(top, row)
		isHeader := fitsData && table.Filled(row.cells) > 1 && numbersIn(line.Text) == 0
		// Directly above named points, a lone text may be a name that has lost its numbers.
		below := top.rows[i+1]
		mayBeName := !isHeader && used > typical.numerals && below.isData() && below.at == row.next
		if hasGap || mayBeName || !isTitle(line.Text, table.Filled(row.cells), used) {
			r.Report(line.At, errorf("this line is not a point, and it is unclear whether it is a title or a header").
				Hintf("if it is a point, correct it; if not, start it with #, or add a header that names x and y below it"))
			r.rows++
		}
		if header, start = (sampledRow{}), row.next; isHeader {
			header = row
		}
	}
	return header, start
}

// isTitle reports whether a line of so many cells cannot be a point of width cells with a slip in it.
func isTitle(line string, cells, width int) bool {
	first, _ := utf8.DecodeRuneInString(line)
	startsAsText := unicode.IsLetter(first) || first == '"'
	hasOtherWidth := cells == 1 || cells > width
	numbers := numbersIn(line)
	return numbers == 0 || numbers == 1 && startsAsText && hasOtherWidth
}
