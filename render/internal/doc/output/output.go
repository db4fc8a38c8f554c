// Package output writes a build into a folder that other files may share. It replaces and removes
// only what the same source wrote before, and writes nothing unless it can write everything.
package output

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"os"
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
	// An Optional file is one that the user did not ask for, so it gives way to anyone else's.
	Optional bool
}

// Merge sorts files and drops repeats. It refuses two contents for one path, unless one is optional.
func Merge(files []File) ([]File, error) {
	var problems diag.List
	byPath := make(map[string]File, len(files))
	for _, file := range files {
		switch first, taken := byPath[file.Path]; {
		case !taken, first.Optional && !file.Optional:
			byPath[file.Path] = file
		case !file.Optional && !bytes.Equal(first.Data, file.Data):
			problems.Add(diag.Pos{}.Errorf("a linked file and a built one would both be %s", file.Path).Hintf("rename the linked file"))
		}
	}
	return slices.SortedFunc(maps.Values(byPath), func(a, b File) int { return cmp.Compare(a.Path, b.Path) }), problems.Err()
}

// A commit is one build on its way into a folder.
type commit struct {
	ctx            context.Context
	folder, source string
	force          bool
	manifest       manifest
	owned          listing // what the source will own afterwards
	changed        []File
	optional       map[string]bool // of the owned paths
	unshared       map[string]bool // those of them that only one source may own
}

// Commit makes the folder hold the source's files, and no longer those that it wrote before.
// With force it also replaces other people's files.
// It changes nothing if ctx ends before all is ready to move in.
func Commit(ctx context.Context, folder, source string, files []File, force bool) error {
	c := &commit{ctx: ctx, folder: folder, source: source, force: force}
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
