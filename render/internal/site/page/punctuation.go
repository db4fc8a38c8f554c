package page

import (
	"strings"
	"unicode/utf8"
)

// holdPunctuation ties each inline formula to a mark that follows it. Browsers may break a line
// after any formula, which would leave the comma or full stop to start the next.
func holdPunctuation(markup string) string {
	const opening, closing = "<math", "</math>"
	var b strings.Builder
	for {
		before, after, found := strings.Cut(markup, closing)
		if !found {
			return b.String() + markup
		}
		start := strings.LastIndex(before, opening)
		mark, size := utf8.DecodeRuneInString(after)
		if start < 0 || !strings.ContainsRune(",.;:?!)，。；：？！、）", mark) {
			b.WriteString(before + closing)
			markup = after
			continue
		}
		held := after[:size]
		if strings.HasPrefix(before[start:], `<math class="tex-wrap">`) { // see math.css
			held = `<span class="held">` + held + "</span>"
		}
		b.WriteString(before[:start] + `<span class="whole">` + before[start:] + closing + held + "</span>")
		markup = after[size:]
	}
}
