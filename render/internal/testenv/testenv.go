// Package testenv gives tests the programs that they need. A test skips without its program, so that Go alone is
// enough on a fresh machine. Where CLEAVE_TEST_TOOLS is "required", as .ci/run sets it, the test fails instead.
package testenv

import (
	"os"
	"os/exec"
	"testing"
)

// Missing ends a test for want of a program.
func Missing(t testing.TB, why any) {
	t.Helper()
	if os.Getenv("CLEAVE_TEST_TOOLS") == "required" {
		t.Fatalf("a tool that this test needs is missing: %v", why)
	} else {
		t.Skip(why)
	}
}

// Program returns the path of a program on PATH.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(t, err)
	}
	return path
}

// Axe returns the script of axe-core, which checks a page's accessibility.
func Axe(t testing.TB) string {
	t.Helper()
	script, err := os.ReadFile(os.Getenv("CLEAVE_AXE"))
	if err != nil {
		Missing(t, "CLEAVE_AXE does not name axe.min.js")
	}
	return string(script)
}
