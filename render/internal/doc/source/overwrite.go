package source

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/output"
)

// CheckOutput refuses an output folder that holds a site's Markdown, unless a build went there before.
func (s *Source) CheckOutput() error {
	pos := diag.Pos{Flag: "output"}
	if !s.IsFolder || s.output == "" || output.HasBeenBuiltInto(s.opts.Output) {
		return nil
	}
	if s.output == "." {
		return pos.Errorf("%s is the source folder, so the site would be written over its own sources", s.opts.Output).
			Hintf("build into another folder")
	}
	entries, _ := fs.ReadDir(s.Files.FS, s.output) // none, if it is yet to be made
	i := slices.IndexFunc(entries, func(entry fs.DirEntry) bool {
		return IsMarkdown(entry.Name()) && !strings.EqualFold(entry.Name(), "README.md")
	})
	if i >= 0 {
		return pos.Errorf("%s holds sources, such as %s", s.opts.Output, entries[i].Name()).
			Hintf("build into another folder, or pass --force to leave them out")
	}
	return nil
}

// CheckTargets refuses files that would land on any of the named files of the source.
func (s *Source) CheckTargets(files []output.File, used func(name string) bool) error {
	if s.fence == nil {
		return nil
	}
	home, out := s.fence.folders[0].path, output.RealPath(s.opts.Output)
	if _, around := within(out, home); !around && s.output == "" {
		return nil
	}
	var problems diag.List
	for _, file := range files {
		target := filepath.Join(out, filepath.FromSlash(file.Path))
		if name, inside := within(home, target); inside && used(name) {
			if existing, err := os.ReadFile(target); err == nil && !bytes.Equal(existing, file.Data) {
				problems.Add(diag.Pos{Flag: "output"}.Errorf("the build would overwrite its source %s", filepath.Join(s.Files.Root, name)).
					Hintf("build into another folder"))
			}
		}
	}
	return problems.Err()
}
