package main

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/cleave/cleave/render"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"cleave": main}) }

// The scripts run the command in an empty folder, as an installed binary is run.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:   "testdata",
		Setup: privateCache,
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Condition: func(name string) (bool, error) {
			if name != "tools-required" {
				return false, errors.New("unknown condition " + name)
			}
			return toolsRequired(), nil
		},
	})
}

// toolsRequired reports whether a missing program fails its test, as in .ci/run.
func toolsRequired() bool { return os.Getenv("CLEAVE_TEST_TOOLS") == "required" }

// exits STATUS COMMAND… runs a command that must end with that status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	var failure *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); !errors.As(err, &failure) || strconv.Itoa(failure.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// privateCache keeps a script's builds out of the user's cache, on every system.
func privateCache(env *testscript.Env) error {
	env.Setenv(cacheVariable(), filepath.Join(env.WorkDir, ".cache"))
	return nil
}

// cacheVariable names what os.UserCacheDir goes by.
func cacheVariable() string {
	return cmp.Or(map[string]string{"windows": "LocalAppData", "darwin": "HOME"}[runtime.GOOS], "XDG_CACHE_HOME")
}

func TestWarningsDoNotHideAnError(t *testing.T) {
	problems := slices.Repeat(usageErrors{{Message: "a doubt", Warning: true}}, 300)
	var shown strings.Builder
	report(&shown, append(problems, render.Diagnostic{Message: "the fault"}))
	if !strings.Contains(shown.String(), "the fault") || !strings.Contains(shown.String(), "and 101 more") {
		t.Errorf("got %s", &shown)
	}
}
