package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// Bytes allocated stand in for time, which a busy machine would blur.
func TestPackagesDoLittleBeforeMain(t *testing.T) {
	const mostInAll, mostOfOurs = 6_200_000, 40_000
	binary := filepath.Join(t.TempDir(), "cleave.exe") // the test's own binary holds other packages too
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	cmd := exec.Command(binary, "--version")
	cmd.Env = append(os.Environ(), "GODEBUG=inittrace=1")
	trace, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatal(err)
	}
	total := 0
	for _, line := range regexp.MustCompile(`init (\S+) @.* (\d+) bytes`).FindAllStringSubmatch(string(trace), -1) {
		bytes, _ := strconv.Atoi(line[2])
		if total += bytes; bytes > mostOfOurs && strings.Contains(line[1], "/cleave/") {
			t.Errorf("%s allocates %d bytes at start-up: use lazy.Regexp or sync.OnceValue", line[1], bytes)
		}
	}
	if total == 0 || total > mostInAll {
		t.Errorf("packages allocate %d bytes at start-up, want at most %d:\n%s", total, mostInAll, trace)
	}
}
