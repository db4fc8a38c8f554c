package chromium_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/internal/chromium"
)

const noSandbox = "echo '[1:1:FATAL:zygote_host_impl_linux.cc(128)] No usable sandbox!' >&2; echo '#0 0x55 stack' >&2; exit 134"

// install makes the scripts the only programs on PATH. Each notes its arguments, in a file beside it, whenever it is run.
func install(t *testing.T, scripts map[string]string) (folder string) {
	folder = t.TempDir()
	for name, script := range scripts {
		text := fmt.Sprintf("#!/bin/sh\nPATH=%q\necho \"$@\" >>\"$0.runs\"\n%s\n", os.Getenv("PATH"), script)
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", folder)
	t.Setenv("CLEAVE_BROWSER", "")
	return folder
}

func runs(folder, name string) []string {
	text, _ := os.ReadFile(filepath.Join(folder, name+".runs"))
	return slices.Collect(strings.Lines(string(text)))
}

// find leaves out any real browser that is found without PATH, as in /opt.
func find(t *testing.T, folder, name string) []string {
	programs, err := chromium.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(programs, func(program string) bool { return filepath.Dir(program) != folder })
}

func TestTheFirstBrowserThatStartsIsUsed(t *testing.T) {
	working := fmt.Sprintf(`exec %q "$@"`, browsertest.Program(t))
	folder := install(t, map[string]string{"chromium": noSandbox, "google-chrome": working, "microsoft-edge": working})
	tab, stop, err := chromium.Start(t.Context(), find(t, folder, ""), 2*time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	if sum, err := chromedp.Run(tab, chromedp.Evaluate[int]("1+2")); sum != 3 {
		t.Error(sum, err)
	}
	for name, want := range map[string]int{"chromium": 1, "google-chrome": 1, "microsoft-edge": 0} {
		if got := runs(folder, name); len(got) != want {
			t.Errorf("%s ran %d times, want %d", name, len(got), want)
		}
	}
}

func TestEachBrowserThatFailsIsExplained(t *testing.T) {
	folder := install(t, map[string]string{"chromium": noSandbox, "google-chrome": "echo libnss3.so is missing >&2; exit 127"})
	if err := os.Symlink("google-chrome", filepath.Join(folder, "google-chrome-stable")); err != nil {
		t.Fatal(err)
	}
	_, _, err := chromium.Start(t.Context(), find(t, folder, ""), time.Minute)
	for _, want := range []string{
		"/chromium did not start", "No usable sandbox", "/google-chrome did not start", "libnss3.so", "--browser",
	} {
		if err == nil || strings.Count(err.Error(), want) != 1 {
			t.Errorf("%v should say %q once", err, want)
		}
	}
	tries := runs(folder, "chromium")
	if len(tries) != 1 || strings.Contains(tries[0], "--no-sandbox") != (os.Geteuid() == 0) {
		t.Errorf("only root may go without the sandbox; user %d ran %q", os.Geteuid(), tries)
	}
}

func TestANamedBrowserIsTheOnlyCandidate(t *testing.T) {
	folder := install(t, map[string]string{"chromium": noSandbox, "google-chrome": noSandbox, "mine": noSandbox})
	if got := find(t, folder, "mine"); !slices.Equal(got, []string{filepath.Join(folder, "mine")}) {
		t.Errorf("named by the flag: %q", got)
	}
	t.Setenv("CLEAVE_BROWSER", "google-chrome")
	if got := find(t, folder, ""); !slices.Equal(got, []string{filepath.Join(folder, "google-chrome")}) {
		t.Errorf("named by the variable: %q", got)
	}
}
