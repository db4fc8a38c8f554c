package points

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cleave/cleave/render/internal/input/table"
)

// findHeader returns the last line above the data that names the columns of x and y.
func (r *reader) findHeader(top sample, from int) (header row, found bool) {
	dataAt := len(r.Text)
	for _, w := range top.rows {
		if cells := r.headings(w.at, top); cells != nil && (!w.isData() || !found && r.namesMoreThanNumbers(w)) {
			header, found = row{at: w.at, next: w.next, cells: cells}, true
		} else if w.isData() {
			dataAt = w.at
			break
		}
	}
	if found {
		return header, true
	}
	return r.findCommentedHeader(top, from, dataAt)
}

// findCommentedHeader looks in the last few comments above the data, where NumPy and gnuplot
// keep the header.
func (r *reader) findCommentedHeader(top sample, from, dataAt int) (header row, found bool) {
	const lookedAt = 10
	var comments []cell
	for at := from; at < dataAt; {
		var line cell
		if line, at = r.lineAt(at); isComment(line.Text) {
			comments = append(comments[max(len(comments)+1-lookedAt, 0):], line)
		}
	}
	for _, line := range slices.Backward(comments) {
		body := table.Trimmed(strings.TrimLeft(line.Text, "#%/"), 0).Text
		end := line.At + len(line.Text)
		_, listed, _ := strings.Cut(body, ": ") // as in "# columns: y x"
		for _, start := range [...]int{end - len(body), line.At, end - len(listed)} {
			if cells := r.headings(start, top); cells != nil && len(cells) == top.width && !isProse(cells) {
				_, next := r.lineAt(line.At)
				return row{at: line.At, next: next, cells: cells}, true
			}
		}
	}
	return row{}, false
}

// isProse tells a remark such as "x and y" from a header.
func isProse(cells []cell) bool {
	return slices.ContainsFunc(cells, func(c cell) bool {
		return slices.Contains([]string{"and", "vs", "vs.", "versus", "against", "then", "of", "&", "和", "与"}, table.Plain(c.Text))
	})
}

// namesMoreThanNumbers tells a header such as "x,y,2023,2024" from a point called "X Y".
func (r *reader) namesMoreThanNumbers(w row) bool {
	return table.Filled(w.cells)-w.numerals >= 2 && r.namesColumns(table.Texts(w.cells)) &&
		(r.wanted != nil || slices.ContainsFunc(w.cells, func(c cell) bool { return table.Plain(c.Text) == "x" }) &&
			slices.ContainsFunc(w.cells, func(c cell) bool { return table.Plain(c.Text) == "y" }))
}

// headings returns the cells of the line at an offset if they name x and y. A header typed by
// hand may have another separator than its rows.
func (r *reader) headings(at int, top sample) []cell {
	for i, s := range append([]table.Separator{top.separator}, table.Separators()...) {
		cells, _, problem := split(s, r.Text, at, nil)
		if s == table.Spaces {
			// A unit in brackets belongs to the heading before it.
			cells = slices.DeleteFunc(cells, func(c cell) bool {
				return c.At > cells[0].At && strings.IndexAny(c.Text, "([") == 0 && strings.ContainsAny(c.Text, ")]")
			})
		}
		if problem == nil && (i == 0 || len(cells) == top.width) && r.namesColumns(table.Texts(cells)) {
			return cells
		}
	}
	return nil
}

// namesColumns reports whether headings hold a name from Options.Columns, or else x and y.
func (r *reader) namesColumns(headings []string) bool {
	for _, column := range r.wanted {
		if _, numbered := table.ColumnNumber(column); !numbered && filledTexts(headings) > 1 &&
			slices.ContainsFunc(headings, func(h string) bool { return picker().Score(column, h) > 0 }) {
			return true
		}
	}
	found, _ := recognise(headings)
	return found.complete() && !isAssignment(headings[found.x])
}

// isAssignment tells the point "x=0, y=2" from a header.
func isAssignment(heading string) bool {
	_, value, found := strings.Cut(heading, "=")
	return found && isNumeral(strings.Trim(value, " ,;"))
}

func filledTexts(all []string) int {
	return len(slices.DeleteFunc(slices.Clone(all), func(text string) bool { return text == "" }))
}

// skipTitles passes the lines above the data that cannot be points gone wrong. The last is the
// header if it is as wide as the data. It returns where the rows start.
func (r *reader) skipTitles(top sample, from int) (header row, start int) {
	start = from
	used := table.Filled(top.typical[0].cells)
	for i, w := range top.rows {
		hasGap := slices.ContainsFunc(w.cells, func(c cell) bool { return isPlaceholder(c.Text) })
		if w.isData() || len(w.cells) == top.width && (hasGap || w.numerals > 0 && filledTexts(table.Texts(w.cells)) < used) {
			break
		}
		line, _ := r.lineAt(w.at)
		words, numbers := filledTexts(table.Texts(w.cells)), numbersIn(line.Text)
		first, _ := utf8.DecodeRuneInString(line.Text)
		isHeader := numbers == 0 && words > 1 && (table.Filled(w.cells) == used || r.lacksLabelHeading(top, w))
		isTitle := numbers == 0 || numbers == 1 && (words == 1 || words > used) && (unicode.IsLetter(first) || first == '"')
		// Directly above named points, a lone text may be a name that has lost its numbers.
		mayBeName := !isHeader && used > top.typical[0].numerals && top.rows[i+1].isData() && top.rows[i+1].at == w.next
		if !isTitle || mayBeName || hasGap {
			r.Report(line.At, errorf("this line is not a point, and it is unclear whether it is a title or a header").
				Hintf("if it is a point, correct it; if not, start it with #, or add a header that names x and y below it"))
			r.rows++
		}
		if header, start = (row{}), w.next; isHeader {
			header = w
		}
	}
	return header, start
}
