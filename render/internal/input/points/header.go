package points

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// findHeader returns the last line above the data that names the columns of x and y.
func (r *reader) findHeader(top sample, from int) (header row, found bool) {
	dataAt := len(r.text)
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
		if line, at = r.lineAt(at); isComment(line.text) {
			comments = append(comments[max(len(comments)+1-lookedAt, 0):], line)
		}
	}
	for _, line := range slices.Backward(comments) {
		body := trimmed(strings.TrimLeft(line.text, "#%/"), 0).text
		for _, start := range [...]int{line.at + len(line.text) - len(body), line.at} {
			if cells := r.headings(start, top); cells != nil && len(cells) == top.width && !isProse(cells) {
				_, next := r.lineAt(line.at)
				return row{at: line.at, next: next, cells: cells}, true
			}
		}
	}
	return row{}, false
}

// isProse tells a remark such as "x and y" from a header.
func isProse(cells []cell) bool {
	return slices.ContainsFunc(cells, func(c cell) bool {
		return slices.Contains([]string{"and", "vs", "vs.", "versus", "against", "then", "of", "&", "和", "与"}, plain(c.text))
	})
}

// namesMoreThanNumbers tells a header such as "x,y,2023,2024" from a point called "X Y".
func (r *reader) namesMoreThanNumbers(w row) bool {
	return filled(w.cells)-w.numerals >= 2 && r.namesColumns(texts(w.cells)) &&
		(r.wanted != nil || slices.ContainsFunc(w.cells, func(c cell) bool { return plain(c.text) == "x" }) &&
			slices.ContainsFunc(w.cells, func(c cell) bool { return plain(c.text) == "y" }))
}

// headings returns the cells of the line at an offset if they name x and y. A header typed by
// hand may have another separator than its rows.
func (r *reader) headings(at int, top sample) []cell {
	for i, s := range append([]separator{top.separator}, separators()...) {
		cells, _, problem := s.split(r.text, at, nil)
		if s == spaces {
			// A unit in brackets belongs to the heading before it.
			cells = slices.DeleteFunc(cells, func(c cell) bool {
				return c.at > cells[0].at && strings.IndexAny(c.text, "([") == 0 && strings.ContainsAny(c.text, ")]")
			})
		}
		if problem == nil && (i == 0 || len(cells) == top.width) && r.namesColumns(texts(cells)) {
			return cells
		}
	}
	return nil
}

// namesColumns reports whether headings hold a name from Options.Columns, or else x and y.
func (r *reader) namesColumns(headings []string) bool {
	for _, column := range r.wanted {
		if _, numbered := columnNumber(column); !numbered && filledTexts(headings) > 1 &&
			slices.ContainsFunc(headings, func(h string) bool { return plain(h) == plain(column) || withoutUnit(h) == plain(column) }) {
			return true
		}
	}
	found, _ := recognise(headings)
	return found.complete()
}

func filledTexts(all []string) int {
	return len(slices.DeleteFunc(slices.Clone(all), func(text string) bool { return text == "" }))
}

// skipTitles passes the lines above the data that cannot be points gone wrong. The last is the
// header if it is as wide as the data. It returns where the rows start.
func (r *reader) skipTitles(top sample, from int) (header row, start int) {
	start = from
	used := filled(top.typical[0].cells)
	for i, w := range top.rows {
		hasGap := slices.ContainsFunc(w.cells, func(c cell) bool { return isPlaceholder(c.text) })
		if w.isData() || len(w.cells) == top.width && (hasGap || w.numerals > 0 && filledTexts(texts(w.cells)) < used) {
			break
		}
		line, _ := r.lineAt(w.at)
		words, numbers := filledTexts(texts(w.cells)), numbersIn(line.text)
		first, _ := utf8.DecodeRuneInString(line.text)
		isHeader := numbers == 0 && words > 1 && filled(w.cells) == used
		isTitle := numbers == 0 || numbers == 1 && (words == 1 || words > used) && (unicode.IsLetter(first) || first == '"')
		// Directly above named points, a lone text may be a name that has lost its numbers.
		mayBeName := !isHeader && used > top.typical[0].numerals && top.rows[i+1].isData() && top.rows[i+1].at == w.next
		if !isTitle || mayBeName || hasGap {
			r.report(line.at, errorf("this line is not a point, and it is unclear whether it is a title or a header").
				Hintf("if it is a point, correct it; if not, start it with #, or add a header that names x and y below it"))
			r.rows++
		}
		if header, start = (row{}), w.next; isHeader {
			header = w
		}
	}
	return header, start
}
