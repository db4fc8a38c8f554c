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
	if err := Commit(t.Context(), folder, "a.md", []File{{Path: "0.html", Data: []byte("old")}}, false); err != nil {
		t.Fatal(err)
	}
	var files []File
	for i := range 500 {
		files = append(files, File{Path: strconv.Itoa(i) + ".html", Data: []byte("new")})
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := Commit(progress.With(ctx, func(_ string, done, _ int) {
		if done == 3 {
			cancel()
		}
	}), folder, "a.md", files, false)
	first, _ := os.ReadFile(filepath.Join(folder, "0.html"))
	pages, _ := filepath.Glob(filepath.Join(folder, "*.html"))
	if _, staged := os.Stat(filepath.Join(folder, stagingFolder)); !errors.Is(err, context.Canceled) || string(first) != "old" || len(pages) != 1 || staged == nil {
		t.Errorf("got %v, with %q and %d pages", err, first, len(pages))
	}
}
