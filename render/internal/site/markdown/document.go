// Package markdown reads cleave's dialect of Markdown, and writes it as HTML or rewrites it for
// another publisher. A page is parsed whole, then its figures are run by the caller, and only
// then is it rendered.
package markdown

import (
	"bytes"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/tex"
)

// MaxBytes is the limit on a Markdown file.
const MaxBytes = 16 << 20

// Options say how to read a page.
type Options struct {
	Kinds     []string                    // the names of figure blocks
	Literal   func(kind, key string) bool // whether an option takes its line as typed
	IsOption  func(kind, key string) bool
	Files     input.Files // for included code
	Encoding  string      // of that code, if it is not UTF-8
	Solutions bool        // keep solutions, unless the front matter says otherwise
	Notes     bool        // keep `::: notes`, for a publisher that sets them apart
	Handout   bool        // the front matter has no say on solutions
	Guest     bool        // it will be rewritten for another publisher, so note where everything stands
	Includes  bool        // a guest too has its included files put into its text, as any other page has
	Hand      *Hand       // nil unless it is read for one student
	Course    Course
}

// A Course is what holds for all the pages of a source, unless a page says otherwise.
type Course struct {
	Macros     map[string]string // by their names with a backslash
	HidesCells bool              // the code of Quarto's cells is not shown

	InDraftFolder bool // the page is a draft unless its front matter says that it is not
	ListedAsDraft bool // it is one whatever its front matter says
}

// A Document is a parsed page.
type Document struct {
	macros *tex.Macros // the front matter's, and those that its formulas define

	Meta      Meta
	Figures   []*FigureBlock
	Targets   map[string]*Target // by label
	Source    *diag.Source
	Text      string                    // with the files that it includes
	PosOf     func(offset int) diag.Pos // in Text
	HasTabs   bool
	IsExam    bool // it has a cover
	Solutions bool // they are shown
	HasNotes  bool // it has `::: notes`, whether or not they were kept
	Pools     []*Pool
	Hand      *Hand

	Places   *places // nil unless it can be rewritten
	Body     *Fragment
	title    *Heading // a first-level heading that opens the page and stands for its title
	headings []*Heading
	anchors  map[string]bool
	repeats  map[string]int         // the last number added to each wanted anchor
	wording  map[diag.Pos]*Fragment // the parts of exercises that were parsed for their footnotes

	isHandout bool
}

// A Fragment is parsed Markdown with the text that its nodes point into.
type Fragment struct {
	Root   ast.Node
	Bytes  []byte
	Locate func(offset int) diag.Pos

	Comments []Span // but for those that are blocks of their own
}

// A reading is the state of one parse, which goldmark hands to our parsers.
type reading struct {
	Options
	*Fragment
	problems     *diag.List
	places       *places // nil unless the page is to be rewritten
	masked       []byte  // see tables
	understood   []Span  // what need not be searched for private markers: code, comments, hidden blocks and the openings of others
	figureBodies []Span
	htmlBlocks   []Span
	emptied      []*Division
	hasNotes     bool
	ownComments  []Span // what shows comments as code, or drops them itself
	padded       int    // the cells that short rows have left to be filled in

	searched, searchedForDisplay int // how far the end of a formula that is too long has been sought

	lineAfterBox int      // the end of the line that has last closed a box
	ids          []string // that attribute lists give
	cells        []Target // the labels of those that are left to another publisher
	isQuarto     bool
	cites        bool // any @name is likely to be a citation

	defined map[string]bool // the labels of footnotes; nil in a caption
	wording map[diag.Pos]*Fragment
}

var readingKey = parser.NewContextKey()

func readingOf(pc parser.Context) *reading { return pc.Get(readingKey).(*reading) }

func inlineParsers() []util.PrioritizedValue {
	return []util.PrioritizedValue{
		util.Prioritized(parser.NewCodeSpanParser(), 100),
		util.Prioritized(footnoteMarkParser{}, 101),
		util.Prioritized(commentParser{}, 105),
		util.Prioritized(inlineMathsParser{}, 110),
		util.Prioritized(bracesParser{}, 120),
		util.Prioritized(referenceParser{}, 130),
		util.Prioritized(foreignParser{}, 140),
		util.Prioritized(dashParser{}, 150),
		util.Prioritized(parser.NewLinkParser(), 200),
		util.Prioritized(parser.NewAutoLinkParser(), 300),
		util.Prioritized(besidePunctuation{parser.NewEmphasisParser()}, 500),
		util.Prioritized(besidePunctuation{extension.NewStrikethroughParser()}, 500),
		util.Prioritized(extension.NewLinkifyParser(), 999),
		util.Prioritized(chineseLinkParser{extension.NewLinkifyParser()}, 999),
	}
}

var pageParser = sync.OnceValue(func() parser.Parser {
	return newPageParser(func(parsers []util.PrioritizedValue) []util.PrioritizedValue { return parsers })
})

