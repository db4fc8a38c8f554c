package expand

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/lazy"
)

var (
	jekyllFrontMatter = lazy.Regexp(`\A---[ \t]*\r?\n(?s:.*?\n)??(?:---|\.\.\.)[ \t]*(?:\r?\n|\z)`)
	// liquidMark matches a raw block, a tag, an output with its first word, or else just what would open one.
	liquidMark = lazy.Regexp(`(?s:\{%-?\s*raw\s*-?%\}.*?\{%-?\s*endraw\s*-?%\})|\{%-?\s+[a-z_]+\b(?s:.*?)%\}|` +
		`\{\{-?\s*([A-Za-z_]\w*[.[]?|"[^"\n]*"\s*\||'[^'\n]*'\s*\|)[^{}\n]*\}\}|\{[{%]`)
	liquidVariable = lazy.Regexp(`\{%-?\s*(?:assign|capture|for|tablerow)\s+(\w+)`)
	// jekyllObjects are of use only by their fields. A bare {{page}} would print the whole page.
	jekyllObjects = []string{"site", "page", "layout", "include", "paginator", "jekyll", "theme", "forloop"}
)

// forJekyll gives a page the front matter without which Jekyll only copies it, and keeps Liquid from eating
// braces that are not meant for it: those that are no tag, and name none of Jekyll's variables or the page's own.
func forJekyll(page string) string {
	page = strings.TrimPrefix(page, byteOrderMark)
	head := jekyllFrontMatter.FindString(page)
	body := page[len(head):]
	if head == "" {
		head = "---\n---\n"
	}
	var own []string
	for _, match := range liquidVariable.FindAllStringSubmatch(body, -1) {
		own = append(own, match[1])
	}
	return head + liquidMark.ReplaceAllStringFunc(body, func(mark string) string {
		word := liquidMark.FindStringSubmatch(mark)[1]
		name := strings.TrimRight(word, ".[")
		isVariable := slices.Contains(own, name) || name != word && slices.Contains(jekyllObjects, name)
		if isTag := mark[1] == '%' && len(mark) > 2; isTag || isVariable || strings.HasSuffix(word, "|") {
			return mark
		}
		return `{{ "` + mark[:2] + `" }}` + mark[2:]
	})
}
