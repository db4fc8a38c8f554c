package source

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/site/output"
)

// A fence opens the files of the source folder and of those that allow-read names, and no others.
// It implements input.Reaching.
type fence struct {
	folders []folder // the source's own comes first
	opening func(path string)
}

type folder struct {
	path string // absolute, with no links in it
	root *os.Root
}

func newFence(path string, opening func(string)) (*fence, error) {
	f := &fence{opening: opening}
	return f, f.allow(path)
}

func (f *fence) allow(path string) error {
	root, err := os.OpenRoot(path) // which no link can lead out of
	if err == nil {
		f.folders = append(f.folders, folder{output.RealPath(path), root})
	}
	return err
}

func (f *fence) close() {
	for _, folder := range f.folders {
		_ = folder.root.Close() // nothing was written through it
	}
}

func (f *fence) Open(name string) (fs.File, error) {
	f.announce(name)
	file, err := f.folders[0].root.FS().Open(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		return f.Reach(name) // a link, perhaps to a folder that is allowed
	}
	return file, err
}

// Stat spares callers the opening of a file, which for a pipe would never return.
func (f *fence) Stat(name string) (fs.FileInfo, error) {
	f.announce(name)
	info, err := fs.Stat(f.folders[0].root.FS(), name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		return fs.Stat(struct{ fs.FS }{f}, name)
	}
	return info, err
}

func (f *fence) announce(name string) {
	if f.opening != nil && fs.ValidPath(name) {
		f.opening(filepath.Join(f.folders[0].path, filepath.FromSlash(name)))
	}
}

func (f *fence) Reach(name string) (fs.File, error) {
	path := f.locate(name)
	for _, folder := range f.folders {
		if inside, ok := within(folder.path, path); ok {
			if f.opening != nil {
				f.opening(path)
			}
			return folder.root.Open(filepath.FromSlash(inside))
		}
	}
	return nil, input.ErrOutside
}

func (f *fence) locate(name string) string {
	if filepath.IsAbs(name) {
		return output.RealPath(name)
	}
	return output.RealPath(filepath.Join(f.folders[0].path, filepath.FromSlash(name)))
}

// within returns a path's slash-separated name inside a folder, which is "." for the folder itself.
func within(folder, path string) (string, bool) {
	name, err := filepath.Rel(folder, path)
	if err != nil || !filepath.IsLocal(name) {
		return "", false
	}
	return filepath.ToSlash(name), true
}