func newPageParser(adapt func([]util.PrioritizedValue) []util.PrioritizedValue) parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(adapt(append(parser.DefaultBlockParsers(),
			util.Prioritized(nestingGuard{}, 10),
			util.Prioritized(displayMathsParser{}, 650),
			util.Prioritized(divisionParser{}, 660),
			util.Prioritized(boxParser{}, 665),
			util.Prioritized(pageBreakParser{}, 670),
			util.Prioritized(markdownTagParser{parser.NewHTMLBlockParser()}, 899),
			util.Prioritized(paragraphAfterBox{parser.NewParagraphParser()}, 1001),
			util.Prioritized(footnoteParser{extension.NewFootnoteBlockParser()}, 999)))...),
		parser.WithInlineParsers(adapt(append(inlineParsers(),
			util.Prioritized(extension.NewTaskCheckBoxParser(), 0),
			util.Prioritized(parser.NewRawHTMLParser(), 400)))...),
		parser.WithParagraphTransformers(
			util.Prioritized(definitions{parser.LinkReferenceParagraphTransformer}, 100),
			util.Prioritized(tables{extension.NewTableParagraphTransformer()}, 200)),
		parser.WithASTTransformers(util.Prioritized(barsInCode{}, 0)),
	)
}

// lineParser reads captions and titles: inline Markdown, in which HTML is only text.
var lineParser = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)),
		parser.WithInlineParsers(inlineParsers()...),
	)
})

// Parse reads a page. It always returns a document, so that later stages can add their problems.
func Parse(name, source string, opts Options) (*Document, diag.List) {
	p := pageParser
	if opts.Guest {
		p = placingParser
	}
	var problems diag.List
	d := &Document{
		Source: diag.NewSource(name, source), Text: source, Hand: opts.Hand, isHandout: opts.Handout,
		Targets: map[string]*Target{}, anchors: map[string]bool{}, repeats: map[string]int{}, wording: map[diag.Pos]*Fragment{},
	}
	d.PosOf = d.Source.At
	start := d.readFrontMatter(&problems)
	problems.Add(d.Meta.inherit(&opts.Course))
	if d.Meta.solutions != nil && !opts.Handout {
		opts.Solutions = *d.Meta.solutions
	}
	d.Solutions = opts.Solutions
	r := &reading{Options: opts, problems: &problems, defined: map[string]bool{}, wording: d.wording}
	if opts.Guest {
		r.places = &places{Of: map[ast.Node]*place{}, Parting: map[Span]bool{}}
	}
	r.isQuarto = isQuarto(name)
	r.cites = r.isQuarto || d.Meta.hasBibliography
	if !opts.Guest || opts.Includes {
		d.splice(r, start)
	}
	r.parse(p(), d.Text[start:], func(offset int) diag.Pos { return d.PosOf(start + offset) })
	d.Body, d.Places, d.HasNotes = r.Fragment, r.places, r.hasNotes
	r.keepPrivate()
	r.checkRawText()
	notes := r.takeFootnotes()
	r.restructure(r.Root)
	d.Pools = r.dealPools()
	r.listFootnotes(notes, d.Meta.Title, d.Meta.subtitle)
	d.number(r)
	return d, onceEach(problems, opts.Guest)
}

func isQuarto(name string) bool { return strings.HasSuffix(strings.ToLower(name), ".qmd") }

func (r *reading) parse(p parser.Parser, source string, locate func(int) diag.Pos) {
	r.Fragment = &Fragment{Bytes: []byte(source), Locate: locate}
	pc := parser.NewContext()
	pc.Set(readingKey, r)
	r.Root = p.Parse(text.NewReader(r.Bytes), parser.WithContext(pc))
	r.removeEmptied()
	r.limitNesting(r.Root, 0)
	r.places.survey(r.Fragment)
	r.trimLineEnds()
	r.joinChineseLines()
}

// trimLineEnds removes the spaces before a line break, which goldmark leaves once it looks for
// autolinks.
func (f *Fragment) trimLineEnds() {
	Walk(f.Root, func(node ast.Node) {
		end, ok := node.(*ast.Text)
		before, follows := node.PreviousSibling().(*ast.Text)
		if !ok || !follows || !end.Segment.IsEmpty() || before.IsRaw() {
			return
		}
		if f.Bytes[min(end.Segment.Stop, len(f.Bytes)-1)] != '\\' {
			before.Segment = before.Segment.TrimRightSpace(f.Bytes)
		}
	})
}

// parseLine reads a scalar as inline Markdown. The fragment's root holds the inline nodes.
func parseLine(node *input.Node, problems *diag.List) *Fragment {
	words := strings.TrimSpace(node.Text)
	for _, line := range strings.Split(words, "\n") {
		if strings.TrimSpace(line) == "" { // one paragraph only
			words = strings.Join(strings.Fields(words), " ")
		}
	}
	r := &reading{problems: problems}
	r.parse(lineParser(), words, node.TextPos)
	left := []byte(words)
	blank(left, append(r.understood, r.codeSpans()...)...)
	r.checkStrayComments(left, 0)
	if paragraph := r.Root.FirstChild(); paragraph != nil {
		r.checkSpellings(paragraph, r.bareProse())
		r.Root = paragraph
	}
	return r.Fragment
}

// lines returns a raw block's lines with their positions.
func (f *Fragment) lines(block ast.Node) []input.Line {
	lines := make([]input.Line, block.Lines().Len())
	for i := range lines {
		segment := block.Lines().At(i)
		lines[i] = input.Line{Text: string(bytes.TrimSuffix(segment.Value(f.Bytes), []byte("\n"))), Pos: f.Locate(segment.Start)}
	}
	return lines
}
