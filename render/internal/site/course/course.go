// Package course makes a site of a source's pages: it resolves what they ask of each other, puts
// them in order, and adds the pages and the index that hold them together.
package course

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/all"
	"github.com/cleave/cleave/render/internal/parallel"
	"github.com/cleave/cleave/render/internal/progress"
	"github.com/cleave/cleave/render/internal/site/markdown"
	"github.com/cleave/cleave/render/internal/site/output"
	"github.com/cleave/cleave/render/internal/site/page"
	"github.com/cleave/cleave/render/internal/site/source"
)

// Options say where a course is.
type Options struct {
	Source string // a Markdown file or a folder; "" for the embedded explainer
	Output string // the folder that it is built into
	Lang   string // of pages that do not say
	page.Settings

	BaseURL   string // where it is published, if its configuration is not to say
	Drafts    bool   // a folder's drafts are built too
	DeckNotes bool   // decks have the speaker's notes
	PDF       bool   // each page will have a PDF beside it
	Preview   bool   // it is only to be served, so figures' files wait until they are asked for

	Opening func(path string) // see source.Options
}

// A Course is the pages of one build. It implements page.Site.
type Course struct {
	Pages []*page.Page // in reading order; only Open sets it

	opts        Options
	source      *source.Source
	cache       *Cache // nil unless Build made the course
	settingsKey string
	nodes       []*node // the author's pages, in reading order once they are arranged
	added       []*node // cleave's pages
	byOutput    map[string]*node
	labels      page.Labels
	sides       []*side
	copied      sync.Map // a linkedFile for each output path
	served      func() map[string]made

	folder       *output.Writer // takes each page's files as they are made; nil for a preview
	earlier      []string       // what the last build wrote, if the folder is the source's own
	writeFailure atomic.Pointer[error]
	held         atomic.Int64 // the weight of the parsed pages that wait to be rendered
}

// A node is a page, which is parsed only if the cache has nothing that stands for it.
type node struct {
	page.Source
	summary
	path         string // of its Markdown, within the source
	parse        func() (*page.Page, diag.List)
	page         *page.Page
	result       *entry // what it came to, in this build or an earlier one
	cached       bool   // its summary is that of its result, whose text and files are unchanged
	reused       bool
	waits        bool          // it stays parsed until it is rendered
	dependencies *dependencies // nil unless there is a cache
	problems     diag.List     // all that it has had

	branch         *branch
	previous, next *node
}

// A summary is what other pages need to know of one.
type summary struct {
	Title    string
	Weight   int
	Draft    bool
	Deck     bool
	Language figure.Language
	Targets  map[string]*markdown.Target
	Anchors  map[string]bool
	Steps    map[string][]string // see page.Steps
}

// Open parses the pages and runs their figures. It returns nil if there is nothing to go on with.
func Open(ctx context.Context, opts Options) (*Course, diag.List) {
	c, problems := open(opts, nil)
	if c == nil {
		return nil, problems
	}
	problems.Add(c.gather(ctx))
	for _, n := range c.nodes {
		c.Pages, problems = append(c.Pages, n.page), append(problems, n.problems...)
	}
	return c, problems
}

func open(opts Options, cache *Cache) (*Course, diag.List) {
	if opts.Safe && opts.Execution.Allowed {
		return nil, diag.List{diag.Pos{Flag: "execute"}.Errorf("--safe forbids running a page's code").
			Hintf("remove --execute, or remove --safe if you trust the source")}
	}
	s, problems := source.Open(source.Options{
		Path: opts.Source, Output: opts.Output, Lang: opts.Lang, Encoding: opts.Encoding, Safe: opts.Safe, Opening: opts.Opening,
	})
	if s == nil {
		return nil, problems
	}
	if opts.Preview || opts.Handout { // neither is published
		s.BaseURL = ""
	} else if opts.BaseURL != "" {
		var err error
		s.BaseURL, err = source.BaseURL(opts.BaseURL)
		problems.AddAt(diag.Pos{Flag: "base-url"}, err)
	}
	var found diag.List
	opts.Kinds = all.Kinds()
	opts.Customisation, found = page.ReadCustomisation(s.Files, s.CSS, s.Layouts)
	if problems.Add(found); problems.Failed() {
		s.Close()
		return nil, problems
	}
	return &Course{opts: opts, source: s, cache: cache, byOutput: map[string]*node{}, labels: page.Labels{}}, problems
}

// Close lets go of the source folder.
func (c *Course) Close() { c.source.Close() }

// Secrets says what the course shows that must not be published. A page that is built alone may be a draft.
func (c *Course) Secrets() output.Secrets {
	isDraft := func(n *node) bool { return n.Draft }
	return output.Secrets{
		Solutions: c.opts.Solutions, Drafts: c.opts.Drafts || slices.ContainsFunc(c.nodes, isDraft), Notes: c.opts.DeckNotes,
	}
}

// Source returns where the pages come from.
func (c *Course) Source() *source.Source { return c.source }

// isSite reports whether the pages are to be read together, with a menu and a search box.
func (c *Course) isSite() bool { return c.source.IsFolder && !c.opts.SingleFile }

