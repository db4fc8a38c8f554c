package tex

import (
	"cmp"
	"slices"
)

func (a Align) name() string { return [...]string{Centre: "center", Left: "left", Right: "right"}[a] }

func (t Table) hasTags() bool {
	return slices.ContainsFunc(t.Lines, func(line Line) bool { return line.Tag != nil })
}

// isTaggedTable reports whether a formula is nothing but lines with tags.
func isTaggedTable(formula Row) bool {
	if len(formula) != 1 {
		return false
	}
	table, _ := formula[0].(Table)
	return table.hasTags()
}

func (w *writer) table(t Table, style Style) {
	style = cmp.Or(t.Style, style)
	tagged := t.hasTags()
	w.put(`<mtable class="tex-`, string(t.Layout), `"`, styleAttributes(style), ">")
	for i, line := range t.Lines {
		w.put("<mtr>")
		if tagged {
			w.put(`<mtd class="tex-margin"></mtd>`)
		}
		// Rules and tags need the cells that a short line leaves out.
		count := len(line.Cells)
		if tagged || t.Layout == ArrayLayout {
			count = len(t.Columns)
		}
		for j := range count {
			w.cell(t, i, j, style)
		}
		if tagged {
			w.wrap("mtd", ` class="tex-margin tex-right"`, line.Tag, TextStyle)
		}
		w.put("</mtr>")
	}
	w.put("</mtable>")
}

func (w *writer) cell(t Table, i, j int, style Style) {
	line, column := t.Lines[i], t.Columns[j]
	attributes := ""
	if column.Align != Centre {
		attributes = ` class="tex-` + column.Align.name() + `"`
	}
	css := column.RuleLeft.css("left") + line.RuleAbove.css("top")
	if j == len(t.Columns)-1 {
		css += t.RuleRight.css("right")
	}
	if i == len(t.Lines)-1 {
		css += t.RuleBelow.css("bottom")
	}
	if line.GapBelow != 0 {
		css += "--tex-gap:" + ems(line.GapBelow) + ";"
	}
	if css != "" {
		attributes += ` style="` + css + `"`
	}
	var content Row
	if j < len(line.Cells) {
		content = line.Cells[j]
	}
	if !isLong(content) {
		w.wrap("mtd", attributes, content, style)
		return
	}
	w.put("<mtd", attributes, ">")
	w.breakable(content, style)
	w.put("</mtd>")
}

func (r Rule) css(side string) string {
	switch r {
	case "":
		return ""
	case DoubleRule:
		return "border-" + side + ":.2em double;"
	}
	return "border-" + side + ":.06em " + string(r) + ";"
}
