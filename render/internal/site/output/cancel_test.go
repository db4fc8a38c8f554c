package output

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/cleave/cleave/render/internal/progress"
)

func TestAnInterruptedCommitLeavesTheFolderAsItWas(t *testing.T) {
	folder := t.TempDir()
	mustBuild(t, folder, "a.md", map[string]string{"0.html": "old"})
	var files []File
	for i := range 500 {
		files = append(files, File{Path: strconv.Itoa(i) + ".html", Data: []byte("new")})
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Write(progress.With(ctx, func(_ string, done, _ int) {
		if done == 3 {
			cancel()
		}
	}), targetOf(folder, "a.md", false), Secrets{}, files)
	first, _ := os.ReadFile(filepath.Join(folder, "0.html"))
	pages, _ := filepath.Glob(filepath.Join(folder, "*.html"))
	if _, staged := os.Stat(filepath.Join(folder, stagingFolder)); !errors.Is(err, context.Canceled) || string(first) != "old" || len(pages) != 1 || staged == nil {
		t.Errorf("got %v, with %q and %d pages", err, first, len(pages))
	}
}
