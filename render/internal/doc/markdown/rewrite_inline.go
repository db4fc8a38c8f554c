package markdown

import (
	"bytes"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// inlineHTML returns what a node writes, for use among Markdown.
func (r *rewriter) inlineHTML(node selfWriting) string {
	written := shield(r.capture(func() { node.write(r.writer) }))
	if strings.Contains(written, "<math") || strings.HasPrefix(written, "<span") {
		return `<span class="cleave">` + written + "</span>"
	}
	return written
}

// words puts text in the place of an inline node, so that it joins with neither neighbour.
func (r *rewriter) words(old span, text string) {
	following := r.source[old.end:min(old.end+2, len(r.source))]
	with := escape(text, string(following))
	if before := r.source[bytes.LastIndexByte(r.source[:old.start], '\n')+1 : old.start]; len(bytes.Trim(before, " \t>-+*.)0123456789")) == 0 {
		with = notABlock(with, string(following))
	}
	r.replace(old, with)
}

func (r *rewriter) quotedValue(n *quotedValue) {
	switch value := r.value(n.quote); {
	case !value.Typeset || r.inAlt:
		r.words(n.span, value.Prose)
	case r.HTML:
		r.replace(n.span, r.inlineHTML(n))
	default:
		r.replace(n.span, "$"+partBraces(value.TeX)+"$")
	}
}

func (r *rewriter) references(n *references) {
	if r.inLink || r.inAlt {
		r.words(n.span, r.plainOf(n))
		return
	}
	if r.HTML {
		r.replace(n.span, r.inlineHTML(n))
		return
	}
	links := make([]string, len(n.items))
	for i, ref := range n.items {
		words, address := r.resolve(ref)
		links[i] = "[" + words + "](" + address + ")"
	}
	old, with := n.span, strings.Join(links, r.word(", "))
	if before := r.source[:old.start]; bytes.HasSuffix(before, []byte("!")) && !bytes.HasSuffix(before, []byte(`\!`)) { // or it would be an image
		old.start, with = old.start-1, `\!`+with
	}
	r.replace(old, with)
}

// anchor returns Markdown that an id leads to.
func (r *rewriter) anchor(id, content string) string {
	switch {
	case id == "":
		return content
	case r.Pandoc:
		return "[" + content + "]{#" + id + "}"
	}
	return `<a id="` + html.EscapeString(id) + `"></a>` + content
}

func (r *rewriter) hyperlink(n *ast.Link) {
	if r.mention(n, n.Destination, false); n.Reference == nil {
		r.readdress(n.Destination)
	}
	outer := r.inLink
	r.inLink = true
	r.visitChildren(n)
	r.inLink = outer
}

func (r *rewriter) inlineImage(n *ast.Image) {
	if at := r.places.of[n]; at != nil && at.label != nil {
		if r.kept[at.label] = r.Pandoc; r.HTML && !r.inAlt {
			r.replace(at.span, r.capture(func() { r.image(n, "") }))
			return
		}
	}
	if r.mention(n, n.Destination, true); n.Reference == nil {
		r.readdress(n.Destination)
	}
	outer := r.inAlt
	r.inAlt = true
	r.visitChildren(n)
	r.inAlt = outer
}

// keepTagsAsText escapes the HTML in a caption or a title, where it is only text.
func (r *rewriter) keepTagsAsText(n *ast.Text) {
	if n.IsRaw() || len(r.body.source) > 0 && &r.source[0] == &r.body.source[0] {
		return
	}
	for i := n.Segment.Start; i < n.Segment.Stop; i++ {
		if r.source[i] == '<' && (i == 0 || r.source[i-1] != '\\') {
			r.replace(span{i, i + 1}, "&lt;")
		}
	}
}
