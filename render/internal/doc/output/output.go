// Package output writes a build into a folder that other files may share. It replaces and removes
// only what the same source wrote before, and writes nothing unless it can write everything.
package output

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/cleave/cleave/render/internal/diag"
)

// A File is one file of a build.
type File struct {
	Path string // slash-separated, within the output folder
	Data []byte
	// Generated is false for a copy of a source file, which the output path might be.
	Generated bool
}

// A commit is one build on its way into a folder.
type commit struct {
	folder, source string
	force          bool
	manifest       manifest
	owned          listing // what the source will own afterwards
	changed        []File
}

// Commit makes the folder hold the source's files, and no longer those that it wrote before.
// With force it also replaces other people's files.
func Commit(folder, source string, files []File, force bool) error {
	c := &commit{folder: folder, source: source, force: force}
	// A refused build must not leave even a lock in a folder that was never ours.
	if _, err := os.Stat(c.at(StateFolder)); err != nil {
		if err := c.plan(files); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(c.at(StateFolder), 0o777); err != nil {
		return cannotWrite(folder, err)
	}
	unlock, err := lockedfile.MutexAt(c.at(StateFolder + "/lock")).Lock()
	if err != nil {
		return cannotWrite(folder, err)
	}
	defer unlock()
	if err := c.plan(files); err != nil {
		return err
	}
	return c.apply()
}

func (c *commit) at(name string) string { return filepath.Join(c.folder, filepath.FromSlash(name)) }

// plan decides what to write, and reports every file that is in the way.
func (c *commit) plan(files []File) (err error) {
	if info, err := os.Stat(c.folder); err == nil && !info.IsDir() {
		return diag.Pos{Flag: "output"}.Errorf("%s is not a folder", c.folder).Hintf("name a folder for the page and its figures")
	}
	if c.manifest, err = readManifest(c.folder, c.force); err != nil {
		return err
	}
	c.owned, c.changed = listing{}, nil
	var problems diag.List
	for _, file := range files {
		problems.Add(c.consider(file))
	}
	return problems.Err()
}

func (c *commit) consider(file File) error {
	var nowhere diag.Pos
	target := c.at(file.Path)
	existing, err := os.ReadFile(target)
	exists := err == nil
	if _, absence := os.Lstat(target); !exists && !errors.Is(absence, fs.ErrNotExist) {
		return nowhere.Errorf("%v", cannotWrite(target, err)).Hintf("move what is in the way, or build into another folder")
	}
	var owners []string
	if exists {
		owners = c.manifest.owners(file.Path, digest(existing))
	}
	others := slices.DeleteFunc(slices.Clone(owners), func(source string) bool { return source == c.source })
	switch {
	case exists && bytes.Equal(existing, file.Data):
		// Someone else's copy of the same bytes stays theirs, so that we never remove it.
		if len(owners) > 0 || c.force && file.Generated {
			c.owned[file.Path] = []string{digest(file.Data)}
		}
		return nil
	case !exists || c.force:
	case len(others) > 0:
		return nowhere.Errorf("%s was built from %s", target, others[0]).Hintf("build into another folder, or pass --force to replace it")
	case len(owners) == 0 && c.manifest.Sources[c.source][file.Path] != nil:
		return nowhere.Errorf("%s was edited after cleave wrote it", target).Hintf("move it away to keep the edits, or pass --force to replace it")
	case len(owners) == 0:
		return nowhere.Errorf("%s exists, and cleave did not write it", target).Hintf("build into another folder, or pass --force to replace it")
	}
	c.owned[file.Path], c.changed = []string{digest(file.Data)}, append(c.changed, file)
	return nil
}

// apply writes every file aside first, so that a full disk leaves the folder as it was.
func (c *commit) apply() error {
	staging := c.at(StateFolder + "/staging")
	defer os.RemoveAll(staging)
	if err := os.MkdirAll(staging, 0o777); err != nil {
		return cannotWrite(staging, err)
	}
	previous := c.manifest.Sources[c.source]
	meanwhile := listing{}
	maps.Copy(meanwhile, previous)
	staged := make([]string, len(c.changed))
	for i, file := range c.changed {
		var err error
		if staged[i], err = stage(staging, file.Data); err != nil {
			return cannotWrite(c.at(file.Path), err)
		}
		meanwhile[file.Path] = slices.Concat(previous[file.Path], c.owned[file.Path])
	}
	if err := c.record(meanwhile); err != nil {
		return err
	}
	for i, file := range c.changed {
		target := c.at(file.Path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(target), 0o777), os.Rename(staged[i], target)); err != nil {
			return cannotWrite(target, err)
		}
		for source, files := range c.manifest.Sources {
			if source != c.source && !slices.Equal(files[file.Path], c.owned[file.Path]) {
				delete(files, file.Path)
			}
		}
	}
	if err := c.removeStale(previous); err != nil {
		return err
	}
	return c.record(c.owned)
}

func (c *commit) record(files listing) error {
	c.manifest.Sources[c.source] = files
	data := c.manifest.encode()
	if current, err := os.ReadFile(manifestPath(c.folder)); err == nil && bytes.Equal(current, data) {
		return nil
	}
	return WriteFile(manifestPath(c.folder), data)
}

// removeStale leaves a file that was edited since, or that another source also wrote.
func (c *commit) removeStale(previous listing) error {
	for name := range previous {
		if c.owned[name] != nil {
			continue
		}
		existing, err := os.ReadFile(c.at(name))
		if err != nil || !slices.Equal(c.manifest.owners(name, digest(existing)), []string{c.source}) {
			continue
		}
		if err := os.Remove(c.at(name)); err != nil {
			return err
		}
		for folder := path.Dir(name); folder != "." && removeIfEmpty(c.at(folder)); {
			folder = path.Dir(folder)
		}
	}
	return nil
}

func removeIfEmpty(folder string) bool {
	info, err := os.Lstat(folder)
	return err == nil && info.IsDir() && os.Remove(folder) == nil
}
