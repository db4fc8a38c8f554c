package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extension "github.com/yuin/goldmark/extension/ast"

	"github.com/cleave/cleave/render/internal/diag"
)

// A Dialect says what another publisher understands. The zero value is CommonMark, with maths
// between dollars and empty <a> elements for anchors.
type Dialect struct {
	HTML          bool   // write HTML, with steppers, where the others write Markdown and images
	Maths         bool   // with HTML, set every formula, and not only those with a value or a label
	HeadingIDs    bool   // it reads {#id} after a heading
	Pandoc        bool   // it reads attributes and fenced divs, and may drop HTML
	Box           string // the tag that opens a blockquote with Markdown inside; "" if there is none
	NoFrontMatter bool   // it would show front matter as text
}

// A rewriter lists the edits that take what only cleave understands out of a page.
type rewriter struct {
	*writer
	Dialect
	plainHost PlainHost
	edits     []Edit
	kept      map[*label]bool
	moved     map[string]string // the destinations that the host has changed
	inAlt     bool
}

// Rewrite returns the sorted edits that make the page fit for another publisher. The document must
// have been parsed as a guest.
func (d *Document) Rewrite(host PlainHost, style Style, dialect Dialect) ([]Edit, diag.List) {
	r := &rewriter{writer: d.newWriter(host, style), Dialect: dialect, plainHost: host, kept: map[*label]bool{}, moved: map[string]string{}}
	r.visit(d.body.root)
	for _, given := range d.places.labels {
		if given.Parent() == nil && !r.kept[given] {
			r.replace(r.withSpaceBefore(given.span), "")
		}
	}
	for _, secret := range r.secrets() {
		if r.places.parting[secret] {
			r.replace(secret, "<!-- -->")
		} else {
			r.replaceBlock(secret, "")
		}
	}
	for _, comment := range r.comments {
		r.replace(comment, "")
	}
	r.edits = outermost(r.edits)
	r.mentionTheRest()
	bodyStart := len(d.Text) - len(d.body.source)
	for i := range r.edits {
		r.edits[i].Start += bodyStart
		r.edits[i].End += bodyStart
	}
	r.frontMatter(bodyStart)
	return outermost(r.edits), r.problems
}

func (r *rewriter) replace(old span, with string) {
	r.edits = append(r.edits, Edit{Start: old.start, End: old.end, Text: with})
}

// replaceBlock takes paragraphs, of which it passes over the empty ones.
func (r *rewriter) replaceBlock(old span, with ...string) {
	r.edits = append(r.edits, Edit{old.start, old.end, paragraphs(with...), true})
}

func paragraphs(all ...string) string { return joinSome("\n\n", all...) }

func joinSome(separator string, all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), separator)
}

func (r *rewriter) visit(node ast.Node) {
	switch n := node.(type) {
	case *quotedValue:
		r.quotedValue(n)
	case *references:
		r.references(n)
	case *inlineMaths:
		r.inlineMaths(n)
	case *comment:
		r.replace(n.span, "")
	case *label:
		n.write(r.writer) // which reports it
	case *ast.Link:
		r.hyperlink(n)
	case *ast.Image:
		r.inlineImage(n)
	case *ast.Text:
		r.keepTagsAsText(n)
	case *heading:
		r.heading(n)
	case *displayMaths:
		r.displayMaths(n)
	case *codeNode:
		r.includedCode(n)
	case *figureNode:
		r.whole(n, func() string { return r.figureBlock(n.figure) })
	case *imageFigure:
		r.whole(n, func() string { return r.imageFigure(n) })
	case *tableFigure:
		r.visitChildren(n)
		r.tableCaption(n)
	case *division:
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
func (r *rewriter) markdownOf(f *fragment, part span) string {
	outer, edits := r.fragment, r.edits
	r.fragment, r.edits = f, nil
	r.visitChildren(f.root)
	var b strings.Builder
	for _, e := range outermost(r.edits) {
		b.Write(f.source[part.start:max(part.start, e.Start)])
		b.WriteString(e.Text)
		part.start = min(e.End, part.end)
	}
	b.Write(f.source[part.start:part.end])
	r.fragment, r.edits = outer, edits
	lines := strings.Split(b.String(), "\n")
	for i := range lines[1:] {
		lines[i+1] = strings.TrimLeft(lines[i+1], " \t>")
	}
	return strings.Join(lines, " ")
}

// line returns a caption or a title, which may be nil, as Markdown.
func (r *rewriter) line(f *fragment) string {
	if f == nil || !f.root.HasChildren() {
		return ""
	}
	return r.markdownOf(f, spanOfLines(f.root, f.source))
}

// A definition is that of a footnote or a link.
type definition struct {
	span
	name   string
	unused bool // as far as parsing can tell
}

// secrets returns the hidden blocks, and the footnotes and link definitions that only private text uses.
func (r *rewriter) secrets() []span {
	hidden := slices.Clone(r.places.hidden)
	var definitions []definition
	var exercises []span // a note that one of these cites and that is unused belongs to an answer
	for node, at := range r.places.of {
		switch n := node.(type) {
		case *figureNode:
			exercises = append(exercises, at.span)
		case *extension.Footnote:
			if n.Index < 0 && HoldsPrivate(r.source[at.start:at.end]) {
				hidden = append(hidden, at.span)
			} else {
				definitions = append(definitions, definition{at.span, "^" + string(n.Ref), n.Index < 0})
			}
		}
	}
	walk(r.root, func(node ast.Node) {
		if link, ok := node.(*ast.LinkReferenceDefinition); ok {
			definitions = append(definitions, definition{span: spanOfLines(link, r.source), name: string(link.Label)})
		}
	})
	if len(definitions) == 0 {
		return hidden
	}
	mentions := bracketed(r.source)
	for found := true; found; {
		before := len(hidden)
		definitions = slices.DeleteFunc(definitions, func(d definition) bool {
			var secretly, openly bool
			for _, at := range mentions[strings.ToLower(d.name)] {
				inSecret := within(hidden, at) || within(r.comments, at) || d.unused && within(exercises, at)
				secretly, openly = secretly || inSecret, openly || !inSecret && !d.holds(at) && !d.unused
			}
			if secretly && !openly {
				hidden = append(hidden, d.span)
			}
			return secretly && !openly
		})
		found = len(hidden) > before
	}
	return hidden
}

func within(ranges []span, offset int) bool {
	return slices.ContainsFunc(ranges, func(s span) bool { return s.holds(offset) })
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
