// Package rewrite lists the edits that make a parsed page fit for another publisher. Whatever no edit
// touches stays byte for byte.
package rewrite

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/site/markdown"
	"github.com/cleave/cleave/render/internal/site/output"
	"github.com/cleave/cleave/render/internal/site/page"
)

// A Dialect says what another publisher understands. The zero value is CommonMark, with maths
// between dollars and empty <a> elements for anchors.
type Dialect struct {
	HTML           bool   // write HTML, with steppers, where the others write Markdown and images
	Maths          bool   // with HTML, set every formula, and not only those with a value or a label
	HeadingIDs     bool   // it reads {#id} after a heading
	Pandoc         bool   // it reads attributes and fenced divs, and may drop HTML
	Box            string // the tag that opens a blockquote with Markdown inside; "" if there is none
	NoFrontMatter  bool   // it would show front matter as text
	OnlyYAML       bool   // it would show front matter in any other format as text
	FewEscapes     bool   // a backslash escapes only Markdown's own marks
	Spans          bool   // its Markdown would damage TeX, so a formula goes in a span, with entities for its marks
	BarsMakeTables bool   // it takes any line with a bare | for a table
	Steps          bool   // show a figure as an image for each key frame
}

// A rewriter lists the edits that take what only cleave understands out of a page.
type rewriter struct {
	*markdown.Writer
	Dialect
	guest *page.Guest
	edits []Edit
	kept  map[*markdown.Label]bool
	moved map[string]string // the destinations that the host has changed
	inAlt bool

	slideHeading   *markdown.Heading // the latest that starts a slide
	firstParagraph ast.Node
	hasSetUpLaTeX  bool
}

// A Rewriting is what a page becomes.
type Rewriting struct {
	Edits  []Edit        // sorted
	Files  []output.File // of its figures, if the publisher has addresses for them
	Glyphs string        // an element that figures in HTML need once in the page
}

// Page returns the edits that leave nothing of cleave's own syntax.
func Page(guest *page.Guest, dialect Dialect) (Rewriting, diag.List) {
	d := guest.Document
	r := &rewriter{
		Writer: d.NewWriter(guest, guest.Style()), Dialect: dialect, guest: guest,
		kept: map[*markdown.Label]bool{}, moved: map[string]string{},
	}
	r.visit(d.Body.Root)
	for _, given := range d.Places.Labels {
		if given.Parent() == nil && !r.kept[given] {
			r.replace(r.WithSpaceBefore(given.Span), "")
		}
	}
	for _, secret := range r.secrets() {
		if r.Places.Parting[secret] {
			r.replaceBlock(secret, "<!-- -->")
		} else {
			r.replaceBlock(secret, "")
		}
	}
	for _, comment := range r.Comments {
		r.replace(comment, "")
	}
	r.edits = outermost(r.edits)
	r.mentionTheRest()
	bodyStart := len(d.Text) - len(d.Body.Bytes)
	for i := range r.edits {
		r.edits[i].Start += bodyStart
		r.edits[i].End += bodyStart
	}
	r.frontMatter(bodyStart)
	files, problems := guest.Finish(r.Problems)
	return Rewriting{outermost(r.edits), files, guest.Glyphs()}, problems
}

func between(start, end int) markdown.Span { return markdown.Span{Start: start, End: end} }

func (r *rewriter) replace(old markdown.Span, with string) {
	r.edits = append(r.edits, Edit{Start: old.Start, End: old.End, Text: with})
}

// replaceBlock takes paragraphs, of which it passes over the empty ones.
func (r *rewriter) replaceBlock(old markdown.Span, with ...string) {
	r.edits = append(r.edits, Edit{old.Start, old.End, paragraphs(with...), true})
}

func paragraphs(all ...string) string { return joinSome("\n\n", all...) }

func joinSome(separator string, all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), separator)
}

func (r *rewriter) visit(node ast.Node) {
	switch n := node.(type) {
	case *markdown.QuotedValue:
		r.quotedValue(n)
	case *markdown.References:
		r.references(n)
	case *markdown.InlineMaths:
		r.inlineMaths(n)
	case *markdown.Comment:
		r.replace(n.Span, "")
	case *markdown.Label:
		r.WriteNode(n) // which reports it
	case *ast.Link:
		r.hyperlink(n)
	case *ast.Image:
		r.inlineImage(n)
	case *ast.Text:
		r.keepTagsAsText(n)
		r.keepBarsAsText(n)
		r.keepEscapes(n)
	case *ast.Paragraph:
		if r.firstParagraph == nil && n.Parent() == r.Body.Root {
			r.firstParagraph = n
		}
		r.visitChildren(n)
	case *markdown.Heading:
		r.heading(n)
	case *markdown.DisplayMaths:
		r.displayMaths(n)
	case *markdown.CodeNode:
		r.includedCode(n)
	case *markdown.FigureNode:
		r.whole(n, func() string { return r.figureBlock(n) })
	case *markdown.ImageFigure:
		r.whole(n, func() string { return r.imageFigure(n) })
	case *markdown.TableFigure:
		r.visitChildren(n)
		r.tableCaption(n)
	case *markdown.ChoiceList:
		r.choiceList(n)
	case *markdown.PageBreak:
		if !r.Pandoc { // whose filters, and Quarto, know it as it is
			r.replaceBlock(n.Span, `<div style="break-before:page"></div>`)
		}
	case *markdown.Division:
		r.division(n)
	default:
		r.visitChildren(n)
	}
}

func (r *rewriter) visitChildren(parent ast.Node) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		r.visit(child)
	}
}

// markdownOf returns part of a fragment's source, rewritten and on one line.
func (r *rewriter) markdownOf(f *markdown.Fragment, part markdown.Span) string {
	outer, edits := r.Fragment, r.edits
	r.Fragment, r.edits = f, nil
	r.visitChildren(f.Root)
	var b strings.Builder
	for _, e := range outermost(r.edits) {
		b.Write(f.Bytes[part.Start:max(part.Start, e.Start)])
		b.WriteString(e.Text)
		part.Start = min(e.End, part.End)
	}
	b.Write(f.Bytes[part.Start:part.End])
	r.Fragment, r.edits = outer, edits
	lines := strings.Split(b.String(), "\n")
	for i := range lines[1:] {
		lines[i+1] = strings.TrimLeft(lines[i+1], " \t>")
	}
	return strings.Join(lines, " ")
}

// line returns a caption or a title, which may be nil, as Markdown.
func (r *rewriter) line(f *markdown.Fragment) string {
	if f == nil || !f.Root.HasChildren() {
		return ""
	}
	return r.markdownOf(f, markdown.SpanOfLines(f.Root, f.Bytes))
}
