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

// A witness notes all that a page learns beyond its own text. It stands in for the page's file system.
type witness struct {
	key   digest // of the text and the settings
	files fs.FS

	sync.Mutex
	reads    map[string]digest
	answers  map[question]digest
	confused bool // a file changed between two reads
}

// hear does nothing for a nil witness.
func (w *witness) hear(q question, answer digest) {
	if w == nil {
		return
	}
	w.Lock()
	defer w.Unlock()
	if w.answers == nil {
		w.answers = map[question]digest{}
	}
	w.answers[q] = answer
}

func (w *witness) saw(name string, content digest) {
	w.Lock()
	defer w.Unlock()
	if before, again := w.reads[name]; again && before != content {
		w.confused = true
	} else if w.reads == nil {
		w.reads = map[string]digest{}
	}
	w.reads[name] = content
}

func (w *witness) Open(name string) (fs.File, error) { return w.Reach(name) }

func (w *witness) Reach(name string) (fs.File, error) {
	file, err := input.Open(w.files, name)
	if err != nil {
		w.saw(name, digest{})
		return nil, err
	}
	if info, err := file.Stat(); err == nil && info.IsDir() { // listed only to word an error
		return file, nil
	}
	return &hashedFile{file, sha256.New(), name, w}, nil
}

// A hashedFile tells its witness of the very bytes that were read.
type hashedFile struct {
	fs.File
	hash    hash.Hash
	name    string
	witness *witness
}

func (f *hashedFile) Read(data []byte) (int, error) {
	n, err := f.File.Read(data)
	f.hash.Write(data[:n])
	return n, err
}

func (f *hashedFile) Close() error {
	f.witness.saw(f.name, digest(f.hash.Sum(nil)))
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
