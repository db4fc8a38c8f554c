package handout_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/handout"
	"github.com/cleave/cleave/render/internal/testenv"
)

func TestMarkDividesABlocksMarksAndSkipsWhatAPoolLeftOut(t *testing.T) {
	const sheet = `---
seed: 1
---
~~~karatsuba
label: exr-a
x: 1234
y: 5678
ask: [z2, z0, product]
marks: 1
~~~

::: {.pool pick=1}
~~~chocolate
label: exr-b
rows: 2
cols: 3
ask: answer
marks: 2
~~~

~~~chocolate
label: exr-c
rows: 3
cols: 2
ask: answer
marks: 2
~~~
:::
`
	course(t, "sheet.md", sheet, "class.csv", "id,name\n1,A\n2,B\n3,C\n4,D\n5,E\n6,F\n")
	rebuild(t, handout.Options{})
	responses, uncollected := "id,exr-a.a,exr-a.b,exr-a.c,exr-b,exr-c\n", "id,exr-a.a,exr-a.b,exr-a.c,exr-b,exr-c\n"
	var want, wantUncollected []string
	for _, s := range recorded(t).Students {
		responses += fmt.Sprintf("%s,%d,%d,%d,5,5\n", s.ID, 12*56, 34*78, 1234*5678)
		uncollected += fmt.Sprintf("%s,%d,,%d,5,5\n", s.ID, 12*56, 1234*5678)
		pooled := "n/a,2"
		if s.Answers[3].Exercise == "exr-b" {
			pooled = "2,n/a"
		}
		want, wantUncollected = append(want, "0.33,0.33,0.34,"+pooled+",3"), append(wantUncollected, "0.33,,0.34,"+pooled+",")
	}
	wantMarks(t, responses, handout.MarkOptions{}, strings.Join(want, "; "))
	wantMarks(t, uncollected, handout.MarkOptions{}, strings.Join(wantUncollected, "; "), "no responses to exr-a.b")
	write(t, "h/marked/marks.csv", "id,exr-b,exr-c,total\n1,1,1,\n")
	wantMarks(t, responses, handout.MarkOptions{}, "", "1 was not asked")
}

func TestMarkDiagnosesATraceInTheSheetsLanguage(t *testing.T) {
	// Seeking 2 among 1 to 8 probes the indices 3 and 1, or 4, 2 and 1 if the middle is rounded up.
	const sheet = "---\nlang: zh\ntyped: true\n---\n" +
		"~~~binary-search\nlabel: exr-s\narray: [1, 2, 3, 4, 5, 6, 7, 8]\nkey: 2\nask: probes\n~~~\n"
	course(t, "sheet.md", sheet, "class.csv", "id,name\n1,A\n2,B\n3,C\n4,D\n")
	rebuild(t, handout.Options{})
	wantPage(t, "h/sheets/1.html", "请输入")
	wantMarks(t, "id,exr-s\n1,3 1\n2,3 0\n3,4 2 1\n4,4 2 1\n", handout.MarkOptions{}, "1,1; 0.5,0.5; 0,0; 0,0")
	wantPage(t, "h/marked/feedback/1.html", "<b>正确</b>", "!出现不同")
	wantPage(t, "h/marked/feedback/2.html", "第 2 项开始不同：应为 1，你写的是 0", `id="exr-s.step"`, "!取整")
	wantPage(t, "h/marked/feedback/3.html", "取整")
	wantPage(t, "h/marked/summary.html", `width:50%"></i></div><b>2</b>`, "取整")
}

func TestMarkersGridNamesPointsAsTheKeyDoes(t *testing.T) {
	course(t, "sheet.md", "~~~closest-pair\nlabel: exr-p\nask: pair\n~~~\n", "class.csv", "id,name\n1,A\n2,B\n3,C\n")
	rebuild(t, handout.Options{Seed: new(int64)})
	name := regexp.MustCompile(`<mi>p</mi><mn>(\d+)</mn>`)
	for _, s := range recorded(t).Students {
		_, sentence, _ := strings.Cut(saved(t, "h/keys/"+s.ID+".html"), "The closest pair is")
		pair := name.FindAllStringSubmatch(sentence, 2)
		wantPage(t, "h/markers.html", fmt.Sprintf("<small>%s</small></th><td>p%s, p%s", s.Name, pair[0][1], pair[1][1]))
		wantPage(t, "h/sheets/"+s.ID+".html", "!Type ")
	}
}

