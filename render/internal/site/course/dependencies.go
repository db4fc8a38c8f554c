package course

import (
	"crypto/sha256"
	"hash"
	"io"
	"io/fs"
	"sync"

	"github.com/cleave/cleave/render/internal/input"
)

// A question is something that a page asked of its site.
type question struct {
	Kind questionKind
	Text string // the label or the destination
}

type questionKind int

const (
	askedTarget questionKind = iota
	askedLink
	askedImage
	askedRaw // an address in raw HTML
	askedNavigation
)

// The dependencies of a page are all that it learns beyond its own text. They stand in for its file system, to see what it reads.
type dependencies struct {
	key   digest // of the text and the settings
	files fs.FS

	sync.Mutex
	reads    map[string]digest
	answers  map[question]digest
	unstable bool // a file changed between two reads
}

// noteAnswer does nothing if there is no cache.
func (d *dependencies) noteAnswer(q question, answer digest) {
	if d == nil {
		return
	}
	d.Lock()
	defer d.Unlock()
	if d.answers == nil {
		d.answers = map[question]digest{}
	}
	d.answers[q] = answer
}

func (d *dependencies) noteRead(name string, content digest) {
	d.Lock()
	defer d.Unlock()
	if before, again := d.reads[name]; again && before != content {
		d.unstable = true
	} else if d.reads == nil {
		d.reads = map[string]digest{}
	}
	d.reads[name] = content
}

func (d *dependencies) Open(name string) (fs.File, error) { return d.Reach(name) }

func (d *dependencies) Reach(name string) (fs.File, error) {
	file, err := input.Open(d.files, name)
	if err != nil {
		d.noteRead(name, digest{})
		return nil, err
	}
	if info, err := file.Stat(); err == nil && info.IsDir() { // listed only to word an error
		return file, nil
	}
	return &hashedFile{file, sha256.New(), name, d}, nil
}

// A hashedFile notes the very bytes that were read.
type hashedFile struct {
	fs.File
	hash         hash.Hash
	name         string
	dependencies *dependencies
}

func (f *hashedFile) Read(data []byte) (int, error) {
	n, err := f.File.Read(data)
	f.hash.Write(data[:n])
	return n, err
}

func (f *hashedFile) Close() error {
	f.dependencies.noteRead(f.name, digest(f.hash.Sum(nil)))
	return f.File.Close()
}

// digestOfFile is zero for a file that cannot be read.
func digestOfFile(files fs.FS, name string) digest {
	file, err := input.Open(files, name)
	if err != nil {
		return digest{}
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return digest{}
	}
	return digest(hash.Sum(nil))
}
