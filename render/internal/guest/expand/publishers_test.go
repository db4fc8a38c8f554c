package expand

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"image/png"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/internal/testenv"
)

// These tests follow the recipes of docs/other-publishers.md, with the real programs.

const notes = "testdata/notes"

// publish runs a program that must not complain.
func publish(t *testing.T, folder, program string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, program), args...)
	cmd.Dir = folder
	if said, err := cmd.CombinedOutput(); err != nil || regexp.MustCompile(`WARN|ERROR`).Match(said) {
		t.Fatalf("%s: %v\n%s", program, err, said)
	}
}

// followLinks follows every link and image of some pages, and returns the pages' text.
func followLinks(t *testing.T, folder string, pages ...string) (all string, followed int) {
	t.Helper()
	files := filesIn(t, folder)
	for _, name := range pages {
		all += files[name]
		for _, match := range regexp.MustCompile(`<(?:a|img|use)\s[^>]*?(?:href|src)="([^"]*)"`).FindAllStringSubmatch(files[name], -1) {
			address, err := (&url.URL{Path: "/" + name}).Parse(html.UnescapeString(match[1]))
			if err != nil || address.Scheme != "" {
				continue
			}
			target, found := files[address.Path[1:]]
			if !found {
				target, found = files[path.Join(address.Path[1:], "index.html")]
			}
			id, _, _ := strings.Cut(address.Fragment, ":")
			if followed++; !found || id != "" && !strings.Contains(target, ` id="`+id+`"`) {
				t.Errorf("%s: %s leads nowhere", name, match[1])
			}
		}
	}
	return all, followed
}

// checkSite checks the pages that have the notes' text.
func checkSite(t *testing.T, folder string, pages ...string) {
	t.Helper()
	all, followed := followLinks(t, folder, pages...)
	words := strings.Join(strings.Fields(all), " ")
	for _, want := range []string{"takes 21 pieces", "are 5 apart", "Theorem 1", "Golomb", "Why is it quick?", "square.png"} {
		if !strings.Contains(words, want) {
			t.Errorf("the pages lack %q", want)
		}
	}
	if left := regexp.MustCompile("SECRET|:::|```|\\{#|\\{\\{|@fig|\\\\abs").FindString(all); left != "" || followed < 15 {
		t.Errorf("the pages have %q, and %d links", left, followed)
	}
}

// withHugo returns a folder that has a source's site in course/.
func withHugo(t *testing.T, source string) string {
	t.Helper()
	site := folderOf(t, map[string]string{"layouts/all.html": "{{.Content}}", "hugo.toml": `baseURL = "https://example.org/course/"
markup.goldmark.renderer.unsafe = true
markup.goldmark.renderHooks.link.useEmbedded = "fallback"
markup.goldmark.extensions.passthrough = { enable = true, delimiters = { block = [["$$", "$$"]], inline = [["$", "$"]] } }
`})
	expanded(t, nil, Options{Source: source, Output: filepath.Join(site, "content"), For: "hugo", Strict: true})
	publish(t, site, "hugo", "--destination", "public/course", "--cacheDir", t.TempDir())
	return filepath.Join(site, "public")
}

func TestHugo(t *testing.T) {
	t.Parallel()
	checkSite(t, withHugo(t, notes), "course/index.html", "course/week-1/boards/index.html", "course/bundle/index.html", "course/zh/boards/index.html")
}

func TestLinksSurviveHugosNames(t *testing.T) {
	t.Parallel()
	site := withHugo(t, folderOf(t, map[string]string{
		"README.md": "# Top\n\n[a](<Week 1/README.md#plan> 'T') [b][] [![c](Week%201/a.png)](Week%201/a.png) <img src=\"Week 1/a.png\"> ![d](Img/b.png)\n\n" +
			"![e](Week%201/a.png){#fig-e}\n\n![f][a]{#fig-f}\n\n[b]: Solo/README.md\n[a]: Week%201/a.png\n",
		"Week 1/README.md": "## Plan\n\n[up](../README.md) ![](a.png) [s](../Solo/s.pdf)\n```tromino\ncaption: See [it](../README.md#top).\n```",
		"Week 1/Talk.md":   "[w](README.md) ![](a.png) [s](../Solo/s.pdf)",
		"Solo/README.md":   "[s](s.pdf)",
		"Week 1/a.png":     "a", "Img/b.png": "b", "Solo/s.pdf": "s",
	}))
	all, followed := followLinks(t, site, "course/index.html", "course/week-1/index.html", "course/week-1/talk/index.html", "course/solo/index.html")
	if followed != 17 || strings.Contains(all, "assets/Img") {
		t.Errorf("followed %d links in\n%s", followed, all)
	}
}

