package markdown

import (
	"bufio"
	"bytes"
	"fmt"
	"html"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/markdown/private"
	"github.com/cleave/cleave/render/internal/input"
)

// A Host supplies what a page does not hold itself. Its errors need no position.
type Host interface {
	// Value returns a figure's value, or an empty one if the figure has failed already.
	Value(quote Quote) (Value, error)
	// Target finds a label that is not in the page, and returns the address of its page.
	Target(label string) (target *Target, page string, err error)
	// Figure returns the HTML of a figure block.
	Figure(figure *FigureBlock, caption Caption) string
	// Exercise returns the HTML of a block with `ask`. It renders the author's wording with words.
	Exercise(figure *FigureBlock, caption Caption, words func(text *input.Node, isAnswer bool) Prose) string
	// Link returns where a link or an image should point in the built page.
	Link(destination string, isImage bool) (string, error)
}

// A Value is a figure's value as text and as TeX.
type Value struct {
	Prose, TeX string
	Typeset    bool // show it as maths even in prose
}

// Prose is inline Markdown, rendered.
type Prose struct{ HTML, Plain string }

// A Caption is a figure's name ("Figure 3", or "" if it has no number) and its caption.
type Caption struct {
	Name string
	Prose
}

// A Section is an entry of the table of contents.
type Section struct {
	Level      int
	ID, Number string
	Prose
}

// A Page is a rendered document.
type Page struct {
	Title, Subtitle Prose
	TitleID         string
	Body            string
	Sections        []Section
	Exercises       []Written
}

// Style says how to render.
type Style struct {
	Chinese bool
	Safe    bool // leave out raw HTML and links that run script
}

// A writer renders one document.
type writer struct {
	*Document
	Style
	*fragment
	host          Host
	goldmark      renderer.Renderer
	out           *bufio.Writer
	problems      diag.List
	inLink        bool
	inSolution    bool
	inContents    bool
	inPlaceOfMark bool // of a footnote
	written       []Written
}

func (d *Document) newWriter(host Host, style Style) *writer {
	w := &writer{Document: d, Style: style, fragment: d.body, host: host}
	var options []goldhtml.Option
	if !style.Safe {
		options = append(options, goldhtml.WithUnsafe())
	}
	w.goldmark = renderer.NewRenderer(renderer.WithNodeRenderers(
		util.Prioritized(w, 0),
		util.Prioritized(extension.NewTableHTMLRenderer(), 500),
		util.Prioritized(extension.NewStrikethroughHTMLRenderer(), 500),
		util.Prioritized(extension.NewFootnoteHTMLRenderer(extension.WithFootnoteBacklinkHTML("↩")), 500),
		util.Prioritized(goldhtml.NewRenderer(options...), 1000),
	))
	return w
}

// Render writes the page's parts as HTML.
func (d *Document) Render(host Host, style Style) (Page, diag.List) {
	w := d.newWriter(host, style)
	page := Page{Title: w.prose(d.Meta.title), Subtitle: w.prose(d.Meta.subtitle)}
	for _, h := range d.headings {
		w.inLink, w.inContents = h != d.title, h != d.title
		if words := w.prose(d.body.at(h)); h == d.title {
			page.Title, page.TitleID = words, h.id
		} else {
			page.Sections = append(page.Sections, Section{h.level, h.id, h.target.Number, words})
		}
	}
	w.inLink, w.inContents = false, false
	page.Body = w.capture(func() { w.children(d.body.root) })
	page.Exercises = w.written
	return page, w.problems
}

// Title returns the page's title as plain text, for other pages to link by. It may be "".
func (d *Document) Title(host Host, style Style) string {
	title := d.Meta.title
	if d.title != nil {
		title = d.body.at(d.title)
	}
	return d.newWriter(host, style).prose(title).Plain
}

// Interpolate replaces the values quoted in plain text, such as a figure's alt text.
func Interpolate(host Host, words string, locate func(offset int) diag.Pos) (string, diag.List) {
	w := &writer{host: host}
	filled, _ := w.fillValues(private.WithoutComments(words), locate, func(v Value, _ string) string { return v.Prose })
	return filled, w.problems
}

func (f *fragment) at(root ast.Node) *fragment {
	return &fragment{root, f.source, f.locate, f.comments}
}

// RegisterFuncs implements renderer.NodeRenderer.
func (w *writer) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	whole := func(write func(ast.Node)) renderer.NodeRendererFunc {
		return func(_ util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering {
				write(node)
			}
			return ast.WalkSkipChildren, nil
		}
	}
	self := whole(func(node ast.Node) { node.(selfWriting).write(w) })
	registry.Register(inlineKind, self)
	registry.Register(blockKind, self)
	for kind, write := range w.overrides() {
		registry.Register(kind, whole(write))
	}
}

func (w *writer) capture(write func()) string {
	var buffer bytes.Buffer
	outer := w.out
	w.out = bufio.NewWriterSize(&buffer, 512)
	write()
	_ = w.out.Flush() // writing to memory cannot fail
	w.out = outer
	return buffer.String()
}

func (w *writer) children(parent ast.Node) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		w.problems.Add(w.goldmark.Render(w.out, w.source, child))
	}
}

// prose renders the inline nodes of a fragment, which may be nil.
func (w *writer) prose(f *fragment) Prose {
	if f == nil {
		return Prose{}
	}
	outer := w.fragment
	w.fragment = f
	defer func() { w.fragment = outer }()
	return Prose{w.capture(func() { w.children(f.root) }), f.plain(f.root, w.plainOf)}
}

// printf writes markup, escaping each string argument unless it is of type markup.
func (w *writer) printf(format string, args ...any) {
	for i, arg := range args {
		if s, ok := arg.(string); ok {
			args[i] = html.EscapeString(s)
		}
	}
	fmt.Fprintf(w.out, format, args...)
}

// markup is HTML that is ready to write.
type markup string

func idAttribute(id string) markup {
	if id == "" {
		return ""
	}
	return markup(` id="` + html.EscapeString(id) + `"`)
}
