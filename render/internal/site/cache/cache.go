// Package cache keeps what a build made for the next one. It is only ever a short cut: whatever
// cannot be read or written counts as absent.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"sync"

	"github.com/cleave/cleave/render/internal/atomicfile"
	"github.com/cleave/cleave/render/internal/parallel"
)

// packs is the number of files that a cache is spread over: few enough that a first build does not
// spend its time making them, and enough that an edit rewrites little.
const packs = 32

// A Cache holds values by name. It is safe for concurrent use.
type Cache[V any] struct {
	folder string // "" for one that lives in memory
	packs  [packs]pack[V]

	making      sync.Once
	made        bool     // the folder exists
	usedContent sync.Map // the names of the content that was put or read since the last Save
}

type pack[V any] struct {
	sync.Mutex
	stored  map[string]*V
	used    map[string]*V // since the last Save
	changed bool
}

// InMemory returns a cache that ends with the process.
func InMemory[V any]() *Cache[V] { return &Cache[V]{} }

// Open returns the cache that the user's cache folder has for a subject, such as a source and its
// options. It sees only what the same program stored.
func Open[V any](subject string) *Cache[V] {
	home, err := os.UserCacheDir()
	if err != nil || program() == "" {
		return InMemory[V]()
	}
	name := sha256.Sum256([]byte(subject))
	return &Cache[V]{folder: filepath.Join(home, "cleave", "builds", hex.EncodeToString(name[:12]))}
}

func (c *Cache[V]) path(index int) string {
	return filepath.Join(c.folder, fmt.Sprintf("%02d.pack", index))
}

// locked returns the pack of a name, which the caller must unlock.
func (c *Cache[V]) locked(name string) *pack[V] {
	index := int(crc32.ChecksumIEEE([]byte(name)) % packs)
	p := &c.packs[index]
	if p.Lock(); p.used == nil {
		p.used = map[string]*V{}
		if c.folder != "" {
			p.stored = load[V](c.path(index))
		}
	}
	return p
}

// Get returns a value, or nil. The caller must not change it.
func (c *Cache[V]) Get(name string) *V {
	p := c.locked(name)
	defer p.Unlock()
	if value := p.stored[name]; value != nil && p.used[name] == nil {
		p.used[name] = value
	}
	return p.used[name]
}

// Put stores a value, whose exported fields alone reach the disk.
func (c *Cache[V]) Put(name string, value *V) {
	p := c.locked(name)
	defer p.Unlock()
	p.used[name], p.changed = value, true
}

// Save keeps the values and the content that were got or put since the last call, and forgets the rest.
func (c *Cache[V]) Save() {
	onDisk := c.onDisk()
	parallel.For(packs, func(i int) {
		p := &c.packs[i]
		p.Lock()
		defer p.Unlock()
		switch {
		case !onDisk:
		case len(p.used) == 0:
			_ = os.Remove(c.path(i))
		case p.changed || len(p.used) != len(p.stored):
			store(c.path(i), p.used)
		}
		p.stored, p.used, p.changed = p.used, map[string]*V{}, false
	})
	if onDisk {
		c.removeUnusedContent()
		tidy(c.folder)
	}
	c.usedContent.Clear()
}

func (c *Cache[V]) onDisk() bool {
	// A cache may hold solutions, so it is private.
	c.making.Do(func() { c.made = c.folder != "" && os.MkdirAll(c.folder, 0o700) == nil })
	return c.made
}

// seal covers the program as well as the content, so another release's pack reads as damaged.
func seal(content []byte) []byte {
	hash := sha256.New()
	hash.Write([]byte(program()))
	hash.Write(content)
	return hash.Sum(nil)
}

func load[V any](path string) map[string]*V {
	data, err := os.ReadFile(path)
	end := len(data) - sha256.Size
	var values map[string]*V
	whole := err == nil && end >= 0 && bytes.Equal(data[end:], seal(data[:end]))
	if !whole || gob.NewDecoder(bytes.NewReader(data[:end])).Decode(&values) != nil {
		return nil
	}
	return values
}

func store[V any](path string, values map[string]*V) {
	var content bytes.Buffer
	if gob.NewEncoder(&content).Encode(values) == nil {
		_ = atomicfile.WriteFile(path, append(content.Bytes(), seal(content.Bytes())...))
	}
}
