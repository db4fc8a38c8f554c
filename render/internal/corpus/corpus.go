// Package corpus finds test data with known answers. Other people's is kept outside the repository.
package corpus

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns the path of name under ../shared/public. The test skips where there is no ../shared at all.
func Path(t testing.TB, name string) string {
	t.Helper()
	shared := filepath.Join(moduleRoot(t), "../shared")
	if _, err := os.Stat(shared); err != nil {
		t.Skipf("public test data is absent: %v", err)
	}
	path := filepath.Join(shared, "public", name)
	if _, err := os.Stat(path); err != nil {
		t.Fatalf("the public test data is incomplete: %v", err)
	}
	return path
}

// moduleRoot is the nearest folder that holds go.mod, from the test's own folder upwards.
func moduleRoot(t testing.TB) string {
	t.Helper()
	for dir := startingFolder; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatalf("there is no go.mod above %q", startingFolder)
	return ""
}

// Taken before any test changes the working folder.
var startingFolder, _ = os.Getwd()
