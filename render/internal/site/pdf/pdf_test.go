package pdf

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/internal/site/output"
)

// sheet is a page of HTML that prints as so many pages, each naming itself, the first linked to the last.
func sheet(title string, pages int, paper string) output.File {
	html := fmt.Sprintf(`<!doctype html><title>%s</title><style>@page{size:%s} p+p{break-before:page}</style>`, title, paper)
	html += `<a href="#end">go</a>`
	for i := range pages {
		html += fmt.Sprintf("<p>%s-%d", title, i+1)
	}
	return output.File{Path: "sheets/" + title + ".html", Data: []byte(html + ` <b id="end">.</b>`)}
}

func TestJoinedDocumentsStartOnFreshLeaves(t *testing.T) {
	files := []output.File{sheet("a", 1, "A4"), sheet("b #?%", 2, "A4"), sheet("c", 3, "letter"), sheet("a", 1, "A4"), sheet("é", 9, "A4")}
	var pages []string
	for _, file := range files {
		pages = append(pages, file.Path)
	}
	var calls []int
	documents, err := PrintAll(t.Context(), browsertest.Program(t), files, pages, func(done int) { calls = append(calls, done) })
	if err != nil || !slices.Equal(calls, []int{1, 2, 3, 4, 5}) {
		t.Fatal(err, calls)
	}
	for i, want := range []int{1, 2, 3, 1, 9} {
		if documents[i].Pages != want {
			t.Errorf("%s has %d pages, want %d", pages[i], documents[i].Pages, want)
		}
	}
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	joined, err := Join(documents)
	if left, _ := os.ReadDir(home); err != nil || len(left) > 0 {
		t.Fatal(err, left)
	}
	text := strings.Split(browsertest.Poppler(t, joined, "pdftotext", "FILE", "-"), "\f")
	for i, want := range []string{
		"a-1", "", "b #?%-1", "b #?%-2", "c-1", "c-2", "c-3", "", "a-1", "",
		"é-1", "é-2", "é-3", "é-4", "é-5", "é-6", "é-7", "é-8", "é-9", "",
	} {
		if len(text) != 21 || !strings.Contains(text[i], want) || want == "" && strings.TrimSpace(text[i]) != "" {
			t.Fatalf("page %d should hold %q: %q", i+1, want, text)
		}
	}
	sizes := browsertest.Poppler(t, joined, "pdfinfo", "-l", "20", "FILE")
	if strings.Count(sizes, "(letter)") != 4 || strings.Count(sizes, "(A4)") != 16 {
		t.Errorf("blank pages should match their documents:\n%s", sizes)
	}
	xml := browsertest.Poppler(t, joined, "pdftohtml", "-xml", "-stdout", "FILE")
	for _, want := range []string{
		`<item page="1">a<`, `<item page="3">b #?%<`, `<item page="9">a<`, `<item page="11">é<`, `#4">go`, `#7">go`, `#19">go`,
	} {
		if !strings.Contains(xml, want) {
			t.Errorf("the outline and links lack %s:\n%s", want, xml)
		}
	}
}

func TestJoinRefusesWhatIsNoPDF(t *testing.T) {
	for _, documents := range [][]Document{nil, {{}}, {{Data: []byte("%PDF-1.4\nnonsense"), Pages: 1}}} {
		if _, err := Join(documents); err == nil {
			t.Errorf("joined %v", documents)
		}
	}
}
