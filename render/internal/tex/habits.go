package tex

import (
	"html"
	"strings"

	"github.com/cleave/cleave/render/internal/lazy"
)

// Where Markdown is read before TeX, authors double their backslashes and write entities.
var (
	loneBackslash  = lazy.Regexp(`(?:^|[^\\])(?:\\\\)*\\(?:[^\\]|$)`)
	doubledCommand = lazy.Regexp(`\\\\[A-Za-z]{2,}`)
	doubledSign    = lazy.Regexp(`\\(\\[{}|,;:!#%_])|(\\\\)`) // the second choice keeps \\\, a new line and a space
	// Outside an environment, nobody starts a line with a comma or half of a norm, or ends the last one before a comment.
	unlikelyLineBreak = lazy.Regexp(`(?:^|[^\\])\\\\(?:[,;:!_]|\|[^|]*\\\\\||%.*\s*$)`)
	characterEntity   = lazy.Regexp(`&(?:lt|gt|amp|#\d+);`)
)

// readings returns the ways to read a formula, the likeliest first. A later one counts only if those before it are faulty.
func readings(source string) []string {
	if !strings.Contains(source, `\\`) && !strings.Contains(source, "&") {
		return []string{source}
	}
	source = characterEntity.ReplaceAllStringFunc(source, html.UnescapeString)
	if !loneBackslash.MatchString(source) {
		for _, doubled := range doubledCommand.FindAllStringSubmatch(source, -1) {
			if (&parser{words: builtIn()}).knows(doubled[0][1:]) { // as a new line and some letters, it would be nonsense
				return []string{strings.ReplaceAll(source, `\\`, `\`)}
			}
		}
	}
	unescaped := doubledSign.ReplaceAllString(source, "$1$2")
	if !strings.Contains(source, `\begin`) && unlikelyLineBreak.MatchString(source) {
		return []string{unescaped, source}
	}
	return []string{source, unescaped}
}

// AsMeant returns a formula without the escapes that were there for Markdown's sake.
func AsMeant(source string, macros Macros) string {
	_, p := parse(source, macros)
	return p.source
}
