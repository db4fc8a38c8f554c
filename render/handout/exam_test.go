package handout_test

import (
	"fmt"
	"html"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/diff"
	"github.com/cleave/cleave/render/handout"
	"github.com/cleave/cleave/render/internal/testenv"
	"github.com/cleave/cleave/render/site"
)

const examSheet = `---
title: Exam
seed: 7
---
::: cover
Answer all.
:::

~~~chocolate
label: exr-bar
scaffold: false
ask:
  - text: How many breaks for {{exr-bar.rows}} by {{exr-bar.cols}}?
    choices: ['{{exr-bar.breaks}}', '{{exr-bar.rows}}', '{{exr-bar.cols}}', '${{exr-bar.rows}}$', None of these]
    answer: A
    marks: 2
~~~

::: exercise {#exr-even marks=3}
Which are even?

- [x] two <!-- secret -->
- [ ] three
- [X] four
- [ ] five
:::
\newpage

::: {.pool pick=2}
::: exercise {#exr-p marks=4}
Apples[^p]
:::
::: solution
See @exr-p.
:::
::: exercise {#exr-q marks=4}
Quinces
:::
~~~chocolate
label: exr-r
ask: answer
marks: 4
~~~
:::

::: exercise {#exr-last marks=1}
See @exr-last.
:::

[^p]: Pips.
`

func rosterOf(n int) string {
	ids := "id,name\n"
	for i := range n {
		ids += fmt.Sprintf("s%02d,Student %d\n", i, i)
	}
	return ids
}

var (
	choiceForm = regexp.MustCompile(`<li( class="right")?><span class="choice-letter">(\w)\.</span> <span>(.*)</span></li>`)
	tags       = regexp.MustCompile(`<[^>]*>`)
)

// choicesIn returns the words of a page's first list of choices after a text, by letter.
func choicesIn(page, after string) (words []string) {
	_, page, _ = strings.Cut(page, after)
	list, _, _ := strings.Cut(page, "</ol>")
	for _, match := range choiceForm.FindAllStringSubmatch(list, -1) {
		words = append(words, strings.TrimSpace(html.UnescapeString(tags.ReplaceAllString(match[3], ""))))
	}
	return words
}

func answersOf(t *testing.T, files map[string]string) map[string]map[string]string {
	answers := map[string]map[string]string{}
	for _, row := range table(t, files) {
		if row[0] == "id" {
			continue
		}
		if answers[row[0]] == nil {
			answers[row[0]] = map[string]string{}
		}
		answers[row[0]][row[2]] = row[3]
	}
	return answers
}

func TestEachStudentsLettersAnswerTheirOwnSheet(t *testing.T) {
	course(t, "sheet.md", examSheet, "r.csv", rosterOf(16))
	_, files := build(t, handout.Options{Roster: "r.csv"})
	orders, picks := map[string]bool{}, map[string]bool{}
	for id, answers := range answersOf(t, files) {
		sheet, key := files["sheets/"+id+".html"], files["keys/"+id+".html"]
		_, body, _ := strings.Cut(sheet, "<main>")
		size := regexp.MustCompile(`breaks for (\d+) by (\d+)`).FindStringSubmatch(body)
		rows, _ := strconv.Atoi(size[1])
		cols, _ := strconv.Atoi(size[2])
		bar, even := choicesIn(body, "How many breaks"), choicesIn(body, "Which are even")
		if got := bar[answers["exr-bar"][0]-'A']; got != strconv.Itoa(rows*cols-1) || bar[len(bar)-1] != "None of these" {
			t.Errorf("%s: a %d by %d bar has the choices %q, and the answer %s", id, rows, cols, bar, answers["exr-bar"])
		}
		if len(slices.Compact(slices.Sorted(slices.Values(bar)))) != len(bar) {
			t.Errorf("%s has equal choices: %q", id, bar)
		}
		right := []string{even[answers["exr-even"][0]-'A'], even[answers["exr-even"][3]-'A']}
		if slices.Sort(right); !slices.Equal(right, []string{"four", "two"}) || !slices.Equal(even, choicesIn(key, "Which are even")) {
			t.Errorf("%s: %s of %q are said to be even", id, answers["exr-even"], even)
		}
		for _, secret := range []string{`class="right"`, "checked", "[x]", "secret", `id="exr-bar.figure"`} {
			if strings.Contains(body, secret) {
				t.Errorf("the sheet of %s has %s", id, secret)
			}
		}
		numbers := regexp.MustCompile(`block-title">Question (\d)`).FindAllStringSubmatch(body, -1)
		if len(numbers) != 5 || numbers[4][1] != "5" || !strings.Contains(body, `href="#exr-last">Question 5<`) || len(answers) != 5 {
			t.Errorf("%s has the exercises %q", id, numbers)
		}
		_, hasApples := answers["exr-p"]
		if strings.Contains(body, "Apples") != hasApples || strings.Contains(body, "Pips") != hasApples {
			t.Errorf("the sheet of %s and answers.csv disagree on exr-p", id)
		}
		if !strings.Contains(body, `Total</th><td>14</td>`) || !strings.Contains(body, `class="page-break"`) {
			t.Errorf("%s lacks the cover's total or the page break", id)
		}
		orders[fmt.Sprint(even)], picks[fmt.Sprint(hasApples, strings.Contains(body, "Quinces"))] = true, true
	}
	if len(orders) < 8 || len(picks) != 3 {
		t.Errorf("the class has %d orders and %d picks", len(orders), len(picks))
	}
}

