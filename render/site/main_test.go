package site_test

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/cleave/cleave/render/site"
)

// childOutput makes the test binary build its one argument there, so that a test can kill or starve a build.
const childOutput = "CLEAVE_TEST_OUTPUT"

func TestMain(m *testing.M) {
	if out := os.Getenv(childOutput); out != "" {
		if _, err := site.Build(context.Background(), site.Options{Source: os.Args[1], Output: out}); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(2)
		}
		return
	}
	var err error
	scratch, err = os.MkdirTemp("", "cleave-site")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	variable := map[string]string{"windows": "LocalAppData", "darwin": "HOME"}[runtime.GOOS]
	if err := os.Setenv(cmp.Or(variable, "XDG_CACHE_HOME"), scratch); err != nil {
		panic(err)
	}
	m.Run()
}

// scratch lasts as long as the tests do.
var scratch string

var buildExplainer = sync.OnceValues(func() (site.Result, error) {
	opts := site.Options{Output: filepath.Join(scratch, "explainer"), Slides: true, Strict: true, NoCache: true}
	return site.Build(context.Background(), opts)
})

// explainer returns one build with its decks, for all the tests that only read it.
func explainer(t *testing.T) site.Result {
	t.Helper()
	result, err := buildExplainer()
	if err != nil {
		t.Fatal(err)
	}
	return result
}

type files map[string]string

// A project is a folder with a source in src, built into out.
type project struct {
	*testing.T
	root string
}

func newProject(t *testing.T, source files) project {
	p := project{t, t.TempDir()}
	p.write(source)
	return p
}

func (p project) path(name string) string { return filepath.Join(p.root, filepath.FromSlash(name)) }

func (p project) must(err error) {
	if p.Helper(); err != nil {
		p.Fatal(err)
	}
}

// write takes names in src.
func (p project) write(source files) {
	p.Helper()
	for name, text := range source {
		p.must(os.MkdirAll(filepath.Dir(p.path("src/"+name)), 0o777))
		p.must(os.WriteFile(p.path("src/"+name), []byte(text), 0o666))
	}
}

func (p project) try(opts site.Options) (site.Result, error) {
	if opts.Source == "" {
		opts.Source = p.path("src")
	}
	if opts.Output == "" {
		opts.Output = p.path("out")
	}
	return site.Build(p.Context(), opts)
}

func (p project) build(opts site.Options) site.Result {
	p.Helper()
	result, err := p.try(opts)
	p.must(err)
	return result
}

// refuses checks that a build fails with each of these in its message, where paths start at the project.
func (p project) refuses(opts site.Options, wanted ...string) {
	p.Helper()
	_, err := p.try(opts)
	p.holds("the error", p.relative(fmt.Sprint(err)), wanted...)
}

func (p project) relative(message string) string {
	return filepath.ToSlash(strings.ReplaceAll(message, p.root+string(filepath.Separator), ""))
}

// holds checks a text for each of some others, or for its absence if it starts with "!".
func (p project) holds(what, text string, wanted ...string) {
	p.Helper()
	for _, want := range wanted {
		if part, absent := strings.CutPrefix(want, "!"); strings.Contains(text, part) == absent {
			p.Errorf("%s: want %q in:\n%.6000s", what, want, text)
		}
	}
}

// read returns a folder's files, leaving out a build's staged ones and its lock.
func (p project) read(folder string) files {
	p.Helper()
	all, tree := files{}, os.DirFS(p.path(folder))
	p.must(fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == ".cleave/lock" || strings.HasPrefix(name, ".cleave/staging/") {
			return err
		}
		data, err := fs.ReadFile(tree, name)
		all[name] = string(data)
		return err
	}))
	return all
}

func (f files) names() string { return " " + strings.Join(slices.Sorted(maps.Keys(f)), " ") + " " }

func (p project) same(when string, got, want files) {
	p.Helper()
	if got.names() != want.names() {
		p.Fatalf("%s: got files\n%s\nwant\n%s", when, got.names(), want.names())
	}
	for name := range want {
		if got[name] != want[name] {
			p.Fatalf("%s: %s differs", when, name)
		}
	}
}

// clean builds afresh, into a folder of its own.
func (p project) clean(opts site.Options) files {
	p.Helper()
	p.must(os.RemoveAll(p.path("clean")))
	opts.Output, opts.NoCache = p.path("clean"), true
	p.build(opts)
	return p.read("clean")
}

func block(kind string, options ...string) string {
	return "\n```" + kind + "\n" + strings.Join(options, "\n") + "\n```\n"
}
