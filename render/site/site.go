// Package site builds Markdown into pages with figures, as `cleave build` does.
package site

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/course"
	"github.com/cleave/cleave/render/internal/doc/output"
	"github.com/cleave/cleave/render/internal/doc/page"
	"github.com/cleave/cleave/render/internal/doc/parallel"
)

// Options describe a build. The zero value builds the embedded explainer into "out".
type Options struct {
	Source string // a Markdown file, or a folder of them
	Output string // a folder

	Lang       string // of pages that do not say; "" detects English or Chinese
	Encoding   string // of Markdown and data files that do not say; "" detects it
	Solutions  bool   // keep `::: solution` blocks
	SingleFile bool   // write style, script, fonts and images into each page
	Safe       bool   // leave out raw HTML and script links, for Markdown from others
	Strict     bool   // fail on warnings
	Force      bool   // replace files that cleave did not write

	PDF     bool   // also print each page, through Chrome, Chromium or Edge
	Browser string // that program; "" means $CLEAVE_BROWSER, or else the first that is found
}

// A Result says what a build made.
type Result struct {
	Pages    []string // their paths, under Options.Output, in reading order
	Figures  int
	Warnings []render.Diagnostic
}

// Build writes the pages. If it fails, the output folder is as it was, and render.Diagnostics
// lists every problem found. If only printing fails, it writes the HTML and returns its Result with the error.
func Build(ctx context.Context, opts Options) (Result, error) {
	opts.Output = cmp.Or(opts.Output, "out")
	if keys := output.FindHandout(opts.Output); keys != "" && !opts.Force {
		return Result{}, diag.Pos{Flag: "output"}.Errorf("%s holds a handout's keys, which would be published with the pages", keys).Hintf("move them away, build into another folder, or pass --force")
	}
	c, problems := course.Open(ctx, course.Options{Source: opts.Source, Output: opts.Output, Lang: opts.Lang, Settings: page.Settings{
		Encoding: opts.Encoding, Solutions: opts.Solutions, Safe: opts.Safe, SingleFile: opts.SingleFile,
	}})
	if c == nil {
		return Result{}, problems.Err()
	}
	defer c.Close()
	files := make([][]output.File, len(c.Pages))
	problems.Add(parallel.Each(len(c.Pages), func(i int) (err error) {
		files[i], err = c.Pages[i].Render(ctx)
		return err
	}))
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	if opts.Strict {
		problems.FailOnWarnings()
	}
	if problems.Failed() {
		return Result{}, problems.Err()
	}
	all, printing := withPDFs(ctx, opts, append(slices.Concat(files...), c.CopiedFiles()...), c.Pages)
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	distinct, err := withoutRepeats(all)
	if err == nil {
		err = output.Commit(opts.Output, c.Key(), distinct, opts.Force)
	}
	if err != nil {
		return Result{}, err
	}
	result := Result{Warnings: render.Diagnostics(problems)}
	for _, p := range c.Pages {
		result.Pages = append(result.Pages, filepath.Join(opts.Output, filepath.FromSlash(p.Output)))
		result.Figures += len(p.Figures)
	}
	return result, printing
}

// withoutRepeats merges the assets that pages share, and refuses two contents for one path.
func withoutRepeats(files []output.File) ([]output.File, error) {
	var problems diag.List
	slices.SortStableFunc(files, func(a, b output.File) int { return cmp.Compare(a.Path, b.Path) })
	files = slices.CompactFunc(files, func(a, b output.File) bool {
		if a.Path == b.Path && !slices.Equal(a.Data, b.Data) {
			problems.Add(diag.Pos{}.Errorf("a linked file and a built one would both be %s", a.Path).Hintf("rename the linked file"))
		}
		return a.Path == b.Path
	})
	return files, problems.Err()
}
