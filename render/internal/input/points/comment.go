package points

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

const commentMarks = "#%/"

// splitRow is like Split, for a row that may end in a remark.
func (r *reader) splitRow(s table.Separator, at int) (cells []cell, next int, problem *diag.Diagnostic) {
	line := r.Text[at:table.LineEnd(r.Text, at)]
	kept := cutRemark(line)
	// Outside a table of words, a remark must follow a number, so that "Room 1 # 2" stays a name.
	if kept == line || s != table.Spaces && !isNumeral(strings.TrimSpace(kept[strings.LastIndexByte(kept, s[0])+1:])) {
		return r.Split(s, at, len(r.Text))
	}
	cells, _, problem = r.Split(s, at, at+len(kept))
	return cells, min(at+len(line)+1, len(r.Text)), problem
}

// isComment takes in the fence lines that come with text copied from Markdown.
func isComment(line string) bool {
	if strings.HasPrefix(line, "#") {
		return !startsWithErrorValue(line)
	}
	return strings.HasPrefix(line, "%") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```")
}

// cutRemark drops a remark that follows a number or a bracket, as in "1 2 # start".
func cutRemark(line string) string {
	for _, marker := range [...]string{"# ", "// "} {
		before, _, found := strings.Cut(line, marker)
		kept := strings.TrimRight(before, " \t")
		followsValue := kept != before && kept != strings.TrimRight(kept, "0123456789)]},")
		if found && followsValue && !strings.Contains(kept, `"`) {
			line = kept
		}
	}
	return line
}

// startsWithErrorValue knows only those that no comment starts with. checkComment finds the others.
func startsWithErrorValue(line string) bool {
	return slices.ContainsFunc([]string{
		"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!",
		"#NV", "#WERT!", "#BEZUG!", "#ZAHL!",
	}, func(code string) bool { return strings.HasPrefix(line, code) })
}

// checkComment refuses a comment that also reads as a row: a point with a name such as "# 1", or
// one that a spreadsheet failed to fill in.
func (r *reader) checkComment(line cell, l layout) {
	cells, _, problem := r.splitRow(l.separator, line.At)
	if l.separator == table.Spaces && l.name == 0 && l.used == 3 && len(cells) > 3 {
		cells = table.Join(cells, 0, len(cells)-2)
	}
	isValue := func(c cell) bool { return isNumeral(c.Text) || table.IsErrorValue(c.Text) || isWKT(c) }
	switch {
	case problem != nil || !l.fits(cells) || !isValue(cells[l.x]) || !isValue(cells[l.y]):
	case l.separator == table.Spaces && min(l.x, l.y) == 0 && strings.Trim(cells[0].Text, "#") == "": // a heading, as in Markdown
	case l.x == 0 || l.y == 0:
		r.addRow(cells, l.columns) // for its error
	default:
		r.reject(line.At, commentOrPoint(cells[0].Text, "put its name in quotation marks or change it"))
	}
}

func commentOrPoint(name, remedy string) *diag.Diagnostic {
	return errorf("this could be a comment, or a point called %s", table.Quote(name)).
		Hintf("if it is a point, %s; if not, remove the line", remedy)
}
