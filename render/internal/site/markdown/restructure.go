package markdown

import (
	"bytes"
	"maps"
	"slices"

	"github.com/yuin/goldmark/ast"
	extension "github.com/yuin/goldmark/extension/ast"

	"github.com/cleave/cleave/render/internal/lazy"
)

// A Heading holds the inline nodes of the ast.Heading that it replaces.
type Heading struct {
	block
	Level      int
	ID         string
	Target     Target
	Unnumbered bool // marked {-} or {.unnumbered}
}

// An ImageFigure holds one image, whose description is its caption.
type ImageFigure struct {
	block
	Target Target
	Alt    string
}

// A TableFigure holds one table.
type TableFigure struct {
	block
	Target  Target
	Caption *Fragment
}

// restructure replaces goldmark's nodes with ours wherever the dialect gives them more meaning.
func (r *reading) restructure(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.FencedCodeBlock:
			if node = r.fence(n); node != ast.Node(n) {
				replace(n, node)
				r.places.move(n, node)
			}
		case *ast.List:
			node = r.taskList(n)
		case *ast.Blockquote:
			node = r.alert(n)
		case *Division:
			r.completeDivision(n)
		case *ast.Heading:
			node = r.heading(n)
			r.places.move(n, node)
		case *ast.Paragraph:
			node = r.paragraph(n)
			r.places.move(n, node)
		case *extension.Table:
			node = r.table(n)
			r.restructure(n)
			continue
		case *ast.HTMLBlock:
			if !r.Guest {
				r.findMathsInHTML(n)
			}
		case *Label:
			if n.isList {
				r.attachList(n)
			}
		case *ast.Image:
			r.sizeImage(n)
		case *InlineMaths:
			if given := r.takeLabel(n.NextSibling(), true); n.Display && given != nil {
				n.Target = Target{Label: given.id, Prefix: "eq", Pos: given.pos}
				r.detach(given)
			}
		}
		r.restructure(node)
	}
}

// takeLabel returns node if it is a label, or the label after it if node is only a space.
func (r *reading) takeLabel(node ast.Node, skipSpace bool) *Label {
	if space, ok := node.(*ast.Text); ok && skipSpace && len(bytes.TrimSpace(space.Segment.Value(r.Bytes))) == 0 {
		node = node.NextSibling()
	}
	given, _ := node.(*Label)
	return given
}

// trailingLabel removes and returns the label that ends a line of prose, if there is one.
func (r *reading) trailingLabel(parent ast.Node) *Label {
	given := r.takeLabel(parent.LastChild(), false)
	if given != nil {
		r.detach(given)
	}
	return given
}

func (f *Fragment) detach(given *Label) {
	if before, ok := given.PreviousSibling().(*ast.Text); ok {
		before.Segment = before.Segment.TrimRightSpace(f.Bytes)
	}
	remove(given)
}

func (r *reading) heading(old *ast.Heading) *Heading {
	node := &Heading{Level: old.Level, Target: Target{Prefix: "sec", Pos: r.Locate(old.Pos())}}
	if given := r.trailingLabel(old); given != nil {
		node.Target.Label, node.Target.Pos = given.id, given.pos
		node.Unnumbered = slices.Contains(given.classes, "-") || slices.Contains(given.classes, "unnumbered")
	}
	moveChildren(old, node)
	replace(old, node)
	return node
}

// paragraph makes a figure of an image that stands alone, if it has a label or is a panel, or has a caption in Quarto.
func (r *reading) paragraph(old *ast.Paragraph) ast.Node {
	if r.isPause(old) {
		node := &pause{}
		replace(old, node)
		return node
	}
	if !r.Guest && string(bytes.TrimSpace(old.Lines().Value(r.Bytes))) == "[TOC]" && old.FirstChild().Kind() == ast.KindText {
		node := &omitted{} // the page has its own
		replace(old, node)
		return node
	}
	image, ok := old.FirstChild().(*ast.Image)
	if !ok {
		return old
	}
	node := &ImageFigure{Target: Target{Prefix: "fig", Pos: r.Locate(old.Pos())}}
	given := r.takeLabel(image.NextSibling(), false)
	group, _ := old.Parent().(*Division)
	isPanel, isLabelled := group != nil && group.Class == "figure", given != nil && given.isLabel()
	isAlone := old.LastChild() == ast.Node(image) || given != nil && old.LastChild() == ast.Node(given)
	isCaptioned := r.isQuarto && !r.Guest && image.HasChildren()
	if !isAlone || !isPanel && !isLabelled && !isCaptioned {
		return old
	}
	if given != nil {
		node.Target.Label, node.Alt, given.id = given.id, given.Values["fig-alt"], ""
	}
	moveChildren(old, node)
	replace(old, node)
	return node
}

var imageWidth = lazy.Regexp(`^\d+(?:\.\d+)?(%|px|em|cm|mm|in)?$`)

func (r *reading) sizeImage(image *ast.Image) {
	given := r.takeLabel(image.NextSibling(), false)
	if given == nil || given.isLabel() { // a label here attaches to nothing, and is reported
		return
	}
	remove(given)
	r.keepSafe(image, given.attributes)
	if width, ok := given.Values["width"]; ok {
		match := imageWidth.FindStringSubmatch(width)
		if match == nil {
			r.problems.Add(given.pos.Errorf("%q is not a width", width).Hintf("write pixels (480) or a percentage (60%%)"))
			return
		}
		if match[1] == "" {
			width += "px"
		}
		image.SetAttributeString("style", []byte("width:"+width))
	}
}

// CaptionMarker matches what opens a table's caption.
var CaptionMarker = lazy.Regexp(`^(?:Table)?: +`)

func isTableCaption(node ast.Node, source []byte) bool {
	_, followsTable := node.PreviousSibling().(*extension.Table)
	return followsTable && ast.IsParagraph(node) && CaptionMarker.Match(source[SpanOfLines(node, source).Start:])
}

// table takes its caption from a following paragraph that starts with a colon, as pandoc does.
func (r *reading) table(table *extension.Table) *TableFigure {
	node := &TableFigure{Target: Target{Prefix: "tbl", Pos: r.Locate(table.Pos())}}
	if next, ok := table.NextSibling().(*ast.Paragraph); ok {
		if first, ok := next.FirstChild().(*ast.Text); ok && CaptionMarker.Match(r.Bytes[first.Segment.Start:]) {
			start := first.Segment.Start + len(CaptionMarker.Find(r.Bytes[first.Segment.Start:]))
			for ; first != nil && first.Segment.Start < start; first, _ = first.NextSibling().(*ast.Text) {
				first.Segment.Start = min(start, first.Segment.Stop)
			}
			if given := r.trailingLabel(next); given != nil {
				node.Target.Label, node.Target.Pos = given.id, given.pos
			}
			remove(next)
			node.Caption = r.At(next)
		}
	}
	replace(table, node)
	node.AppendChild(node, table)
	return node
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
