package private

import (
	"strings"

	"golang.org/x/net/html"

	"github.com/cleave/cleave/render/internal/lazy"
)

// An instruction is a comment that a publisher or a formatter obeys. None has room for an author's words.
var instruction = lazy.Regexp(`^<!--\s*(?i:|more|truncate|(?:no)?toc|tocstop|/toc|page-?break|pause|end_slide|` +
	`prettier-ignore(?:-start|-end)?|ANCHOR(?:_END)?: *[\w-]+|markdownlint-[a-z-]+(?: +MD\d+)*|vale (?:on|off)|` +
	`\.(?:slide|element):(?: +(?:class|data-[a-z-]+)="[\w #./-]*")+)\s*-->$`)

// IsInstruction reports whether a comment is a publisher's own marker, such as <!--more-->.
func IsInstruction(comment string) bool {
	return instruction.MatchString(comment) && ofAttributes(comment) == Public && !strings.Contains(comment, "data-notes")
}

// Comments returns the ranges of the comments in HTML that are not instructions, as a browser reads
// them. The last may be open, and then runs to the end.
func Comments(markup string) (ranges [][2]int, open bool) {
	if !strings.Contains(markup, "<!--") {
		return nil, false
	}
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for start, kind := 0, tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		raw := string(tokens.Raw())
		name, _ := tokens.TagName()
		switch tag := string(name); {
		case strings.HasPrefix(raw, "<!--") && kind == html.CommentToken && !IsInstruction(raw):
			ranges, open = append(ranges, [2]int{start, start + len(raw)}), !strings.HasSuffix(raw, "-->")
		case kind == html.StartTagToken && tag != "script" && tag != "style" && tag != "textarea":
			tokens.NextIsNotRawText() // a comment in <noscript> or <iframe> is still meant as one
		}
		start += len(raw)
	}
	return ranges, open
}

var comment = lazy.Regexp(`(?s)[ \t]*<!--.*?(?:-->|$)`)

// WithoutComments is for plain text, such as a description, in which no comment is code or an instruction.
func WithoutComments(text string) string {
	if !strings.Contains(text, "<!--") {
		return text
	}
	return strings.TrimSpace(comment.ReplaceAllString(text, ""))
}
