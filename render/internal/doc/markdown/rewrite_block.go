package markdown

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// opening starts the element that the style sheet for other publishers is confined to.
func (r *rewriter) opening() string {
	if r.Chinese {
		return `<div class="cleave" lang="zh">`
	}
	return `<div class="cleave">`
}

func (r *rewriter) blockHTML(write func(*writer)) string {
	return onOneLine(r.capture(func() { write(r.writer) }))
}

// whole replaces a block by its HTML, or else by Markdown.
func (r *rewriter) whole(node ast.Node, markdown func() string) {
	if at := r.places.of[node].span; r.HTML {
		r.replaceBlock(at, r.opening()+r.blockHTML(node.(selfWriting).write)+"</div>")
	} else {
		r.replaceBlock(at, markdown())
	}
}

// heading names the id of a heading whose words change, so that links to it still work.
func (r *rewriter) heading(n *heading) {
	at, before := r.places.of[n], len(r.edits)
	r.visitChildren(n)
	changed, lead := len(r.edits) > before || n.target.Number != "", ""
	if n.target.Number != "" {
		lead = n.target.Number + " "
	}
	switch {
	case r.HeadingIDs && at.label != nil && (r.Pandoc || !n.plain) && (n.target.Label != "" || !changed):
		r.kept[at.label] = true
	case !changed && n.target.Label == "" || !n.HasChildren():
	case r.HeadingIDs:
		r.replace(span{at.end, at.end}, " {#"+n.id+"}")
	default:
		lead = r.anchor(n.id, lead)
	}
	if lead != "" && n.HasChildren() {
		r.replace(span{at.start, at.start}, lead)
	}
}

func (r *rewriter) includedCode(n *codeNode) {
	switch at := r.places.of[n].span; {
	case !n.included:
	case r.HTML: // the publisher highlights it
		r.replaceBlock(at, onOneLine(`<pre><code class="language-`+html.EscapeString(n.language)+`">`+html.EscapeString(n.code)+"</code></pre>"))
	default:
		r.replaceBlock(at, fenced(n.language, n.code))
	}
}

// captionLine returns a target's name in bold and then its words, which are Markdown.
func (r *rewriter) captionLine(target *Target, words string) string {
	name := r.caption(target, nil).Name
	if name == "" {
		return notABlock(words, "")
	}
	if target.Letter == "" {
		name += r.word("after a name")
	}
	return joinSome(" ", "**"+name+"**", words)
}

// shown returns an image that an id leads to. Its source is what follows the alt text.
func (r *rewriter) shown(id, alt, source, width string) string {
	image := "![" + escape(alt, "") + "]" + source
	if !r.Pandoc {
		return r.anchor(id, image)
	}
	if width != "" {
		image += "{width=" + width + "}"
	}
	if id == "" { // an image alone in its paragraph would take its alt text for a caption
		return "[" + image + "]{.picture}"
	}
	return r.anchor(id, image)
}

func (r *rewriter) imageFigure(n *imageFigure) string {
	image := n.FirstChild().(*ast.Image)
	address := r.mention(image, image.Destination, true)
	at, width := r.places.of[image], ""
	if at.label != nil {
		width = at.label.values["width"]
	}
	source := strings.ReplaceAll(string(r.source[at.closing+1:at.end]), "\n", " ")
	if len(source) <= len("[]") { // the alt text, which may change, named a definition
		source = "[" + string(r.source[at.start+len("!["):at.closing]) + "]"
	} else if image.Reference == nil {
		source = strings.Replace(source, string(image.Destination), address, 1)
	}
	return paragraphs(
		r.shown(n.target.Label, cmp.Or(n.alt, r.plain(image, r.plainOf)), source, width),
		r.captionLine(&n.target, r.markdownOf(r.at(image), span{at.start + len("!["), at.closing})))
}

