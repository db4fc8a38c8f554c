// Package course finds the Markdown of a build, and resolves what its pages ask of each other.
package course

import (
	"cmp"
	"context"
	"maps"
	"math"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/markdown"
	"github.com/cleave/cleave/render/internal/doc/page"
	"github.com/cleave/cleave/render/internal/doc/parallel"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/kinds/all"
)

// translations holds the Chinese version of each page beside it.
const translations = "zh/"

// Options say where a course is.
type Options struct {
	Source string // a Markdown file or a folder; "" for the embedded explainer
	Output string // the folder that it is built into
	Lang   string // of pages that do not say
	page.Settings
}

// A Course is the pages of one build. It implements page.Site.
type Course struct {
	Pages []*page.Page // in reading order

	source   *source
	settings page.Settings
	byOutput map[string]*page.Page
	byLabel  map[string][]*page.Page
	titles   map[*page.Page]string
	copied   sync.Map // the contents of linked files, by path
}

// Open parses the pages and runs their figures. It returns nil if there is nothing to go on with.
func Open(ctx context.Context, opts Options) (*Course, diag.List) {
	var problems diag.List
	source, err := openSource(opts)
	if problems.Add(err); err != nil {
		return nil, problems
	}
	opts.Kinds = all.Kinds()
	c := &Course{source: source, settings: opts.Settings}
	problems.Add(c.parse(opts))
	problems.Add(parallel.Each(len(c.Pages), func(i int) error { return c.Pages[i].Run(ctx) }))
	c.readTitles()
	return c, problems
}

// Close lets go of the source folder.
func (c *Course) Close() { c.source.close() }

// Key names the source in an output folder's manifest.
func (c *Course) Key() string { return c.source.key }

func (c *Course) parse(opts Options) diag.List {
	parsed := make([]*page.Page, len(c.source.pages))
	problems := parallel.Each(len(parsed), func(i int) error {
		source, err := c.read(c.source.pages[i], opts)
		if err != nil {
			return err
		}
		p, problems := page.Parse(source, c.settings, c)
		if p.Meta.Draft && c.source.isFolder {
			return nil
		}
		parsed[i] = p
		return problems
	})
	c.byOutput, c.byLabel = map[string]*page.Page{}, map[string][]*page.Page{}
	for _, p := range slices.DeleteFunc(parsed, func(p *page.Page) bool { return p == nil }) {
		if first := c.byOutput[p.Output]; first != nil {
			problems.Add(diag.Pos{File: p.Name}.Errorf("this page and %s would both be %s", first.Name, p.Output).Hintf("rename one of them"))
			continue
		}
		c.Pages, c.byOutput[p.Output] = append(c.Pages, p), p
		for label := range p.Targets {
			c.byLabel[label] = append(c.byLabel[label], p)
		}
	}
	slices.SortStableFunc(c.Pages, readingOrder)
	return problems
}

func (c *Course) read(name string, opts Options) (page.Source, error) {
	source := page.Source{Files: c.source.files, Output: c.source.outputPath(name), Lang: opts.Lang}
	source.Files.Dir = path.Dir(name)
	if strings.HasPrefix(name, translations) {
		source.Lang = string(figure.Chinese)
	}
	files := c.source.files
	if !c.source.isFolder { // a file that the user named may be a link to anywhere
		files, name = input.Files{}, opts.Source
	}
	shown, data, err := files.Read(name, markdown.MaxBytes)
	if source.Name = shown; err == nil {
		source.Text, err = input.Decode(shown, data, markdownEncoding(data, opts.Encoding))
	}
	if err == nil && strings.TrimSpace(source.Text) == "" {
		err = diag.Pos{}.Errorf("this file is empty").Hintf("write some Markdown, with a block such as ```tromino")
	}
	var problems diag.List
	problems.AddAt(diag.Pos{File: shown}, err)
	return source, problems.Err()
}

// markdownEncoding leaves a UTF-8 page alone, since the flag is usually meant for its data.
func markdownEncoding(data []byte, named string) string {
	if utf8.Valid(data) {
		return ""
	}
	return named
}

// readingOrder keeps each folder together: its index, then rising weight, then pages without one.
func readingOrder(a, b *page.Page) int {
	rank := func(p *page.Page) int {
		if path.Base(p.Output) == "index.html" {
			return math.MinInt
		}
		return cmp.Or(p.Meta.Weight, math.MaxInt)
	}
	return cmp.Or(cmp.Compare(path.Dir(a.Output), path.Dir(b.Output)), cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Output, b.Output))
}

func (c *Course) readTitles() {
	c.titles = map[*page.Page]string{}
	for _, p := range c.Pages {
		c.titles[p] = p.PlainTitle()
	}
}

// mostLabelsSearched keeps the hints for many broken references from taking quadratic time.
const mostLabelsSearched = 1000

// Target implements page.Site.
func (c *Course) Target(from *page.Page, label string) (*markdown.Target, string, error) {
	found := slices.DeleteFunc(slices.Clone(c.byLabel[label]), func(p *page.Page) bool { return p.Language != from.Language })
	switch len(found) {
	case 0:
		var known []string
		if len(c.byLabel) <= mostLabelsSearched {
			known = slices.DeleteFunc(slices.Sorted(maps.Keys(c.byLabel)), func(other string) bool { return other == label })
		}
		return nil, "", diag.Pos{}.Errorf("nothing is labelled %s", label).Hintf(`label something so, or write \@ for a plain @`).Suggest(label, known)
	case 1:
		return found[0].Targets[label], page.Relative(from.Output, found[0].Output), nil
	}
	return nil, "", diag.Pos{}.Errorf("%s is a label in both %s and %s", label, found[0].Name, found[1].Name).Hintf("rename one of them")
}

// Navigation implements page.Site.
func (c *Course) Navigation(from *page.Page) page.Navigation {
	if c.settings.SingleFile { // the page will travel alone
		return page.Navigation{}
	}
	original, translated := strings.CutPrefix(from.Output, translations)
	link := func(to *page.Page) *page.Link {
		if to == nil || to == from {
			return nil
		}
		return &page.Link{Address: page.Relative(from.Output, to.Output), Title: c.titles[to], Lang: string(to.Language)}
	}
	neighbour := func(direction int) *page.Link {
		for i := slices.Index(c.Pages, from) + direction; i >= 0 && i < len(c.Pages); i += direction {
			if strings.HasPrefix(c.Pages[i].Output, translations) == translated {
				return link(c.Pages[i])
			}
		}
		return nil
	}
	home, counterpart := "index.html", translations+from.Output
	if translated {
		home, counterpart = translations+home, original
	}
	return page.Navigation{Home: link(c.byOutput[home]), Previous: neighbour(-1), Next: neighbour(+1), Translation: link(c.byOutput[counterpart])}
}
