package tex

import (
	"cmp"
	"slices"
	"strings"
)

const maxDepth = 100

type parser struct {
	scanner
	scope
	tagging
	words    *vocabulary
	macros   Macros
	local    map[string]macro // defined in this formula
	global   []string         // the names of those that \gdef or \global defined
	expanded int
	depth    int
}

// A scope holds what lasts until the end of a group.
type scope struct {
	alphabet alphabet
	fenced   bool // directly between \left and \right
}

// A splice is what a command returns when its nodes join the row around it. It never reaches a tree.
type splice []Node

func (splice) node() {}

// Parse reads a formula, without its dollar signs. Any error is an *Error.
func Parse(source string, macros Macros) (Row, error) {
	formula, p := parse(source, macros)
	if err := cmp.Or(p.unfilled, p.err); err != nil {
		return nil, err
	}
	if p.tag != nil {
		formula = append(formula, Tag{p.tag})
	}
	return formula, nil
}

// parse returns the first sound reading, or else the parser that failed on the likeliest.
func parse(source string, macros Macros) (formula Row, first *parser) {
	for _, reading := range readings(source) {
		p := &parser{scanner: scanner{source: reading}, words: builtIn(), macros: macros, depth: -1}
		formula = p.formula()
		if t := p.next(); t.text != "" {
			p.failStray(t)
		}
		if p.err == nil {
			return formula, p
		}
		first = cmp.Or(first, p)
	}
	return nil, first
}

// formula reads a row, or several that \\ separates.
func (p *parser) formula() Row {
	lines := []Line{{Cells: []Row{p.row()}}}
	for p.accept(`\\`) || p.accept(`\cr`) {
		lines[len(lines)-1].GapBelow = p.lineGap()
		if row := p.row(); len(row) > 0 {
			lines = append(lines, Line{Cells: []Row{row}})
		}
	}
	if len(lines) == 1 {
		return lines[0].Cells[0]
	}
	return Row{Table{Layout: GatheredLayout, Columns: []Column{{}}, Lines: lines}}
}

// row reads up to the token that ends the group, cell or formula, and leaves that token unread.
func (p *parser) row() Row {
	return p.rowIn(scope{alphabet: p.alphabet})
}

func (p *parser) rowIn(inner scope) Row {
	outer := p.scope
	p.scope = inner
	row := p.fractionOrSequence()
	p.scope = outer
	return settleSigns(row)
}

func (p *parser) fractionOrSequence() Row {
	row := p.sequence()
	if t := p.peek(); isInfix(t.text) {
		p.next()
		if t.text == `\above` && p.skip(t) == (Space{}) {
			t.text = `\atop`
		}
		row = Row{infix(t.text, single(settleSigns(row)), single(settleSigns(p.sequence())))}
		if again := p.peek(); isInfix(again.text) {
			p.fail(again, "add braces to show which comes first", "%s follows %s in the same group", again.text, t.text)
		}
	}
	return row
}

func (p *parser) sequence() Row {
	p.descend()
	defer p.ascend()
	row := Row{}
	for t := p.peek(); !endsRow(t.text); t = p.peek() {
		var base Node = Row{}
		if !startsScript(t.text) {
			base = p.nucleus(p.next(), true)
		}
		if nodes, spliced := base.(splice); spliced {
			if row = append(row, nodes...); len(nodes) == 0 || !startsScript(p.peek().text) {
				continue
			}
			base, row = row[len(row)-1], row[:len(row)-1]
		}
		row = append(row, p.scripts(base))
	}
	return row
}

func endsRow(text string) bool {
	switch text {
	case "", "}", "&", "$", `\\`, `\cr`, `\end`, `\right`, `\)`:
		return true
	}
	return isInfix(text)
}

func isInfix(text string) bool {
	return slices.Contains([]string{`\over`, `\above`, `\atop`, `\choose`, `\brace`, `\brack`}, text)
}

