package output

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"slices"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/parallel"
)

// A verdict says what is to become of one file.
type verdict struct {
	digest     string
	own, write bool
}

// plan decides what to write, and reports every file that is in the way.
func (c *commit) plan(files []File) (err error) {
	if info, err := os.Stat(c.folder); err == nil && !info.IsDir() {
		return diag.Pos{Flag: "output"}.Errorf("%s is not a folder", c.folder).Hintf("name a folder for the page and its figures")
	}
	if c.manifest, err = readManifest(c.folder, c.force); err != nil {
		return err
	}
	verdicts := make([]verdict, len(files))
	problems := parallel.Each(len(files), func(i int) (err error) {
		if c.ctx.Err() == nil {
			verdicts[i], err = c.consider(files[i])
		}
		return err
	})
	if err := c.ctx.Err(); err != nil {
		return err
	}
	c.owned, c.optional, c.unshared, c.changed = make(listing, len(files)), map[string]bool{}, map[string]bool{}, nil
	for i, v := range verdicts {
		if v.own {
			c.owned[files[i].Path], c.optional[files[i].Path] = []string{v.digest}, files[i].Optional
			c.unshared[files[i].Path] = files[i].Generated && (files[i].Optional || isPage(files[i].Path))
		}
		if v.write {
			c.changed = append(c.changed, files[i])
		}
	}
	return problems.Err()
}

func (c *commit) consider(file File) (verdict, error) {
	var nowhere diag.Pos
	target, ours := c.at(file.Path), verdict{digest(file.Data), true, true}
	if _, err := os.Lstat(target); errors.Is(err, fs.ErrNotExist) {
		return ours, nil
	}
	existing, err := os.ReadFile(target)
	if err != nil && file.Optional {
		return verdict{}, nil
	} else if err != nil {
		return verdict{}, nowhere.Errorf("%v", cannotWrite(target, err)).Hintf("move what is in the way, or build into another folder")
	}
	if bytes.Equal(existing, file.Data) {
		// Someone else's copy of the same bytes stays theirs, so that we never remove it.
		return verdict{ours.digest, len(c.manifest.owners(file.Path, ours.digest)) > 0 || c.force && file.Generated, false}, nil
	}
	owners := c.manifest.owners(file.Path, digest(existing))
	others := slices.DeleteFunc(slices.Clone(owners), func(source string) bool { return source == c.source })
	switch {
	case c.force, len(owners) > 0 && len(others) == 0:
		return ours, nil
	case file.Optional:
		return verdict{}, nil
	case len(others) > 0 && slices.Contains(c.manifest.Optional, file.Path):
		return ours, nil
	case len(others) > 0:
		return verdict{}, nowhere.Errorf("%s was built from %s", target, others[0]).Hintf("build into another folder, or pass --force to replace it")
	case c.manifest.Sources[c.source][file.Path] != nil:
		return verdict{}, nowhere.Errorf("%s was edited after cleave wrote it", target).Hintf("move it away to keep the edits, or pass --force to replace it")
	}
	return verdict{}, nowhere.Errorf("%s exists, and cleave did not write it", target).Hintf("build into another folder, or pass --force to replace it")
}
