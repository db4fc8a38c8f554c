package page

import (
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/draw/text"
)

func TestPunctuationStaysWithItsFormula(t *testing.T) {
	got := holdPunctuation("<math>a</math> 和 <math>b</math>。<math>c</math>")
	if want := `<math>a</math> 和 <span class="whole"><math>b</math>。</span><math>c</math>`; got != want {
		t.Errorf("got %s", got)
	}
}

func TestPunctuationStaysWithAFormulaThatWraps(t *testing.T) {
	got := holdPunctuation(`<math class="tex-wrap">a</math>. b`)
	if want := `<span class="whole"><math class="tex-wrap">a</math><span class="held">.</span></span> b`; got != want {
		t.Errorf("got %s", got)
	}
}

func TestOnlyShortListsAreKeptWhole(t *testing.T) {
	long := "[" + strings.Repeat("10, ", 20) + "10]"
	got := markupOf([]text.Part{{Prose: "Sort [7, 5, 6], not " + long}})
	if want := `Sort <span class="cv-list">[7, 5, 6],</span> not ` + long; got != want {
		t.Errorf("got %s", got)
	}
}

func TestRelativeAddresses(t *testing.T) {
	for _, c := range [][3]string{
		{"a.html", "x/b.html", "x/b.html"}, {"x/y/a.html", "x/b.html", "../b.html"}, {"x/a.html", "xy/b.html", "../xy/b.html"},
		{"a.html", "a b#c.html", "a%20b%23c.html"}, {"a.html", "javascript:x.html", "./javascript:x.html"},
	} {
		if got := Relative(c[0], c[1]); got != c[2] {
			t.Errorf("from %s to %s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}
