package tex

import (
	"slices"
	"strings"
)

const maxColumns = 256

// An environment describes what \begin{name} starts.
type environment struct {
	layout      Layout
	style       Style
	open, close string
	tagsLines   bool
}

const environmentNames = `matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix smallmatrix cases dcases rcases drcases array darray
subarray aligned align split alignedat alignat gathered gather equation eqnarray multline flalign`

func environmentNamed(name string) environment {
	switch name {
	case "matrix":
		return environment{layout: MatrixLayout, style: TextStyle}
	case "pmatrix", "bmatrix", "Bmatrix", "vmatrix", "Vmatrix":
		return environment{MatrixLayout, TextStyle, translate(name[:1], "pbBvV", "([{|‖"), translate(name[:1], "pbBvV", ")]}|‖"), false}
	case "smallmatrix", "subarray":
		return environment{layout: SmallLayout, style: ScriptStyle}
	case "cases":
		return environment{layout: CasesLayout, style: TextStyle, open: "{"}
	case "rcases":
		return environment{layout: CasesLayout, style: TextStyle, close: "}"}
	case "array":
		return environment{layout: ArrayLayout, style: TextStyle}
	case "dcases", "drcases", "darray":
		e := environmentNamed(name[1:])
		e.style = DisplayStyle
		return e
	case "aligned", "align", "flalign", "split":
		return environment{layout: AlignedLayout, style: DisplayStyle, tagsLines: strings.HasSuffix(name, "align")}
	case "eqnarray":
		return environment{layout: AlignedAtLayout, style: DisplayStyle, tagsLines: true}
	case "alignedat", "alignat":
		return environment{layout: AlignedAtLayout, style: DisplayStyle, tagsLines: name == "alignat"}
	case "gathered", "gather", "equation", "displaymath", "multline", "multlined":
		return environment{layout: GatheredLayout, style: DisplayStyle, tagsLines: name == "gather"}
	}
	return environment{}
}

func (p *parser) environment(begin token) Node {
	name := spell(p.rawArgument(begin))
	e := environmentNamed(strings.TrimSuffix(name, "*"))
	if e.layout == "" {
		hint := suggest(name, strings.Fields(environmentNames), "use aligned, gathered, cases, array or a matrix such as pmatrix")
		p.fail(begin, hint, "unknown environment %q", name)
	}
	table := Table{Layout: e.layout, Style: e.style}
	align := p.preamble(begin, name, &table)
	begin.text = `\begin{` + name + "}"
	p.lines(&table, e.tagsLines)
	closer := `\end{` + name + "}"
	if end := p.next(); end.text == "" || end.text == "}" {
		p.failUnclosed(begin, closer)
	} else if end.text != `\end` {
		p.failStray(end)
	} else if ended := spell(p.rawArgument(end)); ended != name {
		p.fail(end, "write "+closer, `%s is closed by \end{%s}`, begin.text, ended)
	}
	if strings.HasPrefix(name, "eqnarray") {
		table.joinRelations()
	}
	table.addColumns(align)
	switch {
	case strings.HasPrefix(name, "equation") && len(table.Lines) == 1 && len(table.Columns) == 1:
		return table.Lines[0].Cells[0]
	case e.open != "" || e.close != "":
		return Fenced{e.open, e.close, table}
	}
	return table
}

// preamble reads what comes between \begin{name} and the first cell, and returns the columns' usual alignment.
func (p *parser) preamble(begin token, name string, table *Table) Align {
	if strings.HasSuffix(name, "ed") || name == "alignedat" || name == "array" {
		p.skipPosition()
	}
	switch {
	case strings.HasPrefix(name, "eqnarray"):
	case strings.HasSuffix(name, "array"):
		p.columns(begin, p.rawArgument(begin), table)
	case table.Layout == AlignedAtLayout:
		p.rawArgument(begin) // the number of pairs, which the lines themselves give
	case table.Layout == CasesLayout:
		return Left
	case strings.HasSuffix(name, "matrix*"):
		if option, present := p.rawOption(); present {
			if p.columns(begin, option, table); len(table.Columns) > 0 {
				return table.Columns[0].Align
			}
		}
	}
	return Centre
}

// skipPosition reads the [t], [b] or [c] that may touch \begin{aligned}. A table is always centred on its line.
func (p *parser) skipPosition() {
	opener, letter, closer := p.raw(), p.raw(), p.raw()
	if opener.text != "[" || !isOneOf(letter.text, "tbc") || closer.text != "]" {
		p.unread(opener, letter, closer)
	}
}

