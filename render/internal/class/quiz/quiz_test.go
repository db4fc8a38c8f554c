package quiz_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/handout"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/testenv"
	"github.com/cleave/cleave/render/site"
)

const exam = `---
title: Week 1/2 <b> & "more"
---
~~~karatsuba
label: exr-multiply
ask:
  - {question: answer, marks: 2}
  - {question: z1, marks: 1.5}
  - {text: Why three products?, answer: SECRET reason, marks: 3}
~~~

~~~chocolate
label: fig-bar
rows: 2
cols: 3
~~~

::: exercise {#exr-stable marks=2}
See @fig-bar. Is {1:SA:=x} {#1} @@PLUGINFILE@@ [cleave_box_1] ]]> \\(x\\) text? $\sqrt{n} < \left\lfloor\frac{n}{2}\right\rfloor$

- [x] Merge sort
- [x] Insertion sort
- [ ] Quicksort
:::

::: solution
SECRET solution
:::

::: {.pool pick=1}
~~~chocolate
label: exr-bar
ask: breaks
marks: 0.5
~~~

::: exercise {#exr-one marks=0.5}
Which is prime?

- [ ] Four
- [x] Five
:::
:::
`

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func makeQuiz(t *testing.T, opts handout.QuizOptions) (handout.QuizResult, []byte) {
	t.Helper()
	result, err := handout.Quiz(t.Context(), opts)
	if err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(result.Output)
	return result, data
}

func TestAnExamBecomesABank(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "exam.md", exam)
	for format, want := range map[string][]string{
		"moodle": {
			"exr-multiply.ab cloze 3.5 [1 1 1 1 3]", "exr-multiply.c essay 3 []", "exr-stable cloze 2 [1]", "exr-bar, exr-one cloze 0.5 [1]",
		},
		"qti": {
			"exr-multiply.a fill_in_multiple_blanks 2 [1 1 1 1]", "exr-multiply.b numerical 1.5 [1]", "exr-multiply.c essay 3 []",
			"exr-stable multiple_answers 2 [1]", "exr-bar, exr-one numerical 0.5 [1]", "exr-bar, exr-one multiple_choice 0.5 [1]",
		},
	} {
		result, data := makeQuiz(t, handout.QuizOptions{Source: "exam.md", Format: format, Variants: 3, Seed: new(int64(1))})
		var got []string
		for _, q := range read(t, data) {
			got = append(got, fmt.Sprintf("%s %s %v %v", q.group, q.kind, q.points, figure.Map(q.gaps, func(g gap) float64 { return g.weight })))
			checkQuestion(t, q)
		}
		if got = slices.Compact(got); !slices.Equal(got, want) {
			t.Errorf("%s has\n%s", format, strings.Join(got, "\n"))
		}
		if len(result.Warnings) != 1 || !strings.HasPrefix(result.Warnings[0].Message, "exr-multiply.c is an essay") {
			t.Errorf("%s warns %v", format, result.Warnings)
		}
	}
}

func TestEachExerciseOfAPoolIsAsLikely(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.md", strings.Replace(exam, "- [ ] Four\n- [x] Five\n", "", 1))
	result, _ := makeQuiz(t, handout.QuizOptions{Source: "a.md", Format: "moodle", Variants: 2, Seed: new(int64(1))})
	if pool := result.Groups[len(result.Groups)-1]; pool.Questions != 4 || pool.Essays != 2 {
		t.Errorf("two bars and one essay make %+v", pool)
	}
}

