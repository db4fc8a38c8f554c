package page_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/handout"
	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/site"
)

// One white pixel.
const bmp = "BM:\x00\x00\x00\x00\x00\x00\x006\x00\x00\x00(\x00\x00\x00\x01\x00\x00\x00\x01\x00\x00\x00\x01\x00\x18\x00" +
	"\x00\x00\x00\x00\x04\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\xff\xff\xff\x00"

const exercise = "\n\n::: exercise\nWhy?\n:::\n"

// sheetWith writes a page among some images, and returns its path.
func sheetWith(t *testing.T, text string) string {
	var dot bytes.Buffer
	if err := png.Encode(&dot, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	files := map[string]string{
		"sheet.md": text + exercise, "old.bmp": bmp, "scan.tiff": "II*\x00", "own.css": ".linked { background: url(linked.png) }",
		"line.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>`,
	}
	const dots = "a&b.png 图.png one.png two.png source.png poster.png style.png set.png rule.png linked.png svg.png bare"
	for name := range strings.FieldsSeq(dots) {
		files[name] = dot.String()
	}
	folder := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(folder, "sheet.md")
}

const everyImage = `# Images

![BMP](old.bmp) ![No extension](bare) ![Ours](figures/sheet/fig-t.png) <IMG SRC=line.svg> <img src='a&amp;b.png?v=2'>
<img src="%E5%9B%BE.png"> <img srcset="one.png, two.png 2x"> <img src="figures/sheet/fig-t.svg">
<picture><source srcset="source.png"><img alt=""></picture> <video poster="poster.png"></video>

<p style="background: url(&quot;style.png&quot;)">a</p><p style="background: image-set('set.png' 1x)">b</p>
<style>.ruled { background: url( rule.png ) } /* url(absent.png) */</style><p class="ruled">c</p>
<svg viewBox="0 0 2 2" width="9"><image xlink:href="svg.png"/></svg>

` + "`<img src=\"absent.png\">`\n\n```tromino\nlabel: fig-t\n```\n"

// loadAll has the browser load each image that the page shows, and lists how that went.
const loadAll = `Promise.all([
	...[...document.images].map((image) => image.currentSrc),
	document.querySelector("video").poster, document.querySelector("image").href.baseVal,
	...[...document.querySelectorAll("p")].flatMap((p) => /url\("(.*?)"/.exec(getComputedStyle(p).backgroundImage)?.[1] ?? []),
].map((src) => Object.assign(new Image(), {src}).decode().then(() => "ok", () => src))).then((all) => all.join(" "))`

func TestEveryLocalImageShows(t *testing.T) {
	tab := browsertest.Open(t)
	shows := func(what, path string, images int) {
		tab.Visit(path, "")
		if got := browsertest.Eval[string](tab, loadAll); got != strings.TrimSpace(strings.Repeat("ok ", images)) {
			t.Errorf("%s should show %d images: %s", what, images, got)
		}
	}
	mailed := func(path string) string {
		alone := filepath.Join(t.TempDir(), "page.html")
		if err := os.Rename(path, alone); err != nil {
			t.Fatal(err)
		}
		return alone
	}
	built, err := site.Build(t.Context(), site.Options{Source: sheetWith(t, everyImage), Output: t.TempDir(), NoCache: true, Strict: true})
	if err != nil {
		t.Fatal(err)
	}
	shows("a page in its folder", built.Pages[0], 14)

	source := sheetWith(t, everyImage+"\n<link rel=stylesheet href=own.css><p class=linked>d</p>")
	built, err = site.Build(t.Context(), site.Options{Source: source, Output: t.TempDir(), NoCache: true, Strict: true, SingleFile: true})
	if err != nil {
		t.Fatal(err)
	}
	shows("a single file", mailed(built.Pages[0]), 15)

	out := t.TempDir()
	if _, err := handout.Build(t.Context(), handout.Options{Source: source, Output: out, Variants: 1, Strict: true}); err != nil {
		t.Fatal(err)
	}
	shows("a sheet", mailed(filepath.Join(out, "sheets", "1.html")), 15)
}

func TestAnImageThatCannotBeEmbeddedIsRefused(t *testing.T) {
	for typed, want := range map[string]string{
		`<img src="absent.png">`:                       "absent.png",
		`<p style="background:url(absent.png)">a</p>`:  "absent.png",
		`![Scan](scan.tiff)`:                           "scan.tiff is not an image that browsers can show",
		`<img src="/one.png">`:                         "/one.png is not a path from this page",
		`<img src="C:\Users\a.png">`:                   "is not a path from this page",
		`<img src="file:///home/a.png">`:               "is not a path from this page",
		`<img src="100%.png">`:                         "%25",
		`![Other](figures/other/fig-t.png)`:            "is not a figure of this page",
		`<img src="figures/sheet/fig-in-the-key.svg">`: "fig-in-the-key.svg",
	} {
		source := sheetWith(t, "# Title\n\n"+typed+"\n\n::: solution\n```tromino\nlabel: fig-in-the-key\n```\n:::")
		_, single := site.Build(t.Context(), site.Options{Source: source, Output: t.TempDir(), NoCache: true, SingleFile: true})
		_, sheets := handout.Build(t.Context(), handout.Options{Source: source, Output: t.TempDir(), Variants: 1})
		for _, err := range []error{single, sheets} {
			if got := fmt.Sprint(err); !strings.Contains(got, want) || !strings.Contains(got, "sheet.md:3:") {
				t.Errorf("%s: want %q on line 3, got %s", typed, want, got)
			}
		}
	}
}

func TestASiteWarnsOfAnImageThatBrowsersCannotShow(t *testing.T) {
	source := sheetWith(t, "![Scan](scan.tiff)")
	_, err := site.Build(t.Context(), site.Options{Source: source, Output: t.TempDir(), NoCache: true, Strict: true})
	if !strings.Contains(fmt.Sprint(err), "cannot show scan.tiff") {
		t.Error(err)
	}
}

func TestAHandoutRefusesALinkToAFileThatStaysBehind(t *testing.T) {
	for typed, refused := range map[string]bool{
		"[Scan](scan.tiff)": true, "[Picture](one.png)": true, "[Notes](../notes.md)": true, "[Mine](file:///a.pdf)": true,
		`<video src="scan.tiff"></video>`: true, `<audio><source src="scan.tiff"></audio>`: true, `<a href="scan.tiff">a</a>`: true,
		`<script src="bare"></script>`: true, `<iframe src="bare"></iframe>`: true,
		"[Top](#title)": false, "[Web](https://example.org/a.csv)": false, `<video poster="one.png"></video>`: false,
		"`<video src=\"a.mp4\">`": false,
	} {
		source := sheetWith(t, "# Title\n\n"+typed)
		_, err := handout.Build(t.Context(), handout.Options{Source: source, Output: t.TempDir(), Variants: 1})
		isRefusal := strings.Contains(fmt.Sprint(err), "would lead nowhere") && strings.Contains(fmt.Sprint(err), "sheet.md:3:")
		if isRefusal != refused || !refused && err != nil {
			t.Errorf("%s: %v", typed, err)
		}
	}
}
