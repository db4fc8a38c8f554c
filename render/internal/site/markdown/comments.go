package markdown

import (
	"bytes"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/cleave/cleave/render/internal/site/markdown/private"
)

var commentOpening = []byte("<!--")

// A Comment stands for one within a line of prose, and writes nothing.
type Comment struct{ inline }

func (*Comment) write(*Writer) {}

// commentParser comes before goldmark's parser of raw HTML, and also serves captions, which have none.
type commentParser struct{}

func (commentParser) Trigger() []byte { return []byte{'<'} }

func (commentParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, here := reader.PeekLine()
	if !bytes.HasPrefix(line, commentOpening) {
		return nil
	}
	r := readingOf(pc)
	rest := r.Bytes[here.Start:max(here.Stop, SpanOfLines(parent, r.Bytes).End)]
	length := bytes.Index(rest[len("<!"):], []byte("-->")) + len("<!-->") // in <!--> the two share their hyphens
	if length < len("<!-->") {
		r.unclosedComment(here.Start)
		length = len(rest)
	}
	whole := Span{here.Start, here.Start + length}
	if r.understood = append(r.understood, whole); private.IsInstruction(string(rest[:length])) {
		return nil
	}
	for line, at := reader.PeekLine(); line != nil && at.Start < whole.End; line, at = reader.PeekLine() {
		reader.Advance(min(whole.End-at.Start+at.Padding, len(line)))
	}
	// The space before it goes too, since two at the end of a line would break it.
	spaceFollows := length == len(rest) || isSpace(rest[length])
	if before, ok := parent.LastChild().(*ast.Text); ok && spaceFollows && !before.SoftLineBreak() {
		before.Segment = before.Segment.TrimRightSpace(r.Bytes)
		whole.Start = r.WithSpaceBefore(whole).Start
	}
	r.Comments = append(r.Comments, whole)
	return &Comment{inline{Span: whole}}
}

func (r *reading) unclosedComment(offset int) {
	r.problems.Add(r.Locate(offset).Errorf("this comment is not closed within its block, so it would be published").
		Hintf("end it with -->, and if it has blank lines or table cells in it, start it on a line of its own after a blank line"))
}

// htmlLines returns all the lines of a block of raw HTML, of which goldmark keeps the last apart.
func htmlLines(block *ast.HTMLBlock) []text.Segment {
	lines := slices.Clone(block.Lines().Sliced(0, block.Lines().Len()))
	if block.HasClosure() {
		lines = append(lines, block.ClosureLine)
	}
	return lines
}

// dropComments cuts the comments out of a block of raw HTML.
func (r *reading) dropComments(block *ast.HTMLBlock) {
	lines := htmlLines(block)
	whole := Span{lines[0].Start, lines[len(lines)-1].Stop}
	r.htmlBlocks = append(r.htmlBlocks, whole)
	// Blanked, the marks of the quotations around it cannot end a tag.
	markup := bytes.Repeat([]byte(" "), whole.End-whole.Start)
	for _, line := range lines {
		copy(markup[line.Start-whole.Start:], r.Bytes[line.Start:line.Stop])
	}
	ranges, open := private.Comments(string(markup))
	if len(ranges) == 0 {
		return
	}
	if open {
		r.unclosedComment(whole.Start + ranges[len(ranges)-1][0])
	}
	cuts := make([]Span, len(ranges))
	for i, at := range ranges {
		cuts[i] = Span{whole.Start + at[0], whole.Start + at[1]}
	}
	blank(markup, shifted(cuts, -whole.Start)...)
	if r.understood = append(r.understood, cuts...); len(bytes.TrimSpace(markup)) == 0 {
		r.places.hideComment(whole.trimmed(r.Bytes), block.PreviousSibling(), block.NextSibling())
		remove(block)
		return
	}
	for i, cut := range cuts {
		cuts[i] = r.withItsLines(cut, whole)
	}
	r.Comments = append(r.Comments, cuts...)
	block.Lines().Clear()
	block.Lines().AppendAll(cutLines(lines, cuts))
	block.ClosureLine = text.NewSegment(-1, -1)
}

// withItsLines widens a comment that has its lines to itself, since a blank line would end the HTML around it.
func (r *reading) withItsLines(cut, block Span) Span {
	before := bytes.TrimRight(r.Bytes[block.Start:cut.Start], " \t>")
	after := bytes.TrimLeft(r.Bytes[cut.End:block.End], " \t")
	if bytes.HasSuffix(before, []byte("\n")) && (len(after) == 0 || after[0] == '\n') {
		return Span{block.Start + len(before) - 1, block.End - len(after)}
	}
	return cut
}

// cutLines returns what is left of lines without the sorted ranges.
func cutLines(lines []text.Segment, cuts []Span) (kept []text.Segment) {
	for _, line := range lines {
		for ; len(cuts) > 0 && cuts[0].Start < line.Stop; cuts = cuts[1:] {
			if cuts[0].Start > line.Start {
				kept = append(kept, text.NewSegmentPadding(line.Start, cuts[0].Start, line.Padding))
			}
			if cuts[0].End > line.Start {
				line = text.NewSegment(min(cuts[0].End, line.Stop), line.Stop)
			}
			if cuts[0].End > line.Stop {
				break // it goes on in the next line
			}
		}
		if !line.IsEmpty() {
			kept = append(kept, line)
		}
	}
	return kept
}

// isOpenComment reports whether a block is a comment that goes on past the lines read so far.
func isOpenComment(node ast.Node, source []byte) bool {
	block, ok := node.(*ast.HTMLBlock)
	if !ok || block.HTMLBlockType != ast.HTMLBlockType2 {
		return false
	}
	first := block.Lines().At(0)
	return !bytes.Contains(first.Value(source), []byte("-->"))
}
