package picture_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
	"github.com/cleave/cleave/render/internal/kinds/python"
	"github.com/cleave/cleave/render/internal/testenv"
)

type options = map[string]any

// block writes options as a block's body, with its file in the corpus.
func block(t *testing.T, given options) string {
	t.Helper()
	testenv.Program(t, "python3")
	given = maps.Clone(given)
	delete(given, "name")
	if file, named := given["file"].(string); named {
		given["file"], _ = filepath.Abs(filepath.Join("../testdata/programs", file))
	}
	written := map[string]string{}
	for name, value := range given {
		encoded, _ := json.Marshal(value)
		written[name] = string(encoded)
	}
	return kindtest.Block(written)
}

func corpus(t *testing.T) map[string]options {
	t.Helper()
	var listed []options
	index, err := os.ReadFile("../testdata/programs/index.json")
	if err != nil || json.Unmarshal(index, &listed) != nil {
		t.Fatal("cannot read the index", err)
	}
	byName := map[string]options{}
	for _, program := range listed {
		byName[program["name"].(string)] = program
	}
	return byName
}

// audited draws a block from one run, and checks its layout in both languages. It returns the English.
func audited(t *testing.T, given options) (drawing *figure.Drawing) {
	t.Helper()
	instance := kindtest.Run(t, python.Kind(), block(t, given))
	for _, language := range []figure.Language{figure.Chinese, figure.English} {
		var err error
		if drawing, err = instance.Draw(language); err != nil {
			t.Fatal(err)
		}
		if faults := kindtest.Audit(drawing.Scene); len(faults) > 0 {
			t.Errorf("in %s:\n%s", language, strings.Join(faults[:min(len(faults), 3)], "\n"))
		}
	}
	return drawing
}

// sentences leaves out spaces, which formulas set in their own way.
func sentences(d *figure.Drawing) []string {
	return figure.Map(d.Steps, func(step figure.Step) string { return squeezed(text.Plain(step.Narration)) })
}

func squeezed(s string) string { return strings.Join(strings.Fields(s), "") }

func says(t *testing.T, d *figure.Drawing, step int, want string) {
	t.Helper()
	if got := sentences(d)[(step+len(d.Steps))%len(d.Steps)]; !strings.Contains(got, squeezed(want)) {
		t.Errorf("step %d says %q, want %q", step, got, want)
	}
}

// stepThat returns the number, from 1, of the first step that has some words.
func stepThat(t *testing.T, d *figure.Drawing, words string) int {
	t.Helper()
	i := slices.IndexFunc(sentences(d), func(s string) bool { return strings.Contains(s, squeezed(words)) })
	if i < 0 {
		t.Fatalf("no step says %q:\n%s", words, strings.Join(sentences(d), "\n"))
	}
	return i + 1
}

// middles returns the x of each thing that a step shows, by its id.
func middles(d *figure.Drawing, step int) map[string]int {
	found := map[string]int{}
	for _, panel := range d.Scene.Panels {
		for _, item := range panel.Items {
			if _, known := found[item.ID]; item.When.Has(step) && !known {
				found[item.ID] = int(kindtest.Ink(&item).Centre().X)
			}
		}
	}
	return found
}

func near(a, b int) bool { return a > 0 && max(a-b, b-a) <= 3 }

func TestEveryProgramOfTheCorpusIsLegible(t *testing.T) {
	for name, program := range corpus(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := audited(t, program)
			keys := len(slices.DeleteFunc(slices.Clone(d.Steps), func(step figure.Step) bool { return !step.Key }))
			if keys < 3 || keys > 6 {
				t.Errorf("%d key frames", keys)
			}
		})
	}
}

func TestTinyAndCrowdedRunsAreLegible(t *testing.T) {
	sizes := map[string][]int{
		"quicksort": {0, 1, 40, 1000}, "merge_sort_slices": {0, 40}, "binary_search": {0, 40, 1000}, "insertion_sort": {40},
		"fib": {0, 20}, "fib_memo": {30}, "peak_grid": {30}, "closest_pair": {2, 40}, "kadane": {50},
	}
	for name, list := range sizes {
		for _, n := range list {
			program := maps.Clone(corpus(t)[name])
			program["n"] = n
			t.Run(fmt.Sprint(name, "-", n), func(t *testing.T) {
				t.Parallel()
				audited(t, program)
			})
		}
	}
}

