package points

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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
	separator separator
	rows      []row // without comments and empty rows
	width     int   // the commonest among the data rows
	typical   []row // the data rows of that width
}

func (r *reader) takeSample(from int, s separator) sample {
	top := sample{separator: s}
	byWidth := map[int][]row{}
	for at := from; at < len(r.text) && len(top.rows) < sampleLines; {
		line, next := r.lineAt(at)
		if line.text == "" || isComment(line.text) || isRule(line.text) {
			at = next
			continue
		}
		cells, next, problem := s.split(r.text, at, nil)
		w := row{at: at, next: min(next, len(r.text)), cells: cells}
		if at = next; filled(cells) == 0 && problem == nil {
			continue
		}
		for _, c := range cells {
			if isNumeral(c.text) {
				w.numerals++
			}
		}
		top.rows = append(top.rows, w)
		if width := len(cells); w.isData() {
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
			if c.text != "" {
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
	line, next := r.lineAt(from)
	if named, found := strings.CutPrefix(strings.ToLower(strings.Trim(line.text, `"`)), "sep="); found {
		if mark, size := utf8.DecodeRuneInString(named); size > 0 && mark != '"' {
			return r.takeSample(next, separator(named[:size])), next
		}
		from = next
	}
	for i, s := range separators() {
		if other := r.takeSample(from, s); i == 0 || slices.Compare(other.fit(), top.fit()) > 0 {
			top = other
		}
	}
	return top, from
}

// A layout says how to read a table's rows.
type layout struct {
	columns
	separator separator
	start     int // of the rows below the header
	width     int // of a row, counting empty cells at its end
	used      int // how many of those cells have a heading or, with no header, a value
}

// findLayout returns false where it has reported a problem or there are no rows.
func (r *reader) findLayout(from int) (layout, bool) {
	top, from := r.findSeparator(from)
	if len(top.rows) == 0 {
		return layout{}, false
	}
	l := layout{separator: top.separator, start: from, width: top.width}
	header, named := r.findHeader(top, from)
	if !named && len(top.typical) == 0 {
		r.reportNoRows(top)
		return l, false
	}
	if !named {
		header, l.start = r.skipTitles(top, from)
	}
	for _, w := range top.typical {
		l.used = max(l.used, filled(w.cells))
	}
	at := top.rows[0].at
	if header.cells != nil {
		if at = header.at; len(top.typical) > 0 && filled(header.cells) > top.width+1 {
			r.report(at, errorf("this header has %s, but the rows have %d", plural(filled(header.cells), "column"), top.width).
				Hintf("put quotation marks around a heading with spaces; if the line is a title, start it with #"))
			return l, false
		}
		l.start, l.width, l.used = header.next, len(header.cells), filled(header.cells)
	} else if len(top.typical) > 0 {
		at = top.typical[0].at
	}
	columns, problem := r.findColumns(top, header, l)
	if problem != nil {
		r.report(at, problem)
		return l, false
	}
	l.columns, l.used = columns, max(l.used, columns.x+1, columns.y+1, columns.name+1)
	return l, true
}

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
	// NumPy and gnuplot keep the header in a comment.
	for at := from; at < dataAt; {
		line, next := r.lineAt(at)
		if isComment(line.text) {
			body := trimmed(strings.TrimLeft(line.text, "#%/"), 0).text
			for _, start := range [...]int{line.at, line.at + len(line.text) - len(body)} {
				if cells := r.headings(start, top); cells != nil && len(cells) == top.width && !isProse(cells) {
					header, found = row{at: line.at, next: next, cells: cells}, true
				}
			}
		}
		at = next
	}
	return header, found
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
				return len(c.text) > 2 && strings.Contains("() []", c.text[:1]+c.text[len(c.text)-1:]) && c.at > cells[0].at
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
		if w.isData() {
			break
		}
		line, _ := r.lineAt(w.at)
		words, numbers := filledTexts(texts(w.cells)), numbersIn(line.text)
		first, _ := utf8.DecodeRuneInString(line.text)
		isHeader := numbers == 0 && words > 1 && filled(w.cells) == used
		isTitle := numbers == 0 || numbers == 1 && (words == 1 || words > used) && (unicode.IsLetter(first) || first == '"')
		// Directly above named points, a lone text may be a name that has lost its numbers.
		mayBeName := !isHeader && used > top.typical[0].numerals && top.rows[i+1].isData() && top.rows[i+1].at == w.next
		if !isTitle || mayBeName || slices.ContainsFunc(w.cells, func(c cell) bool { return isPlaceholder(c.text) }) {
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

// reportNoRows explains a table that has neither a header nor a row with two numbers.
func (r *reader) reportNoRows(top sample) {
	for _, w := range top.rows {
		if line, _ := r.lineAt(w.at); numbersIn(line.text) > 0 {
			r.report(line.at, errorf("neither this line nor those that follow hold two plain numbers").
				Hintf("write a point a line, with a comma, semicolon, tab or space between x and y, and no units"))
			return
		}
	}
}
