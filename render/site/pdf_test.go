package site_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/site"
)

// printed builds a folder of Markdown, and returns each page's PDF by its name.
func printed(t *testing.T, sources map[string]string) map[string][]byte {
	folder := t.TempDir()
	for name, text := range sources {
		if err := os.WriteFile(filepath.Join(folder, name+".md"), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	documents := map[string][]byte{}
	for _, page := range build(t, site.Options{Source: folder, PDF: true, Browser: browsertest.Program(t)}).Pages {
		stem := strings.TrimSuffix(page, ".html")
		data, err := os.ReadFile(stem + ".pdf")
		if err != nil {
			t.Fatal(err)
		}
		documents[filepath.Base(stem)] = data
	}
	return documents
}

func TestPDFs(t *testing.T) {
	t.Parallel()
	documents := printed(t, map[string]string{
		"en": "# Tiles\n\n## Method\n\nSee [the other](zh.md) and $x^2$.\n\n```tromino\nalt: A tiled board\nshow: result\n```\n",
		"zh": "---\npaper: letter\n---\n# 分治算法\n\n先分解，再合并。\n",
	})
	for _, check := range []struct{ page, command, want, unwanted string }{
		{"en", "pdfinfo FILE", `(?s)Title: +Tiles.*Tagged: +yes.*Pages: +1\n.*\(A4\)`, ""},
		{"zh", "pdfinfo FILE", `\(letter\)`, ""},
		{"en", "pdfinfo -struct FILE", `(?s)H1.*H2.*Figure`, ""},
		{"en", "pdfinfo -url FILE", `URL`, `Annotation`},
		{"en", "pdftohtml -xml -stdout -i FILE", `(?s)<outline>.*Tiles.*<outline>.*Method`, ""},
		{"en", "pdfimages -list FILE", `-----\n$`, ""},
		{"en", "pdftotext FILE -", `(?s)See the other.*\n1\s*$`, ""},
		{"zh", "pdftotext FILE -", `(?s)分治算法.*先分解，再合并。`, ""},
		{"zh", "pdffonts FILE", `yes`, `DejaVu|Liberation|Noto|Times| no +(yes|no) +(yes|no) `},
	} {
		words := strings.Fields(check.command)
		got := browsertest.Poppler(t, documents[check.page], words[0], words[1:]...)
		if !regexp.MustCompile(check.want).MatchString(got) || check.unwanted != "" && regexp.MustCompile(check.unwanted).MatchString(got) {
			t.Errorf("%s of %s: want %s and not %s, got\n%s", check.command, check.page, check.want, check.unwanted, got)
		}
	}
}

// Each heading and figure is slid down its page, so that some of them meet the page's end.
func TestPagesBreakInGoodPlaces(t *testing.T) {
	t.Parallel()
	var text strings.Builder
	const slides = 16
	for i := range slides {
		fmt.Fprintf(&text, "<div style=\"break-before:page;height:%dmm\">top</div>\n\n## Heading%d.\n\nProse%[2]d.\n\n", 252-i*5, i)
		fmt.Fprintf(&text, "```binary-search\ncaption: Caption%d.\nshow: %s\n```\n\n", i, []string{"steps", "steps", "steps", "result"}[i%4])
	}
	data := printed(t, map[string]string{"a": "# Breaks\n\n" + text.String()})["a"]
	captions := 0
	for n, page := range strings.Split(browsertest.Poppler(t, data, "pdftotext", "-layout", "FILE", "-"), "\f") {
		if strings.Contains(page, "Heading") != strings.Contains(page, "Prose") {
			t.Errorf("page %d strands a heading:\n%s", n+1, page)
		}
		// A figure's own lettering is drawn as shapes, so it shows as room above the caption.
		if regexp.MustCompile(`^\s*Figure`).MatchString(page) && !roomAboveText(t, data, n+1) {
			t.Errorf("page %d parts a caption from its figure:\n%s", n+1, page)
		}
		captions += strings.Count(page, "Caption")
	}
	if captions != slides {
		t.Errorf("%d captions, want %d", captions, slides)
	}
}

// roomAboveText reports whether a page's first word lies well below its top margin.
func roomAboveText(t *testing.T, data []byte, page int) bool {
	boxes := browsertest.Poppler(t, data, "pdftotext", "-bbox", "-f", fmt.Sprint(page), "-l", fmt.Sprint(page), "FILE", "-")
	top, err := strconv.ParseFloat(regexp.MustCompile(`yMin="([\d.]+)"`).FindStringSubmatch(boxes)[1], 64)
	return err == nil && top > 80
}

func TestOnlyChangedPagesArePrintedAgain(t *testing.T) {
	t.Parallel()
	browsertest.Program(t)
	image := func(colour string) files {
		return files{"a.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="40"><text y="20">` + colour + `</text></svg>`}
	}
	p := newProject(t, files{"a.md": "![x](a.svg)", "b.md": "First."})
	text := func(name string) string {
		return browsertest.Poppler(t, []byte(p.read("out")[name]), "pdftotext", "FILE", "-")
	}
	p.write(image("red"))
	p.build(site.Options{PDF: true})
	printed := p.read("out")["a.pdf"]
	time.Sleep(time.Second) // a PDF holds the time at which it was printed
	p.write(files{"b.md": "Second."})
	if p.build(site.Options{PDF: true}); p.read("out")["a.pdf"] != printed || !strings.Contains(text("b.pdf"), "Second.") {
		t.Error("a.pdf was printed again, or b.pdf was not")
	}
	p.write(image("blue"))
	p.build(site.Options{PDF: true})
	p.holds("after its image changed", text("a.pdf"), "blue")

	for _, rows := range []string{"rows: 1", "rows: 2"} {
		printed = p.read("out")["a.pdf"]
		p.write(files{"a.md": "![x](./figures/b/fig-a.png)", "b.md": block("chocolate", "label: fig-a", rows)})
		if p.build(site.Options{PDF: true}); p.read("out")["a.pdf"] == printed {
			t.Error("a.pdf shows another page's figure as it was")
		}
	}
}

func TestAWeeksLectureFitsEightPages(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile("testdata/week.md")
	if err != nil {
		t.Fatal(err)
	}
	data := printed(t, map[string]string{"week": string(source)})["week"]
	text := browsertest.Poppler(t, data, "pdftotext", "-layout", "FILE", "-")
	if pages, captions := strings.Count(text, "\f"), strings.Count(text, "Figure "); pages > 8 || captions != 9 {
		t.Errorf("%d figures on %d pages; want 9 on at most 8", captions, pages)
	}
	for n, page := range strings.Split(text, "\f") {
		if strings.HasPrefix(strings.TrimSpace(page), "Figure") && !roomAboveText(t, data, n+1) {
			t.Errorf("page %d parts a caption from its figure", n+1)
		}
	}
}