func TestEditsAndLateStudentsMoveNoLetterAndDiffSaysWhatMoved(t *testing.T) {
	course(t, "sheet.md", examSheet, "r.csv", rosterOf(5))
	build(t, handout.Options{Roster: "r.csv", Output: "old"})
	if err := os.CopyFS("new", os.DirFS("old")); err != nil {
		t.Fatal(err)
	}
	write(t, "r.csv", rosterOf(6))
	larger := strings.NewReplacer("three", "seven", "::: exercise {#exr-q", "::: exercise {#exr-z marks=4}\nZ\n:::\n::: exercise {#exr-q")
	for _, c := range []struct {
		sheet, want string
		fails       bool
	}{
		{larger.Replace(examSheet), "[text] other words in exr-even", false},
		{strings.Replace(examSheet, "[ ] five", "[x] five", 1), "[answer] another answer to exr-even", true},
		{strings.Replace(examSheet, "scaffold: false", "scaffold: false\nrows: 2", 1), "[input answer] other numbers in exr-bar", true},
	} {
		write(t, "sheet.md", c.sheet)
		made, _ := build(t, handout.Options{Roster: "r.csv", Output: "new"})
		if (made.Changed != nil) != strings.HasPrefix(c.want, "[input") {
			t.Errorf("%s: the sheets of %q are said to have changed", c.want, made.Changed)
		}
		result, err := diff.Compare(t.Context(), "old", "new", diff.Options{FailOn: []string{"input", "answer"}})
		if err != nil || len(result.Changes) != 6 || result.Failed() != c.fails {
			t.Fatalf("%s: %+v, %v", c.want, result, err)
		}
		for _, change := range result.Changes {
			got := strings.Replace(fmt.Sprint(change.Classes, " ", change.Summary), "[input]", "[input answer]", 1) // the letter may stay
			if !strings.HasPrefix(got, c.want) && (change.Path != "sheets/s05.html" || change.Status != "added") {
				t.Errorf("%s: %s, want %s", change.Path, got, c.want)
			}
		}
	}
}

func TestReorderedChoicesAreReported(t *testing.T) {
	course(t, "sheet.md", examSheet)
	build(t, handout.Options{Variants: 2})
	write(t, "sheet.md", strings.NewReplacer("three", "five", "five", "three").Replace(examSheet))
	if made, _ := build(t, handout.Options{Variants: 2}); len(made.Changed) != 2 {
		t.Errorf("only %q are said to have changed", made.Changed)
	}
}

func TestDiffReadsHandoutsOfTheFirstRelease(t *testing.T) {
	testenv.Unpack(t, "testdata/released.zip.zst")
	build(t, handout.Options{Source: "hw1.md", Roster: "roster.csv", Output: "again", Seed: new(int64(7))})
	for old, want := range map[string]bool{"seeded": false, "hw1-handout": true} {
		for _, class := range []string{"input", "answer"} {
			result, err := diff.Compare(t.Context(), old, "again", diff.Options{FailOn: []string{class}})
			if err != nil || result.Failed() != want {
				t.Errorf("%s, failing on %s: %+v, %v", old, class, result, err)
			}
		}
	}
}

func TestVariantsGoRoundAPool(t *testing.T) {
	course(t, "sheet.md", strings.Replace(examSheet, "pick=2", "pick=1", 1))
	_, files := build(t, handout.Options{Variants: 3})
	for _, label := range []string{",exr-p,", ",exr-q,", ",exr-r,"} {
		if n := strings.Count(files["answers.csv"], label); n != 1 {
			t.Errorf("%d variants have %s", n, label)
		}
	}
}

func TestAnExamThatWouldGoWrongIsRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"#exr-q marks=4", "#exr-q marks=5", "totals would differ"},
		{"#exr-q marks=4", "marks=4", "needs a label"},
		{"See @exr-last", "See @exr-q", "exr-q is in a pool"},
		{"See @exr-last", "{{exr-r.rows}}", "exr-r is in a pool"},
		{"pick=2", "pick=4", "cannot deal 4"},
		{"pick=2", "pick=two", "pick is"},
		{"pick=2}", "pick=2}\nSome prose.\n", "holds only exercises"},
		{"answer: A", "answer: F", "not among the choices"},
		{"    answer: A\n", "", "none of these choices"},
		{"None of these", "'{{exr-r.breaks}}'", "would give an answer away"},
		{"None of these", "Both A and B", "shuffled and lettered"},
		{"None of these", "'[x] 3'", "tick would show"},
		{"[ ] three", "[✓] three", "tick would show"},
		{"[ ] three", "[ ] three[^p]", "footnote's number"},
		{"[ ] three", "three", "a box and one paragraph"},
		{"Answer all.", "- [x] yes\n- [ ] no", "ticks would show"},
	} {
		course(t, "sheet.md", strings.Replace(examSheet, c[0], c[1], 1))
		_, err := handout.Build(t.Context(), handout.Options{Source: "sheet.md", Variants: 1})
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %q: %v, want %q", c[1], err, c[2])
		}
	}
}

// Whichever choices are right, and in whatever order they are written, a public file must be the same.
func TestPublicFilesTellNothingOfTheRightChoice(t *testing.T) {
	page := func(list, choices string) string {
		return "# Quiz\n\n::: exercise\n1. Which?\n\n" + list + ":::\n\n" +
			"~~~chocolate\nask: {text: Which, answer: A, choices: [" + choices + "]}\n~~~\n"
	}
	var published []map[string]string
	for _, source := range []string{
		page("   - [x] one\n   - [ ] *two*\n   - [ ] $3$\n", "red, green, blue"),
		page("   - [x] $3$\n   - [ ] one\n   - [ ] *two*\n", "blue, red, green"),
	} {
		course(t)
		if err := os.Mkdir("src", 0o777); err != nil {
			t.Fatal(err)
		}
		write(t, "src/index.md", source)
		write(t, "src/other.md", "# Other\n")
		if _, err := site.Build(t.Context(), site.Options{Source: "src", Output: "out/site"}); err != nil {
			t.Fatal(err)
		}
		for _, publisher := range []string{"hugo", "pandoc"} {
			opts := site.ExpandOptions{Source: "src", Output: "out/" + publisher, For: publisher}
			if _, err := site.Expand(t.Context(), opts); err != nil {
				t.Fatal(err)
			}
		}
		published = append(published, contents(t, "out"))
	}
	for path, text := range published[0] {
		if !strings.Contains(path, "/.cleave") && text != published[1][path] {
			t.Errorf("%s depends on which choice is right", path)
		}
	}
	if markdown := published[0]["pandoc/index.md"]; strings.Contains(markdown, "[x]") || !strings.Contains(markdown, ".** *two*") {
		t.Errorf("the expanded page is\n%s", markdown)
	}
}

func TestAidsAreLeftOutButConventionsStay(t *testing.T) {
	blocks := "~~~recurrence\nlabel: exr-a\nask: [case, levels]\n~~~\n~~~binary-search\nlabel: exr-b\nask: answer\nscaffold: true\n~~~\n" +
		"~~~closest-pair\nlabel: exr-c\nask: answer\n~~~\n"
	for _, aided := range []bool{true, false} {
		course(t, "sheet.md", fmt.Sprintf("---\npreamble: %[1]t\nscaffold: %[1]t\n---\n%s", aided, blocks))
		_, files := build(t, handout.Options{Variants: 1})
		for text, stays := range map[string]bool{
			"In case 1": false, "go on with": false, "Fill in the table": false, `id="exr-a.figure"`: false,
			"The root is level 0": true, "Indices count from": true, `id="exr-b.figure"`: true, `id="exr-c.figure"`: true,
		} {
			if strings.Contains(files["sheets/1.html"], text) != (aided || stays) {
				t.Errorf("with aids %t, the sheet is wrong about %q", aided, text)
			}
		}
	}
}

func TestArabicIsLeftToFontsThatCanJoinIt(t *testing.T) {
	course(t, "sheet.md", "Why?\n", "r.csv", "id,name\n1,طالب\n")
	_, files := build(t, handout.Options{Roster: "r.csv"})
	sheet := files["sheets/1.html"]
	if strings.Contains(sheet, `font-family:"cleave symbols";`) || !strings.Contains(sheet, "<bdi>طالب</bdi>") {
		t.Error("the name is set in a cut font, or is not isolated")
	}
}
