// Package expand prepares Markdown for other publishers: as plain Markdown and images in a folder,
// as an mdBook's chapters, or as pieces of HTML for goldmark.
package expand

import (
	"cmp"
	"context"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/guest/rewrite"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/kinds/all"
	"github.com/cleave/cleave/render/internal/parallel"
	"github.com/cleave/cleave/render/internal/progress"
	"github.com/cleave/cleave/render/internal/site/markdown"
	"github.com/cleave/cleave/render/internal/site/page"
)

// A chapter is one Markdown file.
type chapter struct {
	*page.Page
	path  string // where the publisher finds it, slash-separated
	saved string // the file, with its byte-order mark and its own line ends
}

// newChapter parses a file that is in UTF-8. Of the source it needs all but the text.
func newChapter(path, saved string, source page.Source, settings page.Settings) (*chapter, diag.List) {
	text, err := input.DecodeUnicode(source.Name, []byte(saved))
	if err != nil {
		var problems diag.List
		problems.Add(err)
		return nil, problems
	}
	source.Text, settings.Kinds = text, all.Kinds()
	p, problems := page.ParseGuest(source, settings)
	if p.Document.Text != text { // it has included files
		saved = p.Document.Text
	}
	return &chapter{p, path, saved}, problems
}

func (c *chapter) edited(edits []rewrite.Edit) string {
	return rewrite.Apply(c.saved, c.Document.Text, edits)
}

// A book is chapters that refer to each other.
type book struct {
	chapters []*chapter
	labels   page.Labels
}

// newBook runs the chapters' figures. It passes over those that are nil.
func newBook(ctx context.Context, chapters []*chapter) (*book, diag.List) {
	b := &book{labels: page.Labels{}}
	for _, c := range chapters {
		if c == nil {
			continue
		}
		b.chapters = append(b.chapters, c)
		b.labels.Add(c.Name, c.path, c.Language, c.Targets)
	}
	return b, b.each(ctx, "running", func(ctx context.Context, i int) error { return b.chapters[i].Run(ctx) })
}

// each works on the chapters side by side, as one stage, until ctx ends.
func (b *book) each(ctx context.Context, name string, work func(ctx context.Context, i int) error) diag.List {
	ctx, stage := progress.Over(ctx, name, len(b.chapters))
	return parallel.Each(len(b.chapters), func(i int) error {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		defer stage.Add(1)
		return work(ctx, i)
	})
}

// targets finds labels among the other chapters in a chapter's language. Their addresses are
// relative paths, which pass through address.
func (b *book) targets(from *chapter, address func(string) string) func(string) (*markdown.Target, string, error) {
	return func(label string) (*markdown.Target, string, error) {
		target, path, err := b.labels.Find(label, from.path, from.Language)
		if err != nil {
			return nil, "", err
		}
		return target, address(path), nil
	}
}

// inLink makes an address safe between the brackets of a Markdown link.
func inLink(address string) string {
	return strings.NewReplacer("(", "%28", ")", "%29", " ", "%20", "&", "%26").Replace(address)
}

// verdict returns the error that ends a run, if any.
func verdict(ctx context.Context, problems diag.List, strict bool) error {
	if strict {
		problems.FailOnWarnings()
	}
	return cmp.Or(ctx.Err(), problems.Err())
}
