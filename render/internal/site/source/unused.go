package source

import (
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
)

// Settings that silently do nothing would publish what they were meant to exclude.

var likeConfigName = lazy.Regexp(`(?i)^[._]?cleave(?:rc|[._-]config)?(?:\.(?:ya?ml|toml|json))+(?:\.txt)?$`)

// warnOfConfigLookalikes reports the files beside the pages that are named almost as the configuration is.
func (s *Source) warnOfConfigLookalikes() (problems diag.List) {
	entries, _ := fs.ReadDir(s.Files.FS, ".") // a folder that cannot be listed may still give a named page
	for _, entry := range entries {
		if name := entry.Name(); name != ConfigName && likeConfigName.MatchString(name) {
			problems.Add(s.posOf(name).Warnf("this file is not read under this name").Hintf("name it %s, and write it in YAML", ConfigName))
		}
	}
	return problems
}

func (s *Source) warnOfNestedConfig(name string) *diag.Diagnostic {
	return s.posOf(name).Warnf("this file is not read, since it is not at the top of the source folder").
		Hintf("move its settings to %s, or exclude it there", s.posOf(ConfigName).File)
}

func (s *Source) posOf(name string) diag.Pos {
	return diag.Pos{File: filepath.Join(s.Files.Root, filepath.FromSlash(name))}
}

// warnOfIdleExclusions reports each glob that matches nothing, even among the files that are never built.
func (s *Source) warnOfIdleExclusions() (problems diag.List) {
	idle := slices.Clone(s.exclude)
	_ = fs.WalkDir(s.Files.FS, ".", func(name string, _ fs.DirEntry, _ error) error { // which passes over what it cannot read
		if idle = slices.DeleteFunc(idle, func(e exclusion) bool { return e.matches(name) }); len(idle) == 0 {
			return fs.SkipAll
		}
		return nil
	})
	for _, e := range idle {
		problems.Add(e.typed.Pos.Warnf("%s matches nothing, so it excludes nothing", e.typed.Text).
			Hintf("check its spelling, its case and its extension; paths start from the folder of %s", ConfigName))
	}
	return problems
}
