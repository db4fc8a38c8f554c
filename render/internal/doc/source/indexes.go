package source

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/doc/output"
)

// AddIndexes also counts each _index.md as a page, as Hugo does, despite its underscore.
func (s *Source) AddIndexes() {
	if !s.IsFolder {
		return
	}
	// Opening the source has reported any folder that cannot be read.
	_ = fs.WalkDir(s.Files.FS, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
		case !entry.IsDir():
			if strings.HasPrefix(entry.Name(), "_index.") && IsMarkdown(name) && !s.excludes(name) {
				s.Pages = append(s.Pages, name)
			}
		case strings.IndexAny(entry.Name(), "._") == 0 || entry.Name() == "node_modules" || s.excludes(name):
			return fs.SkipDir
		default:
			if _, absence := fs.Stat(s.Files.FS, path.Join(name, output.StateFolder)); absence == nil {
				return fs.SkipDir
			}
		}
		return err
	})
	slices.Sort(s.Pages)
}
