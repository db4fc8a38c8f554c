package pdf_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/handout"
	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/internal/site/output"
	"github.com/cleave/cleave/render/internal/site/pdf"
	"github.com/cleave/cleave/render/internal/testenv"
	"github.com/cleave/cleave/render/site"
)

const classSheet = "---\ntitle: Sheet & <one>\nseed: 1\n---\n\n```closest-pair\nlabel: exr-pair\nask: pair\n```\n\n" +
	"See [the web](https://example.org/), and $\\frac{a+b}{2}$ in @exr-pair.\n\n<p style=\"break-before:page\">The end.</p>\n"

var dates = regexp.MustCompile(`D:\d{14}`)

func TestPrintedFiles(t *testing.T) {
	browser, source, out := browsertest.Program(t), t.TempDir(), t.TempDir()
	must(handout.Build(t.Context(), handout.Options{
		Source: save(t, filepath.Join(source, "sheet.md"), classSheet), Output: out, PDF: true, Browser: browser,
		Roster: save(t, filepath.Join(source, "class.csv"), "id,name\ns1,学生甲\ns2,Student Two\ns3,同学丙\n"),
	}))
	read := func(name string) []byte { return must(os.ReadFile(filepath.Join(out, name))) }
	// The last key follows other students' in its tab. Here it is the first, and then a script has it loaded whole.
	key := read("keys/s3.html")
	files := []output.File{
		{Path: "keys/s3.html", Data: key},
		{Path: "whole.html", Data: bytes.Replace(key, []byte("</body>"), []byte("<script></script></body>"), 1)},
		{Path: "unnamed.html", Data: []byte(`<!doctype html><html lang=en><title>a</title><p>b <svg role=img><rect width=9 height=9 /></svg>`)},
	}
	alone := must(pdf.PrintAll(t.Context(), browser, files, []string{"keys/s3.html", "whole.html", "unnamed.html"}, nil))

	t.Run("share what the class shares", func(t *testing.T) {
		if shell := pdf.Shell(key); shell == nil || !bytes.Equal(shell, pdf.Shell(read("keys/s2.html"))) || pdf.Shell(files[1].Data) != nil {
			t.Error("keys should have one shell, and a page with a script none")
		}
	})
	t.Run("hold nothing of other students", func(t *testing.T) {
		if !bytes.Equal(dates.ReplaceAll(read("keys/s3.pdf"), nil), dates.ReplaceAll(alone[0].Data, nil)) {
			t.Error("a key that is printed with the class differs from one that is printed alone")
		}
	})
	t.Run("look like the page", func(t *testing.T) {
		for _, page := range []string{"1", "2"} {
			if differing := differingPixels(t, page, alone[0].Data, alone[1].Data); differing > 0 {
				t.Errorf("%d pixels of page %s differ", differing, page)
			}
		}
	})
	t.Run("have the page's title, one tree of tags, real fonts and dashes", func(t *testing.T) {
		if alone[0].Title != alone[1].Title || !strings.Contains(alone[0].Title, "Sheet & <one>") {
			t.Errorf("the title is %q, and that of the whole page %q", alone[0].Title, alone[1].Title)
		}
		for text, want := range map[string]bool{"/Type3": false, "/D[[5": true, "/ML 100": false} {
			if bytes.Contains(alone[0].Data, []byte(text)) != want {
				t.Errorf("that the PDF has %s should be %v", text, want)
			}
		}
		if trees := bytes.Count(alone[0].Data, []byte("/Type/StructTreeRoot")); trees != 1 {
			t.Errorf("%d trees of tags", trees)
		}
	})
	t.Run("keep their tags when joined", func(t *testing.T) {
		tags := browsertest.Poppler(t, read("keys.pdf"), "pdfinfo", "-struct-text", "FILE")
		if !regexp.MustCompile(`(?s)^Document\s+Part.*学生甲.*Formula.*Part.*Student Two.*Part.*同学丙.*The end`).MatchString(tags) {
			t.Errorf("the tags are:\n%s", tags)
		}
		if strings.Contains(tags, "s1 ·") || !strings.Contains(browsertest.Poppler(t, read("keys.pdf"), "pdftotext", "FILE", "-"), "s1 ·") {
			t.Error("the running head should be printed, and have no tag")
		}
		if info := browsertest.Poppler(t, read("keys.pdf"), "pdfinfo", "FILE"); !strings.Contains(info, " Sheet & <one> · Answer key\n") {
			t.Error(info)
		}
	})
	t.Run("claim no more than is true", func(t *testing.T) {
		if bytes.Contains(alone[2].Data, []byte("pdfuaid")) {
			t.Error("a page with an unnamed picture claims PDF/UA")
		}
	})
	t.Run("pass veraPDF", func(t *testing.T) {
		verapdf, pages := testenv.Program(t, "verapdf"), t.TempDir()
		must(site.Build(t.Context(), site.Options{Source: "testdata/tags.md", Output: pages, PDF: true, Browser: browser, NoCache: true}))
		check := exec.Command(verapdf, "--flavour", "ua1", "--format", "text", "--verbose", "--loglevel", "0",
			filepath.Join(pages, "tags.pdf"), filepath.Join(out, "keys/s1.pdf"), filepath.Join(out, "sheets.pdf"))
		check.Env = append(os.Environ(), "JAVA_OPTS=-XX:TieredStopAtLevel=1") // which starts faster
		if report, err := check.Output(); err != nil || bytes.Count(report, []byte("PASS ")) != 3 {
			t.Errorf("%v: %s", err, report)
		}
	})
}

// differingPixels allows for the smoothing of edges, and for Poppler's moving a line to the nearest pixel.
func differingPixels(t *testing.T, page string, a, b []byte) (count int) {
	paint := func(file []byte) image.Image {
		return must(png.Decode(strings.NewReader(browsertest.Poppler(t, file, "pdftoppm", "-png", "-r", "180", "-f", page, "-l", page, "FILE"))))
	}
	isNear := func(one, other image.Image, x, y int) bool {
		_, green, _, _ := one.At(x, y).RGBA()
		for _, i := range []int{4, 0, 1, 2, 3, 5, 6, 7, 8} {
			if _, beside, _, _ := other.At(x+i%3-1, y+i/3-1).RGBA(); max(green, beside)-min(green, beside) <= 0x8000 {
				return true
			}
		}
		return false
	}
	first, second := paint(a), paint(b)
	for y := range first.Bounds().Dy() {
		for x := range first.Bounds().Dx() {
			if !isNear(first, second, x, y) || !isNear(second, first, x, y) {
				count++
			}
		}
	}
	return count
}
