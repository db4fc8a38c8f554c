// Package corpus finds test data with known answers. Other people's is kept outside the repository.
package corpus

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Path returns the path of name under ../shared/public, and skips the test where it is absent.
func Path(t testing.TB, name string) string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	path := filepath.Join(filepath.Dir(here), "../../../../shared/public", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("public test data is absent: %v", err)
	}
	return path
}
