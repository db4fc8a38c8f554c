package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// RightToLeftWord returns the first word that Set would draw backwards and unjoined, or "". A letter alone is drawn correctly.
func RightToLeftWord(s string) string {
	endsWord := func(r rune) bool {
		return r < utf8.RuneSelf || !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Hebrew)
	}
	isRightToLeft := func(r rune) bool { return unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Nko) } // those that the fonts have
	for word := range strings.FieldsFuncSeq(s, endsWord) {
		if utf8.RuneCountInString(word) > 1 && strings.ContainsFunc(word, isRightToLeft) {
			return word
		}
	}
	return ""
}
