package markdown

import (
	"bytes"
	"slices"

	"github.com/yuin/goldmark/ast"
	extension "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// goldmark keeps footnotes in a linked list, which it searches for each mark and then sorts by
// insertion. These wrappers arrange the list so that neither takes quadratic time.

type footnotesByLabel map[string]*extension.Footnote

type footnoteIndexer struct{ parser.BlockParser }

func (p footnoteIndexer) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	p.BlockParser.Close(node, reader, pc)
	r, note := readingOf(pc), node.(*extension.Footnote)
	if r.footnotes == nil {
		r.footnotes = footnotesByLabel{}
	}
	if r.footnoteList = note.Parent(); r.footnotes[string(note.Ref)] == nil {
		r.footnotes[string(note.Ref)] = note
	}
}

// footnoteFinder moves the note that a mark names to the front.
type footnoteFinder struct{ parser.InlineParser }

func (p footnoteFinder) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	const longestLabel = 1000
	r := readingOf(pc)
	line, _ := reader.PeekLine()
	if rest, marked := bytes.CutPrefix(bytes.TrimPrefix(line, []byte("!")), []byte("[^")); marked {
		label, _, _ := bytes.Cut(rest[:min(len(rest), longestLabel)], []byte("]"))
		switch note := r.footnotes[string(label)]; {
		case note == nil && !bytes.HasSuffix(label, []byte(`\`)):
			return nil
		case note != nil && r.footnoteList.FirstChild() != ast.Node(note):
			r.footnoteList.InsertBefore(r.footnoteList, r.footnoteList.FirstChild(), note)
		}
	}
	return p.InlineParser.Parse(parent, reader, pc)
}

// footnoteSorter puts the notes in falling order, so that each is inserted at the front.
type footnoteSorter struct{ parser.ASTTransformer }

func (t footnoteSorter) Transform(document *ast.Document, reader text.Reader, pc parser.Context) {
	if list := readingOf(pc).footnoteList; list != nil {
		var notes []*extension.Footnote
		for note := list.FirstChild(); note != nil; note = note.NextSibling() {
			notes = append(notes, note.(*extension.Footnote))
		}
		slices.SortStableFunc(notes, func(a, b *extension.Footnote) int { return b.Index - a.Index })
		list.RemoveChildren(list)
		for _, note := range notes {
			list.AppendChild(list, note)
		}
	}
	t.ASTTransformer.Transform(document, reader, pc)
}
