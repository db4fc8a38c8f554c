package rewrite

import (
	"bytes"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/site/markdown"
)

// inlineHTML returns what a node writes, for use among Markdown.
func (r *rewriter) inlineHTML(node ast.Node) string {
	written := shield(r.Capture(func() { r.WriteNode(node) }))
	if strings.Contains(written, "<math") || strings.HasPrefix(written, "<span") {
		return `<span class="cleave">` + written + "</span>"
	}
	return written
}

// words puts text in the place of an inline node, so that it joins with neither neighbour.
func (r *rewriter) words(old markdown.Span, text string) {
	following := r.Bytes[old.End:min(old.End+2, len(r.Bytes))]
	with := escape(text, string(following))
	before := r.Bytes[bytes.LastIndexByte(r.Bytes[:old.Start], '\n')+1 : old.Start]
	if len(bytes.Trim(before, " \t>-+*.)0123456789")) == 0 {
		with = notABlock(with, string(following))
	}
	r.replace(old, with)
}

func (r *rewriter) quotedValue(n *markdown.QuotedValue) {
	switch value := r.ValueOf(n.Quote); {
	case !value.Typeset || r.inAlt:
		r.words(n.Span, value.Prose)
	case r.HTML:
		r.replace(n.Span, r.inlineHTML(n))
	default:
		r.replace(n.Span, r.delimited(partBraces(value.TeX), false))
	}
}

func (r *rewriter) references(n *markdown.References) {
	if r.InLink || r.inAlt {
		r.words(n.Span, r.PlainOf(n))
		return
	}
	if r.HTML {
		r.replace(n.Span, r.inlineHTML(n))
		return
	}
	links := make([]string, len(n.Items))
	for i, ref := range n.Items {
		words, address := r.Resolve(ref)
		if links[i] = words; address != "" {
			links[i] = "[" + escape(words, "") + "](" + address + ")" // a \tag may hold anything
		} else if len(links) == 1 {
			return
		}
	}
	old, with := n.Span, strings.Join(links, r.Word(", "))
	before := r.Bytes[:old.Start]
	if bytes.HasSuffix(before, []byte("!")) && !bytes.HasSuffix(before, []byte(`\!`)) { // or it would be an image
		old.Start, with = old.Start-1, `\!`+with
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
	outer := r.InLink
	r.InLink = true
	r.visitChildren(n)
	r.InLink = outer
}

func (r *rewriter) inlineImage(n *ast.Image) {
	if at := r.Places.Of[n]; at != nil && at.Label != nil {
		if r.kept[at.Label] = r.Pandoc; r.HTML && !r.inAlt {
			r.replace(at.Span, r.Capture(func() { r.WriteImage(n, "") }))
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
	if n.IsRaw() || len(r.Body.Bytes) > 0 && &r.Bytes[0] == &r.Body.Bytes[0] {
		return
	}
	for i := n.Segment.Start; i < n.Segment.Stop; i++ {
		if r.Bytes[i] == '<' && (i == 0 || r.Bytes[i-1] != '\\') {
			r.replace(between(i, i+1), "&lt;")
		}
	}
}

// keepEscapes writes as entities the marks before which MkDocs or Jekyll would show the backslash.
func (r *rewriter) keepEscapes(n *ast.Text) {
	for i := n.Segment.Start + 1; i < n.Segment.Stop && r.FewEscapes && !n.IsRaw(); i++ {
		if r.Bytes[i-1] != '\\' {
			continue
		}
		if strings.IndexByte(`"$%&',/:;<=?@^~`, r.Bytes[i]) >= 0 {
			r.replace(between(i-1, i+1), entity(r.Bytes[i]))
		}
		i++
	}
}

var inTemplate = lazy.Regexp(`\{[{%][^}]*$`)

// keepBarsAsText escapes the bars in prose, but for those before a template's filters.
func (r *rewriter) keepBarsAsText(n *ast.Text) {
	for i := n.Segment.Start; i < n.Segment.Stop && r.BarsMakeTables && !n.IsRaw(); i++ {
		const longestTag = 200
		before := r.Bytes[max(i-longestTag, 0):i]
		if r.Bytes[i] == '|' && !bytes.HasSuffix(before, []byte(`\`)) && !inTemplate.Match(before) {
			r.replace(between(i, i+1), entity('|'))
		}
	}
}
