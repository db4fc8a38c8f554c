package course

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/output"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/templates"
)

// A source is the folder that pages may read, and the Markdown files to build from it.
type source struct {
	files    input.Files
	pages    []string // slash-separated
	isFolder bool
	key      string // names it in the manifest
	close    func()
}

func openSource(opts Options) (*source, error) {
	if opts.Encoding != "" {
		var problems diag.List
		if problems.AddAt(diag.Pos{Flag: "encoding"}, input.CheckEncoding(opts.Encoding)); problems.Failed() {
			return nil, problems
		}
	}
	if opts.Source == "" {
		s := &source{files: input.Files{FS: templates.Explainer(), Root: "explainer"}, isFolder: true, key: "the built-in explainer", close: func() {}}
		return s, s.findPages()
	}
	info, err := os.Stat(opts.Source)
	if err != nil {
		var problems diag.List
		_, _, err = input.Files{}.Read(opts.Source, 0) // for its wording and its suggestion
		problems.AddAt(diag.Pos{File: opts.Source}, err)
		return nil, problems
	}
	s := &source{isFolder: info.IsDir(), key: sourceKey(opts.Source, opts.Output)}
	folder := opts.Source
	if !s.isFolder {
		if built, err := os.Stat(filepath.Join(opts.Output, s.outputPath(filepath.Base(opts.Source)))); err == nil && os.SameFile(info, built) {
			return nil, diag.Pos{File: opts.Source}.Errorf("the page would replace its own source").Hintf("build into another folder")
		}
		folder, s.pages = filepath.Dir(opts.Source), []string{filepath.Base(opts.Source)}
	}
	root, err := os.OpenRoot(folder) // which no link can lead out of
	if err != nil {
		return nil, err
	}
	s.files, s.close = input.Files{FS: root.FS(), Root: folder}, func() { _ = root.Close() }
	if s.isFolder {
		if err := s.findPages(); err != nil {
			s.close()
			return nil, err
		}
	}
	return s, nil
}

// sourceKey is the source's path from the output folder where the two are neighbours, and
// otherwise its last two names, so that a manifest tells little about the machine.
func sourceKey(source, out string) string {
	absoluteSource, err1 := filepath.Abs(source)
	absoluteOut, err2 := filepath.Abs(out)
	near, err3 := filepath.Rel(filepath.Dir(absoluteOut), absoluteSource)
	if errors.Join(err1, err2, err3) != nil || !filepath.IsLocal(near) {
		return path.Join("…", filepath.Base(filepath.Dir(absoluteSource)), filepath.Base(absoluteSource))
	}
	return filepath.ToSlash(near)
}

func isMarkdown(name string) bool {
	return slices.Contains([]string{".md", ".markdown"}, strings.ToLower(path.Ext(name)))
}

// findPages passes over hidden names, those that start with an underscore, and output folders.
func (s *source) findPages() error {
	err := fs.WalkDir(s.files.FS, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		hidden := strings.IndexAny(entry.Name(), "._") == 0 || entry.Name() == "node_modules"
		if !entry.IsDir() {
			if !hidden && isMarkdown(name) {
				s.pages = append(s.pages, name)
			}
			return nil
		}
		if _, err := fs.Stat(s.files.FS, path.Join(name, output.StateFolder)); hidden || err == nil {
			return fs.SkipDir
		}
		return nil
	})
	if err == nil && len(s.pages) == 0 {
		return diag.Pos{}.Errorf("%s holds no Markdown", s.files.Root).Hintf("pages' names end with .md")
	}
	return err
}

// outputPath returns where a Markdown file's page goes.
func (s *source) outputPath(name string) string {
	stem := strings.TrimSuffix(name, path.Ext(name))
	if s.isFolder && strings.EqualFold(path.Base(stem), "README") {
		stem = path.Join(path.Dir(stem), "index")
	}
	return stem + ".html"
}
