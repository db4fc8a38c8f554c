package output

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/cleave/cleave/render/internal/atomicfile"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/parallel"
	"github.com/cleave/cleave/render/internal/progress"
)

const (
	stagingFolder = StateFolder + "/staging"
	// stagingLanes spreads the staged files, since the system makes one folder's files in turn.
	stagingLanes = 4
)

// A Writer is one build on its way into a folder. It puts each file aside on the folder's disk as
// soon as it is given, so that a build needs no memory for its files.
type Writer struct {
	ctx      context.Context
	target   Target
	name     string
	manifest manifest
	disk     disk
	unlock   func()
	pages    []string // see NotePages
	made     []string // the folders made to hold the lock, outermost first; none once the build is in

	adding sync.RWMutex // lets Close wait for work that was cancelled in the middle of a file
	mutex  sync.Mutex
	files  map[string]*arrival
	staged int // how many names in the staging folder are taken
}

// An arrival is a file that the build has given.
type arrival struct {
	generated, optional bool
	merged              bool
	digest              string
	found               string // the digest of what is at its path, or "" if nothing is
	unreadable          error  // why what is there cannot be read
	staged              string // where it waits, or "" if it is in place already
}

// A disk is the two operations in which file systems differ, so that tests can imitate them.
type disk struct {
	spell  func(name string) string
	rename func(from, to string) error
}

var realDisk = disk{filepath.FromSlash, os.Rename}

// Begin waits until no other build is writing the folder. The caller must call Close.
func Begin(ctx context.Context, target Target) (*Writer, error) {
	if info, err := os.Stat(target.Folder); err == nil && !info.IsDir() {
		return nil, diag.Pos{Flag: "output"}.Errorf("%s is not a folder", target.Folder).Hintf("name a folder for the page and its figures")
	}
	if target.Product == Handout {
		if err := refusePublished(target.Folder); err != nil {
			return nil, err
		}
	}
	w := &Writer{ctx: ctx, target: target, name: target.Name(), disk: realDisk, files: map[string]*arrival{}}
	if err := w.open(); err != nil {
		w.Close()
		return nil, err
	}
	if old := target.nameInVersion1(); w.manifest.Sources[w.name] == nil {
		if c := w.manifest.Sources[old]; c != nil && c.NamedByVersion1 {
			w.manifest.Sources[w.name] = c
			delete(w.manifest.Sources, old)
		}
	}
	w.inspectNeighbours()
	return w, nil
}

func (w *Writer) open() (err error) {
	if w.made, err = makeFolders(w.at(StateFolder)); err != nil {
		return atomicfile.CannotWrite(w.target.Folder, err)
	}
	if w.unlock, err = lock(w.target.Folder); err != nil {
		return atomicfile.CannotWrite(w.target.Folder, err)
	}
	_ = os.RemoveAll(w.at(stagingFolder)) // what a killed build left
	for lane := range stagingLanes {
		if err := os.MkdirAll(w.at(stagingFolder+"/"+strconv.Itoa(lane)), 0o777); err != nil {
			return atomicfile.CannotWrite(w.target.Folder, err)
		}
	}
	w.manifest, err = readManifest(w.target.Folder, w.target.Force)
	return err
}

func lock(folder string) (unlock func(), err error) {
	return lockedfile.MutexAt(filepath.Join(folder, StateFolder, "lock")).Lock()
}

// Close lets go of the folder. Unless Commit has succeeded, it leaves the folder as it was.
func (w *Writer) Close() {
	w.adding.Lock()
	defer w.adding.Unlock()
	if w.unlock != nil {
		_ = os.RemoveAll(w.at(stagingFolder))
		w.unlock()
	}
	if len(w.made) > 0 && !HasBeenBuiltInto(w.target.Folder) {
		_ = os.Remove(w.at(StateFolder + "/lock"))
		removeFolders(w.made)
	}
}

func (w *Writer) at(name string) string { return filepath.Join(w.target.Folder, w.disk.spell(name)) }

// spareName returns a path in the staging folder that nothing has.
func (w *Writer) spareName() string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.staged++
	return w.at(stagingFolder + "/" + strconv.Itoa(w.staged%stagingLanes) + "/" + strconv.Itoa(w.staged))
}