func checkQuestion(t *testing.T, q imported) {
	t.Helper()
	for _, secret := range append(image.FindAllString(q.feedback, -1), "SECRET", `class="right"`, `class="worked"`) {
		if strings.Contains(q.text, secret) {
			t.Errorf("%s shows %s", q.group, secret)
		}
	}
	switch {
	case strings.HasPrefix(q.group, "exr-multiply"):
		for _, g := range q.gaps {
			if value := g.rights()[0]; len(value) > 3 && (strings.Contains(q.text, value) || !strings.Contains(q.feedback, value)) {
				t.Errorf("%s: %s belongs in the feedback alone", q.group, value)
			}
		}
		if !strings.Contains(q.feedback, "SECRET reason") || !image.MatchString(q.text) || !image.MatchString(q.feedback) {
			t.Errorf("%s lacks its key or a picture", q.group)
		}
	case q.group == "exr-stable":
		for _, a := range q.gaps[0].answers {
			if a.right == strings.Contains(q.text, a.text+".</span> <span>Quicksort") {
				t.Errorf("choice %s of %s is marked wrongly", a.text, q.text)
			}
		}
		shown := strings.ReplaceAll(html.UnescapeString(q.text), "\u2060", "")
		if !strings.Contains(shown, `Is {1:SA:=x} {#1} @@PLUGINFILE@@ [cleave_box_1] ]]> \(x\) text?`) || strings.Contains(q.text, `\(x`) {
			t.Errorf("the author's text has changed: %s", q.text)
		}
		if maths := `\(\sqrt{n}\lt \left\lfloor \frac{n}{2}\right\rfloor \)`; q.kind == "cloze" && !strings.Contains(shown, maths) {
			t.Errorf("%s lacks %s", shown, maths)
		}
		if !image.MatchString(q.text) || !strings.Contains(q.feedback, "SECRET solution") {
			t.Error("the cited figure or the solution is missing")
		}
	}
}

func TestAWrittenExerciseKeepsItsLayoutAndSaysWhatItLacks(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.md", "# Title\n\n## Sorts {#sec-sorts}\n\n::: algorithm {#alg-a}\n```pseudo\nif a\n    stop\n```\n:::\n\n"+
		"::: exercise\nAs in @sec-sorts, run @alg-a on $\\overline{AB}$.\n:::\n")
	result, data := makeQuiz(t, handout.QuizOptions{Source: "a.md", Format: "qti", Variants: 2})
	for _, want := range []string{`<menclose notation="top">`, `<li style="padding-left:1em">stop`} {
		if questions := read(t, data); len(questions) != 1 || !strings.Contains(questions[0].text, want) {
			t.Errorf("%v lacks %s", questions, want)
		}
	}
	if said := fmt.Sprint(result.Warnings); len(result.Warnings) != 2 || !strings.Contains(said, "refers to") || result.Warnings[0].Line != 12 {
		t.Errorf("it warns %s", said)
	}
}

func TestATracedProgramIsShownAndMarked(t *testing.T) {
	testenv.Program(t, "python3")
	t.Chdir(t.TempDir())
	write(t, "f.py", "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\n")
	write(t, "sheet.md", "~~~trace\nlabel: exr-f\nfile: f.py\ncall: f(3)\nask: answer, calls\n~~~\n")
	_, data := makeQuiz(t, handout.QuizOptions{Source: "sheet.md", Format: "moodle", Variants: 1, Execute: true})
	q := read(t, data)[0]
	if !strings.Contains(q.text, "return n if n &lt; 2") || q.share([]string{"2", "f(3),f(2),f(1),f(0),f(1)"}) != 1 {
		t.Errorf("%s\n%v", q.text, q.gaps)
	}
}

const bars = "~~~karatsuba\nlabel: exr-a\nask: z0\n~~~\n"

func TestTheFileKeepsItsSecretSeed(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.md", "---\nseed: 5\n---\n"+bars)
	for _, extension := range []string{".xml", ".zip"} {
		opts := handout.QuizOptions{Source: "a.md", Output: "a" + extension, Variants: 2}
		first, data := makeQuiz(t, opts)
		if _, again := makeQuiz(t, opts); !bytes.Equal(data, again) || !first.SeedIsSecret {
			t.Error("a second run gives another bank")
		}
		opts.Output = "b" + extension
		if other, _ := makeQuiz(t, opts); other.Seed == first.Seed {
			t.Error("another file has the same seed")
		}
		opts.Output, opts.Seed = "c"+extension, &first.Seed
		if _, pinned := makeQuiz(t, opts); fmt.Sprint(read(t, pinned)) != fmt.Sprint(read(t, data)) {
			t.Error("the seed gives other questions")
		}
	}
}