func (r *rewriter) tableCaption(n *tableFigure) {
	if n.caption == nil {
		return
	}
	at := spanOfLines(n.caption.root, r.source)
	if r.HTML {
		r.replaceBlock(at, r.opening()+`<figure class="cv-table-caption"`+string(idAttribute(n.target.Label))+">"+onOneLine(r.caption(&n.target, n.caption).Markup())+"</figure></div>")
		return
	}
	words := span{at.start + len(captionMarker.Find(r.source[at.start:at.end])), at.end}
	for _, given := range r.places.labels {
		if given.end == at.end {
			words.end = max(words.start, r.withSpaceBefore(given.span).start)
		}
	}
	r.replaceBlock(at, r.anchor(n.target.Label, r.captionLine(&n.target, r.markdownOf(n.caption, words))))
}

// division rewrites the fences of a ::: block, and leaves what is between them where it is.
func (r *rewriter) division(n *division) {
	at := r.places.of[n]
	switch {
	case at == nil || n.foreign || n.class == "" && r.Pandoc: // an alert, or a block that the publisher reads
		r.visitChildren(n)
		return
	case n.class == "algorithm" || n.class == "figure" && r.HTML:
		r.whole(n, func() string {
			opening, closing := r.fences(n)
			return paragraphs(opening, r.pseudocodeList(n.steps), closing)
		})
		return
	}
	first := span{at.start, lineEnd(string(r.source[at.start:at.end]), 0) + at.start}
	if n.title != nil && n.title.root.Kind() == ast.KindHeading {
		first.end = r.endOfHeading(n.title.root)
	}
	var opening, closing string
	if r.HTML {
		opening, closing = r.opening()+r.blockHTML(n.writeOpening), r.blockHTML(n.writeClosing)+"</div>"
	} else {
		opening, closing = r.fences(n)
	}
	r.replaceBlock(first, opening)
	r.within(n.class == "solution", func() { r.visitChildren(n) })
	if n.caption != nil {
		r.replaceBlock(spanOfLines(n.caption.root, r.source), r.captionLine(&n.target, r.line(n.caption)))
	} else if n.class == "figure" {
		closing = paragraphs(r.captionLine(&n.target, ""), closing)
	}
	r.replaceBlock(span{at.closing, at.end}, closing)
}

func (r *rewriter) endOfHeading(h ast.Node) int {
	text, words := r.Text[len(r.Text)-len(r.source):], spanOfLines(h, r.source)
	end := lineEnd(text, words.end)
	if !strings.Contains(text[lineStart(text, words.start):words.start], "#") && words.start < words.end && end < len(text) {
		return lineEnd(text, end+1) // it is underlined
	}
	return end
}

// fences returns the Markdown that stands for a ::: block's first and last lines.
func (r *rewriter) fences(n *division) (opening, closing string) {
	var title string
	switch kind, isCallout := strings.CutPrefix(n.class, "callout-"); {
	case n.class == "" || n.class == "figure":
	case isCallout:
		title = "**" + cmp.Or(r.line(n.title), r.word(kind)) + "**"
	default:
		if title = r.line(n.title); title != "" {
			title = r.word("(") + title + r.word(")")
		}
		title = joinSome(" ", "**"+n.name(r.writer)+"**", title, r.worth(n.marks))
	}
	if n.class == "proof" {
		closing = "∎"
	}
	switch {
	case r.Pandoc:
		attributes := "." + n.class
		if n.target.Label != "" {
			attributes = "#" + n.target.Label + " " + attributes
		}
		return paragraphs("::: {"+attributes+"}", title), paragraphs(closing, ":::")
	case title != "" && r.Box != "":
		return paragraphs(r.Box, r.anchor(n.target.Label, title)), paragraphs(closing, "</blockquote>")
	}
	return r.anchor(n.target.Label, title), closing
}

func (r *rewriter) pseudocodeList(steps []pseudocodeLine) string {
	indents, lines := indentsOf(steps), make([]string, len(steps))
	for i, step := range steps {
		lines[i] = fmt.Sprintf("%d. %s%s", i+1, strings.Repeat("&emsp;&ensp;", slices.Index(indents, step.indent)), notABlock(r.line(step.words), ""))
	}
	return strings.Join(lines, "\n")
}
