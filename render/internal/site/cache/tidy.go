package cache

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/cleave/cleave/render/internal/lazy"
)

const (
	mostCaches = 20
	longestAge = 30 * 24 * time.Hour
)

var ourName = lazy.Regexp(`^[0-9a-f]{24}$`)

// tidy marks a cache as just used, and removes those beside it that have gone unused the longest.
func tidy(folder string) {
	now := time.Now()
	leftovers, _ := fs.Glob(os.DirFS(folder), ".cleave-*.tmp") // of builds that were killed
	for _, name := range leftovers {
		_ = os.Remove(filepath.Join(folder, name))
	}
	_ = os.Chtimes(folder, now, now)
	entries, _ := os.ReadDir(filepath.Dir(folder))
	var caches []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.IsDir() && ourName().MatchString(info.Name()) {
			caches = append(caches, info)
		}
	}
	slices.SortFunc(caches, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for i, info := range caches {
		if i >= mostCaches || now.Sub(info.ModTime()) > longestAge {
			_ = os.RemoveAll(filepath.Join(filepath.Dir(folder), info.Name()))
		}
	}
}
