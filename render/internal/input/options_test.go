package input

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/diag"
)

func parseBlock(block string) ([]Entry, error) {
	var lines []Line
	for i, text := range strings.Split(block, "\n") {
		lines = append(lines, Line{text, diag.Pos{File: "b", Line: i + 1, Column: 1}})
	}
	return ParseOptions(lines, func(key string) bool { return key == "caption" })
}

func show(n *Node) string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, show(item))
	}
	for _, entry := range n.Entries {
		parts = append(parts, entry.Key+"="+show(entry.Value))
	}
	if n.Shape == Scalar {
		return n.Text
	}
	return fmt.Sprint(parts)
}

func TestOptionsKeepTheirText(t *testing.T) {
	for block, want := range map[string]string{
		"x: 010\ny: 1.10 # why\nz: " + strings.Repeat("9", 40): "[x=010 y=1.10 z=" + strings.Repeat("9", 40) + "]",
		"caption: Tile #3: {{fig-a.count}} in all":             "[caption=Tile #3: {{fig-a.count}} in all]",
		`caption: 'a < b & "c" </svg>'`:                        `[caption=a < b & "c" </svg>]`,
		`caption: "Divide" and conquer`:                        `[caption="Divide" and conquer]`,
		"caption: one\n  two: three\nk: 1":                     "[caption=one\ntwo: three k=1]",
		"caption: piece\n  #3":                                 "[caption=piece\n#3]",
		"caption: >-\n  one\n  two":                            "[caption=one two]",
		"points:\n- [0, 1]\n- [2, 3]\nk: 1":                    "[points=[[0 1] [2 3]] k=1]",
		"points: [\n  [0, 1],\n  [2, 3]]":                      "[points=[[0 1] [2 3]]]",
		"# note\n  k: 3\n\n  hole: 1,2":                        "[k=3 hole=1,2]",
		"{k: 3,\n hole: [1, 2]}":                               "[k=3 hole=[1 2]]",
		"":                                                     "[]",
	} {
		entries, err := parseBlock(block)
		if got := show(&Node{Shape: Mapping, Entries: entries}); err != nil || got != want {
			t.Errorf("%q: got %q, %v; want %q", block, got, err, want)
		}
	}
}

func TestBrokenOptionsAreAllReported(t *testing.T) {
	for block, wants := range map[string][]string{
		"a: [1, 2\nk: 3\nb: {":          {"b:1:4: broken YAML", "no partner", "b:3:"},
		"k：3":                           {"b:1:2: expected an ASCII colon", "write k: 3"},
		"k:3":                           {"b:1:2: "},
		"k = 3":                         {"b:1:2: "},
		"k: 3\nk: 4":                    {"b:2:1: k is given twice", "line 1"},
		"e: {a: 1, a: 2}":               {"b:1:11: a is given twice"},
		`caption: "$\Theta(n)$"`:        {"b:1:", "single quotes"},
		`caption: "$\theta + \frac12$"`: {"b:1:10: a TeX command"},
		"caption: 'open":                {"b:1:10: broken YAML"},
		"tree: 1, #, 2":                 {"b:1:7: the # after"},
		"title: Lecture #3":             {"b:1:8: the # after"},
		"just words":                    {"b:1:1: expected"},
		"a: [&x 1, *x]":                 {"aliases"},
		"a: " + strings.Repeat("[", 200) + strings.Repeat("]", 200): {"more than 100 deep"},
	} {
		_, err := parseBlock(block)
		for _, want := range wants {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, want %q", block, err, want)
			}
		}
	}
}

func TestCommaListsKnowTheirColumns(t *testing.T) {
	for text, want := range map[string]string{
		"3, 4": "3@1 4@4 ", "(3,4)": "3@2 4@4 ", "(0, 1), (2, 3)": "(0, 1)@1 (2, 3)@9 ", "n(n-1), log(2, n)": "n(n-1)@1 log(2, n)@9 ",
	} {
		items, _ := (&Node{Shape: Scalar, Text: text, Pos: diag.Pos{Line: 1, Column: 1}}).List()
		got := ""
		for _, item := range items {
			got += fmt.Sprintf("%s@%d ", item.Text, item.Pos.Column)
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzParseOptions(f *testing.F) {
	for _, seed := range []string{
		"k: 3\nhole: (1,2)", "caption: 'a''b' c\n  d", "e: {a: [1, {b: ~}]}", "? [a]\n: b", "a: |\n x\n---\nb: !!int 1",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, block string) {
		entries, err := parseBlock(block)
		for _, entry := range entries {
			if entry.Value == nil && err == nil {
				t.Errorf("%s is broken, yet there is no error", entry.Key)
			} else if entry.Value != nil {
				_, _ = entry.Value.List()
			}
		}
	})
}
