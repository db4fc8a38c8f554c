package tex

// Gaps, in eighteenths of an em (TeX's mu).
const (
	thin   = 3
	medium = 4
	thick  = 5
)

const (
	mu        = 1.0 / 18
	wordSpace = 0.3
)

func classOf(n Node) Class {
	switch n := n.(type) {
	case Atom:
		return n.Class
	case Classed:
		return n.Class
	case Scripts:
		return classOf(n.Base)
	case Coloured:
		return classOf(n.Body)
	case Fenced:
		if _, binomial := n.Body.(Atop); !binomial {
			return Inner
		}
	}
	return Ordinary
}

func isSpaceNode(n Node) bool {
	_, is := n.(Space)
	return is
}

// settleSigns makes each binary operator that lacks an operand ordinary, as in −x.
func settleSigns(row Row) Row {
	last, before := -1, Open
	for i, n := range row {
		if isSpaceNode(n) {
			continue
		}
		class := classOf(n)
		switch {
		case class == Binary && before != Ordinary && before != Close && before != Inner:
			row[i], class = ordinary(n), Ordinary
		case before == Binary && (class == Relation || class == Close || class == Punctuation):
			row[last] = ordinary(row[last])
		}
		last, before = i, class
	}
	if before == Binary {
		row[last] = ordinary(row[last])
	}
	return row
}

func ordinary(n Node) Node {
	switch n := n.(type) {
	case Atom:
		n.Class = Ordinary
		return n
	case Classed:
		n.Class = Ordinary
		return n
	case Scripts:
		n.Base = ordinary(n.Base)
		return n
	case Coloured:
		n.Body = ordinary(n.Body)
		return n
	}
	return n
}

// gap returns TeX's space between two neighbours, in mu. Scripts keep only the space around an operator.
func gap(left, right Class, style Style) int {
	switch {
	case right == Operator && (left == Ordinary || left == Operator || left == Close || left == Inner),
		left == Operator && right == Ordinary:
		return thin
	case style >= ScriptStyle, left == Open:
		return 0
	case left == Punctuation:
		return thin
	case left == Binary || right == Binary:
		return medium
	case right == Close, left == Relation && (right == Relation || right == Punctuation):
		return 0
	case left == Relation || right == Relation:
		return thick
	case left == Inner || right == Inner:
		return thin
	}
	return 0
}

// gaps returns the space before each node of a row, in mu, and a zero for the end.
func gaps(row Row, style Style) []int {
	before := make([]int, len(row)+1)
	left := Open
	for i, n := range row {
		if !isSpaceNode(n) {
			right := classOf(n)
			before[i], left = gap(left, right, style), right
		}
	}
	return before
}

// ofScripts returns the style of a script in s.
func (s Style) ofScripts() Style { return min(max(s+1, ScriptStyle), ScriptScriptStyle) }

// ofFraction returns the style of a numerator in s.
func (s Style) ofFraction() Style { return min(s+1, ScriptScriptStyle) }
