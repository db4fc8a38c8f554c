package output

import (
	"bytes"
	"cmp"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/cleave/cleave/render/internal/doc/parallel"
	"github.com/cleave/cleave/render/internal/progress"
)

const (
	stagingFolder = StateFolder + "/staging"
	// stagingLanes spreads the staged files, since the system makes one folder's files in turn.
	stagingLanes = 4
)

// apply does all that needs room before it replaces anything, so that a full disk leaves the
// folder as it was. Pages move in last, so that none is ever ahead of what it links to.
func (c *commit) apply() error {
	staging := c.at(stagingFolder)
	_ = os.RemoveAll(staging) // what a killed build left
	defer os.RemoveAll(staging)
	isHTML := func(file File) int {
		if path.Ext(file.Path) == ".html" {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(c.changed, func(a, b File) int { return cmp.Compare(isHTML(a), isHTML(b)) })
	previous := c.manifest.Sources[c.source]
	staged, err := c.stageAll(staging)
	if err != nil {
		return err
	}
	if len(c.changed) > 0 {
		meanwhile := make(listing, len(c.owned))
		maps.Copy(meanwhile, previous)
		for _, file := range c.changed {
			meanwhile[file.Path] = slices.Concat(previous[file.Path], c.owned[file.Path])
		}
		made, err := c.makeFolders()
		if err == nil {
			err = c.record(meanwhile)
		}
		if err != nil {
			for _, folder := range slices.Backward(made) {
				removeIfEmpty(folder)
			}
			return err
		}
	}
	for i, file := range c.changed {
		if err := os.Rename(staged[i], c.at(file.Path)); err != nil {
			return cannotWrite(c.at(file.Path), err)
		}
	}
	before := c.takeOver()
	for name, contents := range previous {
		before[name] = append(before[name], contents...)
	}
	c.manifest.Sources[c.source] = before
	if err := c.removeStale(before); err != nil {
		return err
	}
	c.noteOptional()
	return c.record(c.owned)
}

func (c *commit) stageAll(staging string) ([]string, error) {
	lane := func(i int) string { return filepath.Join(staging, strconv.Itoa(i%stagingLanes)) }
	for i := range max(min(len(c.changed), stagingLanes), 1) {
		if err := os.MkdirAll(lane(i), 0o777); err != nil {
			return nil, cannotWrite(staging, err)
		}
	}
	staged, errs := make([]string, len(c.changed)), make([]error, len(c.changed))
	writing := progress.Begin(c.ctx, "writing", len(staged))
	parallel.For(len(staged), func(i int) {
		if errs[i] = c.ctx.Err(); errs[i] != nil {
			return
		}
		defer writing.Add(1)
		if staged[i], errs[i] = stage(lane(i), c.changed[i].Data); errs[i] != nil {
			errs[i] = cannotWrite(c.at(c.changed[i].Path), errs[i])
		}
	})
	return staged, cmp.Or(errs...) // one is enough, since a full disk fails them all
}

// makeFolders returns those that it made, each after its parent.
func (c *commit) makeFolders() (made []string, err error) {
	wanted := map[string]bool{}
	for _, file := range c.changed {
		for folder := path.Dir(file.Path); folder != "." && !wanted[folder]; folder = path.Dir(folder) {
			wanted[folder] = true
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(wanted)) {
		if info, err := os.Stat(c.at(folder)); err == nil && info.IsDir() {
			continue
		}
		if err := os.Mkdir(c.at(folder), 0o777); err != nil {
			return made, cannotWrite(c.at(folder), err)
		}
		made = append(made, c.at(folder))
	}
	return made, nil
}

func (c *commit) noteOptional() {
	paths := slices.DeleteFunc(c.manifest.Optional, func(name string) bool {
		for source, files := range c.manifest.Sources {
			if source != c.source && files[name] != nil && c.owned[name] == nil {
				return false
			}
		}
		return true
	})
	for name, optional := range c.optional {
		if optional {
			paths = append(paths, name)
		}
	}
	slices.Sort(paths)
	c.manifest.Optional = paths
}

func (c *commit) record(files listing) error {
	c.manifest.Sources[c.source] = files
	data := c.manifest.encode()
	if current, err := os.ReadFile(manifestPath(c.folder)); err == nil && bytes.Equal(current, data) {
		return nil
	}
	return replace(manifestPath(c.folder), c.at(stagingFolder), data)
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
