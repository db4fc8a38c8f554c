package output

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// NotePages gives the Markdown files that are built from a source folder. Commit takes the rest of
// that folder to be private, however it was left out.
func (w *Writer) NotePages(pages []string) { w.pages = append([]string{}, pages...) }

// partsLeftOut returns the other sources that are or were inside this one, and of which it builds no page.
func (w *Writer) partsLeftOut() map[string]bool {
	if w.pages == nil || w.target.Source == "" {
		return nil
	}
	leftOut := map[string]bool{}
	for name := range w.manifest.Sources {
		if name == w.name || productOf(name) != w.target.Product {
			continue
		}
		if part := w.findPart(name); part != "" {
			leftOut[name] = !slices.ContainsFunc(w.pages, func(page string) bool { return strings.HasPrefix(page+"/", part+"/") })
		}
	}
	return leftOut
}

// findPart returns the path of another source within this one, or "".
func (w *Writer) findPart(name string) (part string) {
	if route, err := filepath.Rel(RealPath(w.target.Source), locate(w.target.Folder, name)); err == nil && filepath.IsLocal(route) {
		return filepath.ToSlash(route)
	}
	// The name may not say where the source is, or a page may be a link to it.
	_ = fs.WalkDir(os.DirFS(w.target.Source), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return nil //nolint:nilerr // what cannot be read was not built
		}
		if entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		isLink := entry.Type() == fs.ModeSymlink
		if isLink && isPage(path) || !isLink && strings.Contains(name, "/"+entry.Name()) {
			alone := w.target
			alone.Source = filepath.Join(alone.Source, filepath.FromSlash(path))
			if name == alone.Name() || w.manifest.Sources[name].NamedByVersion1 && name == alone.nameInVersion1() {
				part = path
				return fs.SkipAll
			}
		}
		return nil
	})
	return part
}

// isWithheld reports whether a file that the build has dropped is a page whose Markdown is still in the source folder.
func (w *Writer) isWithheld(file string) bool {
	return w.pages != nil && isPage(file) && markdownOf(w.target.Source, file) != nil
}