func (p *parser) columns(begin token, letters []token, table *Table) {
	var rule Rule
	depth := 0
	for _, t := range letters {
		// What @{…} puts between columns, and the width of p{…}, are left to the browser.
		if depth += map[string]int{"{": 1, "}": -1}[t.text]; depth > 0 {
			continue
		}
		switch t.text {
		case " ", "@", "}":
		case "p":
			table.Columns, rule = append(table.Columns, Column{Left, rule}), ""
		case "c", "l", "r":
			table.Columns = append(table.Columns, Column{Align(strings.Index("clr", t.text)), rule})
			rule = ""
		case "|", ":":
			rule = rule.and(t.text == ":")
		default:
			p.fail(t, `list the columns with l, c, r and |, as in \begin{array}{l|cc}`, "unknown kind of column %s", t.text)
		}
	}
	if len(table.Columns) > maxColumns {
		p.failTooWide(begin)
	}
	if table.RuleRight = rule; len(table.Columns) == 0 {
		p.fail(begin, `list them as in \begin{array}{l|cc}`, "the table has no columns")
	}
}

func (p *parser) failTooWide(at token) {
	p.fail(at, `check for a missing \\`, "the table has more than %d columns", maxColumns)
}

// and returns the rule that results from drawing one more in the same place.
func (r Rule) and(dashed bool) Rule {
	switch {
	case r != "":
		return DoubleRule
	case dashed:
		return DashedRule
	}
	return SolidRule
}

func (p *parser) lines(table *Table, tagsLines bool) {
	for more := true; more; {
		var line Line
		for t := p.peek(); t.text == `\hline` || t.text == `\hdashline`; t = p.peek() {
			line.RuleAbove = line.RuleAbove.and(p.next().text == `\hdashline`)
		}
		line.Cells = p.cells(table.Layout)
		if tagsLines {
			line.Tag = p.takeTag()
		}
		if more = p.accept(`\\`) || p.accept(`\cr`); more {
			line.GapBelow = p.lineGap()
		} else if len(line.Cells) == 1 && len(line.Cells[0]) == 0 && line.Tag == nil && len(table.Lines) > 0 {
			table.RuleBelow = line.RuleAbove
			return
		}
		table.Lines = append(table.Lines, line)
	}
}

func (p *parser) cells(layout Layout) []Row {
	cells := []Row{p.row()}
	for t := p.peek(); p.accept("&"); t = p.peek() {
		if len(cells) == maxColumns {
			p.failTooWide(t)
		}
		if layout.pairsColumns() && len(cells)%2 == 1 {
			// As in amsmath, an empty group gives the operator after & its left operand.
			p.unread(token{"{", t.offset}, token{"}", t.offset})
		}
		cells = append(cells, p.row())
	}
	return cells
}

// joinRelations makes two columns of eqnarray's three, which spaces its relations as in any other formula.
func (t *Table) joinRelations() {
	for i, line := range t.Lines {
		if len(line.Cells) > 2 {
			t.Lines[i].Cells = []Row{line.Cells[0], slices.Concat(line.Cells[1:]...)}
		}
	}
}

func (l Layout) pairsColumns() bool { return l == AlignedLayout || l == AlignedAtLayout }

// lineGap reads the [2pt] that may touch a \\.
func (p *parser) lineGap() float64 {
	t := p.raw()
	if t.text != "[" {
		p.unread(t)
		return 0
	}
	return p.length(t, spell(p.rawUntil(t, "]")))
}

// addColumns describes the columns that the lines use and the preamble did not list.
func (t *Table) addColumns(align Align) {
	widest := slices.MaxFunc(t.Lines, func(a, b Line) int { return len(a.Cells) - len(b.Cells) })
	for i := len(t.Columns); i < len(widest.Cells); i++ {
		if t.Layout.pairsColumns() {
			align = Right - Align(i%2)
		}
		t.Columns = append(t.Columns, Column{align, t.RuleRight})
		t.RuleRight = ""
	}
}

func (p *parser) substack(command token) Node {
	opener := p.peek()
	if !p.accept("{") {
		p.failNoArgument(command)
	}
	table := Table{Layout: SmallLayout, Style: ScriptStyle}
	p.lines(&table, false)
	p.expect(opener, "}")
	table.addColumns(Centre)
	return table
}
