package output

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/cleave/cleave/render/internal/atomicfile"
	"github.com/cleave/cleave/render/internal/diag"
)

// refuseInnerSecrets keeps a folder that gets published from being built around a handout, or
// around secrets that have a manifest of their own. --force does not override it.
func (w *Writer) refuseInnerSecrets(allowed Secrets) error {
	if !w.target.Product.isPublished() {
		return nil
	}
	if err := refuseSecrets(w.target.Folder, w.manifest.holds(Secrets{true, true, true})); err != nil {
		return err
	}
	var problems diag.List
	_ = fs.WalkDir(os.DirFS(w.target.Folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			problems.Add(refuseSecrets(Exposes(filepath.Join(w.target.Folder, filepath.FromSlash(name)), allowed)))
		}
		if err != nil || !entry.IsDir() || name == "." {
			return nil //nolint:nilerr // what cannot be read cannot be published either
		}
		if entry.Name() == StateFolder && name != StateFolder {
			inner := filepath.Join(w.target.Folder, filepath.FromSlash(path.Dir(name)))
			problems.Add(sweep(inner))
			m, _ := readManifest(inner, false) // its own builds report a damaged one
			problems.Add(cmp.Or(refuseSecrets(inner, m.holds(allowed)), w.refuseUnknownDrafts(inner, m.Sources, allowed)))
		}
		if strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		return nil
	})
	return problems.Err()
}

// sweep removes what a killed build left aside in a folder, since no manifest says whether that is secret.
func sweep(folder string) error {
	staging := filepath.Join(folder, stagingFolder)
	if _, err := os.Lstat(staging); err != nil {
		return nil //nolint:nilerr // there is nothing to remove
	}
	unlock, err := lock(folder) // a build that is under way ends first
	if err != nil {
		return atomicfile.CannotWrite(folder, err)
	}
	defer unlock()
	return atomicfile.CannotWrite(folder, os.RemoveAll(staging))
}

// Exposes returns the quiz bank that a file is, or the private folder whose manifest it is, and says what that holds.
// It returns "" for any other file.
func Exposes(file string, allowed Secrets) (place, held string) {
	if extension := strings.ToLower(filepath.Ext(file)); (extension == ".xml" || extension == ".zip") && sealOf(file) != nil {
		return file, "a quiz's answers"
	}
	if folder := filepath.Dir(filepath.Dir(file)); file == manifestPath(folder) {
		m, _ := readManifest(folder, false) // its own builds report a damaged one
		if held = m.holds(allowed); held != "" {
			return folder, held
		}
	}
	return "", ""
}

// holds says what a folder has beyond the secrets that are allowed.
func (m manifest) holds(allowed Secrets) string {
	var held Secrets
	for name, c := range m.Sources {
		if held = held.And(c.Secrets); productOf(name) == Handout {
			return "a handout's keys"
		}
	}
	return held.beyond(allowed).String()
}

func refuseSecrets(place, held string) error {
	if held == "" {
		return nil
	}
	return diag.Pos{Flag: "output"}.Errorf("%s holds %s, which would be published with the pages", place, held).
		Hintf("move it away, or build into another folder")
}

// refusePublished keeps a handout out of any folder that a build writes.
func refusePublished(folder string) error {
	for above := RealPath(folder); ; above = filepath.Dir(above) {
		m, _ := readManifest(above, false) // its own builds report a damaged one
		for name := range m.Sources {
			if productOf(name) != Handout {
				return diag.Pos{Flag: "output"}.Errorf("%s is inside the build in %s, where the keys would be published", folder, above).
					Hintf("name a folder outside it")
			}
		}
		if above == filepath.Dir(above) {
			return nil
		}
	}
}

// SecretsAt returns the secrets of the builds that a file or a folder lies in.
func SecretsAt(path string) (held Secrets) {
	for above := RealPath(path); above != filepath.Dir(above); above = filepath.Dir(above) {
		m, _ := readManifest(above, false) // its own builds report a damaged one
		for _, c := range m.Sources {
			held = held.And(c.Secrets)
		}
	}
	return held
}
