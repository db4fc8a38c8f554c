package markdown

import (
	"bytes"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"

	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
)

var (
	markdownTag    = lazy.Regexp(`^\s*(?:<[^<>]+>\s*)*<\w+\s(?:[^<>]*\s)?markdown(?:=["']?(?:1|block|span)["']?)?(?:\s[^<>]*)?>\s*$`)
	emptyAnchor    = lazy.Regexp(`^\s*<div id=[^<>]+></div>\s*$`)
	tagHere        = lazy.Regexp(`^</?([A-Za-z][\w-]*)(?:[^<>"']|"[^"<]*"|'[^'<]*')*>`)
	verbatimTag    = lazy.Regexp(`^(?i:pre|code|kbd|samp|script|style|textarea|svg|math|title|option)$`)
	tagInFormula   = lazy.Regexp(`</|<br|/>`)
	markdownWanted = lazy.Regexp(`^<\w+\s(?:[^<>]*\s)?markdown\b[^<>]*>[^<]*[*\x60]`)
	markdownInHTML = lazy.Regexp(`^(?:\]\([^\s()]+\)|\*\*[^\s*][^*\n]*\*\*)`)
)

// markdownTagParser ends a block of HTML at a tag such as <div markdown>, or at an empty one that serves for links,
// so that the next line is read as Markdown.
type markdownTagParser struct{ parser.BlockParser }

func (p markdownTagParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	holdsMarkdown := bytes.Contains(line, []byte("markdown")) && markdownTag.Match(line)
	if isAnchor := !readingOf(pc).Guest && emptyAnchor.Match(line); !holdsMarkdown && !isAnchor {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

func (markdownTagParser) Continue(ast.Node, text.Reader, parser.Context) parser.State {
	return parser.Close
}

// A piece is part of a block of HTML that has formulas. If it has a child, that is the formula which it spells.
type piece struct {
	inline
	typed []byte
}

// write leaves as typed what turns out to be no TeX, since dollars in HTML may mean anything.
func (n *piece) write(w *Writer) {
	known := len(w.Problems)
	formula := w.Capture(func() { w.children(n) })
	if !n.HasChildren() || w.Problems[known:].Failed() {
		for _, problem := range w.Problems[known:] {
			problem.Warning = true
		}
		goldhtml.DefaultWriter.SecureWrite(w.out, n.typed)
		return
	}
	w.printf("%s", markup(formula))
}

func (f *Fragment) htmlOf(block *ast.HTMLBlock) (markup []byte) {
	for _, line := range htmlLines(block) {
		markup = append(markup, line.Value(f.Bytes)...)
	}
	return markup
}

func (w *Writer) htmlBlock(block *ast.HTMLBlock) {
	switch {
	case w.Safe:
		w.printf("<!-- raw HTML omitted -->\n")
	case block.HasChildren():
		w.children(block)
	default:
		goldhtml.DefaultWriter.SecureWrite(w.out, w.htmlOf(block))
	}
}

// findMathsInHTML cuts a block into pieces, if it has formulas outside its tags and its code.
func (r *reading) findMathsInHTML(block *ast.HTMLBlock) {
	markup, done := r.htmlOf(block), 0
	lines, lineStart := htmlLines(block), 0
	locate := func(at int) int { // for rising offsets
		for ; len(lines) > 1 && at >= lineStart+lines[0].Len(); lines = lines[1:] {
			lineStart += lines[0].Len()
		}
		return lines[0].Start + at - lineStart
	}
	verbatim := "" // the element that is being passed over
	for at := 0; at < len(markup); at++ {
		switch rest := markup[at:min(at+longestInline, len(markup))]; {
		case rest[0] == '<':
			if verbatim == "" && markdownWanted.Match(rest) {
				r.warnOfMarkdownInHTML(locate(at))
			}
			if tag := tagHere.FindSubmatch(markup[at:]); tag != nil {
				name, closes := strings.ToLower(string(tag[1])), rest[1] == '/'
				if at += len(tag[0]) - 1; closes && name == verbatim {
					verbatim = ""
				} else if !closes && verbatim == "" && verbatimTag.MatchString(name) {
					verbatim = name
				}
			}
		case verbatim != "":
		case bytes.HasPrefix(rest, []byte(`\$`)):
			at++
		case rest[0] == '$' || rest[0] == '\\':
			opening, length := mathsEnd(rest)
			if length <= 0 || tagInFormula.Match(rest[:length]) {
				continue
			}
			formula := &InlineMaths{Formula: Formula{Display: rest[1] == '$'}}
			source := html.UnescapeString(string(rest[opening : length-opening]))
			formula.lines = []input.Line{{Text: source, Pos: r.Locate(locate(at + opening))}}
			spelt := &piece{typed: rest[:length]}
			spelt.AppendChild(spelt, formula)
			block.AppendChild(block, &piece{typed: markup[done:at]})
			block.AppendChild(block, spelt)
			done, at = at+length, at+length-1
		case (rest[0] == ']' || rest[0] == '*') && markdownInHTML.Match(rest):
			r.warnOfMarkdownInHTML(locate(at))
		}
	}
	if done > 0 {
		block.AppendChild(block, &piece{typed: markup[done:]})
	}
}

func (r *reading) warnOfMarkdownInHTML(offset int) {
	r.unsupported(r.Locate(offset), "read Markdown that touches an HTML tag, so it is shown as typed", unreadHint)
}
