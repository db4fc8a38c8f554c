package output

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func build(folder, source string, force bool, contents map[string]string) error {
	var files []File
	for path, data := range contents {
		files = append(files, File{Path: path, Data: []byte(data), Generated: true})
	}
	return Commit(context.Background(), folder, source, files, force)
}

func mustBuild(t *testing.T, folder, source string, contents map[string]string) {
	t.Helper()
	if err := build(folder, source, false, contents); err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, data string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(data), 0o666); err != nil {
		t.Fatal(err)
	}
}

func expect(t *testing.T, folder string, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, err error) error {
		if data, failure := os.ReadFile(filepath.Join(folder, path)); failure == nil && !strings.HasPrefix(path, StateFolder) {
			got[path] = string(data)
		}
		return err
	})
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("the folder holds %v (%v), want %v", got, err, want)
	}
}

func TestASourceReplacesAndRemovesOnlyItsOwn(t *testing.T) {
	out := t.TempDir()
	write(t, filepath.Join(out, "CNAME"), "theirs")
	mustBuild(t, out, "a.md", map[string]string{"a.html": "1", "figures/a/x.svg": "x", "style.css": "s", "edited": "e", "CNAME": "theirs"})
	mustBuild(t, out, "b.md", map[string]string{"b.html": "1", "style.css": "s"})
	write(t, filepath.Join(out, "edited"), "mine now")
	mustBuild(t, out, "a.md", map[string]string{"a.html": "2"})
	expect(t, out, map[string]string{"CNAME": "theirs", "a.html": "2", "b.html": "1", "style.css": "s", "edited": "mine now"})
	if _, err := os.Stat(filepath.Join(out, "figures")); err == nil {
		t.Error("an emptied folder is left")
	}
	mustBuild(t, out, "b.md", map[string]string{"b.html": "1"})
	expect(t, out, map[string]string{"CNAME": "theirs", "a.html": "2", "b.html": "1", "edited": "mine now"})
}

func TestFilesInTheWayStopTheWholeBuild(t *testing.T) {
	out := t.TempDir()
	mustBuild(t, out, "a.md", map[string]string{"a": "1"})
	mustBuild(t, out, "b.md", map[string]string{"b": "1", "c": "1"})
	write(t, filepath.Join(out, "theirs"), "1")
	write(t, filepath.Join(out, "c"), "edited")
	next := map[string]string{"a": "2", "b": "2", "c": "2", "theirs": "2"}
	err := build(out, "b.md", false, next)
	for _, want := range []string{"was built from a.md", "was edited", "cleave did not write it"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if build(out, "b.md", true, map[string]string{"b": "2", "theirs/x": "2"}) == nil {
		t.Error("a file was used as a folder")
	}
	expect(t, out, map[string]string{"a": "1", "b": "1", "c": "edited", "theirs": "1"})
	if err := build(out, "b.md", true, next); err != nil {
		t.Fatal(err)
	}
	mustBuild(t, out, "a.md", nil)
	expect(t, out, next)
}

func TestASourceThatLosesItsLastPageIsForgotten(t *testing.T) {
	out := t.TempDir()
	mustBuild(t, out, "old", map[string]string{"a.html": "1", "b.html": "1", "b.svg": "1", "shared.css": "1"})
	mustBuild(t, out, "other", map[string]string{"c.html": "1", "shared.css": "1"})
	mustBuild(t, out, "new", map[string]string{"a.html": "1"})
	mustBuild(t, out, "new", map[string]string{"a.html": "2"})
	expect(t, out, map[string]string{"a.html": "2", "b.html": "1", "b.svg": "1", "c.html": "1", "shared.css": "1"})
	mustBuild(t, out, "new", map[string]string{"a.html": "2", "b.html": "1"})
	expect(t, out, map[string]string{"a.html": "2", "b.html": "1", "c.html": "1", "shared.css": "1"})
	if got := strings.Join(Sources(out), " "); got != "new other" {
		t.Errorf("the sources are %s", got)
	}
}

// This is the manifest of a build that was killed with one of its two files moved in.
func TestAKilledBuildIsRepaired(t *testing.T) {
	out := t.TempDir()
	mustBuild(t, out, "s", map[string]string{"a": "old", "b": "old"})
	both := []string{digest([]byte("old")), digest([]byte("new"))}
	write(t, manifestPath(out), string(manifest{Version: 1, Sources: map[string]listing{"s": {"a": both, "b": both}}}.encode()))
	write(t, filepath.Join(out, "a"), "new")
	mustBuild(t, out, "s", map[string]string{"a": "newer", "b": "newer"})
	expect(t, out, map[string]string{"a": "newer", "b": "newer"})
}

func TestManifestsThatCannotBeTrusted(t *testing.T) {
	for text, want := range map[string]string{
		`{"version": 1, "sour`:                              "damaged",
		`{"version": 1, "sources": {"s": {"../x": ["0"]}}}`: "damaged",
		`{"version": 2, "sources": []}`:                     "newer cleave",
	} {
		out := t.TempDir()
		mustBuild(t, out, "s", nil)
		write(t, manifestPath(out), text)
		if err := build(out, "s", false, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestVersionOneManifestsOpen(t *testing.T) {
	out := t.TempDir()
	mustBuild(t, out, "other", nil)
	write(t, filepath.Join(out, "a.html"), "1")
	write(t, manifestPath(out), `{"version":1,"sources":{"a.md":{"a.html":["6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b"]}}}`)
	mustBuild(t, out, "a.md", map[string]string{"a.html": "2"})
	expect(t, out, map[string]string{"a.html": "2"})
}

func TestSimultaneousBuildsForgetNothing(t *testing.T) {
	out := t.TempDir()
	for _, content := range []string{"1", "2"} {
		var builds sync.WaitGroup
		for _, name := range strings.Fields("a b c d e f") {
			builds.Go(func() {
				if err := build(out, name, false, map[string]string{name: content}); err != nil {
					t.Error(err)
				}
			})
		}
		builds.Wait()
	}
}
