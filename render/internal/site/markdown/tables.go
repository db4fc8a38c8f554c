package markdown

import (
	"bytes"
	"slices"

	"github.com/yuin/goldmark/ast"
	extension "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// tables lets a cell hold a formula with bare vertical bars. goldmark cuts rows in a copy of the
// source where those bars are masked; the cells then point into the real one.
type tables struct{ parser.ParagraphTransformer }

// mostPadded keeps a wide header over short rows from making cells out of all proportion to the text.
const mostPadded = 100_000

type maskedReader struct {
	text.Reader
	source []byte
}

func (r maskedReader) Source() []byte { return r.source }

func (t tables) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	r, lines := readingOf(pc), paragraph.Lines().Sliced(0, paragraph.Lines().Len())
	ruler := slices.IndexFunc(lines, func(line text.Segment) bool {
		row := line.Value(r.Bytes)
		return bytes.ContainsRune(row, '-') && len(bytes.Trim(row, " \t\n:|-")) == 0
	})
	if ruler < 0 {
		return
	}
	if r.masked == nil {
		r.masked = bytes.Clone(r.Bytes)
	}
	columns := cellCount(lines[ruler].Value(r.Bytes))
	for i, line := range lines {
		row := r.masked[line.Start:line.Stop]
		if maskBars(row, columns); i <= ruler || ruler == 0 {
			continue
		}
		if cellCount(row) > columns && bytes.ContainsRune(lines[ruler].Value(r.Bytes), '|') {
			r.problems.Add(r.Locate(line.Start).Errorf("this row has more than the table's %d cells, and the rest would be lost", columns).
				Hintf(`write \| for a bar within a cell, or add a column to the header`))
		}
		if r.padded += max(columns-cellCount(row), 0); r.padded > mostPadded {
			r.problems.Add(r.Locate(line.Start).Errorf("short rows leave out more cells than the limit of %d", mostPadded).
				Hintf("give each row all its cells"))
			return
		}
	}
	t.ParagraphTransformer.Transform(paragraph, maskedReader{reader, r.masked}, pc)
}

// barsInCode takes the backslash off each \| in a cell's code. goldmark's own transformer does so
// in quadratic time.
type barsInCode struct{}

func (barsInCode) Transform(document *ast.Document, reader text.Reader, _ parser.Context) {
	Walk(document, func(cell ast.Node) {
		if cell.Kind() != extension.KindTableCell {
			return
		}
		Walk(cell, func(node ast.Node) {
			code, ok := node.(*ast.Text)
			for ok && node.Parent().Kind() == ast.KindCodeSpan {
				length := bytes.Index(code.Segment.Value(reader.Source()), []byte(`\|`))
				if length < 0 {
					return
				}
				at := code.Segment.Start + length
				node.Parent().InsertBefore(node.Parent(), node, ast.NewRawTextSegment(code.Segment.WithStop(at)))
				code.Segment = code.Segment.WithStart(at + 1)
			}
		})
	})
}

func cellCount(row []byte) int {
	row = bytes.TrimSuffix(bytes.TrimPrefix(bytes.TrimSpace(row), []byte("|")), []byte("|"))
	return bytes.Count(row, []byte("|")) - bytes.Count(row, []byte(`\|`)) + 1
}

// maskBars hides the bars in formulas while the row has too many cells, so that |5$|6$| is
// still two prices.
func maskBars(row []byte, columns int) {
	excess := cellCount(row) - columns
	for i := 0; i < len(row) && excess > 0; i++ {
		if _, length := mathsEnd(row[i:]); length > 0 {
			for j := i; j < i+length; j++ {
				if row[j] == '|' && row[j-1] != '\\' {
					row[j] = 'I'
					excess--
				}
			}
			i += length - 1
		} else if row[i] == '\\' {
			i++
		}
	}
}
