package handout_test

import (
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/handout"
	"github.com/cleave/cleave/render/internal/testenv"
	"github.com/cleave/cleave/render/site"
)

func TestAHandoutHasNoPractice(t *testing.T) {
	for _, inputs := range []string{"random: 8", "array: 3, 1, 2"} {
		sheet := "---\nseed: 0\n---\n~~~merge-sort\nlabel: exr-a\n" + inputs + "\nask: answer\npractice: 3\n~~~\n"
		course(t, "sheet.md", sheet)
		_, with := build(t, handout.Options{Variants: 3})
		course(t, "sheet.md", strings.Replace(sheet, "practice: 3\n", "", 1))
		_, without := build(t, handout.Options{Variants: 3})
		with["handout.json"] = without["handout.json"] // which keeps the block as it was written
		if !maps.Equal(with, without) {
			t.Errorf("practice changes the handout of %s", inputs)
		}
	}
}

// Each exercise has so few instances that chance alone would give some student a published one.
func TestNoStudentGetsAnInstanceOfThePractice(t *testing.T) {
	python := testenv.Program(t, "python3")
	const traced = "trace\nsource: |\n  def f(n):\n      return n + 1\ngiven: m = random.randrange(40)\ncall: f(m)"
	for _, block := range []string{"chocolate\nrows: 7", traced} {
		course(t, "sheet.md", "~~~"+block+"\nlabel: exr-exam\nask: answer\n~~~\n", "notes.md", "~~~"+block+"\nask: answer\npractice: 3\n~~~\n")
		built, err := site.Build(t.Context(), site.Options{Source: "notes.md", Output: t.TempDir(), NoCache: true, Execute: true, Python: python})
		if err != nil {
			t.Fatal(err)
		}
		question := regexp.MustCompile(`bar of 7 × \d+|f\(\d+\)`)
		_, files := build(t, handout.Options{Variants: 40, Execute: true, Python: python})
		dealt, published := map[string]bool{}, map[string]bool{}
		for name, sheet := range files {
			if strings.HasPrefix(name, "sheets/") {
				dealt[question.FindString(sheet)] = true
			}
		}
		for _, round := range question.FindAllString(saved(t, built.Pages[0]), -1) {
			if published[round] = true; dealt[round] {
				t.Errorf("a student has %s", round)
			}
		}
		if len(dealt) < 6 || len(published) < 3 {
			t.Errorf("%v were dealt, and the page has %v", dealt, published)
		}
	}
}

func TestPracticePublishesNoMoreOfAProgramThanASheet(t *testing.T) {
	python := testenv.Program(t, "python3")
	course(t, "sheet.md", `~~~trace
label: exr-a
source: |
  def f(a):
      """SECRET docstring"""
      a.reverse()  # SECRET comment
      return a[0]  # SECRET result
given: a = random.sample(range(99), 4)
call: f(a)
ask: answer
practice: 2
~~~
`)
	options := site.Options{Source: "sheet.md", Output: t.TempDir(), NoCache: true, Execute: true, Python: python}
	built, err := site.Build(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	page := saved(t, built.Pages[0])
	if found := regexp.MustCompile(`SECRET.\w+`).FindAllString(page, -1); found != nil || !strings.Contains(page, "exr-a.2.worked") {
		t.Errorf("the page has %q, or no worked figure", found)
	}
}
