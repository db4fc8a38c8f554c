package markdown

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extension "github.com/yuin/goldmark/extension/ast"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
)

// This file warns of what another publisher would read, but cleave shows as typed.

const doesNot = "cleave does not "

// unsupported warns of something that only another publisher does.
func unsupported(pos diag.Pos, what, hint string) *diag.Diagnostic {
	return pos.Warnf("%s", doesNot+what).Hintf("%s", hint)
}

func (r *reading) unsupported(pos diag.Pos, what, hint string) {
	r.problems.Add(unsupported(pos, what, hint))
}

// onceEach keeps the first warning of each unsupported thing, or none if the page goes to another publisher.
func onceEach(problems diag.List, isGuest bool) diag.List {
	seen := map[string]bool{}
	return slices.DeleteFunc(problems, func(problem *diag.Diagnostic) bool {
		if !problem.Warning || !strings.HasPrefix(problem.Message, doesNot) {
			return false
		}
		isRepeat := seen[problem.Message]
		seen[problem.Message] = true
		return isRepeat || isGuest
	})
}

// A spelling is sought in each line of prose that has its sign, which is quicker to find.
type spelling struct {
	sign       string
	pattern    lazy.Pattern
	what, hint string
}

const inlineNotes, inlineNotesHint = "footnotes such as ^[this one]", "write [^1], and its text below as [^1]: …"

var foreignSpellings = []spelling{
	{"{", lazy.Regexp(`\{(?:\{[<%]|%-?|!) *\w`), "shortcodes or template tags", "write out what each stands for"},
	{"]{", lazy.Regexp(`\]\{(?:[.#]\pL|[a-z-]+=")[^{}\n]*\}`), "spans such as [text]{.class}", `write <span class="…">`},
	{" :", lazy.Regexp(`(?:^|\s):[a-z][a-z_]+:(?:[\s.,!]|$)`), "the names of emoji", "type the character itself"},
	{"///", lazy.Regexp(`^///+ *\w`), "/// blocks", "write !!! or ::: instead"},
	{"*[", lazy.Regexp(`^\*\[[^\]\n]+\]:`), "abbreviations", `write <abbr title="…"> where one is used`},
	{"^[", lazy.Regexp(`\^\[[^\]]* [^\]]*\]`), inlineNotes, inlineNotesHint},
	{"^", lazy.Regexp(`\w\^\w+\^(?:\W|$)|\^\^\w[^^\n]*\^\^`), "x^2^ or ^^text^^", "write a formula, <sup> or <ins>"},
	{"~", lazy.Regexp(`[A-Za-z]~\w+~(?:[^~]|$)`), "subscripts such as H~2~O", "write a formula or <sub>"},
	{"{", lazy.Regexp(`\{(?:\+\+.+\+\+|--.+--|~~.+~~)\}`), "tracked changes such as {++this++}", "accept or reject each"},
	{":", lazy.Regexp(`^:[ \t]+\S`), "definition lists, or captions above tables", "use a list; put a caption below its table"},
	{"+-", lazy.Regexp(`^\+-{3,}[+-]*\+\s*$`), "grid tables", "write a table with | between its cells"},
	{"[!", lazy.Regexp(`^\[![A-Za-z]+\]`), "alerts with a title or of other types", `write !!! tip "Title"`},
	{"##", lazy.Regexp(`^#{2,6}\pL`), "headings with no space after the #", "add the space"},
	{" ", lazy.Regexp(`^(?:(?:!!!|\?\?\?\+?) ?\w+|===) +["']`), "boxes or tabs in this form",
		`end the line with a title in "double quotes", and put a blank line above it`},
}

// pandocSpellings would be plain text in any file but Quarto's.
var pandocSpellings = []spelling{
	{" ", lazy.Regexp(`^(?:\(@\w*\)|#\.|\(?[ai]\)|[ai]\.) +\S`), "lists such as (a) or #.", "number the items as 1."},
	{"| ", lazy.Regexp(`^\| [^|]*$`), "line blocks", "end each line with a backslash"},
	{"\\", lazy.Regexp(`\\[a-z]{3,}\b`), "LaTeX's commands outside formulas", "write Markdown, or put $ around a formula"},
	{"^[", lazy.Regexp(`\^\[[^\] ]+\]`), inlineNotes, inlineNotesHint},
	{"{=", lazy.Regexp("`\\{=\\w+\\}"), "raw code such as `<b>`{=html}", "write HTML without backticks"},
}

var (
	bareEnvironment = lazy.Regexp(`^\\(?:begin\{\w+\*?\}|(?:re)?newcommand|DeclareMathOperator)`)
	inlineCell      = lazy.Regexp(`^(?:r|\{\w+\}) \S`)
	inlineLanguage  = lazy.Regexp(`^#![a-z][\w+]* \S`)
	annotationMark  = lazy.Regexp(`(?m)(?:#|//|--) *(?:\(\d+\)!|<\d+>) *$`)
	simpleTableRule = lazy.Regexp(`^-{3,}(?: +-{3,})+ *\n`)
)

