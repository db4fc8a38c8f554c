package tex

// longestUnbroken is how many nodes of a row are always kept on one line.
const longestUnbroken = 12

func isLong(row Row) bool { return len(row) > longestUnbroken }

// A breakRule reports whether a line may end between two neighbours.
type breakRule func(left, right Node) bool

// breaksAfter is the custom in prose, where an operator ends the line.
func breaksAfter(left, _ Node) bool {
	class := classOf(left)
	return class == Relation || class == Binary || class == Punctuation
}

// breaksBefore is the custom in a display, where an operator starts the next line.
func breaksBefore(left, right Node) bool {
	if space, is := left.(Space); is && space.Em >= 1 {
		return true
	}
	class := classOf(right)
	return class == Relation || class == Binary || classOf(left) == Punctuation && !isSpaceNode(right)
}

// breakable writes a long row of a display as one element.
func (w *writer) breakable(row Row, style Style) {
	w.put(`<mrow class="tex-wrap">`)
	w.pieces(row, style, breaksBefore)
	w.put("</mrow>")
}

// pieces writes a row as several, between which math.css lets it wrap. It keeps short brackets whole.
func (w *writer) pieces(row Row, style Style, mayBreak breakRule) {
	w.put("<mrow>")
	before := gaps(row, style)
	start, brackets := 0, 0
	for i := 1; i < len(row); i++ {
		switch classOf(row[i-1]) {
		case Open:
			brackets++
		case Close:
			brackets--
		}
		spaced := before[i] > 0 || isSpaceNode(row[i-1])
		inShortBrackets := brackets > 0 && i-start <= longestUnbroken
		if spaced && !inShortBrackets && mayBreak(row[i-1], row[i]) {
			w.spaced(row[start:i], before[start:i+1], style)
			w.put("</mrow><mrow>")
			start, before[i] = i, 0
		}
	}
	w.spaced(row[start:], before[start:], style)
	w.put("</mrow>")
}
