package private

import (
	"bytes"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/lazy"
)

// A Marker is markup that says that what it opens, or follows, is private.
type Marker struct {
	Kind
	Offset int
	Colons bool // it is meant for one of cleave's own ::: blocks
}

// The first group of each pattern is what OfOpening judges.
var (
	containerMarks = lazy.Regexp(`^(?:[ \t>]|[-+*] |\d+[.)] |\[\^[^\]]*\]: )*`)
	colonOpening   = lazy.Regexp(`^[:：]{2,}(.*)`)
	conditional    = lazy.Regexp(`[:. {](?:content-hidden|hidden|comment)(?:[ }]|$)|-(?:profile|meta)=`)
	lineOpenings   = []lazy.Pattern{
		lazy.Regexp(`^(?:\?\?\?|!!!|？？？|！！！|///+)\+?(.+)`), // MkDocs
		lazy.Regexp(`^===[+!]*(\pZ.*)`),                    // its tabs
		lazy.Regexp(`^\[!(.*)`),                            // GitHub's alerts and Obsidian's callouts
		lazy.Regexp(`^(:class:.*)`),                        // MyST
	}
	inlineOpenings = []lazy.Pattern{
		lazy.Regexp(`(\{ *(?::|class=|visibility=|\.[\pL]|#[\pL\d_-]+ +\.)[^{}\n]*\})`), // attribute lists
		lazy.Regexp(`\{\{[<%]([^{}]*)[>%]\}\}`),                                         // Hugo and Quarto
		lazy.Regexp(`\{%-?([^{}%]*)%\}`),                                                // Jekyll and Hexo
		lazy.Regexp(`\\begin\{(\w+)\*?\}`),                                              // LaTeX
	}
	// foreignComment matches those of CriticMarkup, kramdown, Jinja and Obsidian.
	foreignComment = lazy.Regexp(`(?m)\{>>|\{::comment\}|\{#-?\s[^{}]*\s-?#\}|(?:^|\s)%%(?:[^%\n]+%%(?:\s|$)|\n(?s:.*?)\n%%$)`)
	htmlTag        = lazy.Regexp(`<([A-Za-z][\w-]*)((?:(?:\n[ \t>]*|\s)(?:\n[ \t>]*[\w-]+=|[^<>"]|"[^"]*")*)?)>`)
	htmlSummary    = lazy.Regexp(`(?is)<summary\b[^<>]*>(.*?)</summary`)
	attribute      = lazy.Regexp(`([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s{},]*))`)
	bracedWords    = lazy.Regexp(`\{[^{}]*\}?`)
	firstWord      = lazy.Regexp(`^[\pL\d_-]*`)
	hiddenSlide    = lazy.Regexp(`\bvisibility=["']?hidden`)
	quotedWords    = lazy.Regexp(`"[^"]*"`)
)

// Markers finds every marker in Markdown, in order. The caller blanks its code first.
func Markers(text []byte) (found []Marker) {
	add := func(kind Kind, offset int, colons bool) {
		if kind != Public {
			found = append(found, Marker{kind, offset, colons})
		}
	}
	offset := 0
	for line := range bytes.Lines(text) {
		if containsAny(line, "::", "：", "???", "!!!", "？？？", "！！！", "///", "===", "[!", ":class:", "[//]") {
			indent := len(containerMarks.Find(line))
			kind, colons := ofLine(bytes.TrimSpace(line[indent:]))
			add(kind, offset+indent, colons)
		}
		offset += len(line)
	}
	for _, pattern := range inlineOpenings {
		for _, at := range pattern().FindAllSubmatchIndex(text, -1) {
			add(OfOpening(string(text[at[2]:at[3]])), at[0], false)
		}
	}
	if containsAny(text, "{>>", "{::", "#}", "%%") {
		for _, at := range foreignComment.FindAllIndex(text, -1) {
			add(Note, at[1]-1, false)
		}
	}
	for _, at := range htmlTag().FindAllSubmatchIndex(text, -1) {
		add(ofTag(string(text[at[2]:at[3]]), string(text[at[4]:at[5]])), at[0], false)
	}
	if bytes.Contains(text, []byte("</")) {
		for _, at := range htmlSummary().FindAllSubmatchIndex(text, -1) {
			add(OfTitle(string(text[at[2]:at[3]])), at[0], false)
		}
	}
	slices.SortStableFunc(found, func(a, b Marker) int { return a.Offset - b.Offset })
	return found
}

