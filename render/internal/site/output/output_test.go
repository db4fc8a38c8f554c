package output

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// targetOf names a source beside the folder, which exists.
func targetOf(folder, source string, force bool) Target {
	path := filepath.Join(filepath.Dir(folder), source)
	_ = os.MkdirAll(path, 0o777)
	return Target{Folder: folder, Source: path, Force: force}
}

func buildOn(d disk, target Target, secrets Secrets, contents map[string]string) error {
	w, err := Begin(context.Background(), target)
	if err != nil {
		return err
	}
	defer w.Close()
	w.disk = d
	for path, data := range contents {
		if err := w.Add(File{Path: path, Data: []byte(data), Generated: true}); err != nil {
			return err
		}
	}
	_, err = w.Commit(secrets)
	return err
}

func build(folder, source string, force bool, contents map[string]string) error {
	return buildOn(realDisk, targetOf(folder, source, force), Secrets{}, contents)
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

func TestARenamedSourceKeepsItsFiles(t *testing.T) {
	out := t.TempDir()
	mustBuild(t, out, "old", map[string]string{"a.html": "1", "b.html": "1", "b.svg": "1", "shared.css": "1"})
	mustBuild(t, out, "other", map[string]string{"c.html": "1", "shared.css": "1"})
	mustBuild(t, out, "new", map[string]string{"a.html": "1", "b.html": "1"})
	mustBuild(t, out, "new", map[string]string{"a.html": "2", "b.html": "2"})
	expect(t, out, map[string]string{"a.html": "2", "b.html": "2", "c.html": "1", "shared.css": "1"})

	if err := os.Remove(targetOf(out, "new", false).Source); err != nil {
		t.Fatal(err)
	}
	if build(out, "newer", false, map[string]string{"a.html": "3"}) == nil {
		t.Error("a changed page was replaced without force")
	}
	if err := build(out, "newer", true, map[string]string{"a.html": "3"}); err != nil {
		t.Fatal(err)
	}
	expect(t, out, map[string]string{"a.html": "3", "c.html": "1", "shared.css": "1"})
}

func TestForceTakesOnlyWhatItReplacesFromASourceThatIsStillThere(t *testing.T) {
	out := t.TempDir()
	mustBuild(t, out, "site", map[string]string{"a.html": "1", "b.html": "1"})
	if err := build(out, "page", true, map[string]string{"a.html": "2"}); err != nil {
		t.Fatal(err)
	}
	expect(t, out, map[string]string{"a.html": "2", "b.html": "1"})
}

func TestSourcesWithAlikeNamesStayApart(t *testing.T) {
	root := t.TempDir()
	out := filepath.Join(root, "deep", "site", "out")
	for year, page := range map[string]string{"2026": "a.html", "2027": "b.html"} {
		target := Target{Folder: out, Source: filepath.Join(root, year, "course", "notes")}
		if err := buildOn(realDisk, target, Secrets{}, map[string]string{page: year}); err != nil || strings.Contains(target.Name(), year+"/") {
			t.Fatalf("%s: %v", target.Name(), err)
		}
	}
	want := map[string]string{"a.html": "2026", "b.html": "2027"}
	for _, project := range []string{"c", "d"} { // each has its own link to one output folder
		link := filepath.Join(root, project, "out")
		if os.MkdirAll(filepath.Dir(link), 0o777) == nil && os.Symlink(out, link) == nil {
			mustBuild(t, link, "notes", map[string]string{project + ".html": project})
			want[project+".html"] = project
		}
	}
	expect(t, out, want)
}

func TestAnEditedSecretIsNeitherLostNorPublished(t *testing.T) {
	out := t.TempDir()
	target, keys := targetOf(out, "s", false), Secrets{Solutions: true}
	for _, contents := range []map[string]string{{"a.html": "key", "b.html": "key"}, {"a.html": "key"}} {
		if err := buildOn(realDisk, target, keys, contents); err != nil {
			t.Fatal(err)
		}
		write(t, filepath.Join(out, "b.html"), "edited key")
	}
	for _, source := range []string{"s", "another"} {
		if err := build(out, source, false, map[string]string{"c.html": "1"}); err == nil || !strings.Contains(err.Error(), "would be published") {
			t.Errorf("got %v", err)
		}
	}
	expect(t, out, map[string]string{"a.html": "key", "b.html": "edited key"})
	if err := build(out, "another", true, map[string]string{"c.html": "1"}); err != nil {
		t.Fatal(err)
	}
	expect(t, out, map[string]string{"c.html": "1"})
}

func TestSecretsInAnInnerFolderStopAPublicBuild(t *testing.T) {
	out := t.TempDir()
	if err := buildOn(realDisk, targetOf(filepath.Join(out, "a/b/c/staff"), "s", false), Secrets{Drafts: true}, map[string]string{"a": "1"}); err != nil {
		t.Fatal(err)
	}
	if err := build(out, "s", true, map[string]string{"b": "1"}); err == nil || !strings.Contains(err.Error(), "staff holds drafts") {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(filepath.Join(out, StateFolder)); err == nil {
		t.Error("the refused build left its state behind")
	}
}

func TestAKilledInnerBuildLeavesNothingToPublish(t *testing.T) {
	out := t.TempDir()
	killed, err := Begin(t.Context(), targetOf(filepath.Join(out, "staff"), "s", false))
	if err != nil || killed.Add(File{Path: "a.html", Data: []byte("key")}) != nil {
		t.Fatal(err)
	}
	killed.unlock()
	mustBuild(t, out, "s", map[string]string{"a.html": "1"})
	expect(t, out, map[string]string{"a.html": "1", "staff/.cleave/lock": ""})
}

var caseless = disk{func(name string) string { return filepath.FromSlash(strings.ToLower(name)) }, os.Rename}

func TestOneFileNeverStandsForTwo(t *testing.T) {
	out := t.TempDir()
	err := buildOn(caseless, targetOf(out, "s", false), Secrets{}, map[string]string{"fig-T.svg": "tree", "fig-t.svg": "time"})
	if err == nil || !strings.Contains(err.Error(), "only in capitals") {
		t.Errorf("got %v", err)
	}
	expect(t, out, nil)
}

func TestACaseOnlyRenameKeepsTheFile(t *testing.T) {
	for _, content := range []string{"same", "changed"} {
		out := t.TempDir()
		for _, contents := range []map[string]string{{"Week/Pic.png": "same"}, {"week/pic.png": content}, {"week/pic.png": content}} {
			if err := buildOn(caseless, targetOf(out, "s", false), Secrets{}, contents); err != nil {
				t.Fatal(err)
			}
		}
		expect(t, out, map[string]string{"week/pic.png": content})
		mustBuild(t, out, "s", nil)
		expect(t, out, nil)
	}
}

// Windows refuses to replace or move a file that a viewer has open.
func TestAFileThatCannotBeReplacedLeavesAllAsItWas(t *testing.T) {
	before := map[string]string{"keys/1.html": "old", "sheets/1.html": "old", "sheets.pdf": "old", "gone/2.html": "old", "z.html": "old"}
	after := map[string]string{"keys/1.html": "new", "sheets/1.html": "new", "sheets.pdf": "new", "come/3.html": "new", "z.html": "new"}
	for held := range before {
		out := t.TempDir()
		mustBuild(t, out, "s", before)
		listed, _ := os.ReadFile(manifestPath(out))
		windows := disk{filepath.FromSlash, func(from, to string) error {
			if path := filepath.Join(out, held); from == path || to == path {
				return fs.ErrPermission
			}
			return os.Rename(from, to)
		}}
		if err := buildOn(windows, targetOf(out, "s", false), Secrets{}, after); err == nil || !strings.Contains(err.Error(), filepath.Base(held)) {
			t.Errorf("%s: got %v", held, err)
		}
		expect(t, out, before)
		if now, _ := os.ReadFile(manifestPath(out)); string(now) != string(listed) {
			t.Errorf("%s: the manifest changed", held)
		}
		mustBuild(t, out, "s", after)
		expect(t, out, after)
	}
}

// This is the manifest of a build that was killed with one of its two files moved in.
func TestAKilledBuildIsRepaired(t *testing.T) {
	out := t.TempDir()
	mustBuild(t, out, "s", map[string]string{"a": "old", "b": "old"})
	both := []string{digest([]byte("old")), digest([]byte("new"))}
	write(t, manifestPath(out), string(manifest{Version: 2, Sources: map[string]*claim{"s": {Files: map[string][]string{"a": both, "b": both}}}}.encode()))
	write(t, filepath.Join(out, "a"), "new")
	mustBuild(t, out, "s", map[string]string{"a": "newer", "b": "newer"})
	expect(t, out, map[string]string{"a": "newer", "b": "newer"})
}

func TestManifestsThatCannotBeTrusted(t *testing.T) {
	for text, want := range map[string]string{
		`{"version": 2, "sources": {"s": null}}`:            "damaged",
		`{"version": 1, "sour`:                              "damaged",
		`{"version": 1, "sources": {"s": {"../x": ["0"]}}}`: "damaged",
		`{"version": 3, "sources": []}`:                     "newer cleave",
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

func TestVersionOneDraftsAreKnownByTheirSources(t *testing.T) {
	for optional, want := range map[string]int{``: 0, `"index.html"`: 1} { // a list of contents stands in for a draft
		out := t.TempDir()
		write(t, filepath.Join(targetOf(out, "s", false).Source, "README.md"), "---\ndraft: true\n---\n")
		mustBuild(t, out, "other", nil)
		write(t, filepath.Join(out, "index.html"), "1")
		write(t, manifestPath(out), `{"version":1,"optional":[`+optional+`],"sources":{"s":{"index.html":["`+digest([]byte("1"))+`"]}}}`)
		mustBuild(t, out, "other", nil)
		if left, _ := fs.Glob(os.DirFS(out), "*.html"); len(left) != want {
			t.Errorf("with %q optional, the folder holds %v", optional, left)
		}
	}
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

func TestWhatVersionOneDidNotRecordIsNotPublished(t *testing.T) {
	old := func(folder, source string) {
		t.Helper()
		if err := os.MkdirAll(filepath.Join(folder, StateFolder), 0o777); err != nil {
			t.Fatal(err)
		}
		write(t, filepath.Join(folder, "old.html"), "cleave")
		write(t, manifestPath(folder), fmt.Sprintf(`{"version":1,"sources":{%q:{"old.html":[%q]}}}`, source, digest([]byte("cleave"))))
	}
	page := map[string]string{"a.html": "1"}
	for _, c := range []struct{ within, source, refusal string }{
		{".", "…/far/old.md", "whether it had drafts"},
		{".", "renamed.md", "whether it had drafts"},
		{"inner", "…/far/old.md", "whether it had drafts"},
		{"report", string(Report), "holds solutions"},
	} {
		out := filepath.Join(t.TempDir(), "out")
		old(filepath.Join(out, c.within), c.source)
		if err := buildOn(realDisk, targetOf(out, "s", false), Secrets{true, true, true}, page); err != nil { // which must not clear the doubt
			t.Fatal(err)
		}
		if err := build(out, "s", false, page); err == nil || !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s in %s: got %v", c.source, c.within, err)
		}
	}

	out := filepath.Join(t.TempDir(), "out")
	old(out, "…/far/old.md")
	if err := errors.Join(build(out, "s", true, page), build(out, "s", false, page)); err != nil {
		t.Fatal(err)
	}
	expect(t, out, map[string]string{"a.html": "1", "old.html": "cleave"})

	old(out, "…/far/old.md")
	write(t, filepath.Join(targetOf(out, "far", false).Source, "old.md"), "---\ndraft: true\n---\n")
	mustBuild(t, out, "s", page)
	expect(t, out, page)
}
