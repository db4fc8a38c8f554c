package markdown

import (
	"bytes"
	"reflect"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A span is a range of a fragment's source.
type span struct{ start, end int }

func (s span) trimmed(source []byte) span {
	words := source[s.start:s.end]
	start := s.end - len(bytes.TrimLeft(words, " \t"))
	return span{start, max(start, s.start+len(bytes.TrimRight(words, " \t\n")))}
}

func (s span) holds(offset int) bool { return s.start <= offset && offset < s.end }

// spanOfLines returns the text of a paragraph or a heading.
func spanOfLines(node ast.Node, source []byte) span {
	lines := node.Lines()
	if lines.Len() == 0 {
		return span{node.Pos(), node.Pos()}
	}
	return span{lines.At(0).Start, lines.At(lines.Len() - 1).Stop}.trimmed(source)
}

// A place is where a node was written.
type place struct {
	span
	closing int    // where a block's closing fence starts, or an image's closing bracket is
	label   *label // that ends a heading or follows an image
}

// places are what goldmark's tree forgets and a rewriting needs. A plain build keeps none, so the
// methods that parsing calls do nothing on nil.
type places struct {
	of      map[ast.Node]*place
	labels  []*label
	hidden  []span        // private blocks, and comments that are blocks
	parting map[span]bool // the comments that keep a list from running on into the next block
}

var placingParser = sync.OnceValue(func() parser.Parser {
	return newPageParser(func(parsers []util.PrioritizedValue) []util.PrioritizedValue {
		for i, p := range parsers {
			switch reflect.TypeOf(p.Value) {
			case reflect.TypeOf(parser.NewFencedCodeBlockParser()), reflect.TypeFor[footnoteParser](),
				reflect.TypeFor[displayMathsParser](), reflect.TypeFor[divisionParser]():
				parsers[i].Value = placedBlocks{p.Value.(parser.BlockParser)}
			case reflect.TypeOf(parser.NewLinkParser()):
				parsers[i].Value = placedImages{p.Value.(linkParser)}
			}
		}
		return parsers
	})
})

type placedBlocks struct{ parser.BlockParser }

func (p placedBlocks) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, line := reader.PeekLine()
	node, state := p.BlockParser.Open(parent, reader, pc)
	if r := readingOf(pc); node != nil {
		r.places.of[node] = &place{span: span{line.Start, line.Stop}.trimmed(r.source)}
	}
	return node, state
}

func (p placedBlocks) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	_, before := reader.PeekLine()
	state := p.BlockParser.Continue(node, reader, pc)
	r, taken := readingOf(pc), span{before.Start, before.Stop}
	if _, after := reader.Position(); state&parser.Continue == 0 {
		taken.end = after.Start
	}
	if taken = taken.trimmed(r.source); taken.start < taken.end {
		r.places.of[node].closing, r.places.of[node].end = taken.start, taken.end
	}
	return state
}

func (p placedBlocks) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	r := readingOf(pc)
	at := r.places.of[node]
	for last := node.LastChild(); last != nil; last = last.LastChild() {
		if ast.IsParagraph(last) { // whose lazy lines no container sees
			at.end = max(at.end, spanOfLines(last, r.source).end)
		}
	}
	if p.BlockParser.Close(node, reader, pc); node.Parent() == nil {
		r.places.hide(at.span)
	}
}

type linkParser interface {
	parser.InlineParser
	parser.CloseBlocker
}

type placedImages struct{ linkParser }

func (p placedImages) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	_, bracket := reader.Position()
	node := p.linkParser.Parse(parent, reader, pc)
	if image, ok := node.(*ast.Image); ok {
		_, end := reader.Position()
		readingOf(pc).places.of[image] = &place{span: span{image.Pos(), end.Start}, closing: bracket.Start}
	}
	return node
}

// survey notes headings and labels before restructuring takes them apart.
func (p *places) survey(f *fragment) {
	if p == nil {
		return
	}
	walk(f.root, func(node ast.Node) {
		switch n := node.(type) {
		case *ast.Heading, *ast.Paragraph:
			p.of[n] = &place{span: spanOfLines(n, f.source)}
		case *label:
			p.labels = append(p.labels, n)
			if image, ok := n.PreviousSibling().(*ast.Image); ok {
				p.of[image].label = n
			} else if n.Parent().Kind() == ast.KindHeading && n.NextSibling() == nil {
				p.of[n.Parent()].label = n
			}
		}
	})
}

func (p *places) move(from, to ast.Node) {
	if p != nil {
		p.of[to] = p.of[from]
	}
}

func (p *places) hide(secret span) {
	if p != nil {
		p.hidden = append(p.hidden, secret)
	}
}

func (p *places) hideComment(comment span, above, below ast.Node) {
	if p == nil {
		return
	}
	p.hide(comment)
	if above != nil && below != nil && above.Kind() == ast.KindList {
		p.parting[comment] = below.Kind() == ast.KindList || below.Kind() == ast.KindCodeBlock
	}
}

// withSpaceBefore widens a range over the spaces before it, unless they are its line's indentation.
func (f *fragment) withSpaceBefore(s span) span {
	if start := len(bytes.TrimRight(f.source[:s.start], " \t")); start > 0 && f.source[start-1] != '\n' {
		s.start = start
	}
	return s
}
