package markdown

import (
	"bufio"
	"bytes"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	goldhtml "github.com/yuin/goldmark/renderer/html"
)

// PlainText returns the text below a node, asking ours for that of anything but prose.
func (f *Fragment) PlainText(root ast.Node, ours func(ast.Node) string) string {
	var b strings.Builder
	Walk(root, func(node ast.Node) {
		switch n := node.(type) {
		case *ast.Text:
			if value := n.Segment.Value(f.Bytes); n.IsRaw() {
				b.Write(value)
			} else {
				b.WriteString(unescape(value))
			}
			if n.SoftLineBreak() || n.HardLineBreak() {
				b.WriteByte(' ')
			}
		case *ast.String:
			b.Write(n.Value)
		case *ast.AutoLink:
			b.Write(n.Label(f.Bytes))
		default:
			b.WriteString(ours(node))
		}
	})
	return b.String()
}

// unescape resolves backslashes and entities exactly as goldmark does when it writes HTML.
func unescape(source []byte) string {
	if !bytes.ContainsAny(source, `\&`) {
		return string(source)
	}
	var escaped strings.Builder
	out := bufio.NewWriterSize(&escaped, 64)
	goldhtml.DefaultWriter.Write(out, source)
	_ = out.Flush() // writing to memory cannot fail
	return html.UnescapeString(escaped.String())
}
