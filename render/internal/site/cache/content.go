package cache

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
	"strings"
)

const contentSuffix = ".content"

// A Digest names some content.
type Digest = [sha256.Size]byte

func contentName(digest Digest) string { return hex.EncodeToString(digest[:]) + contentSuffix }

// PutContent stores bytes in a file of their own, so that a value can name them without holding them
// in memory. A cache that is not on disk drops them.
func (c *Cache[V]) PutContent(data []byte) Digest {
	digest := sha256.Sum256(data)
	if _, stored := c.usedContent.LoadOrStore(contentName(digest), true); !stored && c.onDisk() {
		_ = os.WriteFile(filepath.Join(c.folder, contentName(digest)), data, 0o666) // Content notices half a file
	}
	return digest
}

// Content returns what PutContent stored, if it is still whole.
func (c *Cache[V]) Content(digest Digest) ([]byte, bool) {
	if c.folder == "" {
		return nil, false
	}
	data, err := os.ReadFile(filepath.Join(c.folder, contentName(digest)))
	if err != nil || sha256.Sum256(data) != digest {
		return nil, false
	}
	c.usedContent.Store(contentName(digest), true)
	return data, true
}

func (c *Cache[V]) removeUnusedContent() {
	entries, _ := os.ReadDir(c.folder)
	for _, entry := range entries {
		if _, used := c.usedContent.Load(entry.Name()); !used && strings.HasSuffix(entry.Name(), contentSuffix) {
			_ = os.Remove(filepath.Join(c.folder, entry.Name()))
		}
	}
}
