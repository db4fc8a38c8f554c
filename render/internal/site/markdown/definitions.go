package markdown

import (
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/cleave/cleave/render/internal/lazy"
)

var plainDefinition = lazy.Regexp(`^\[[\pL\d][^\[\]\\]{0,200}\]: *[^\s<()\\]+(?: +"[^"\\]*")? *\n$`)

// definitions hands a long run of link definitions to goldmark in batches, since it copies the
// rest of the paragraph for each.
type definitions struct{ parser.ParagraphTransformer }

func (t definitions) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	const batchLines = 100
	isOther := func(line text.Segment) bool { return !plainDefinition.Match(line.Value(reader.Source())) }
	// The line after a batch is looked at too, since it could be the last definition's title.
	for lines := paragraph.Lines(); lines.Len() > batchLines && !slices.ContainsFunc(lines.Sliced(0, batchLines+1), isOther); {
		batch := ast.NewParagraph()
		batch.Lines().AppendAll(lines.Sliced(0, batchLines))
		batch.SetBlankPreviousLines(paragraph.HasBlankPreviousLines())
		paragraph.SetBlankPreviousLines(false)
		paragraph.Parent().InsertBefore(paragraph.Parent(), paragraph, batch)
		t.ParagraphTransformer.Transform(batch, reader, pc)
		lines.SetSliced(batchLines, lines.Len())
	}
	t.ParagraphTransformer.Transform(paragraph, reader, pc)
}
