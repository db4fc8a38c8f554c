package site

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/output"
	"github.com/cleave/cleave/templates"
)

// Init writes the explainer's sources into a folder, as a course to edit, and returns their
// paths. If any of them exists already it writes nothing.
func Init(folder string) ([]string, error) {
	sources := templates.Explainer()
	var names, paths []string
	var problems diag.List
	problems.Add(fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names, paths = append(names, name), append(paths, filepath.Join(folder, filepath.FromSlash(name)))
		}
		return err
	}))
	for _, path := range paths {
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			return nil, diag.Pos{}.Errorf("%s is in the way, and init overwrites nothing", firstExisting(path)).Hintf("name a new folder")
		}
	}
	for i := 0; i < len(names) && !problems.Failed(); i++ {
		data, err := fs.ReadFile(sources, names[i])
		if err = errors.Join(err, os.MkdirAll(filepath.Dir(paths[i]), 0o777)); err == nil {
			err = output.WriteFile(paths[i], data)
		}
		problems.Add(err)
	}
	return paths, problems.Err()
}

// firstExisting returns the path itself, or the file that stands where one of its folders should.
func firstExisting(path string) string {
	for path != filepath.Dir(path) {
		if _, err := os.Lstat(path); err == nil {
			break
		}
		path = filepath.Dir(path)
	}
	return path
}
