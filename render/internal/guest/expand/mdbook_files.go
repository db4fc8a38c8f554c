package expand

import (
	"cmp"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/site/markdown"
	"github.com/cleave/cleave/render/internal/site/markdown/private"
	"github.com/cleave/cleave/render/internal/site/output"
	"github.com/cleave/cleave/render/internal/site/page"
	"github.com/cleave/cleave/render/internal/site/source"
)

var (
	// namedFile matches a block's file or listing, an include, and an image or a link however it is written. Only a quoted name has spaces.
	namedFile = lazy.Regexp(`(?:\b(?:file|code): *|\binclude[= ] *|\]\( *|\]: *|\b(?:src|href) *= *|-8<-+ +)` +
		`(["'<][^\n"'<>#:]+\.\w+|[^\s"'(){}<>#:]+\.\w+)`)
	// includedFile matches what mdBook pastes into a chapter, perhaps before cleave sees it.
	includedFile = lazy.Regexp(`\{\{\s*#(?:include|rustdoc_include|playground)\s+([^\s:}]+)`)
	// pageOrBackup matches a.markdown, and also a.md~ and a.md.orig.
	pageOrBackup = lazy.Regexp(`(?i)\.(md|markdown|qmd)\b[^/]*$`)
)

// namesIn returns the files that a pattern finds in a page's public text, and where it finds the others.
func namesIn(c *chapter, pattern lazy.Pattern) (public map[string]bool, hidden map[string]diag.Pos) {
	public, hidden = map[string]bool{}, map[string]diag.Pos{}
	d := c.Document
	bodyStart := len(d.Text) - len(d.Body.Bytes)
	for _, at := range pattern.FindAllStringSubmatchIndex(d.Text, -1) {
		typed := strings.TrimLeft(d.Text[at[2]:at[3]], `"'<`)
		decoded, _ := url.PathUnescape(typed) // "" if it is no address
		name := path.Join(path.Dir(c.path), cmp.Or(decoded, typed))
		holds := func(s markdown.Span) bool { return s.Holds(at[2] - bodyStart) }
		pos, inFigure := d.Source.At(at[2]), slices.ContainsFunc(d.Places.Figures, holds)
		if slices.ContainsFunc(d.Places.Hidden, holds) || inFigure && !d.Solutions && keyAt(d.Figures, pos) == "answer" {
			hidden[name] = pos
		} else {
			public[name] = true
		}
	}
	maps.DeleteFunc(hidden, func(name string, _ diag.Pos) bool { return public[name] })
	return public, hidden
}

// keyAt returns the last key before a position, among the figures' options and the fields of their questions.
func keyAt(figures []*markdown.FigureBlock, pos diag.Pos) string {
	order := func(a, b diag.Pos) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) }
	var last input.Entry
	var visit func(node *input.Node)
	visit = func(node *input.Node) {
		for _, entry := range node.Entries {
			if order(last.Pos, entry.Pos) < 0 && order(entry.Pos, pos) < 0 {
				last = entry
			}
			if entry.Value != nil {
				visit(entry.Value)
			}
		}
		for _, item := range node.Items {
			visit(item)
		}
	}
	for _, figure := range figures {
		visit(&input.Node{Entries: figure.Entries})
	}
	return last.Key
}

// checkCopiedFiles refuses what is private among the files that mdBook publishes as they are, which is all but those named *.md.
// Like mdBook, it follows links out of the folder.
func (r *request) checkCopiedFiles(chapters []*chapter, folder *source.Source) (problems diag.List) {
	public, hidden, included := map[string]bool{}, map[string]diag.Pos{}, map[string]bool{}
	for _, c := range chapters {
		openly, secretly := namesIn(c, namedFile)
		maps.Copy(public, openly)
		maps.Copy(hidden, secretly)
	}
	read := func(name string) (shown, text string) { // what is no text has no answers
		shown, text, _ = input.Files{}.ReadText(filepath.Join(folder.Files.Root, name), markdown.MaxBytes, r.settings.Encoding)
		return shown, text
	}
	names, _ := doublestar.Glob(os.DirFS(folder.Files.Root), "**", doublestar.WithFilesOnly()) // the pattern is valid
	var copied []string
	for _, name := range names {
		if path.Ext(name) != ".md" {
			copied = append(copied, name)
			continue
		}
		// The folder also has drafts, and each chapter as it was before mdBook pasted files in.
		from, text := page.SourceIn(folder, name), ""
		from.Name, text = read(name)
		saved, _ := newChapter(name, text, from, r.settings) // a chapter reports its own faults
		if saved == nil {
			continue
		}
		_, secretly := namesIn(saved, namedFile)
		maps.Copy(hidden, secretly)
		openly, secretly := namesIn(saved, includedFile)
		maps.Copy(hidden, secretly)
		maps.Copy(public, openly)
		maps.Copy(included, openly)
	}
	holdsAnswers := func(name string) bool {
		isPage := pageOrBackup.MatchString(name)
		if r.settings.Solutions || !isPage && !included[name] {
			return false
		}
		_, text := read(name)
		return isPage && markdown.HoldsPrivate([]byte(text)) || len(private.Markers([]byte(text))) > 0
	}
	for _, name := range copied {
		file := diag.Pos{File: filepath.Join(folder.Files.Root, name)}
		place, held := output.Exposes(file.File, output.Secrets{Solutions: r.settings.Solutions, Drafts: r.drafts})
		switch pos, isSecret := hidden[name]; {
		case held != "":
			problems.Add(diag.Pos{}.Errorf("%s holds %s, and mdBook would publish it", place, held).
				Hintf("move it out of the book's folder"))
		case isSecret && !public[name]:
			problems.Add(pos.Errorf("only hidden blocks use %s, but mdBook would publish it", name).
				Hintf("put its text in the block, or keep it outside the book's folder until you publish the solutions"))
		case folder.Excluded(name):
			problems.Add(file.Errorf("%s excludes this file, but mdBook would publish it", source.ConfigName).
				Hintf("move it out of the book's folder"))
		case holdsAnswers(name):
			problems.Add(file.Errorf("this file has answers, comments or a seed, and mdBook would publish it as typed").
				Hintf("end its name with .md, or move it out of the book's folder"))
		}
	}
	return problems
}
