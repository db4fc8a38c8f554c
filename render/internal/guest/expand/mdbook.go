package expand

import (
	"cmp"
	"context"
	"embed"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/guest/rewrite"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/parallel"
	"github.com/cleave/cleave/render/internal/site/markdown"
	"github.com/cleave/cleave/render/internal/site/page"
	"github.com/cleave/cleave/render/internal/site/source"
)

// MdBook reads what mdBook gives a preprocessor, and writes the book back with its chapters
// rewritten. It returns the warnings, and writes nothing if there is an error.
func MdBook(ctx context.Context, in io.Reader, out io.Writer) (diag.List, error) {
	request, problems := readRequest(in)
	if problems.Failed() {
		return nil, problems.Err()
	}
	request.settings.Execution.Allowed = os.Getenv("CLEAVE_EXECUTE") == "1" // mdBook passes on no flags
	from, opening := openSources(request.sources)
	if problems.Add(opening); from == nil {
		return nil, problems.Err()
	}
	defer from.Close()
	chapters := make([]*chapter, len(request.chapters))
	problems.Add(parallel.Each(len(chapters), func(i int) (err error) {
		chapters[i], err = request.parse(request.chapters[i], from)
		return err
	}))
	b, running := newBook(ctx, chapters)
	problems.Add(running)
	problems.Add(request.checkCopiedFiles(b.chapters, from))
	problems.Add(parallel.Each(len(chapters), func(i int) (err error) {
		if chapters[i] != nil {
			request.chapters[i]["content"], err = request.rewrite(ctx, b, chapters[i])
		}
		return err
	}))
	if err := verdict(ctx, problems, request.strict); err != nil {
		return nil, err
	}
	return problems, request.reply(out)
}

// openSources reads the cleave.yaml beside the chapters. Those come in the request, so a folder that is missing only has no files.
func openSources(folder string) (*source.Source, diag.List) {
	if info, _ := os.Stat(folder); info == nil || !info.IsDir() {
		return &source.Source{Files: input.Files{FS: embed.FS{}, Root: folder}}, nil
	}
	here, _ := os.Getwd() // without one, no path is near
	if near, err := filepath.Rel(here, folder); err == nil && filepath.IsLocal(near) {
		folder = near
	}
	return source.Open(source.Options{Path: folder, Listed: true})
}

// parse returns nil for a draft.
func (r *request) parse(item object, folder *source.Source) (*chapter, diag.List) {
	text := func(key string) string { return field[string](item, key) }
	built := filepath.ToSlash(text("path"))
	written := cmp.Or(filepath.ToSlash(text("source_path")), built)
	if r.renamesReadme && isReadme(built) {
		built = path.Join(path.Dir(built), "index.md")
	}
	from := page.SourceIn(folder, written)
	from.Name, from.Output, from.Lang = filepath.Join(folder.Files.Root, written), built, cmp.Or(r.lang, from.Lang)
	c, problems := newChapter(built, text("content"), from, r.settings)
	var exposed diag.List
	if c != nil && r.optional && !r.settings.Solutions && markdown.HoldsPrivate([]byte(c.Document.Text)) {
		exposed.Add(c.Document.Source.At(0).
			Errorf("cleave is optional in this book, so where it is missing this chapter would be published as typed, answers and all").
			Hintf("remove optional = true from [preprocessor.cleave] in book.toml"))
	}
	if c != nil && c.Meta.Draft && !r.drafts || folder.Excluded(written) {
		makeDraft(item)
		return nil, exposed
	}
	problems.Add(exposed)
	if c != nil && !r.afterLinks {
		problems.Add(checkIncludes(c))
	}
	return c, problems
}

var includedPage = lazy.Regexp(`\\?\{\{\s*#include\s+([^\s:}]+\.(?i:md|markdown|html?))\b`)

// checkIncludes refuses what is private and that mdBook would paste in after cleave has run.
func checkIncludes(c *chapter) (problems diag.List) {
	text, seen := c.Document.Text, map[string]bool{}
	for _, at := range includedPage.FindAllStringSubmatchIndex(text, -1) {
		name := text[at[2]:at[3]]
		if text[at[0]] != '\\' && includesPrivate(filepath.Join(filepath.Dir(c.Name), name), seen) {
			problems.Add(c.Document.Source.At(at[0]).
				Errorf("%s has answers, comments or a seed, which mdBook would include after cleave has run", name).
				Hintf(`add after = ["links"] to [preprocessor.cleave] in book.toml`))
		}
	}
	return problems
}

// includesPrivate reads beyond the sources, as mdBook does. It leaves a missing file for mdBook to report.
func includesPrivate(file string, seen map[string]bool) bool {
	if seen[file] {
		return false
	}
	seen[file] = true
	_, data, _ := input.Files{}.Read(file, markdown.MaxBytes)
	text, _ := input.Decode(file, data, "utf-8")
	isPrivate := func(match []string) bool { return includesPrivate(filepath.Join(filepath.Dir(file), match[1]), seen) }
	return markdown.HoldsPrivate([]byte(text)) || slices.ContainsFunc(includedPage.FindAllStringSubmatch(text, -1), isPrivate)
}

// rewrite gives the HTML renderer steppers, and any other images that need no files.
func (r *request) rewrite(ctx context.Context, b *book, c *chapter) (string, diag.List) {
	dialect := rewrite.Dialect{HTML: r.renderer == "html", Maths: r.maths, HeadingIDs: true, NoFrontMatter: true}
	rewriting, problems := rewrite.Page(c.AsGuest(ctx, page.Publisher{Format: "png", Target: b.targets(c, inLink)}), dialect)
	if problems.Failed() {
		return "", problems
	}
	parts := []string{preamble(rewriting, true), c.edited(rewriting.Edits)}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n"), problems
}
