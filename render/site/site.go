// Package site builds Markdown into pages with figures, as `cleave build` does.
package site

import (
	"cmp"
	"context"
	"path/filepath"
	"sync"

	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/progress"
	"github.com/cleave/cleave/render/internal/site/course"
	"github.com/cleave/cleave/render/internal/site/output"
	"github.com/cleave/cleave/render/internal/site/page"
)

// Options describe a build. The zero value builds the embedded explainer into "out".
type Options struct {
	Source string // a Markdown file, or a folder of them
	Output string // a folder

	Lang       string // of pages that do not say; "" detects English or Chinese
	Encoding   string // of Markdown and data files that do not say; "" means UTF-8
	Solutions  bool   // keep `::: solution` blocks
	SingleFile bool   // write style, script, fonts and images into each page
	Safe       bool   // leave out raw HTML and script links, for Markdown from others
	Strict     bool   // fail on warnings
	Force      bool   // replace files that cleave did not write

	Slides bool // write a deck beside each page, unless its front matter says `slides: false`
	Notes  bool // decks have their `::: notes`, for the speaker's view

	Execute bool   // run the Python of trace blocks, with all the user's rights
	Python  string // its interpreter; "" means $CLEAVE_PYTHON, or else the first that is found

	PDF     bool   // also print each page, through Chrome, Chromium or Edge
	Browser string // that program; "" means $CLEAVE_BROWSER, or else the first that is found

	BaseURL string // where the site is published, for its sitemap and link previews; "" leaves it to cleave.yaml
	Drafts  bool   // build a folder's drafts too
	NoCache bool   // neither read nor write the cache in the user's cache folder
}

// A Result says what a build made.
type Result struct {
	Pages    []string // their paths, under Options.Output, in reading order
	Decks    []string // those of their slides
	Figures  int
	Warnings []render.Diagnostic
	Notices  []string // a sentence for each other build that was removed from the folder, for what it kept private

	Unchanged int // the pages that came from the cache
}

func (opts Options) course() course.Options {
	return course.Options{
		Source: opts.Source, Output: opts.Output, Lang: opts.Lang, BaseURL: opts.BaseURL, Drafts: opts.Drafts, PDF: opts.PDF,
		DeckNotes: opts.Notes,
		Settings: page.Settings{
			Encoding: opts.Encoding, Solutions: opts.Solutions, Safe: opts.Safe, SingleFile: opts.SingleFile, Slides: opts.Slides,
			Execution: input.Execution{Allowed: opts.Execute, Python: opts.Python},
		},
	}
}

// Build writes the pages. If it fails, the output folder is as it was, and render.Diagnostics
// lists every problem found. If only printing fails, it writes the HTML and returns its Result with the error.
func Build(ctx context.Context, opts Options) (Result, error) {
	opts.Output = cmp.Or(opts.Output, "out")
	cache := course.NewCache()
	if !opts.NoCache {
		cache = course.OpenCache(opts.course())
	}
	folder, err := output.Begin(ctx, output.Target{Folder: opts.Output, Source: opts.Source, Force: opts.Force})
	if err != nil {
		return Result{}, err
	}
	defer folder.Close()
	c, problems := course.UnlessCancelled(ctx, func() (*course.Course, diag.List) {
		return course.Build(ctx, opts.course(), cache, folder)
	})
	if c == nil {
		return Result{}, cmp.Or(ctx.Err(), problems.Err())
	}
	defer c.Close()
	if !opts.Force {
		problems.Add(c.Source().CheckOutput())
	}
	if opts.Notes && len(c.Tally().Decks) == 0 && !problems.Failed() {
		problems.Add(diag.Pos{Flag: "notes"}.Warnf("no page has slides, so no notes are written").Hintf("add --slides"))
	}
	if opts.Strict {
		problems.FailOnWarnings()
	}
	if err = problems.Err(); err == nil {
		err = c.Finish()
	}
	var printing error
	if err == nil && opts.PDF {
		printing = addPDFs(ctx, c, opts.Browser, folder)
	}
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	var saving sync.WaitGroup
	saving.Go(cache.Save) // also after a failure, for the pages that are sound
	defer saving.Wait()
	result := resultOf(c, opts.Output, problems)
	if err == nil {
		progress.Begin(ctx, "writing", 0)
		result.Notices, err = folder.Commit(c.Secrets())
	}
	if err != nil {
		return Result{}, err
	}
	return result, printing
}

func resultOf(c *course.Course, folder string, warnings diag.List) Result {
	tally := c.Tally()
	return Result{
		Pages: under(folder, tally.Pages), Decks: under(folder, tally.Decks),
		Figures: tally.Figures, Unchanged: tally.Reused, Warnings: render.Diagnostics(warnings),
	}
}

func under(folder string, names []string) (paths []string) {
	for _, name := range names {
		paths = append(paths, filepath.Join(folder, filepath.FromSlash(name)))
	}
	return paths
}
