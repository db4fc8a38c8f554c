package rewrite

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extension "github.com/yuin/goldmark/extension/ast"

	"github.com/cleave/cleave/render/internal/site/markdown"
)

// A definition is that of a footnote or a link.
type definition struct {
	markdown.Span
	name   string
	unused bool // as far as parsing can tell
}

// secrets returns the hidden blocks, and the footnotes and link definitions that only private text uses.
func (r *rewriter) secrets() []markdown.Span {
	hidden := slices.Clone(r.Places.Hidden)
	var definitions []definition
	var exercises []markdown.Span // a note that one of these cites and that is unused belongs to an answer
	for node, at := range r.Places.Of {
		switch n := node.(type) {
		case *markdown.FigureNode:
			exercises = append(exercises, at.Span)
		case *extension.Footnote:
			if n.Index < 0 && r.mayHoldPrivate(at.Span) {
				hidden = append(hidden, at.Span)
			} else {
				definitions = append(definitions, definition{at.Span, "^" + string(n.Ref), n.Index < 0})
			}
		}
	}
	markdown.Walk(r.Root, func(node ast.Node) {
		if link, ok := node.(*ast.LinkReferenceDefinition); ok {
			definitions = append(definitions, definition{Span: markdown.SpanOfLines(link, r.Bytes), name: string(link.Label)})
		}
	})
	if len(definitions) == 0 {
		return hidden
	}
	mentions := bracketed(r.Bytes)
	for found := true; found; {
		before := len(hidden)
		definitions = slices.DeleteFunc(definitions, func(d definition) bool {
			var secretly, openly bool
			for _, at := range mentions[strings.ToLower(d.name)] {
				inAnswer := d.unused && within(exercises, at)
				if inAnswer || within(hidden, at) || within(r.Comments, at) {
					secretly = true
				} else if !d.Holds(at) && !d.unused {
					openly = true
				}
			}
			if secretly && !openly {
				hidden = append(hidden, d.Span)
			}
			return secretly && !openly
		})
		found = len(hidden) > before
	}
	return hidden
}

// mayHoldPrivate judges a footnote that nothing cites, and whose blocks are therefore not rewritten.
func (r *rewriter) mayHoldPrivate(note markdown.Span) bool {
	isInNote := func(figure markdown.Span) bool { return note.Holds(figure.Start) }
	return slices.ContainsFunc(r.Places.Figures, isInNote) || markdown.HoldsPrivate(r.Bytes[note.Start:note.End])
}

func within(ranges []markdown.Span, offset int) bool {
	return slices.ContainsFunc(ranges, func(s markdown.Span) bool { return s.Holds(offset) })
}

// bracketed returns the offsets of each text, in lower case, that stands between square brackets.
func bracketed(source []byte) map[string][]int {
	found, opening := map[string][]int{}, -1
	for i, c := range source {
		if c == '[' {
			opening = i
		} else if c == ']' && opening >= 0 {
			name := strings.ToLower(string(source[opening+1 : i]))
			found[name], opening = append(found[name], opening), -1
		}
	}
	return found
}
