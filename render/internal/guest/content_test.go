package guest_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/site"
)

func TestAFootnoteMayBeCitedAnywhere(t *testing.T) {
	const note = "\n\n[^f]: Source of the board.\n"
	for _, text := range []string{
		fault(t, "caption-footnote.md"), "# Title[^f]" + note, "x\n\n## A[^f]\n## B\n## C" + note, "::: theorem T[^f]\nx\n:::" + note,
		"::: algorithm\nx[^f]\n:::" + note, "|a|\n|-|\n\n: Cap[^f]" + note, "![Cap[^f]](https://example.org/a.png){#fig-a}" + note,
		"::: {#fig-a}\n![a](https://example.org/a.png)\n\nCap[^f]\n:::" + note, "Wow![^f]" + note,
		"~~~tromino\nlabel: exr-a\nask: [{text: 'Why?[^f]'}]\n~~~" + note,
	} {
		for name, publish := range publishers {
			got, err := publish(t, text)
			isOurs := name == "build" || name == "handout"
			isMarked := strings.Count(got, `id="fnref:1"`) == 1 && strings.Count(got, `id="fn:1"`) == 1 && !strings.Contains(got, "[^f]")
			if err != nil || !strings.Contains(got, "Source of the board.") || isOurs && !isMarked {
				t.Errorf("%s of %q: %v", name, text, err)
			}
		}
	}
}

func TestWhatPassesALimitIsRefusedAndLongMarkupIsRead(t *testing.T) {
	sum := func(terms int) string { return strings.Repeat("x+", terms) + "x" }
	for text, want := range map[string]string{
		"a $" + sum(2000) + "$ b":       "the limit within a line of prose is 4000",
		`a \(` + sum(40_000) + `\) b`:   "the limit within a line of prose is 4000",
		"\\[\n" + sum(17_000) + "\n\\]": "the limit of 32 kB",
		"$$\n" + sum(17_000) + "\n$$":   "the limit of 32 kB",
		"a $" + sum(1990) + "$ b":       "",
		"It costs $5. " + sum(3000):     "",
		"![a](https://example.org/a.png){#fig-a fig-alt=\"" + sum(900) + "\"}\n\n@fig-a": "",
	} {
		if _, err := build(t, text); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: %.200v", text, err)
		}
	}
}

var mistakes = []string{
	"", "'07', 8", "[", "{", "[]", "{}", "[[]]", "[{}]", "[1, [2]]", "{a: }", "{a: [1]}", "~", "-1", "0", "1", "1e999", "x", "''", "*a", "1,,2",
	"99999999999999999999", "true", "\n  - ", "\n  a: b", "[null]", "，", "{text: }", "[{question: }]", "[{text: a, answer: [1]}]", "NaN",
}

func mustNotBlameCleave(t *testing.T, text string, err error) {
	t.Helper()
	if err != nil && (strings.Contains(err.Error(), "internal error") || strings.Contains(err.Error(), "bug in cleave")) {
		t.Errorf("%q: %v", text, err)
	}
}

func TestAMistakeInAFigureIsNeverOurBug(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 1))
	for _, kind := range render.Kinds() {
		for _, option := range kind.Options {
			for _, value := range mistakes {
				asks := []string{"", "ask: answer\n"}[random.IntN(2)]
				if random.IntN(15) > 0 {
					continue
				}
				text := "~~~" + kind.Name + "\n" + asks + option.Name + ": " + value + "\n~~~\n"
				_, err := convert(t, text)
				mustNotBlameCleave(t, text, err)
			}
		}
	}
}

func TestAMistakeInSettingsIsNeverOurBug(t *testing.T) {
	for _, value := range mistakes {
		for key := range strings.FieldsSeq("title subtitle author date lang description weight draft paper macros seed solutions") {
			for _, text := range []string{"---\n" + key + ": " + value + "\n---\n$x$", "+++\n" + key + " = " + value + "\n+++\n$x$"} {
				_, err := mdBook(t, text)
				mustNotBlameCleave(t, text, err)
			}
		}
		for key := range strings.FieldsSeq("version title lang base-url css layouts exclude allow-read") {
			text := key + ": " + value
			source := folderOf(t, map[string]string{"a.md": "a", "cleave.yaml": text})
			_, err := site.Build(t.Context(), site.Options{Source: source, Output: t.TempDir(), NoCache: true})
			mustNotBlameCleave(t, text, err)
		}
	}
}