// awkward has what Jekyll's and MkDocs's own Markdown and templates would damage, and formulas what must come through.
const awkward = "+++\ntitle = 'TOML'\n+++\n" + `\$5, \@a, \<b\> and \\% ` + "`\\$`\n\n" +
	"# Awkward\n\nIf $|x| < a_1 * b_2 * c$ then a | b, and {{n}} or {{page}} stays, as does `{{1, 2}}` and `{%d}`.\n\n" +
	"Rows:\n$$\n\\begin{aligned} a &= f'(x) \\\\ % a remark\n- b &= \\{ 1, ... \\} \\end{aligned}\n$$\nend.\n\n- $n$\n- $\\\\{m\\\\}$\n\n" +
	"| a | b |\n|---|---|\n| $|y|$ | 2 |\n\n```c\nint a[1][1] = {{0}};\n```\n\n::: callout-tip\nA *box*.\n:::\n"

func checkAwkward(t *testing.T, page string) {
	t.Helper()
	text := strings.Join(strings.Fields(html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(page, ""))), " ")
	for _, want := range []string{
		`If \(|x| < a_1 * b_2 * c\) then a | b, and {{n}} or {{page}} stays, as does {{1, 2}} and {%d}.`, `\(n\)`, `\(\{m\}\)`, `\(|y|\)`,
		`\[\begin{aligned} a &= f'(x) \\ - b &= \{ 1, ... \} \end{aligned}\]`, "int a[1][1] = {{0}};", "Tip A box.",
		`$5, @a, <b> and \% \$`,
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the page lacks %s:\n%s", want, text)
		}
	}
	if tables := strings.Count(page, "<table"); tables != 1 || strings.Contains(text, "TOML") {
		t.Errorf("the page has %d tables:\n%s", tables, text)
	}
}

func TestJekyll(t *testing.T) {
	t.Parallel()
	site := folderOf(t, map[string]string{"_config.yml": "title: Course\n"})
	expanded(t, nil, Options{Source: notes, Output: site, For: "jekyll", Strict: true, Force: true})
	own := "\ufeff---\nsubtitle: \"{{x}}\"\n---\n{% assign k = 7 %}{{ site.title | upcase }} {{ k }} {% raw %}`{{raw}}`{% endraw %}\n"
	more := folderOf(t, map[string]string{"awkward.md": awkward, "own.md": own})
	expanded(t, nil, Options{Source: more, Output: filepath.Join(site, "more"), For: "jekyll", Force: true})
	publish(t, site, "jekyll", "build", "--disable-disk-cache")
	files := filesIn(t, filepath.Join(site, "_site"))
	checkAwkward(t, files["more/awkward.html"])
	if own := files["more/own.html"]; !strings.Contains(own, "COURSE 7") || !strings.Contains(own, ">{{raw}}<") {
		t.Errorf("the author's own Liquid gives %s", own)
	}
	if all := files["index.html"] + files["week 1/boards.html"]; !strings.Contains(all, "takes 21 pieces") || strings.Contains(all, "SECRET") {
		t.Errorf("the notes are %s", all)
	}
}

func TestMkDocs(t *testing.T) {
	t.Parallel()
	for _, extensions := range []string{"[]", "[{pymdownx.arithmatex: {generic: true}}, pymdownx.superfences]"} {
		site := folderOf(t, map[string]string{"mkdocs.yml": "site_name: Course\nmarkdown_extensions: " + extensions + "\n"})
		expanded(t, nil, Options{Source: notes, Output: filepath.Join(site, "docs"), For: "mkdocs", Strict: true})
		more := folderOf(t, map[string]string{"awkward.md": awkward})
		expanded(t, nil, Options{Source: more, Output: filepath.Join(site, "docs", "more"), For: "mkdocs", Force: true})
		publish(t, site, "mkdocs", "build", "--strict")
		files := filesIn(t, filepath.Join(site, "site"))
		_, body, _ := strings.Cut(files["more/awkward/index.html"], `role="main">`)
		body, _, _ = strings.Cut(body, "<footer")
		checkAwkward(t, body)
		if all := files["index.html"] + files["week 1/boards/index.html"]; !strings.Contains(all, "takes 21 pieces") || strings.Contains(all, "SECRET") {
			t.Errorf("the notes are %s", all)
		}
	}
}