func TestABankRepeatsNeitherAHandoutNorThePublicPage(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.md", bars)
	_, data := makeQuiz(t, handout.QuizOptions{Source: "a.md", Format: "moodle", Variants: 2, Seed: new(int64(0))})
	if _, err := handout.Build(t.Context(), handout.Options{Source: "a.md", Variants: 2, Seed: new(int64(0))}); err != nil {
		t.Fatal(err)
	}
	answers, _ := os.ReadFile("a-handout/answers.csv")
	for _, q := range read(t, data) {
		if value := "," + q.gaps[0].rights()[0] + ","; len(answers) == 0 || bytes.Contains(answers, []byte(value)) {
			t.Errorf("%s is in the handout too", value)
		}
	}

	// Only the number of rows is drawn, so the bank would soon come to the page's.
	write(t, "b.md", "~~~chocolate\nlabel: exr-a\ncols: 3\nask: breaks\n~~~\n")
	_, data = makeQuiz(t, handout.QuizOptions{Source: "b.md", Format: "moodle", Variants: 15})
	if _, err := site.Build(t.Context(), site.Options{Source: "b.md", Output: "out"}); err != nil {
		t.Fatal(err)
	}
	public, _ := os.ReadFile("out/figures/b/exr-a.png")
	repeatsIt := bytes.Contains(data, []byte(base64.StdEncoding.EncodeToString(public)))
	if n := len(read(t, data)); n < 2 || n >= 15 || repeatsIt {
		t.Errorf("%d questions, which should be all but the page's", n)
	}
}

func TestABankReplacesOnlyItsOwnAndStaysPrivate(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.md", bars)
	write(t, "b.md", bars)
	write(t, "mine.xml", "<quiz/>")
	_, data := makeQuiz(t, handout.QuizOptions{Source: "a.md", Output: "own.xml", Variants: 1})
	write(t, "edited.xml", strings.Replace(string(data), "Find", "Seek", 1))
	write(t, "other.xml", string(data))
	for words, opts := range map[string]handout.QuizOptions{
		"did not write it": {Source: "a.md", Output: "mine.xml"},
		"was edited":       {Source: "a.md", Output: "edited.xml"},
		"another sheet":    {Source: "b.md", Output: "other.xml"},
		"a secret seed":    {Source: "a.md", Output: "own.xml", Seed: new(int64(1))},
	} {
		opts.Variants = 1
		before, _ := os.ReadFile(opts.Output)
		_, err := handout.Quiz(t.Context(), opts)
		if after, _ := os.ReadFile(opts.Output); err == nil || !strings.Contains(err.Error(), words) || !bytes.Equal(before, after) {
			t.Errorf("%s: %v", words, err)
		}
		opts.Force = true
		makeQuiz(t, opts)
	}

	if _, err := site.Build(t.Context(), site.Options{Source: "a.md", Output: "out"}); err != nil {
		t.Fatal(err)
	}
	_, err := handout.Quiz(t.Context(), handout.QuizOptions{Source: "a.md", Output: "out/in/a.xml", Variants: 1, Force: true})
	if err == nil || !strings.Contains(err.Error(), "would be published") {
		t.Errorf("a bank inside a build: %v", err)
	}
	makeQuiz(t, handout.QuizOptions{Source: "a.md", Output: "later/in/a.zip", Variants: 1})
	_, err = site.Build(t.Context(), site.Options{Source: "a.md", Output: "later"})
	if err == nil || !strings.Contains(err.Error(), "quiz's") {
		t.Errorf("a build around a bank: %v", err)
	}
}