func TestMarkRunsNoPython(t *testing.T) {
	python := testenv.Program(t, "python3")
	course(t, "class.csv", "id,name\n1,A\n")
	ran, _ := filepath.Abs("ran")
	write(t, "sheet.md", fmt.Sprintf("~~~trace\nlabel: exr-t\nsource: |\n  open(%q, 'w').close()\n  def double(n):\n      return 2 * n\n"+
		"call: double(21)\nask: answer\n~~~\n", ran))
	rebuild(t, handout.Options{Execute: true, Python: python})
	if err := os.Remove(ran); err != nil {
		t.Fatal(err)
	}
	wantMarks(t, "id,exr-t\n1,42\n", handout.MarkOptions{}, "1,1")
	if _, err := os.Stat(ran); err == nil {
		t.Error("marking ran the program")
	}
}

func TestMarkListsWorkingUntilTheMarkerHasCheckedIt(t *testing.T) {
	const blocks = "~~~chocolate\nlabel: exr-why\nrows: 2\ncols: 3\nask: answer\n~~~\n\n" +
		"~~~karatsuba\nlabel: exr-plain\nx: 12\ny: 34\nask: product\n~~~\n\n" +
		"~~~binary-tree\nlabel: exr-draw\ntree: [1, 2, 3]\nask: rebuild\n~~~\n"
	const responses = "id,exr-why,exr-plain,exr-draw\n1,5,408,1 2 3\n2,6,408,\n"
	none := handout.MarkOptions{}
	for language, note := range map[string]string{"en": "typed answer alone", "zh": "只针对所填的答案"} {
		course(t, "sheet.md", "---\nlang: "+language+"\n---\n"+blocks, "class.csv", "id,name\n1,A\n2,B\n")
		rebuild(t, handout.Options{})
		wantMarks(t, responses, none, "1,1,1,3; 0,1,0,1")
		wantPage(t, "h/marked/marks.csv", ",3,exr-why exr-draw\r", ",1,exr-why\r")
		wantPage(t, "h/marked/summary.html", note, "1, 2")
		wantPage(t, "h/marked/feedback/1.html", note)

		write(t, "h/marked/marks.csv", "id,exr-why,total,working to check\n1,1,3,exr-draw\n2,0.5,1,exr-why\n")
		wantMarks(t, responses, none, "1,1,1,3; 0.5,1,0,1.5")
		wantPage(t, "h/marked/marks.csv", ",3,exr-draw\r", ",1.5,\r")
		write(t, "h/marked/marks.csv", "id,total,working to check\n1,3,\n")
		for range 2 {
			wantMarks(t, responses, none, "1,1,1,3; 0.5,1,0,1.5")
			for _, name := range []string{"marks.csv", "summary.html", "feedback/1.html", "feedback/2.html"} {
				wantPage(t, "h/marked/"+name, "!"+note, "!working to check")
			}
		}
		wantMarks(t, strings.Replace(responses, "1,5,", "1,4,", 1), none, "0,1,1,2; 0.5,1,0,1.5")
		wantPage(t, "h/marked/marks.csv", ",2,exr-why\r")
	}
}

func TestMarkTakesALevelOrderInEachForm(t *testing.T) {
	course(t, "sheet.md", "~~~binary-tree\nlabel: exr-t\ntree: [A, B, C, null, D]\nask: rebuild\n~~~\n", "class.csv", "id,name\n1,A\n")
	rebuild(t, handout.Options{})
	for typed, want := range map[string]string{
		"[[A],[B,C],[D]]": "1,1", "['A', 'B', 'C', 'D']": "1,1", "[A,B,C,null,D,null,null,null,null]": "1,1",
		"A B C null D null": ",", "[[A],[C,B],[D]]": ",", "A C B D": "0.25,0.25",
	} {
		wantMarks(t, "id;exr-t\n1;"+typed+"\n", handout.MarkOptions{}, want)
	}
}

func TestFeedbackSetsAWrittenExerciseAsTheExamDoes(t *testing.T) {
	const sheet = `::: cover
Answer @exr-w.
:::

::: exercise {#exr-w marks=2}
Prove that $n^2$ is **even**.[^hint]

1. For $\sqrt{n}$ too.

::: solution
Halve $\frac{a}{b}$.
:::
:::

[^hint]: If it can be.
`
	course(t, "sheet.md", sheet, "class.csv", "id,name\n1,A\n")
	rebuild(t, handout.Options{})
	wantPage(t, "h/sheets/1.html", ">Question 1</a>", `"block-title">Question 1`, "!Exercise")
	wantMarks(t, "id,exr-w\n1,It is.\n", handout.MarkOptions{}, ",")
	wantPage(t, "h/marked/feedback/1.html", "<h2>Question 1", "<msup>", "<strong>even", "<ol>", "<msqrt>", "If it can be.", "!#fn")
	if page := saved(t, "h/marked/feedback/1.html"); strings.Count(page, "<mfrac>") != 1 {
		t.Error("the solution is not shown once")
	}
}