// Add takes one file. Two that differ may have one path only if either is optional. It is safe for concurrent use.
func (w *Writer) Add(file File) error {
	w.adding.RLock()
	defer w.adding.RUnlock()
	if err := w.ctx.Err(); err != nil {
		return err
	}
	a := &arrival{generated: file.Generated, optional: file.Optional, merged: file.Merged, digest: digest(file.Data)}
	if wanted, err := w.admit(file.Path, a); !wanted {
		return err
	}
	if a.found, a.unreadable = w.digestAt(file.Path); a.found == a.digest {
		return nil
	}
	a.staged = w.spareName()
	return atomicfile.CannotWrite(w.at(file.Path), os.WriteFile(a.staged, file.Data, 0o666))
}

func (w *Writer) admit(path string, a *arrival) (bool, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	switch first := w.files[path]; {
	case first == nil, first.optional && !a.optional:
		w.files[path] = a
		return true, nil
	case !a.optional && first.digest != a.digest:
		return false, twoForOnePath(path)
	}
	return false, nil
}

// AddAll adds files whose paths differ.
func (w *Writer) AddAll(files []File) error {
	writing := progress.Begin(w.ctx, "writing", len(files))
	return parallel.UntilError(w.ctx, len(files), func(i int) error {
		defer writing.Add(1)
		return w.Add(files[i])
	})
}

// AddLarge takes a generated file that write produces piece by piece, at a path that nothing else has.
func (w *Writer) AddLarge(path string, write func(io.Writer) error) error {
	a := &arrival{generated: true, staged: w.spareName()}
	file, err := os.Create(a.staged)
	if err != nil {
		return atomicfile.CannotWrite(w.at(path), err)
	}
	hash := sha256.New()
	if err := cmp.Or(write(io.MultiWriter(file, hash)), file.Close()); err != nil {
		return atomicfile.CannotWrite(w.at(path), err)
	}
	a.digest = hex.EncodeToString(hash.Sum(nil))
	a.found, a.unreadable = w.digestAt(path)
	_, err = w.admit(path, a)
	return err
}

// Withdraw takes back files that may have been added.
func (w *Writer) Withdraw(paths []string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, path := range paths {
		delete(w.files, path)
	}
}

// Read returns a file that has been added.
func (w *Writer) Read(path string) ([]byte, error) {
	w.mutex.Lock()
	a := w.files[path]
	w.mutex.Unlock()
	switch {
	case a == nil:
		return nil, fs.ErrNotExist
	case a.staged == "":
		return os.ReadFile(w.at(path))
	}
	return os.ReadFile(a.staged)
}

// An Added is what is known of a file that has been added.
type Added struct {
	Path, Digest string
	Generated    bool
}

// Added returns the files that have been added, sorted.
func (w *Writer) Added() (files []Added) {
	for _, path := range slices.Sorted(maps.Keys(w.files)) {
		files = append(files, Added{path, w.files[path].digest, w.files[path].generated})
	}
	return files
}

// Replaced returns the paths at which an added file differs from the one that is there.
func (w *Writer) Replaced() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(w.files)), func(path string) bool {
		return w.files[path].found == "" || w.files[path].found == w.files[path].digest
	})
}

// Earlier returns the paths that the source wrote before, sorted.
func (w *Writer) Earlier() []string { return slices.Sorted(maps.Keys(w.own().Files)) }

// Keep leaves one of the Earlier files as it is, edited or not, and as the source's.
func (w *Writer) Keep(path string) {
	kept, _ := w.digestAt(path)
	if contents := w.own().Files[path]; kept != "" && len(contents) > 0 {
		if !slices.Contains(contents, kept) {
			kept = contents[0]
		}
		_, _ = w.admit(path, &arrival{generated: true, digest: kept, found: kept}) // a file that was added stands
	}
}

func (w *Writer) own() *claim {
	if c := w.manifest.Sources[w.name]; c != nil {
		return c
	}
	return newClaim()
}

// digestAt returns "" if there is no such file.
func (w *Writer) digestAt(name string) (string, error) {
	if _, err := os.Lstat(w.at(name)); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	file, err := os.Open(w.at(name))
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return "", err
	}
	return hex.EncodeToString(hash.Sum(nil)), nil
}

// Commit moves the added files in, and removes those that the source no longer has. It returns a
// sentence for each other source whose files it removed for their secrets.
func (w *Writer) Commit(secrets Secrets) (notices []string, err error) {
	if err := w.refuseInnerSecrets(secrets); err != nil {
		return nil, err
	}
	p, err := w.plan(secrets)
	if err == nil {
		err = w.ctx.Err()
	}
	if err == nil {
		err = w.apply(p)
	}
	if err != nil {
		return nil, err
	}
	return p.notices, nil
}
