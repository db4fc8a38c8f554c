package pdf

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/internal/chromium"
	"github.com/cleave/cleave/render/internal/site/output"
)

// fakeBrowser returns a program that runs a script, and a function that returns its process id.
// When the test ends, the program must have left no process and no temporary file.
func fakeBrowser(t *testing.T, script string) (program string, pid func() int) {
	program = write(t, filepath.Join(t.TempDir(), "browser"), "#!/bin/sh\necho $$ >\"$0.pid\"\n"+script+"\n")
	temporary, err := os.MkdirTemp("", "") // the path of a socket in it must be short
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("TMPDIR", temporary)
	pid = func() int {
		text, _ := os.ReadFile(program + ".pid")
		id, _ := strconv.Atoi(strings.TrimSpace(string(text)))
		return id
	}
	t.Cleanup(func() {
		defer os.RemoveAll(temporary)
		if left, _ := os.ReadDir(temporary); len(left) > 0 {
			t.Errorf("files remain: %v", left)
		}
		if !eventually(func() bool { return pid() == 0 || !groupLives(pid()) }) {
			t.Error("processes remain")
		}
	})
	return program, pid
}

func eventually(holds func() bool) bool {
	for tries := 0; tries < 1000 && !holds(); tries++ {
		time.Sleep(10 * time.Millisecond)
	}
	return holds()
}

// groupLives reports whether a process group has a member that is not a zombie.
func groupLives(group int) bool {
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	return slices.ContainsFunc(paths, func(path string) bool {
		stat, _ := os.ReadFile(path)
		fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
		return len(fields) > 2 && fields[0] != "Z" && fields[2] == strconv.Itoa(group)
	})
}

func TestABrowserThatDoesNotStart(t *testing.T) {
	for want, script := range map[string]string{
		"no answer within 1s":     "sleep 600 & sleep 600",
		"libnss3.so is missing":   "echo starting; echo libnss3.so is missing >&2; exit 1",
		"it ended without a word": "sleep 600 >/dev/null 2>&1 3>&- 4>&- & kill -9 $$",
	} {
		t.Run(want, func(t *testing.T) {
			program, _ := fakeBrowser(t, script)
			patience := time.Minute
			if strings.HasPrefix(want, "no answer") {
				patience = time.Second
			}
			_, _, err := chromium.Start(t.Context(), []string{program}, patience)
			if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "--browser") {
				t.Error(err)
			}
		})
	}
}

func TestAnInterruptWhileTheBrowserStarts(t *testing.T) {
	program, pid := fakeBrowser(t, "sleep 600 & sleep 600")
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		eventually(func() bool { return pid() != 0 })
		cancel()
	}()
	if _, err := Open(ctx, program); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func realBrowser(t *testing.T) (program string, pid func() int) {
	return fakeBrowser(t, fmt.Sprintf(`exec %q "$@"`, browsertest.Program(t)))
}

func TestAnEndPartWay(t *testing.T) {
	file := sheet("a", 1, "A4")
	for _, want := range []string{"context canceled", "the browser stopped"} {
		t.Run(want, func(t *testing.T) {
			program, pid := realBrowser(t)
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			documents, err := PrintAll(ctx, program, []output.File{file}, slices.Repeat([]string{file.Path}, 50), func(int) {
				if want == "context canceled" {
					cancel()
				} else {
					_ = syscall.Kill(pid(), syscall.SIGKILL)
				}
			})
			if documents != nil || err == nil || !strings.Contains(err.Error(), want) {
				t.Error(len(documents), err)
			}
		})
	}
}

func TestABrowserThatFreezes(t *testing.T) {
	program, pid := realBrowser(t)
	p, err := Open(t.Context(), program)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	printHTML(t, p, "working")
	if err := syscall.Kill(pid(), syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	p.patience = 100 * time.Millisecond
	for range cap(p.tabs) { // both tabs that are open and those that are not
		if _, err := p.Print(t.Context(), "pdf.go"); err == nil || !strings.Contains(err.Error(), "did not finish") {
			t.Error(err)
		}
	}
}
