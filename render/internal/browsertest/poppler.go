package browsertest

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/testenv"
)

// Poppler returns what one of Poppler's tools says of a PDF, for which the argument "FILE" stands.
// A complaint about the file ends the test.
func Poppler(t testing.TB, pdf []byte, tool string, args ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "printed.pdf")
	if err := os.WriteFile(path, pdf, 0o666); err != nil {
		t.Fatal(err)
	}
	args[slices.Index(args, "FILE")] = path
	var complaints strings.Builder
	cmd := exec.Command(testenv.Program(t, tool), args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil || strings.Contains(complaints.String(), "Error") {
		t.Fatalf("%s: %v: %s", tool, err, &complaints)
	}
	return string(out)
}
