package source

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/site/output"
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

// CheckTargets refuses to replace, of the paths in the output folder, any file that the build has used.
func (s *Source) CheckTargets(replaced []string, used func(name string) bool) error {
	if s.fence == nil {
		return nil
	}
	home, out := s.fence.folders[0].path, output.RealPath(s.opts.Output)
	if _, around := within(out, home); !around && s.output == "" {
		return nil
	}
	var problems diag.List
	for _, path := range replaced {
		target := filepath.Join(out, filepath.FromSlash(path))
		if name, inside := within(home, target); inside && used(name) {
			problem := diag.Pos{Flag: "output"}.Errorf("the build would overwrite its source %s", filepath.Join(s.Files.Root, name))
			problems.Add(problem.Hintf("build into another folder"))
		}
	}
	return problems.Err()
}
