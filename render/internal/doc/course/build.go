package course

import (
	"context"
	"slices"
	"sync"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/page"
	"github.com/cleave/cleave/render/internal/doc/parallel"
	"github.com/cleave/cleave/render/internal/doc/search"
	"github.com/cleave/cleave/render/internal/progress"
)

// Build renders the pages that the cache cannot supply, and leaves in it what they come to. The
// course is nil if there was nothing to go on with; otherwise the caller must close it.
func Build(ctx context.Context, opts Options, cache *Cache) (*Course, diag.List) {
	c, problems := open(opts, cache)
	if c == nil {
		return nil, problems
	}
	c.settingsKey = c.keyOfSettings()
	problems.Add(c.gather(ctx))
	c.addPages()
	all := slices.Concat(c.nodes, c.added)
	ctx, writing := progress.Over(ctx, "pages", len(c.nodes))
	parallel.For(len(all), func(i int) {
		if ctx.Err() == nil {
			c.render(ctx, all[i])
		}
		writing.Add(1)
	})
	for _, n := range all {
		problems.Add(n.problems)
	}
	c.served = sync.OnceValue(c.index)
	return c, problems
}

func (c *Course) render(ctx context.Context, n *node) {
	if n.page == nil {
		if n.reused = n.result != nil && n.result.Key == n.witness.key && c.sameAnswers(n, askedLink, askedImage, askedRaw, askedNavigation); n.reused {
			n.problems = n.result.Warnings
			return
		}
		n.run(ctx)
	}
	p := n.page
	n.page = nil // a large site's trees would otherwise all stay in memory
	var rendered page.Rendered
	var problems diag.List
	if c.opts.Preview {
		rendered, problems = p.LayOut()
	} else {
		rendered, problems = p.Render(ctx)
	}
	if n.problems.Add(problems); n.problems.Failed() || ctx.Err() != nil {
		return
	}
	n.result = &entry{Key: n.witness.key, Summary: n.summary, Reads: n.witness.reads, Answers: n.witness.answers, Warnings: n.problems}
	n.result.keep(rendered.Files)
	var runs page.Runs
	if n.result.FigureKeys, runs = p.Remember(); c.opts.Preview {
		n.result.runs, n.result.deferred = runs, p.DeferPictures()
	}
	if n.branch != nil && c.isSite() {
		n.result.Words = search.Entry(page.Relative("", n.Output), string(n.Language), n.Title, rendered.Sections)
	}
	if !n.witness.confused {
		c.cache.Put(n.Output, n.result)
	}
}

// A Tally says what a build made.
type Tally struct {
	Pages           []string // the output paths of the author's pages, in reading order
	Figures, Reused int      // Reused counts the pages that came from the cache
}

// Tally counts the course.
func (c *Course) Tally() (t Tally) {
	for _, n := range c.nodes {
		if t.Pages, t.Figures = append(t.Pages, n.Output), t.Figures+len(n.Steps); n.reused {
			t.Reused++
		}
	}
	return t
}
