package course

import (
	"context"
	"slices"
	"sync"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/parallel"
	"github.com/cleave/cleave/render/internal/progress"
	"github.com/cleave/cleave/render/internal/site/output"
	"github.com/cleave/cleave/render/internal/site/page"
	"github.com/cleave/cleave/render/internal/site/search"
)

// Build renders the pages that the cache cannot supply, and leaves in it what they come to. It adds
// each page's files to the folder, which is nil for a preview; Finish adds the rest. The course is
// nil if there was nothing to go on with; otherwise the caller must close it.
func Build(ctx context.Context, opts Options, cache *Cache, folder *output.Writer) (*Course, diag.List) {
	c, problems := open(opts, cache)
	if c == nil {
		return nil, problems
	}
	c.folder, c.settingsKey = folder, c.keyOfSettings(ctx)
	if folder != nil && output.RealPath(opts.Output) == output.RealPath(c.source.Files.Root) {
		c.earlier = folder.Earlier()
	}
	problems.Add(c.gather(ctx))
	c.addPages()
	all := slices.Concat(c.nodes, c.added)
	ctx, writing := progress.Over(ctx, "pages", len(c.nodes))
	parallel.For(len(all), func(i int) {
		defer writing.Add(1)
		if ctx.Err() != nil {
			return
		}
		files, reused := c.reuse(all[i])
		if !reused {
			files = c.render(ctx, all[i])
		}
		for _, file := range files {
			file.Optional = i >= len(c.nodes) && file.Path == all[i].Output
			c.write(file)
		}
	})
	for _, n := range all {
		problems.Add(n.problems)
	}
	c.served = sync.OnceValue(c.index)
	return c, problems
}

// write keeps only the first failure, since a full disk fails every file.
func (c *Course) write(file output.File) {
	if c.folder == nil || c.writeFailure.Load() != nil {
		return
	}
	if err := c.folder.Add(file); err != nil {
		c.writeFailure.CompareAndSwap(nil, &err)
	}
}

func (c *Course) reuse(n *node) (files []output.File, reused bool) {
	if n.cached && c.sameAnswers(n, askedLink, askedImage, askedRaw, askedNavigation) {
		files, n.reused = c.load(n.result.Files...)
	}
	if n.reused {
		n.problems = n.result.Warnings
	}
	return files, n.reused
}

// render returns a page's files, but for the built-in assets.
func (c *Course) render(ctx context.Context, n *node) (files []output.File) {
	if n.page == nil {
		c.run(ctx, n)
	}
	p := n.page
	n.page = nil
	var rendered page.Rendered
	var problems diag.List
	if c.opts.Preview {
		rendered, problems = p.LayOut()
	} else {
		rendered, problems = p.Render(ctx)
	}
	if n.Deck && !problems.Failed() && !n.problems.Failed() {
		deck, found := p.Deck(ctx, c.opts.DeckNotes)
		rendered.Files, problems = append(rendered.Files, deck...), append(problems, found...).Sorted()
	}
	if n.problems.Add(problems); n.problems.Failed() || ctx.Err() != nil {
		return nil
	}
	needs := n.dependencies
	n.result = &entry{Key: needs.key, Summary: n.summary, Reads: needs.reads, Answers: needs.answers, Warnings: n.problems}
	n.result.Followed = p.Followed()
	for _, file := range rendered.Files {
		if _, builtIn := page.BuiltIn()[file.Path]; builtIn {
			n.result.BuiltIn = append(n.result.BuiltIn, file.Path)
		} else {
			files, n.result.Files = append(files, file), append(n.result.Files, c.store(file))
		}
	}
	if c.opts.Preview {
		n.result.runs, n.result.deferred = p.Runs(), p.DeferPictures()
	}
	if n.branch != nil && c.isSite() {
		n.result.Words = search.Entry(page.Relative("", n.Output), string(n.Language), n.Title, rendered.Sections)
	}
	if !needs.unstable {
		c.cache.Put(n.Output, n.result)
	}
	return files
}

// A Tally says what a build made.
type Tally struct {
	Pages           []string // the output paths of the author's pages, in reading order
	Decks           []string // and of their slides
	Figures, Reused int      // Reused counts the pages that came from the cache
}

// Tally counts the course.
func (c *Course) Tally() (t Tally) {
	for _, n := range c.nodes {
		if t.Pages, t.Figures = append(t.Pages, n.Output), t.Figures+len(n.Steps); n.reused {
			t.Reused++
		}
		if n.Deck {
			t.Decks = append(t.Decks, page.DeckOf(n.Output))
		}
	}
	return t
}