// containsAny spares most text the patterns, which are far slower.
func containsAny(text []byte, signs ...string) bool {
	return slices.ContainsFunc(signs, func(sign string) bool { return bytes.Contains(text, []byte(sign)) })
}

func ofLine(line []byte) (kind Kind, colons bool) {
	if match := colonOpening.FindSubmatch(line); match != nil {
		if conditional.Match(line) {
			return Solution, true
		}
		return OfOpening(string(match[1])), true
	}
	if bytes.HasPrefix(line, []byte("[//]: ")) { // a remark that follows text directly is shown as text
		return Note, false
	}
	for _, pattern := range lineOpenings {
		if match := pattern.FindSubmatch(line); match != nil {
			return OfOpening(strings.Replace(string(match[1]), ":class:", "", 1)), false
		}
	}
	return Public, false
}

// Links, headings and controls may be named for a solution without holding one.
var mereLabels = []string{"a", "h1", "h2", "h3", "h4", "h5", "h6", "input", "textarea", "button", "label", "link", "meta", "abbr", "form"}

func ofTag(name, attributes string) Kind {
	if slices.Contains(mereLabels, strings.ToLower(name)) {
		return Public
	}
	return max(OfName(name), ofAttributes(attributes))
}

func ofAttributes(text string) (kind Kind) {
	for _, match := range attribute.FindAllStringSubmatch(text, -1) {
		value := match[2] + match[3] + match[4]
		if match[1] == "when-profile" || match[1] == "when-meta" {
			kind = max(kind, OfName(value))
		}
		kind = max(kind, OfAttribute(match[1], value))
	}
	return kind
}

// OfOpening judges what follows the marks that open a block: a name, then a title, with attributes anywhere.
func OfOpening(text string) Kind {
	if hiddenSlide.MatchString(text) {
		return Note
	}
	kind := ofAttributes(text)
	text = attribute.ReplaceAllString(text, " ")
	for _, braced := range bracedWords().FindAllString(text, -1) {
		for word := range strings.FieldsFuncSeq(braced, func(r rune) bool { return strings.ContainsRune("{}:,. \t", r) }) {
			if id, isID := strings.CutPrefix(word, "#"); isID {
				kind = max(kind, OfID(id))
			} else if word == "hidden" || word == "content-hidden" {
				kind = Note
			} else {
				kind = max(kind, OfName(word))
			}
		}
	}
	text = strings.TrimSpace(bracedWords.ReplaceAllString(text, " "))
	name := firstWord.FindString(text)
	switch rest := text[len(name):]; {
	case strings.HasPrefix(text, "/"), slices.Contains([]string{"ref", "relref", "link", "param", "unless"}, name):
		return Public // a shortcode that closes, that leads elsewhere, or that is for students
	case name == "comment":
		return Note
	case name == "if":
		return max(kind, OfID(rest[strings.LastIndex(rest, ".")+1:]))
	default:
		return max(kind, OfName(name), OfTitle(rest), OfTitle(quotedWords.FindString(rest)))
	}
}

var (
	cellOption   = lazy.Regexp(`(?m)^[ \t>]*(?:#\| *|:)(tags|class|code-summary|solution|answer): *(.*)`)
	markedInCode = lazy.Regexp(`(?:#|//|--|%|/\*) *(?:BEGIN|START)[ _-]SOLUTION\b`)
)

// OfCode judges a listing by the options of its cell, and by the comments that notebooks' graders look for.
func OfCode(code string) (kind Kind) {
	if strings.Contains(code, "SOLUTION") && markedInCode.MatchString(code) {
		kind = Solution
	}
	if start := strings.TrimLeft(code, " \t>"); strings.HasPrefix(start, "#|") || strings.HasPrefix(start, ":") {
		for _, match := range cellOption.FindAllStringSubmatch(code, -1) {
			kind = max(kind, OfAttribute(match[1], match[2]))
		}
	}
	return kind
}
