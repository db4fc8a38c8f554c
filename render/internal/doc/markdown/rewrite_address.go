package markdown

import (
	"bytes"
	"html"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"github.com/cleave/cleave/render/internal/lazy"
)

var htmlComment = lazy.Regexp(`(?s)<!--.*?-->`)

// mention tells the host of a file that the page uses, and returns the address that it is to have.
func (r *rewriter) mention(node ast.Node, destination []byte, isImage bool) string {
	typed := string(util.URLEscape(destination, true))
	address, err := r.host.Link(typed, isImage)
	if err != nil {
		r.problems.AddAt(r.locate(node.Pos()), err)
	}
	if address == typed {
		return string(destination)
	}
	r.moved[string(destination)] = address
	return address
}

// readdress replaces a destination that has moved. goldmark keeps no position for one, but it is a
// slice of the source.
func (r *rewriter) readdress(destination []byte) {
	address, moved := r.moved[string(destination)]
	if start := cap(r.source) - cap(destination); moved && start >= 0 && start < len(r.source) && &r.source[start] == &destination[0] {
		r.replace(span{start, start + len(destination)}, address)
	}
}

// mentionTheRest deals with the addresses of link definitions, raw HTML and shortcodes. It passes
// over code and comments, and over what the sorted edits replace.
func (r *rewriter) mentionTheRest() {
	markup := bytes.Clone(r.source)
	blank := func(s span) { copy(markup[s.start:s.end], bytes.Repeat([]byte(" "), s.end-s.start)) }
	for _, e := range r.edits {
		blank(span{e.Start, e.End})
	}
	walk(r.root, func(node ast.Node) {
		switch n := node.(type) {
		case *ast.LinkReferenceDefinition:
			r.readdress(n.Destination)
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			if n.Lines().Len() > 0 {
				blank(spanOfLines(n, r.source))
			}
		case *codeNode:
			blank(r.places.of[n].span)
		case *ast.Text:
			if n.Parent().Kind() == ast.KindCodeSpan {
				blank(span{n.Segment.Start, n.Segment.Stop})
			}
		}
	})
	for _, at := range htmlComment().FindAllIndex(markup, -1) {
		blank(span{at[0], at[1]})
	}
	for _, typed := range RawAddresses(string(markup)) {
		address, err := r.host.Link(typed.Text, false)
		if r.problems.AddAt(r.locate(typed.Start), err); address != typed.Text {
			r.replace(span{typed.Start, typed.End}, html.EscapeString(address))
		}
	}
}
