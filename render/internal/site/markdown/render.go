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
	"github.com/cleave/cleave/render/internal/site/markdown/private"
)

// A Host supplies what a page does not hold itself. Its errors need no position.
type Host interface {
	// Value returns a figure's value, or an empty one if the figure has failed already.
	Value(quote Quote) (Value, error)
	// Target finds a label that is not in the page, and returns the address of its page.
	Target(label string) (target *Target, page string, err error)
	// Figure returns the HTML of a figure block.
	Figure(figure *FigureBlock, caption Caption) string
	// Exercise returns the HTML of a block with `ask`. It renders the author's wording with w.
	Exercise(figure *FigureBlock, caption Caption, w *Writer) string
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
	Deck    bool // write slides
}

// A Writer renders one document.
type Writer struct {
	*Document
	Style
	*Fragment
	Host          Host
	goldmark      renderer.Renderer
	out           *bufio.Writer
	Problems      diag.List
	InLink        bool
	Choosing      string // the label of the exercise whose choices are being written, which may quote its answers
	inSolution    bool
	inContents    bool
	inPlaceOfMark bool // of a footnote
	written       []Written
}

// NewWriter returns a writer of the document's parts.
func (d *Document) NewWriter(host Host, style Style) *Writer {
	w := &Writer{Document: d, Style: style, Fragment: d.Body, Host: host}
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
	w := d.NewWriter(host, style)
	page := Page{Title: w.prose(d.Meta.Title), Subtitle: w.prose(d.Meta.subtitle), TitleID: d.Meta.TitleID}
	for _, h := range d.headings {
		w.InLink, w.inContents = h != d.title, h != d.title
		if words := w.prose(d.Body.At(h)); h == d.title {
			page.Title, page.TitleID = words, h.ID
		} else {
			page.Sections = append(page.Sections, Section{h.Level, h.ID, h.Target.Number, words})
		}
	}
	w.InLink, w.inContents = false, false
	if style.Deck {
		page.Body = w.Capture(w.slides)
	} else {
		page.Body = w.Capture(func() { w.children(d.Body.Root) })
	}
	page.Exercises = w.written
	return page, w.Problems
}

// Title returns the page's title as plain text, for other pages to link by. It may be "".
func (d *Document) Title(host Host, style Style) string {
	title := d.Meta.Title
	if d.title != nil {
		title = d.Body.At(d.title)
	}
	return d.NewWriter(host, style).prose(title).Plain
}

// Interpolate replaces the values quoted in plain text, such as a figure's alt text.
func Interpolate(host Host, words string, locate func(offset int) diag.Pos) (string, diag.List) {
	w := &Writer{Host: host}
	filled, _ := w.FillValues(private.WithoutComments(words), locate, func(v Value, _ string) string { return v.Prose })
	return filled, w.Problems
}

// At returns the part of the fragment below a node.
func (f *Fragment) At(root ast.Node) *Fragment {
	return &Fragment{root, f.Bytes, f.Locate, f.Comments}
}

// RegisterFuncs implements renderer.NodeRenderer.
func (w *Writer) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	whole := func(write func(ast.Node)) renderer.NodeRendererFunc {
		return func(_ util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering {
				write(node)
			}
			return ast.WalkSkipChildren, nil
		}
	}
	self := whole(w.WriteNode)
	registry.Register(inlineKind, self)
	registry.Register(blockKind, self)
	for kind, write := range w.overrides() {
		registry.Register(kind, whole(write))
	}
}

// WriteNode takes one of this package's own nodes.
func (w *Writer) WriteNode(node ast.Node) { node.(selfWriting).write(w) }

// Capture returns the HTML that a function writes.
func (w *Writer) Capture(write func()) string {
	var buffer bytes.Buffer
	outer := w.out
	w.out = bufio.NewWriterSize(&buffer, 512)
	write()
	_ = w.out.Flush() // writing to memory cannot fail
	w.out = outer
	return buffer.String()
}

func (w *Writer) children(parent ast.Node) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		w.Problems.Add(w.goldmark.Render(w.out, w.Bytes, child))
	}
}

// prose renders the inline nodes of a fragment, which may be nil.
func (w *Writer) prose(f *Fragment) Prose {
	if f == nil {
		return Prose{}
	}
	outer := w.Fragment
	w.Fragment = f
	defer func() { w.Fragment = outer }()
	return Prose{w.Capture(func() { w.children(f.Root) }), f.PlainText(f.Root, w.PlainOf)}
}

// printf writes markup, escaping each string argument unless it is of type markup.
func (w *Writer) printf(format string, args ...any) {
	for i, arg := range args {
		if s, ok := arg.(string); ok {
			args[i] = html.EscapeString(s)
		}
	}
	fmt.Fprintf(w.out, format, args...)
}

// markup is HTML that is ready to write.
type markup string

// IDAttribute returns an id with the space before it, or "" if there is none.
func IDAttribute(id string) markup {
	if id == "" {
		return ""
	}
	return markup(` id="` + html.EscapeString(id) + `"`)
}