// gather learns every page's summary, and puts the pages in order. Each page keeps its own problems.
func (c *Course) gather(ctx context.Context) diag.List {
	found := make([]*node, len(c.source.Pages))
	problems := parallel.Each(len(found), func(i int) (err error) {
		if ctx.Err() == nil {
			found[i], err = c.read(c.source.Pages[i])
		}
		return err
	})
	for _, n := range slices.DeleteFunc(found, func(n *node) bool { return n == nil }) {
		if first := c.byOutput[n.Output]; first != nil {
			problems.Add(diag.Pos{File: n.Name}.Errorf("this page and %s would both be %s", first.Name, n.Output).
				Hintf("rename one of them"))
			continue
		}
		c.nodes, c.byOutput[n.Output] = append(c.nodes, n), n
		c.labels.Add(n.Name, n.Output, n.Language, n.Targets)
	}
	for _, n := range c.nodes {
		if other := c.byOutput[page.DeckOf(n.Output)]; other != nil && n.Deck {
			problems.Add(diag.Pos{File: other.Name}.Errorf("this page and the slides of %s would both be %s", n.Name, other.Output).
				Hintf("rename one of them"))
		}
	}
	ctx, running := progress.Over(ctx, "running", len(c.nodes))
	parallel.For(len(c.nodes), func(i int) {
		c.summarise(ctx, c.nodes[i])
		running.Add(1)
	})
	c.arrange()
	return problems
}

// summarise completes a page's summary with what needs its figures and the other pages' labels.
func (c *Course) summarise(ctx context.Context, n *node) {
	if n.cached && c.sameAnswers(n, askedTarget) { // a title may hold a reference
		return
	}
	if n.cached { // so it has not been parsed
		n.cached = false
		n.page, n.problems = n.parse()
		n.waits = c.hasRoomFor(n.page)
	} else if n.page == nil && n.Title != "" {
		return
	}
	c.run(ctx, n)
	if n.Steps, n.Title = n.page.Steps(), n.page.PlainTitle(); !n.waits {
		n.page = nil
	}
}

// hasRoomFor reports whether a page may stay parsed until it is rendered. In a large site, the rest
// are parsed again instead, so that memory does not grow with their number.
func (c *Course) hasRoomFor(p *page.Page) bool {
	const (
		room         = 4 << 20  // bytes of Markdown
		figureWeight = 16 << 10 // the Markdown whose tree is about as large as a drawn figure
	)
	return c.folder == nil || c.held.Add(int64(len(p.Source.Text)+figureWeight*len(p.Figures))) <= room
}

// read returns nil for a draft.
func (c *Course) read(name string) (*node, error) {
	n, err := c.readText(name)
	if err != nil {
		return nil, err
	}
	settings := c.settingsOf(n.Output)
	n.parse = func() (*page.Page, diag.List) { return page.Parse(n.Source, settings, c) }
	if c.recall(n, n.Text) {
		return n, nil
	}
	if n.page, n.problems = n.parse(); n.page.Meta.Draft && c.source.IsFolder && !c.opts.Drafts {
		return nil, nil
	}
	n.summary = summary{
		Weight: cmp.Or(n.page.Meta.Weight, c.source.Weights[name]),
		Draft:  n.page.Meta.Draft, Deck: n.page.HasDeck(), Language: n.page.Language,
		Targets: n.page.Targets, Anchors: n.page.Anchors(),
	}
	if n.waits = c.hasRoomFor(n.page); !n.waits {
		if len(n.page.Figures) == 0 && !strings.Contains(n.Text, "@") { // its title needs nothing else
			n.Title = n.page.PlainTitle()
		}
		n.page = nil
	}
	return n, nil
}

func (c *Course) readText(name string) (*node, error) {
	n := &node{path: name, Source: page.SourceIn(c.source, name)}
	files := c.source.Files
	if !c.source.IsFolder { // a file that the user named may be a link to anywhere
		files.FS, name = nil, c.opts.Source
	}
	var err error
	if n.Name, n.Text, err = files.ReadText(name, markdown.MaxBytes, c.opts.Encoding); err == nil && strings.TrimSpace(n.Text) == "" {
		err = diag.Pos{}.Errorf("this file is empty").Hintf("write some Markdown, with a block such as ```tromino")
	}
	var problems diag.List
	problems.AddAt(diag.Pos{File: n.Name}, err)
	return n, problems.Err()
}

// settingsOf makes the page for lost readers stand alone, since it is served at any depth.
func (c *Course) settingsOf(output string) page.Settings {
	settings := c.opts.Settings
	settings.SingleFile = settings.SingleFile || c.isNotFound(output)
	return settings
}

// run parses the page, unless that is done, and runs its figures.
func (c *Course) run(ctx context.Context, n *node) {
	if n.page == nil {
		n.page, n.problems = n.parse()
	}
	n.page.Earlier = c.earlierFigures(n.result)
	n.problems.Add(n.page.Run(ctx))
	if c.opts.Opening != nil {
		for path := range n.page.Followed() {
			c.opts.Opening(path)
		}
	}
}

// Target implements page.Site.
func (c *Course) Target(from *page.Page, label string) (*markdown.Target, string, error) {
	n := c.byOutput[from.Output]
	target, address, err := c.labels.Find(label, n.Output, n.Language)
	n.dependencies.noteAnswer(question{Kind: askedTarget, Text: label}, targetAnswer(target, address, err))
	return target, address, err
}
