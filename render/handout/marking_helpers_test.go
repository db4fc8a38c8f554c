package handout_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/handout"
	"github.com/cleave/cleave/render/internal/class/record"
)

const (
	markedSheet = `---
title: "Homework 3: products"
seed: 7
---
~~~karatsuba
label: exr-a
ask:
  - {question: product, marks: 3}
  - {text: 'Why three products?', answer: Gauss saves one., marks: 2}
~~~

~~~chocolate
label: exr-ab
ask: answer
marks: 1
~~~
`
	markedRoster   = "id,name\n007,Student One\n0042,\"Two, Student\"\n202301010101,学生丙\n"
	plainHeader    = "id,exr-a.a,exr-a.b,exr-ab\n"
	plainResponses = plainHeader + "007,{1a},because I say,{1b}\n0042,5,,{2b}\n202301010101,{3a},=1+1,\n"
	plainMarks     = "3,,1,; 0,,1,; 3,,0,"
)

// handOut makes a handout in the folder h. Its result fills in {1a} and {1b}, the first student's answers, and so on.
func handOut(t *testing.T) *strings.Replacer {
	t.Helper()
	course(t, "sheet.md", markedSheet, "class.csv", markedRoster)
	rebuild(t, handout.Options{})
	var pairs []string
	for i, s := range recorded(t).Students {
		product := func(label, a, b string) int {
			x, _ := strconv.Atoi(s.Instances[label].Drawn[a])
			y, _ := strconv.Atoi(s.Instances[label].Drawn[b])
			return x * y
		}
		pairs = append(pairs, fmt.Sprintf("{%da}", i+1), strconv.Itoa(product("exr-a", "x", "y")),
			fmt.Sprintf("{%db}", i+1), strconv.Itoa(product("exr-ab", "rows", "cols")-1))
	}
	return strings.NewReplacer(pairs...)
}

func recorded(t *testing.T) *record.Record {
	t.Helper()
	kept, err := record.Read("h")
	if err != nil {
		t.Fatal(err)
	}
	return kept
}

func rebuild(t *testing.T, opts handout.Options) handout.Result {
	t.Helper()
	opts.Source, opts.Roster, opts.Output = "sheet.md", "class.csv", "h"
	result, err := handout.Build(t.Context(), opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// tryMarking returns marks.csv without its header, ids, names and working to check, with semicolons between rows.
// It also returns the warnings or the error.
func tryMarking(t *testing.T, responses string, opts handout.MarkOptions) (marks, said string) {
	t.Helper()
	write(t, "r.csv", responses)
	opts.Handout, opts.Responses = "h", "r.csv"
	result, err := handout.Mark(t.Context(), opts)
	if err != nil {
		return "", err.Error()
	}
	for _, warning := range result.Warnings {
		said += warning.Message + "\n"
	}
	rows, err := csv.NewReader(strings.NewReader(saved(t, "h/marked/marks.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, row := range rows[1:] {
		if column := slices.Index(rows[0], "working to check"); column >= 0 {
			row = slices.Delete(row, column, column+1)
		}
		lines = append(lines, strings.Join(row[2:], ","))
	}
	return strings.Join(lines, "; "), said
}

func saved(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantMarks(t *testing.T, responses string, opts handout.MarkOptions, want string, says ...string) {
	t.Helper()
	marks, said := tryMarking(t, responses, opts)
	if marks != want || len(says) == 0 && said != "" {
		t.Errorf("marks %q, want %q; it said:\n%s", marks, want, said)
	}
	for _, words := range says {
		if !strings.Contains(said, words) {
			t.Errorf("it does not say %q:\n%s", words, said)
		}
	}
}

// wantPage checks that a page has some texts, and lacks those that follow "!".
func wantPage(t *testing.T, path string, texts ...string) {
	t.Helper()
	page := saved(t, path)
	for _, text := range texts {
		if text, unwanted := strings.CutPrefix(text, "!"); strings.Contains(page, text) == unwanted {
			t.Errorf("whether %s has %q: %t", path, text, unwanted)
		}
	}
}
