package rewrite

import (
	"bytes"
	"html"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/site/markdown"
)

var htmlComment = lazy.Regexp(`(?s)<!--.*?-->`)

// mention tells the host of a file that the page uses, and returns the address that it is to have.
func (r *rewriter) mention(node ast.Node, destination []byte, isImage bool) string {
	typed := string(util.URLEscape(destination, true))
	address, err := r.Host.Link(typed, isImage)
	if err != nil {
		r.Problems.AddAt(r.Locate(node.Pos()), err)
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
	start := cap(r.Bytes) - cap(destination)
	if moved && between(0, len(r.Bytes)).Holds(start) && &r.Bytes[start] == &destination[0] {
		r.replace(between(start, start+len(destination)), address)
	}
}

// mentionTheRest deals with the addresses of link definitions, raw HTML and shortcodes. It passes
// over code and comments, and over what the sorted edits replace.
func (r *rewriter) mentionTheRest() {
	markup := bytes.Clone(r.Bytes)
	blank := func(s markdown.Span) { copy(markup[s.Start:s.End], bytes.Repeat([]byte(" "), s.End-s.Start)) }
	for _, e := range r.edits {
		blank(between(e.Start, e.End))
	}
	markdown.Walk(r.Root, func(node ast.Node) {
		switch n := node.(type) {
		case *ast.LinkReferenceDefinition:
			r.readdress(n.Destination)
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			if n.Lines().Len() > 0 {
				blank(markdown.SpanOfLines(n, r.Bytes))
			}
		case *markdown.CodeNode:
			blank(r.Places.Of[n].Span)
		case *ast.Text:
			if n.Parent().Kind() == ast.KindCodeSpan {
				blank(between(n.Segment.Start, n.Segment.Stop))
			}
		}
	})
	for _, at := range htmlComment().FindAllIndex(markup, -1) {
		blank(between(at[0], at[1]))
	}
	for _, typed := range markdown.RawAddresses(string(markup)) {
		address, err := r.Host.Link(typed.Text, false)
		if r.Problems.AddAt(r.Locate(typed.Start), err); address != typed.Text {
			r.replace(between(typed.Start, typed.End), html.EscapeString(address))
		}
	}
}
