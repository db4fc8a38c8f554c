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

	"github.com/cleave/cleave/render/internal/atomicfile"
	"github.com/cleave/cleave/render/internal/diag"
)

// apply carries out a plan, and takes back what it has done if any step fails.
func (w *Writer) apply(p *plan) error {
	c := &changes{Writer: w}
	err := c.carryOut(p)
	if err != nil {
		for _, undo := range slices.Backward(c.undo) {
			err = errors.Join(err, undo())
		}
	}
	return err
}

// changes are the steps taken in a folder so far.
type changes struct {
	*Writer
	undo []func() error
}

func (c *changes) carryOut(p *plan) error {
	if len(p.writes)+len(p.respelt) > 0 {
		meanwhile := newClaim()
		meanwhile.add(c.own())
		meanwhile.add(p.after)
		if err := c.record(c.manifest.Sources, meanwhile); err != nil {
			return err
		}
	}
	for _, name := range p.stale {
		if _, err := c.remove(name); err != nil {
			return err
		}
	}
	if err := c.respell(p); err != nil {
		return err
	}
	// Pages move in last, so that none is ever ahead of what it links to.
	for _, pages := range []bool{false, true} {
		for _, name := range p.writes {
			if isPage(name) != pages {
				continue
			}
			if err := c.bringIn(name); err != nil {
				return err
			}
		}
	}
	maps.DeleteFunc(p.others, func(_ string, other *claim) bool { return len(other.Files) == 0 })
	return c.record(p.others, p.after)
}

// bringIn replaces nothing that the plan did not see, such as another of the build's files on a disk that ignores case.
func (c *changes) bringIn(name string) error {
	if _, err := os.Lstat(c.at(name)); err == nil && c.files[name].found == "" {
		return diag.Pos{}.Errorf("this disk takes %s for another file of the build", c.at(name)).
			Hintf("rename a page, a label or a file, so that no two differ only in capitals")
	}
	return c.put(c.files[name].staged, name)
}

// respell takes all the files out before it puts any back, so that their folders are respelt too.
func (c *changes) respell(p *plan) (err error) {
	aside := map[string]string{}
	for name, earlier := range p.respelt {
		if p.after.Files[name] == nil {
			continue
		}
		if aside[name], err = c.remove(earlier); err != nil {
			return err
		}
	}
	for name, from := range aside {
		if c.files[name].staged != "" {
			continue // it is about to be written
		}
		if err := c.put(from, name); err != nil {
			return err
		}
	}
	return nil
}

// record writes the manifest.
func (c *changes) record(sources map[string]*claim, own *claim) error {
	m := manifest{Version: manifestVersion, Sources: maps.Clone(sources)}
	m.Sources[c.name] = own
	data, staged := m.encode(), c.spareName()
	if current, err := os.ReadFile(manifestPath(c.target.Folder)); err == nil && bytes.Equal(current, data) {
		return nil
	}
	if err := os.WriteFile(staged, data, 0o666); err != nil {
		return atomicfile.CannotWrite(manifestPath(c.target.Folder), err)
	}
	return c.put(staged, StateFolder+"/manifest.json")
}

// put moves a staged file to its place.
func (c *changes) put(staged, name string) error {
	target := c.at(name)
	if err := c.makeFolders(filepath.Dir(target)); err != nil {
		return atomicfile.CannotWrite(target, err)
	}
	if _, err := os.Lstat(target); errors.Is(err, fs.ErrNotExist) {
		return atomicfile.CannotWrite(target, c.move(staged, target))
	}
	// A second link keeps the old file for undoing, and leaves no moment without one at its path.
	saved := c.spareName()
	if os.Link(target, saved) != nil { // as on FAT
		if err := c.move(target, saved); err != nil {
			return atomicfile.CannotWrite(target, err)
		}
		return atomicfile.CannotWrite(target, c.move(staged, target))
	}
	if err := c.disk.rename(staged, target); err != nil {
		return atomicfile.CannotWrite(target, err)
	}
	c.undo = append(c.undo, func() error { return c.disk.rename(saved, target) })
	return nil
}

// remove moves a file to the staging folder, and says where to. The folders that this empties go too.
func (c *changes) remove(name string) (string, error) {
	aside := c.spareName()
	if err := c.move(c.at(name), aside); err != nil {
		return "", atomicfile.CannotWrite(c.at(name), err)
	}
	for folder := path.Dir(name); folder != "." && removeIfEmpty(c.at(folder)); folder = path.Dir(folder) {
		emptied := c.at(folder)
		c.undo = append(c.undo, func() error { return os.MkdirAll(emptied, 0o777) })
	}
	return aside, nil
}

func (c *changes) move(from, to string) error {
	err := c.disk.rename(from, to)
	if err == nil {
		c.undo = append(c.undo, func() error { return c.disk.rename(to, from) })
	}
	return err
}

func (c *changes) makeFolders(folder string) error {
	made, err := makeFolders(folder)
	if len(made) > 0 {
		c.undo = append(c.undo, func() error { removeFolders(made); return nil })
	}
	return err
}

// makeFolders is os.MkdirAll that returns the folders that were missing, outermost first.
func makeFolders(folder string) (missing []string, err error) {
	for above := folder; above != filepath.Dir(above); above = filepath.Dir(above) {
		if _, err := os.Stat(above); err == nil {
			break
		}
		missing = append(missing, above)
	}
	if len(missing) == 0 {
		return nil, nil
	}
	slices.Reverse(missing)
	return missing, os.MkdirAll(folder, 0o777)
}

func removeFolders(outermostFirst []string) {
	for _, folder := range slices.Backward(outermostFirst) {
		removeIfEmpty(folder)
	}
}

func removeIfEmpty(folder string) bool {
	info, err := os.Lstat(folder)
	return err == nil && info.IsDir() && os.Remove(folder) == nil
}