func infix(command string, top, bottom Node) Node {
	switch command {
	case `\over`, `\above`:
		return Fraction{Numerator: top, Denominator: bottom}
	case `\choose`:
		return Fenced{"(", ")", Atop{top, bottom}}
	case `\brace`:
		return Fenced{"{", "}", Atop{top, bottom}}
	case `\brack`:
		return Fenced{"[", "]", Atop{top, bottom}}
	}
	return Atop{top, bottom}
}

func (p *parser) descend() {
	if p.depth++; p.depth > maxDepth {
		p.fail(p.raw(), "split it into smaller formulas", "the formula is nested more than %d deep", maxDepth)
	}
}

func (p *parser) ascend() { p.depth-- }

// nucleus reads the node that starts at t, without its scripts. If greedy, it takes a whole number or word.
func (p *parser) nucleus(t token, greedy bool) Node {
	if t.text == "{" {
		return p.group(t)
	}
	if !t.isCommand() {
		return p.character(t, greedy)
	}
	t.text = strings.TrimSuffix(t.text, builtInMark)
	if atom, found := p.words.symbols[t.text]; found {
		return p.symbol(atom)
	}
	if read, found := p.words.commands[t.text]; found {
		return read(p, t)
	}
	if letters := namedInText(t.text[1:]); letters != "" {
		return Text{Text: letters}
	}
	p.failUnknown(t)
	return Row{}
}

func (p *parser) group(opener token) Row {
	row := p.row()
	p.expect(opener, "}")
	return row
}

// expect reads the token that closes opener.
func (p *parser) expect(opener token, closer string) token {
	t := p.next()
	switch t.text {
	case closer:
	case "", "}", `\end`, `\right`:
		p.failUnclosed(opener, closer)
	default:
		p.failStray(t)
	}
	return t
}

// argument reads a group or a single token. A group of one node is returned as that node.
func (p *parser) argument(command token) Node { return single(p.argumentRow(command)) }

func (p *parser) argumentRow(command token) Row {
	t := p.peek()
	if endsRow(t.text) || startsScript(t.text) {
		p.failNoArgument(command)
		return Row{}
	}
	if p.next(); t.text == "{" {
		return p.group(t)
	}
	p.descend()
	defer p.ascend()
	n, _ := bare(p.nucleus(t, false))
	if nodes, spliced := n.(splice); spliced {
		return settleSigns(Row(nodes))
	}
	return settleSigns(Row{n})
}

// option reads the maths in the square brackets that come next, or returns nil.
func (p *parser) option(command token) Node {
	tokens, _ := p.rawOption()
	if len(tokens) == 0 {
		return nil
	}
	p.unread(token{"}", command.offset})
	p.unread(tokens...)
	return single(p.group(command))
}

func single(row Row) Node {
	if len(row) == 1 {
		return row[0]
	}
	return row
}

// peek returns the next token that is not a space, and leaves it unread.
func (p *parser) peek() token {
	t := p.next()
	for t.text == " " {
		t = p.next()
	}
	p.unread(t)
	return t
}

func (p *parser) accept(text string) bool {
	t := p.rawSkippingSpace()
	if t.text != text {
		p.unread(t)
	}
	return t.text == text
}

func (s *scanner) failStray(t token) {
	switch t.text {
	case "&":
		s.fail(t, `put the lines inside \begin{aligned}…\end{aligned}, or write \& for the sign`, "& is outside a table's row")
	case `\\`, `\cr`:
		s.fail(t, `use \substack{…} or \begin{gathered}…\end{gathered}`, "%s cannot break a line inside a group", t.text)
	case `\right`:
		s.fail(t, `open it with \left. if no delimiter should show`, `\right has no \left`)
	case `\end`:
		s.fail(t, "", `\end has no \begin`)
	case "}":
		s.fail(t, `remove it, or write \} for the sign`, "} has no matching {")
	case "$", "#":
		s.fail(t, `write \`+t.text+" for the sign", "unexpected %s in a formula", t.text)
	default:
		s.fail(t, "", "unexpected %s in a formula", t.text)
	}
}

func (p *parser) knows(name string) bool {
	_, isMacro := p.macro(name)
	_, isSymbol := p.words.symbols[name]
	return isMacro || isSymbol || p.words.commands[name] != nil
}