func TestPandoc(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	expanded(t, nil, Options{Source: notes, Output: folder, For: "pandoc", Strict: true})
	for _, made := range []string{"notes.html", "notes.docx"} {
		publish(t, folder, "pandoc", "--from", "markdown+rebase_relative_paths", "index.md", "week 1/boards.md", "bundle/index.md", "-o", made)
	}
	checkSite(t, folder, "notes.html")
	word, err := zip.OpenReader(filepath.Join(folder, "notes.docx"))
	if err != nil {
		t.Fatal(err)
	}
	defer word.Close()
	pictures := 0
	for _, file := range word.File {
		if path.Ext(file.Name) == ".png" {
			pictures++
		}
	}
	if pictures != 5 {
		t.Errorf("the Word file has %d of its 5 pictures", pictures)
	}
}

func TestMdBook(t *testing.T) {
	t.Parallel()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	root := folderOf(t, map[string]string{
		"book.toml":      fmt.Sprintf("[preprocessor.cleave]\ncommand = %q\nafter = [\"links\"]\nstrict = true\n", "'"+self+"' mdbook"),
		"src/SUMMARY.md": "- [Notes](index.md)\n- [Boards](<week 1/boards.md>)\n  - [Towns](bundle/index.md)\n- [棋盘](zh/boards.md)\n- [Draft]()\n",
	})
	if err := os.CopyFS(filepath.Join(root, "src"), os.DirFS(notes)); err != nil {
		t.Fatal(err)
	}
	publish(t, root, "mdbook", "build")
	built := filepath.Join(root, "book")
	checkSite(t, built, "index.html", "week 1/boards.html", "bundle/index.html", "zh/boards.html")

	tab := browsertest.Open(t)
	expect := func(expression, want string) {
		t.Helper()
		if got := browsertest.Eval[string](tab, "String("+expression+")"); got != want {
			t.Errorf("%s is %q, want %q", expression, got, want)
		}
	}
	// mdBook's print.html would open a dialogue.
	printed := filepath.Join(built, "print.html")
	if err := os.WriteFile(printed, []byte(strings.ReplaceAll(filesIn(t, built)["print.html"], "window.print", "Boolean")), 0o666); err != nil {
		t.Fatal(err)
	}
	tab.Do(chromedp.EmulateViewport(1100, 900))
	tab.Visit(filepath.Join(built, "week 1/boards.html"), "")
	const count = `document.querySelector("#fig-board .cv-count").textContent.split(" ")[0]`
	const shapes = `document.querySelectorAll("#fig-board .cv-stage [display]").length`
	atResult := browsertest.Eval[int](tab, shapes)
	browsertest.Eval[int](tab, `document.addEventListener("keydown", () => escaped++), window.escaped = 0`) // where mdBook turns the page
	tab.Do(chromedp.Click("#fig-board .cv-next"), chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(kb.ArrowLeft))
	expect(count, "2")
	expect("escaped", "0")
	expect(fmt.Sprint(shapes, " != ", atResult), "true")
	expect(`document.querySelectorAll(".cv-code .hljs, .cv-code button").length`, "0")
	expect(`getComputedStyle(document.querySelector(".cv-play")).width`, "40px")
	expect(`getComputedStyle(document.querySelector("main td")).paddingLeft`, "20px") // mdBook's own
	for theme, ink := range map[string]string{"navy": "true", "ayu": "true", "rust": "false"} {
		browsertest.Eval[string](tab, `document.documentElement.className = "js `+theme+`"`)
		expect(`parseInt(getComputedStyle(document.querySelector(".cv-next")).color.slice(4)) > 128`, ink)
	}

	tab.Visit(printed, "")
	expect(`[...document.querySelectorAll(".cv-steps")].map(f => (f.querySelector(".cv-next").click(), f.querySelector(".cv-count").textContent[0]))`, "1,1,1")
	expect(`[...document.querySelectorAll(".cv-still use")].every(use => use.closest("figure").contains(document.getElementById(use.href.baseVal.slice(1))))`, "true")
	browsertest.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	expect(`[".cv-controls", ".cv-stage", ".cv-still"].map(part => document.querySelector(".cv-steps " + part).checkVisibility())`, "false,false,true")
	// Shapes that no rule reaches are black.
	cell := browsertest.Eval[[2]int](tab, `{
		const board = document.querySelector(".cv-still svg");
		board.scrollIntoView({ block: "center" });
		const box = board.getBoundingClientRect();
		[box.x + box.width * 0.3, box.y + box.height * 0.6].map(Math.round);
	}`)
	screen, err := png.Decode(bytes.NewReader(browsertest.Run(tab, chromedp.CaptureScreenshot())))
	if err != nil {
		t.Fatal(err)
	}
	if red, _, _, _ := screen.At(cell[0], cell[1]).RGBA(); red < 0x4000 {
		t.Errorf("a key frame is black on paper")
	}
}
