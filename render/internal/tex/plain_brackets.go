package tex

import (
	"strings"
	"unicode"
)

// touches reports whether row[i] is a factor that a fraction beside it would run into.
func touches(row Row, i int) bool {
	if i < 0 || i >= len(row) {
		return false
	}
	switch n := row[i].(type) {
	case Space, Tag:
		return false
	case Row:
		return len(n) > 0
	case Atom:
		if n.Text == "−" || n.Text == "+" {
			return false
		}
	}
	class := classOf(row[i])
	return class == Ordinary || class == Operator || class == Inner
}

func isFraction(n Node) bool {
	switch n := undressed(n).(type) {
	case Row:
		return len(n) == 1 && isFraction(n[0])
	case Fraction:
		return true
	}
	return false
}

// operand returns n in brackets unless it reads as one thing. With products set, so does "2n".
func operand(n Node, style Style, products bool) string {
	if isUnit(n, products) {
		return plain(n, style)
	}
	return "(" + plain(n, style) + ")"
}

func isUnit(n Node, products bool) bool {
	switch n := undressed(n).(type) {
	case Fraction:
		return false
	case Text:
		return !strings.Contains(n.Text, " ")
	case Enclosed:
		return isUnit(n.Body, products)
	case Accent:
		return !n.isBrace() || isUnit(n.Body, products)
	case Row:
		return isUnitRow(n, products)
	}
	return true
}

// isUnitRow counts the factors outside brackets; f(n) and n! are one each.
func isUnitRow(row Row, products bool) bool {
	factors, depth := 0, 0
	for i, n := range row {
		switch class := classOf(n); {
		case class == Open:
			if depth++; depth == 1 && (i != 1 || !isLetterNode(row[0])) {
				factors++
			}
		case class == Close:
			depth = max(0, depth-1)
		case depth > 0:
		case class != Ordinary && class != Inner && len(row) > 1 || !isUnit(n, products):
			return false
		default:
			factors++
		}
	}
	return depth == 0 && (products || factors <= 1)
}

func isLetterNode(n Node) bool {
	atom, ok := n.(Atom)
	return ok && unicode.IsLetter(firstRune(atom.Text))
}
