package markdown

import (
	"bytes"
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
		r.replaceBlock(secret, "")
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

func (r *rewriter) withSpaceBefore(s span) span {
	if start := len(bytes.TrimRight(r.source[:s.start], " \t")); start > 0 && r.source[start-1] != '\n' {
		s.start = start
	}
	return s
}

func (r *rewriter) visit(node ast.Node) {
	switch n := node.(type) {
	case *quotedValue:
		r.quotedValue(n)
	case *references:
		r.references(n)
	case *inlineMaths:
		r.inlineMaths(n)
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

// secrets returns the hidden solutions, and the footnotes and link definitions that only they use.
func (r *rewriter) secrets() []span {
	hidden := slices.Clone(r.places.hidden)
	type definition struct {
		span
		name   string
		unused bool // as far as parsing can tell
	}
	var definitions []definition
	for node, at := range r.places.of {
		if note, ok := node.(*extension.Footnote); ok && note.Index < 0 && HoldsAnswers(r.source[at.start:at.end]) {
			hidden = append(hidden, at.span)
		} else if ok {
			definitions = append(definitions, definition{at.span, "^" + string(note.Ref), note.Index < 0})
		}
	}
	if len(hidden) == 0 {
		return nil
	}
	walk(r.root, func(node ast.Node) {
		if link, ok := node.(*ast.LinkReferenceDefinition); ok {
			definitions = append(definitions, definition{span: spanOfLines(link, r.source), name: string(link.Label)})
		}
	})
	mentions := bracketed(r.source)
	for before := 0; before < len(hidden); {
		before = len(hidden)
		definitions = slices.DeleteFunc(definitions, func(d definition) bool {
			var secretly, openly bool
			for _, at := range mentions[strings.ToLower(d.name)] {
				inSecret := slices.ContainsFunc(hidden, func(s span) bool { return s.holds(at) })
				secretly, openly = secretly || inSecret, openly || !inSecret && !d.holds(at) && !d.unused
			}
			if secretly && !openly {
				hidden = append(hidden, d.span)
			}
			return secretly && !openly
		})
	}
	return hidden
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

// frontMatter is left to a publisher that reads it. For the others, its title becomes a heading.
func (r *rewriter) frontMatter(end int) {
	if end > 0 && r.NoFrontMatter {
		title := r.line(r.Meta.title)
		if first, ok := r.root.FirstChild().(*heading); title == "" || ok && first.level == 1 {
			title = ""
		} else {
			title = "# " + title
		}
		r.edits = append(r.edits, Edit{0, len(strings.TrimSuffix(r.Text[:end], "\n")), title, true})
	} else if at := valueAnywhere.FindStringIndex(r.Text[:end]); at != nil {
		r.problems.Add(r.Source.At(at[0]).Warnf("front matter is copied as it is, so this value stays as typed").Hintf("quote it in the page's text instead"))
	}
}
