package diff_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/diff"
	"github.com/cleave/cleave/render/internal/browsertest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A tree is files' contents by their slash-separated paths.
type tree map[string]string

func (files tree) write(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	for name, data := range files {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o777))
		check(t, os.WriteFile(filepath.Join(folder, name), []byte(data), 0o666))
	}
	return folder
}

func readTree(t *testing.T, folder string) tree {
	t.Helper()
	files := tree{}
	check(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = os.ReadFile(filepath.Join(folder, name))
			files[name] = string(data)
		}
		return err
	}))
	return files
}

// canvas is white, with a grey pixel at each x, y.
func canvas(width, height int, grey uint8, at ...int) *image.Gray {
	m := image.NewGray(image.Rect(0, 0, width, height))
	copy(m.Pix, bytes.Repeat([]byte{255}, len(m.Pix)))
	for i := 0; i < len(at); i += 2 {
		m.SetGray(at[i], at[i+1], color.Gray{grey})
	}
	return m
}

func asPNG(m image.Image) string {
	var b strings.Builder
	_ = png.Encode(&b, m)
	return b.String()
}

func dots(at ...int) string { return asPNG(canvas(200, 100, 0, at...)) }

// listed returns a line for each change.
func listed(result diff.Result) string {
	var lines []string
	for _, c := range result.Changes {
		lines = append(lines, fmt.Sprintf("%s %s %v: %s", c.Status, c.Path, c.Classes, c.Summary))
	}
	return strings.Join(lines, "\n")
}

func compare(t *testing.T, old, now tree, opts diff.Options) diff.Result {
	t.Helper()
	result, err := diff.Compare(t.Context(), old.write(t), now.write(t), opts)
	check(t, err)
	return result
}

