package expand

import (
	"cmp"
	"io/fs"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/site/markdown"
	"github.com/cleave/cleave/render/internal/site/markdown/private"
	"github.com/cleave/cleave/render/internal/site/page"
	"github.com/cleave/cleave/render/internal/site/source"
)

// namedFile matches a block's file or listing, an include, and an image or a link however it is written. Only a quoted name has spaces.
var namedFile = lazy.Regexp(`(?:\b(?:file|code): *|\binclude[= ] *|\]\( *|\]: *|\b(?:src|href) *= *|-8<-+ +)` +
	`(["'<][^\n"'<>#:]+\.\w+|[^\s"'(){}<>#:]+\.\w+)`)

// includedFile matches what mdBook pastes into a chapter, perhaps before cleave sees it.
var includedFile = lazy.Regexp(`\{\{\s*#(?:include|rustdoc_include|playground)\s+([^\s:}]+)`)

// fileUses says how a book's pages name each file.
type fileUses struct {
	hidden           map[string]diag.Pos
	public, included map[string]bool
}

// note takes the names that a pattern finds in a chapter, and returns them.
func (u fileUses) note(c *chapter, pattern *regexp.Regexp) (names []string) {
	d := c.Document
	bodyStart := len(d.Text) - len(d.Body.Bytes)
	for _, at := range pattern.FindAllStringSubmatchIndex(d.Text, -1) {
		typed := strings.TrimLeft(d.Text[at[2]:at[3]], `"'<`)
		decoded, _ := url.PathUnescape(typed) // "" if it is no address
		name := path.Join(path.Dir(c.path), cmp.Or(decoded, typed))
		if slices.ContainsFunc(d.Places.Hidden, func(s markdown.Span) bool { return s.Holds(at[2] - bodyStart) }) {
			u.hidden[name] = d.Source.At(at[2])
		} else {
			u.public[name] = true
		}
		names = append(names, name)
	}
	return names
}

// checkCopiedFiles refuses what is private among the files that mdBook publishes as they are, which is all but those named *.md.
func (r *request) checkCopiedFiles(chapters []*chapter, folder *source.Source) (problems diag.List) {
	uses := fileUses{map[string]diag.Pos{}, map[string]bool{}, map[string]bool{}}
	for _, c := range chapters {
		uses.note(c, namedFile())
	}
	read := func(name string) (shown, text string) {
		shown, text, _ = folder.Files.ReadText(name, markdown.MaxBytes, r.settings.Encoding) // what is no text has no answers
		return shown, text
	}
	var copied []string
	_ = fs.WalkDir(folder.Files.FS, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return nil //nolint:nilerr // mdBook reports what it cannot read
		}
		if path.Ext(name) != ".md" {
			copied = append(copied, name)
		} else if shown, text := read(name); includedFile.MatchString(text) {
			from := page.SourceIn(folder, name)
			from.Name = shown
			if saved, _ := newChapter(name, text, from, r.settings); saved != nil { // the chapter itself reports its faults
				for _, included := range uses.note(saved, includedFile()) {
					uses.included[included] = true
				}
			}
		}
		return nil
	})
	holdsAnswers := func(name string) bool {
		if r.settings.Solutions || !source.IsMarkdown(name) && !uses.included[name] {
			return false
		}
		_, text := read(name)
		return source.IsMarkdown(name) && markdown.HoldsPrivate([]byte(text)) || len(private.Markers([]byte(text))) > 0
	}
	for _, name := range copied {
		file := diag.Pos{File: filepath.Join(folder.Files.Root, name)}
		switch pos, isHidden := uses.hidden[name]; {
		case isHidden && !uses.public[name]:
			problems.Add(pos.Errorf("only hidden blocks use %s, but mdBook would publish it", name).
				Hintf("put its text in the block, or keep it outside the book's folder until you publish the solutions"))
		case folder.Excluded(name):
			problems.Add(file.Errorf("%s excludes this file, but mdBook would publish it", source.ConfigName).
				Hintf("move it out of the book's folder"))
		case holdsAnswers(name):
			problems.Add(file.Errorf("this file has answers, comments or a seed, and mdBook would publish it as typed").
				Hintf("end its name with .md"))
		}
	}
	return problems
}