func TestItemsKeepTheirIDsAsTheySwap(t *testing.T) {
	d := audited(t, options{"file": "quicksort.py", "call": "quicksort([7, 2, 9, 4], 0, 3)"})
	step := stepThat(t, d, "Swap a[0] = 7 and a[1] = 2.")
	before, after := middles(d, step-1), middles(d, step)
	if !near(before["item-0"], after["item-1"]) || !near(before["item-1"], after["item-0"]) || after["swap"] == 0 {
		t.Errorf("before: %v\nafter: %v", before, after)
	}
	if !near(after["pointer-j"], after["index-1"]) || d.Steps[step-1].Mark != "5" {
		t.Errorf("line %s: %v", d.Steps[step-1].Mark, after)
	}
	stepThat(t, d, "The pivot 4 lands at index 1.")
	if right := middles(d, stepThat(t, d, "Call quicksort(a, 2, 3).")); !near(right["range"], (right["index-2"]+right["index-3"])/2) {
		t.Errorf("the bracket is not beneath places 2 and 3: %v", right)
	}
}

func TestAHalfOpenRangeStopsShortOfItsBound(t *testing.T) {
	d := audited(t, options{"file": "merge_sort_in_place.py", "call": "sort([4, 3, 2, 1], 0, 4)"})
	if left := middles(d, stepThat(t, d, "Call sort(a, 0, 2).")); !near(left["range"], (left["index-0"]+left["index-1"])/2) {
		t.Errorf("the bracket is not beneath places 0 and 1: %v", left)
	}
}

func TestARangeWithinAListEndsWhereTheRunDoes(t *testing.T) {
	const source = "def f(a, lo, hi):\n    if %s:\n        return a[lo]\n    mid = (lo + hi) // 2\n" +
		"    return f(a, lo, mid) + f(a, %s, hi)\n"
	for last, program := range map[string]string{
		"index-2": fmt.Sprintf(source, "hi - lo == 1", "mid"), "index-3": fmt.Sprintf(source, "hi == lo", "mid + 1"),
	} {
		d := audited(t, options{"source": program, "call": "f([9, 8, 7, 6, 5, 4, 3, 2], 1, 5)"})
		if at := middles(d, stepThat(t, d, "Call f(a, 1, 3).")); !near(at["range"], (at["index-1"]+at[last])/2) {
			t.Errorf("the bracket does not end at %s: %v", last, at)
		}
	}
}

func TestASliceStandsUnderItsCells(t *testing.T) {
	d := audited(t, options{"file": "merge_sort_slices.py", "call": "merge_sort([8, 6, 7, 5])"})
	if shown := middles(d, stepThat(t, d, "Call merge_sort([7, 5]).")); !near(shown["item-2-row-1"], shown["item-2"]) {
		t.Error(shown)
	}
}

func TestPointsKeepTheirBracketsBesideOtherArguments(t *testing.T) {
	const source = "def f(p, q, k):\n    return k and f(q, p, k - 1) + f(p, q, k - 1)\n"
	for _, panel := range audited(t, options{"source": source, "call": "f((1, 2), (3, 4), 4)"}).Scene.Panels {
		for _, item := range panel.Items {
			if item.Text != nil && strings.Contains(squeezed(item.Text.Plain), "2,3") {
				t.Fatal(item.Text.Plain)
			}
		}
	}
}

func TestRepeatedCallsAreMarked(t *testing.T) {
	d := audited(t, options{"file": "fib.py", "call": "fib(4)", "steps": "calls"})
	again := slices.DeleteFunc(sentences(d), func(s string) bool { return !strings.HasSuffix(s, "again.") })
	const want = "Callfib(1)again. Callfib(2)again. Callfib(1)again. Callfib(0)again."
	if strings.Join(again, " ") != want || len(d.Steps) != 18 {
		t.Errorf("%d steps, with %v", len(d.Steps), again)
	}
}