func expect(t *testing.T, result diff.Result, lines ...string) {
	t.Helper()
	if got, want := listed(result), strings.Join(lines, "\n"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestFoldersOfAnyonesImages(t *testing.T) {
	deep := image.NewRGBA64(image.Rect(0, 0, 200, 100))
	copy(deep.Pix, bytes.Repeat([]byte{255}, len(deep.Pix)))
	var light, dark strings.Builder
	check(t, jpeg.Encode(&light, canvas(8, 8, 0), nil))
	check(t, jpeg.Encode(&dark, image.NewGray(image.Rect(0, 0, 8, 8)), nil))
	result := compare(
		t,
		tree{
			"recoded.png": dots(),
			"a/dot.PNG":   dots(),
			"two.png":     dots(),
			"size.png":    dots(),
			"gone.png":    dots(),
			"photo.jpg":   light.String(),
			"film.gif":    "GIF89a1",
			"two.json":    "{",
			".git/x.png":  "",
		},
		tree{
			"recoded.png": asPNG(deep),
			"a/dot.PNG":   dots(3, 4),
			"two.png":     dots(1, 1, 190, 90),
			"size.png":    asPNG(canvas(200, 101, 0)),
			"新.png":       dots(),
			"photo.jpg":   dark.String(),
			"film.gif":    "GIF89a2",
			"two.json":    `{"version": 3}`,
			"notes.txt":   "",
			"page.html":   "",
		},
		diff.Options{},
	)
	expect(t, result,
		"changed a/dot.PNG [pixels]: 1 pixel differs, at 3,4",
		"changed film.gif [pixels]: the bytes differ (GIF is not decoded)",
		"changed photo.jpg [pixels]: 64 pixels differ, in the 8×8 area at (0, 0)",
		"changed size.png [pixels]: size 200×100 → 200×101",
		"changed two.png [pixels]: 2 pixels differ, in 2 places",
		"removed gone.png [removed]: the image is gone",
		"added 新.png [added]: a new image")
	if result.Unchanged != 1 || result.Changes[2].Pixels != 64 {
		t.Errorf("got %+v", result)
	}
}

func TestTolerancesAndFailOn(t *testing.T) {
	pale, taller := asPNG(canvas(200, 100, 250, 5, 5, 6, 5)), asPNG(canvas(200, 101, 0))
	for _, c := range []struct {
		now   string
		opts  diff.Options
		fails bool
	}{
		{pale, diff.Options{}, true},
		{pale, diff.Options{Threshold: 0.1}, false},
		{pale, diff.Options{MaxPixels: 1}, true},
		{pale, diff.Options{MaxPixels: 2}, false},
		{pale, diff.Options{Ignore: []image.Rectangle{image.Rect(0, 0, 6, 6)}}, true},
		{pale, diff.Options{Ignore: []image.Rectangle{image.Rect(0, 0, 7, 6)}}, false},
		{taller, diff.Options{Threshold: 1, MaxPixels: 1e6}, true},
		{pale, diff.Options{FailOn: []string{"answer"}}, true}, // for all that anyone knows, it is one
		{pale, diff.Options{FailOn: []string{"added", "removed"}}, false},
	} {
		if got := compare(t, tree{"a.png": dots()}, tree{"a.png": c.now}, c.opts).Failed(); got != c.fails {
			t.Errorf("%+v: failed is %v", c.opts, got)
		}
	}
}

func TestBadImagesAreNamedAndTheRestCompared(t *testing.T) {
	huge := []byte(dots())
	binary.BigEndian.PutUint64(huge[16:], 1<<62|1<<30)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	cut := dots()[:60]
	old := tree{"ok.png": dots(), "cut.png": dots(), "huge.png": string(huge), "both.png": cut, "cut.svg": "<svg/>", "text.svg": "<svg/>"}
	now := tree{
		"ok.png":   dots(1, 1),
		"cut.png":  cut,
		"huge.png": dots(),
		"both.png": cut,
		"cut.svg":  "<svg>\n<g>",
		"text.svg": "hello",
		"new.png":  "",
	}
	oldPath, newPath := old.write(t), now.write(t)
	result, err := diff.Compare(t.Context(), oldPath, newPath, diff.Options{})
	expect(t, result, "changed ok.png [pixels]: 1 pixel differs, at 1,1")
	for _, want := range []string{newPath + "/cut.png:", oldPath + "/huge.png:", "/both.png:", newPath + "/cut.svg:2:", "text.svg:1:1: this is not an SVG", newPath + "/new.png:"} {
		if !strings.Contains(filepath.ToSlash(fmt.Sprint(err)), filepath.ToSlash(want)) {
			t.Errorf("the error lacks %q:\n%v", want, err)
		}
	}
}

func TestLinksAreFollowedButNotInCircles(t *testing.T) {
	old, now := tree{"sub/a.png": dots()}.write(t), t.TempDir()
	if os.Symlink(tree{"a.png": dots(1, 1)}.write(t), filepath.Join(now, "sub")) != nil ||
		os.Symlink(now, filepath.Join(now, "sub", "up")) != nil {
		t.Skip("no symbolic links here")
	}
	result, err := diff.Compare(t.Context(), old, now, diff.Options{})
	check(t, err)
	expect(t, result, "changed sub/a.png [pixels]: 1 pixel differs, at 1,1")
}

func square(attributes string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><rect ` + attributes + `/></svg>`
}

func TestOtherSVGIsDrawnByTheBrowser(t *testing.T) {
	browsertest.Program(t)
	unsized := strings.NewReplacer(`width="40" height="30"`, `viewBox="0 0 4 2"`).Replace
	expect(t, compare(
		t,
		tree{
			"same.svg":    square(`width="4" height="4" fill="red"`),
			"wider.svg":   square(`width="4" height="4"`),
			"unsized.svg": unsized(square(`width="1" height="1"`)),
		},
		tree{
			"same.svg":    square(`fill="#f00" height="4" width="4"`),
			"wider.svg":   square(`width="6" height="4"`),
			"unsized.svg": unsized(square(`width="2" height="1"`)),
		},
		diff.Options{},
	),
		"changed unsized.svg [pixels]: 65536 pixels differ, in the 256×256 area at (256, 0)",
		"changed wider.svg [pixels]: 8 pixels differ, in the 2×4 area at (4, 0)")
}

func TestPagesAreComparedAndApprovedWithTheirStyles(t *testing.T) {
	browsertest.Program(t)
	const head = `<!DOCTYPE html><link rel="stylesheet" href="/css/a.css"><p style="margin-top:2000px">`
	old := tree{"same.html": "<p>Same", "words.html": "<p>One cat", "sub/页.html": head + "Far down", "css/a.css": "p{color:black}"}.write(t)
	now := tree{
		"same.html":      "<p >Same</p>",
		"words.html":     "<p>One dog",
		"sub/页.html":     head + "Far down",
		"css/a.css":      "p{color:red}",
		"css/unused.css": "",
	}.write(
		t,
	)
	result, err := diff.Approve(t.Context(), old, now, diff.ApproveOptions{Options: diff.Options{Pages: true}})
	check(t, err)
	if len(result.Changes) != 2 || result.Changes[0].Path != "sub/页.html" ||
		!strings.HasPrefix(result.Changes[1].Summary, "“One cat” → “One dog”; ") {
		t.Errorf("got:\n%s", listed(result))
	}
	if got := readTree(t, old); got["css/a.css"] != "p{color:red}" || got["same.html"] != "<p>Same" || len(got) != 4 {
		t.Errorf("the baseline is now %q", got)
	}
}
