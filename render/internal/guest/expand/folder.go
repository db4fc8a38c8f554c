package expand

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/guest/rewrite"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/parallel"
	"github.com/cleave/cleave/render/internal/site/markdown"
	"github.com/cleave/cleave/render/internal/site/output"
	"github.com/cleave/cleave/render/internal/site/page"
	"github.com/cleave/cleave/render/internal/site/source"
)

// Options are those of site.ExpandOptions.
type Options struct {
	Source, Output string

	For, Format, BaseURL      string
	Storyboards, Steps, Notes bool

	Lang, Encoding           string
	Solutions, Strict, Force bool

	Execute bool
	Python  string
}

// A Result says what was written.
type Result struct {
	Pages    []string // slash-separated, in the output folder
	Figures  int
	Warnings diag.List
	Notices  []string
}

// An expansion is one source on its way to a folder.
type expansion struct {
	Options
	source   *source.Source
	to       publisher
	hasDraft bool // a page that is expanded alone may be one

	mutex  sync.Mutex
	copied map[string][]byte // the files that pages link to
	unused []string          // the folder's pages that are left out
}

// Folder writes a source's pages as plain Markdown, with their figures and the files that they link to.
func Folder(ctx context.Context, opts Options) (Result, error) {
	to, problems := choosePublisher(opts)
	from, opening := source.Open(source.Options{
		Path: opts.Source, Output: opts.Output, Lang: opts.Lang, Encoding: opts.Encoding, Sections: true,
	})
	if problems.Add(opening); from == nil {
		return Result{}, problems.Err()
	}
	defer from.Close()
	problems.Add(to.checkExposure(opts))
	if !opts.Force {
		problems.Add(from.CheckOutput())
	}
	if problems.Failed() {
		return Result{}, problems.Err()
	}
	e := &expansion{Options: opts, source: from, to: to, copied: map[string][]byte{}}
	result, files := e.run(ctx, &problems)
	if err := verdict(ctx, problems, opts.Strict); err != nil {
		return Result{}, err
	}
	folder, err := output.Begin(ctx, output.Target{Folder: opts.Output, Product: output.Expansion, Source: opts.Source, Force: opts.Force})
	if err != nil {
		return Result{}, err
	}
	defer folder.Close()
	if from.IsFolder {
		folder.NotePages(slices.DeleteFunc(slices.Clone(from.Pages), func(name string) bool { return slices.Contains(e.unused, name) }))
	}
	isSource := func(name string) bool { return slices.Contains(from.Pages, name) || e.copied[name] != nil }
	if err := cmp.Or(folder.AddAll(files), from.CheckTargets(folder.Replaced(), isSource)); err != nil {
		return Result{}, err
	}
	result.Warnings = problems
	result.Notices, err = folder.Commit(output.Secrets{Solutions: opts.Solutions, Drafts: e.hasDraft, Notes: opts.Notes})
	return result, err
}

func (e *expansion) run(ctx context.Context, problems *diag.List) (Result, []output.File) {
	chapters := make([]*chapter, len(e.source.Pages))
	problems.Add(parallel.Each(len(chapters), func(i int) (err error) {
		chapters[i], err = e.read(e.source.Pages[i])
		return err
	}))
	b, running := newBook(ctx, chapters)
	problems.Add(running)
	written := make([][]output.File, len(b.chapters))
	problems.Add(b.each(ctx, "pages", func(ctx context.Context, i int) (err error) {
		written[i], err = e.write(ctx, b, b.chapters[i])
		return err
	}))
	var result Result
	for _, c := range b.chapters {
		result.Pages, result.Figures = append(result.Pages, c.path), result.Figures+len(c.Figures)
		e.hasDraft = e.hasDraft || c.Meta.Draft
	}
	files := slices.Concat(written...)
	for _, name := range slices.Sorted(maps.Keys(e.copied)) {
		files = append(files, output.File{Path: name, Data: e.copied[name]})
	}
	return result, files
}

const byteOrderMark = "\ufeff"

// read returns nil for a page of a folder that is left out.
func (e *expansion) read(name string) (*chapter, diag.List) {
	var problems diag.List
	files, given := e.source.Files, name
	if !e.source.IsFolder { // a file that the user named may be a link to anywhere
		files, given = input.Files{}, e.Source
	}
	shown, data, err := files.Read(given, markdown.MaxBytes)
	var saved string
	if err == nil { // other publishers read only UTF-8
		saved, err = input.Transcode(shown, data, e.Encoding)
	}
	if bytes.HasPrefix(data, []byte(byteOrderMark)) {
		saved = byteOrderMark + saved
	}
	if problems.AddAt(diag.Pos{File: shown}, err); err != nil {
		return nil, problems
	}
	from := page.SourceIn(e.source, name)
	from.Name = shown
	if index := stemOf(from.Output) + ".md"; index != name && slices.Contains(e.source.Pages, index) { // a README beside an index
		from.Output = stemOf(name) + ".html"
	}
	settings := page.Settings{
		Encoding: e.Encoding, Solutions: e.Solutions, Notes: e.Notes, Execution: input.Execution{Allowed: e.Execute, Python: e.Python},
	}
	settings.Includes = true
	c, problems := newChapter(e.to.pathOf(name, e.source.Pages), saved, from, settings)
	switch {
	case c != nil && c.Meta.Draft && e.source.IsFolder:
		problems = nil
	case e.to.findsPages() && strings.EqualFold(path.Ext(name), ".qmd"): // it would be offered as a download, hidden cells and all
		problem := diag.Pos{File: shown}.Errorf("%s does not build .qmd files, so this page is left out", e.For).
			Hintf("end its name with .md")
		problem.Warning, problems = e.source.IsFolder, diag.List{problem}
	default:
		return c, problems
	}
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.unused = append(e.unused, name)
	return nil, problems
}

func (e *expansion) write(ctx context.Context, b *book, c *chapter) ([]output.File, diag.List) {
	guest := c.AsGuest(ctx, page.Publisher{
		Format: e.to.format, Storyboards: e.Storyboards,
		Target: b.targets(c, e.to.pageAddress),
		Link:   func(destination string, isImage bool) (string, error) { return e.link(c, destination, isImage) },
		Image:  func(file string) string { return e.to.imageAddress(e.BaseURL, c.path, file) },
	})
	rewriting, problems := rewrite.Page(guest, e.to.Dialect)
	if problems.Failed() {
		return nil, problems
	}
	if lang := c.Meta.LangPos; e.to.hugo && strings.HasPrefix(lang.Source, "lang") { // Hugo stops at this key
		start := len(c.Document.Text) - len(strings.SplitAfterN(c.Document.Text, "\n", lang.Line)[lang.Line-1])
		at, _ := slices.BinarySearchFunc(rewriting.Edits, start, func(e rewrite.Edit, start int) int { return e.Start - start })
		rewriting.Edits = slices.Insert(rewriting.Edits, at, rewrite.Edit{Start: start, End: start, Text: "# "})
	}
	text := c.edited(rewriting.Edits)
	if e.to.jekyll {
		text = forJekyll(text)
	}
	return append(rewriting.Files, output.File{Path: c.path, Data: []byte(text), Generated: true}), problems
}
