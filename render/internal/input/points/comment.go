package points

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

// split is like Separator.Split, for a row that may end in a remark.
func split(s table.Separator, text string, at int, cells []cell) (row []cell, next int, problem *diag.Diagnostic) {
	return s.Split(text, at, at+len(withoutComment(s, text[at:table.LineEnd(text, at)])), cells)
}

// withoutComment is like cutComment, but keeps a name such as "Room 1 # 2" whole.
func withoutComment(s table.Separator, line string) string {
	kept := cutComment(line)
	if len(kept) < len(line) && s != table.Spaces && !isNumeral(strings.TrimSpace(kept[strings.LastIndexByte(kept, s[0])+1:])) {
		return line
	}
	return kept
}

// isComment takes in the fence lines that come with text copied from Markdown.
func isComment(line string) bool {
	if line == "" {
		return false
	}
	switch line[0] {
	case '#':
		return !startsWithErrorValue(line)
	case '%':
		return true
	case '/', '`':
		return strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```")
	}
	return false
}

// cutComment drops a remark that follows a number or a bracket, as in "1 2 # start".
func cutComment(line string) string {
	for _, marker := range [...]string{"# ", "// "} {
		if strings.IndexByte(line, marker[0]) < 0 {
			continue
		}
		before, _, found := strings.Cut(line, marker)
		kept := strings.TrimRight(before, " \t")
		if found && kept != before && kept != "" && strings.IndexByte("0123456789)]},", kept[len(kept)-1]) >= 0 &&
			!strings.Contains(kept, `"`) {
			line = kept
		}
	}
	return line
}

// startsWithErrorValue knows only those that no remark starts with. checkComment finds the others.
func startsWithErrorValue(line string) bool {
	return slices.ContainsFunc([]string{
		"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!",
		"#NV", "#WERT!", "#BEZUG!", "#ZAHL!",
	}, func(code string) bool { return strings.HasPrefix(line, code) })
}

// checkComment refuses a comment that could as well be a row: one that a spreadsheet failed to
// fill in, or a point with a name such as #1.
func (r *reader) checkComment(line cell, l layout) {
	rest := strings.TrimLeft(line.Text, "#%/")
	if rest == "" || rest == line.Text || rest[0] == ' ' {
		return
	}
	cells, _, problem := split(l.separator, r.Text, line.At, nil)
	isValue := func(c cell) bool { return isNumeral(c.Text) || table.IsErrorValue(c.Text) }
	switch {
	case problem != nil || !l.fits(cells) || !isValue(cells[l.x]) || !isValue(cells[l.y]):
	case l.x == 0 || l.y == 0:
		r.addRow(cells, l.columns) // for its error
	default:
		r.reject(line.At, errorf("this could be a comment, or a point called %s", table.Quote(cells[0].Text)).
			Hintf("put quotation marks around a name, or a space after the %s of a comment", strings.TrimSuffix(line.Text, rest)))
	}
}