func TestLongRunsSayHowTheyAreThinned(t *testing.T) {
	says(t, audited(t, options{"file": "fib.py", "call": "fib(12)"}), 0, "only calls down to depth 5")
	says(t, audited(t, options{"file": "insertion_sort.py", "call": "insertion_sort(list(range(20, 0, -1)))"}), 0, "only 40 of 209 steps")
}

func TestFailuresEndWithBothResults(t *testing.T) {
	for name, want := range map[string]string{
		"search_skips_last":  "search_skips_last([0], 0) gives −1, but 0 is expected.",
		"search_never_stops": "should give 1, but does not stop. The loop is back at lo = 0, hi = 1 and mid = 0",
		"sort_drops_ties":    "sort_drops_ties([0, 0]) gives [0], but [0, 0] is expected.",
		"peak_raises":        "should give 0, but raises IndexError",
		"search_holds":       "which is no proof",
	} {
		says(t, audited(t, corpus(t)[name]), -1, want)
	}
}

func TestALoopThatNeverStopsRepeatsARowOfItsTable(t *testing.T) {
	d := audited(t, corpus(t)["search_never_stops"])
	var rows []string
	for _, row := range []string{"variables-1", "variables-2"} {
		cells := ""
		for _, item := range d.Scene.Panels[1].Items {
			if item.ID == row && item.Text != nil && item.When.Has(len(d.Steps)) {
				cells += item.Text.Plain
			}
		}
		rows = append(rows, strings.Join(slices.Sorted(strings.SplitSeq(cells, "")), ""))
	}
	if !slices.Equal(rows, []string{"001", "001"}) { // lo, mid and hi
		t.Errorf("the rows hold %q", rows)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const source = `def f(名字):
    s = "$x$ {{call}} \\frac"  # It costs $5 & {名字} <i>{{x}} {missing} \alpha
    t = [s, "a\nb", "", None, True, -1.5e300, 10**60]
    t.append(t)
    return {"k$": t[0]}
`
	d := audited(t, options{"source": source, "call": "f('$')"})
	says(t, d, 1, `It costs $5 & $ <i>{{x}} {missing} \alpha`)
	says(t, d, -1, `returns {'k$': '$x$ {{call}} \\frac'}`)
}

func TestViewsMustNameVariablesThatSuitThem(t *testing.T) {
	for want, views := range map[string]options{`no variable "itms"`: {"itms": "array"}, "it is not a list of pairs": {"items": "plane"}} {
		given := options{"file": "permutations.py", "call": "list(permutations([1, 2]))", "views": views}
		if _, err := kindtest.Try(t, python.Kind(), block(t, given)); !kindtest.IsRefusal(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v", views, err)
		}
	}
}

func TestALongLoopIsSampledFromStartToEnd(t *testing.T) {
	const source = "def f(n):\n    total = 0\n    for i in range(n):\n        total = i * (i + 1) // 2\n    return total\n"
	said := sentences(audited(t, options{"source": source, "call": "f(20000)"}))
	if len(said) != 42 || !strings.Contains(said[0], "sample") {
		t.Fatal(said)
	}
	for k, sentence := range said[1:41] { // each is a turn of the loop from its own fortieth of the run
		var total int
		_, _ = fmt.Sscan(strings.TrimSuffix(sentence[strings.LastIndex(sentence, "=")+1:], "."), &total)
		if i := int(math.Sqrt(float64(2 * total))); i*(i+1)/2 != total || i/500 != k {
			t.Errorf("sample %d says %s", k, sentence)
		}
	}
}

func TestLongDataKeepsItsLengthAndItsEnd(t *testing.T) {
	const source = "def f(s, a):\n    t = s + 'z'\n    a[256] = 1\n    i = len(s) - 1\n    return s[i]\n"
	d := audited(t, options{"source": source, "call": "f('a' * 999 + 'b', [0] * 1000)"})
	says(t, d, 1, "aabz'")
	if second := sentences(d)[2]; strings.Contains(second, "Append") {
		t.Error(second)
	}
	if middles(d, 4)["pointer-i"] == 0 {
		t.Error("nothing points to the last character")
	}
}