// checkRawText warns of values, maths and other publishers' markup in places where they stay as typed.
func (r *reading) checkRawText() {
	prose := r.bareProse()
	Walk(r.Root, func(node ast.Node) {
		switch n := node.(type) {
		case *ast.Heading, *extension.TableCell:
			r.checkSpellings(n, prose)
		case *ast.Paragraph, *ast.TextBlock:
			r.checkSpellings(n, prose)
			if at := SpanOfLines(n, r.Bytes); at.Start < at.End && bareEnvironment.Match(r.Bytes[at.Start:at.End]) {
				r.problems.Add(r.Locate(at.Start).Warnf("this TeX is outside maths, so it is shown as typed").
					Hintf("put a line of $$ before and after it"))
			}
		case *ast.HTMLBlock:
			r.checkValuesInHTML(n)
		case *ast.ThematicBreak:
			if r.isQuarto && n.Pos() >= 0 && simpleTableRule.Match(r.Bytes[n.Pos():]) {
				r.unsupported(r.Locate(n.Pos()), "read tables without bars, so their rows are shown as text", "put | between the cells")
			}
		case *ast.CodeSpan:
			r.checkInlineCode(n)
		case *ast.FencedCodeBlock:
			if list, ok := n.NextSibling().(*ast.List); ok && list.IsOrdered() && annotationMark.Match(n.Lines().Value(r.Bytes)) {
				r.unsupported(r.Locate(n.Pos()), "attach annotations to code, so their marks are shown as typed", "write each as (1)")
			}
		case *ast.CodeBlock:
			if tag, ok := n.PreviousSibling().(*ast.HTMLBlock); ok && markdownTag.Match(r.htmlOf(tag)) {
				r.unsupported(r.Locate(SpanOfLines(n, r.Bytes).Start), "read indented Markdown inside HTML, so it is shown as code",
					"remove the indentation, or put code in a fence")
			}
		}
	})
}

func (r *reading) checkInlineCode(span *ast.CodeSpan) {
	switch code, ok := span.FirstChild().(*ast.Text); {
	case !ok:
	case r.isQuarto && inlineCell.Match(code.Segment.Value(r.Bytes)):
		r.unsupported(r.Locate(code.Segment.Start), "run inline code such as `r 1 + 1`, so it is shown as typed", "type its result")
	case inlineLanguage.Match(code.Segment.Value(r.Bytes)):
		r.unsupported(r.Locate(code.Segment.Start), "colour inline code, so `#!python` is shown as typed", "remove the language")
	}
}

func (r *reading) checkValuesInHTML(block *ast.HTMLBlock) {
	for _, line := range htmlLines(block) {
		if at := ValuePattern.FindIndex(r.Bytes[line.Start:line.Stop]); at != nil {
			r.problems.Add(r.Locate(line.Start + at[0]).Warnf("this value is inside HTML, so it is shown as typed").
				Hintf("put a blank line after the opening tag"))
			return
		}
	}
}

// bareProse returns the source without its comments, and with only the first character of each formula, label and piece of code.
func (r *reading) bareProse() []byte {
	prose := bytes.Clone(r.Bytes)
	blank(prose, slices.Concat(r.understood, r.codeSpans())...)
	Walk(r.Root, func(node ast.Node) {
		switch n := node.(type) {
		case *InlineMaths:
			blank(prose, Span{n.Start + 1, n.End})
		case *Label:
			blank(prose, Span{n.Start + 1, n.End})
		}
	})
	return prose
}

func (r *reading) checkSpellings(block ast.Node, prose []byte) {
	spellings := foreignSpellings
	if r.isQuarto {
		spellings = slices.Concat(spellings, pandocSpellings)
	}
	for i, segment := range block.Lines().Sliced(0, block.Lines().Len()) {
		start, line := segment.Start, prose[segment.Start:segment.Stop]
		isAlert := block.Parent().Kind() == ast.KindBlockquote && alertMarker.Match(line)
		if i == 0 && (isAlert || isTableCaption(block, r.Bytes)) { // whose first mark is read
			start, line = start+1, line[1:]
		}
		for _, s := range spellings {
			if !bytes.Contains(line, []byte(s.sign)) {
				continue
			}
			if at := s.pattern.FindIndex(line); at != nil && !bytes.HasSuffix(line[:at[0]], []byte(`\`)) {
				r.unsupported(r.Locate(start+at[0]), "read "+s.what+", so they are shown as typed", s.hint)
			}
		}
	}
}
