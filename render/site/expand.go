package site

import (
	"cmp"
	"context"

	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/internal/guest/expand"
)

// ExpandOptions describe an expansion. The zero value expands the embedded explainer into "out".
type ExpandOptions struct {
	Source string // a Markdown file, or a folder of them
	Output string // a folder

	For         string // "commonmark" (the default), "github", "hugo", "jekyll", "mkdocs" or "pandoc"
	Format      string // of the images shown, "svg", "png" or for pandoc "pdf"; "" means png for pandoc, and otherwise svg
	BaseURL     string // where Output is published; "" gives figures relative addresses
	Storyboards bool   // show a stepper's key frames, and not only its result
	Steps       bool   // show each key frame as an image of its own, and for pandoc on a slide of its own
	Notes       bool   // keep `::: notes` blocks, which pandoc makes the speaker's notes

	Lang      string // of pages that do not say; "" detects English or Chinese
	Encoding  string // of Markdown and data files that do not say; "" means UTF-8
	Solutions bool   // keep exercises' keys and `::: solution` blocks
	Strict    bool   // fail on warnings
	Force     bool   // replace files that cleave did not write

	Execute bool   // run the Python of trace blocks, with all the user's rights
	Python  string // its interpreter; "" means $CLEAVE_PYTHON, or else the first that is found
}

// Expand writes the pages as Markdown for another publisher, as `cleave expand` does: figures,
// references and values become images and text, and all other Markdown stays byte for byte. If it
// fails, the output folder is as it was, and render.Diagnostics lists every problem found.
func Expand(ctx context.Context, opts ExpandOptions) (Result, error) {
	opts.Output = cmp.Or(opts.Output, "out")
	made, err := expand.Folder(ctx, expand.Options(opts))
	if err != nil {
		return Result{}, err
	}
	return Result{
		Pages: under(opts.Output, made.Pages), Figures: made.Figures, Warnings: render.Diagnostics(made.Warnings), Notices: made.Notices,
	}, nil
}
