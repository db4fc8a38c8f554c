package points

import (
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
