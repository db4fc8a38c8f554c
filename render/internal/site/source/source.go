// Package source opens the folder that a build reads: its Markdown, its cleave.yaml, and the fence
// that keeps pages from reading anything else.
package source

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/site/output"
	"github.com/cleave/cleave/templates"
)

// Options say which source to open.
type Options struct {
	Path     string // a Markdown file or a folder; "" for the embedded explainer
	Output   string // the folder that it is built into, if any
	Lang     string // of pages that do not say, if the configuration is not to
	Encoding string // of files that are not UTF-8
	Safe     bool   // the source is someone else's, so its configuration may not reach outside it
	Listed   bool   // another program names the pages, so none are looked for
	Sections bool   // each _index.md is a page, as in Hugo, despite its underscore

	// Opening, if set, hears of each absolute path before it is opened. It may be called concurrently.
	Opening func(path string)
}

// A Source is the folder that pages may read, and the Markdown files to build from it.
type Source struct {
	Config
	publishers
	Files    input.Files
	Pages    []string // slash-separated
	IsFolder bool

	opts   Options
	fence  *fence // nil for the explainer
	output string // the output folder's path within this one, if it lies there
}

// Open reads the configuration and finds the pages. It returns nil if the problems are errors.
func Open(opts Options) (*Source, diag.List) {
	var problems diag.List
	if opts.Encoding != "" {
		if problems.AddAt(diag.Pos{Flag: "encoding"}, input.CheckEncoding(opts.Encoding)); problems.Failed() {
			return nil, problems
		}
	}
	s := &Source{opts: opts}
	if opts.Path == "" {
		s.Files, s.IsFolder = input.Files{FS: templates.Explainer(), Root: "explainer"}, true
	} else if problems.Add(s.openFolder()); !problems.Failed() {
		problems.Add(s.readConfig())
		problems.Add(s.readProjects())
	}
	if opts.Lang != "" {
		s.Lang, s.LangPos = opts.Lang, diag.Pos{}
	}
	if s.IsFolder && !opts.Listed && !problems.Failed() {
		problems.Add(s.findPages())
		problems.Add(s.warnOfIdleExclusions())
	}
	if problems.Failed() {
		s.Close()
		return nil, problems
	}
	return s, problems
}

// Close lets go of the folder.
func (s *Source) Close() {
	if s.fence != nil {
		s.fence.close()
	}
}

func (s *Source) openFolder() error {
	name := s.opts.Path
	if absolute, err := filepath.Abs(name); err == nil && s.opts.Opening != nil {
		s.opts.Opening(absolute)
	}
	info, err := os.Stat(name)
	if err != nil {
		var problems diag.List
		_, _, err = input.Files{}.Read(name, 0) // for its wording and its suggestion
		problems.AddAt(diag.Pos{File: name}, err)
		return problems
	}
	s.IsFolder = info.IsDir()
	folder := name
	if !s.IsFolder {
		built, err := os.Stat(filepath.Join(s.opts.Output, s.OutputPath(filepath.Base(name))))
		if err == nil && s.opts.Output != "" && os.SameFile(info, built) {
			return diag.Pos{File: name}.Errorf("the page would replace its own source").Hintf("build into another folder")
		}
		folder, s.Pages = filepath.Dir(name), []string{filepath.Base(name)}
	}
	if s.fence, err = newFence(folder, s.opts.Opening); err != nil {
		return err
	}
	s.Files = input.Files{FS: s.fence, Root: folder}
	if s.opts.Output != "" {
		s.output, _ = within(s.fence.folders[0].path, output.RealPath(s.opts.Output))
	}
	return nil
}

// IsMarkdown reports whether a name is that of a page.
func IsMarkdown(name string) bool {
	return slices.Contains([]string{".md", ".markdown", ".qmd"}, strings.ToLower(path.Ext(name)))
}

// Excluded reports whether a path is never built or copied: the configuration says so of it or of
// one of its folders, or it is in the output folder.
func (s *Source) Excluded(name string) bool {
	for ; name != "." && name != "/" && name != ".."; name = path.Dir(name) {
		if s.excludes(name) {
			return true
		}
	}
	return false
}

func (s *Source) excludes(name string) bool {
	return name == s.output || slices.ContainsFunc(s.exclude, func(e exclusion) bool { return e.matches(name) })
}

// findPages passes over hidden names, those that start with an underscore, and output folders.
func (s *Source) findPages() (problems diag.List) {
	err := fs.WalkDir(s.Files.FS, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		isSection := s.opts.Sections && !entry.IsDir() && strings.HasPrefix(entry.Name(), "_index.")
		isSetAside := strings.IndexAny(entry.Name(), "._") == 0 && !isSection
		hidden := isSetAside || entry.Name() == "node_modules" || s.excludes(name)
		if !entry.IsDir() {
			problems.Add(s.readFolderSettings(name))
			if !hidden && IsMarkdown(name) {
				s.Pages = append(s.Pages, name)
			} else if !hidden && name != entry.Name() && likeConfigName.MatchString(entry.Name()) {
				problems.Add(s.warnOfNestedConfig(name))
			}
			return nil
		}
		if _, err := fs.Stat(s.Files.FS, path.Join(name, output.StateFolder)); hidden || err == nil {
			return fs.SkipDir
		}
		return nil
	})
	if err == nil && len(s.Pages) == 0 {
		err = diag.Pos{}.Errorf("%s holds no Markdown", s.Files.Root).Hintf("pages' names end with .md")
	}
	problems.Add(err)
	return problems
}

// Translations is the folder that holds the Chinese version of each page beside it.
const Translations = "zh/"

// LangOf returns the language of a page that does not say, or "" if it is to be detected.
func (s *Source) LangOf(name string) string {
	if strings.HasPrefix(name, Translations) {
		return string(figure.Chinese)
	}
	return s.Lang
}

// OutputPath returns where a Markdown file's page goes.
func (s *Source) OutputPath(name string) string {
	stem := strings.TrimSuffix(name, path.Ext(name))
	if s.IsFolder && strings.EqualFold(path.Base(stem), "README") {
		stem = path.Join(path.Dir(stem), "index")
	}
	return stem + ".html"
}
