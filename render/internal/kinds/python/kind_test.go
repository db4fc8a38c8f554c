package python

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
	"github.com/cleave/cleave/render/internal/testenv"
)

func TestErrorsAreAtTheUsersLine(t *testing.T) {
	const program = "source: |\n  def f(n):\n\n      return 1 // n\n"
	kindtest.Refuses(t, Kind(), program, "1:1", "needs a call")
	for block, want := range map[string]string{
		program + "call: f(0)":                          "block:4:",
		program + "call: g(1)":                          "block:5:",
		program + "given: |\n  a = 1\n  b = c\ncall: a": "block:7:",
	} {
		if _, err := kindtest.Try(t, Kind(), block); err == nil || !kindtest.IsRefusal(err) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s\ngave %v, want %s", block, err, want)
		}
	}
}

func TestAKeyGivesTheCallsAndChangesInOrder(t *testing.T) {
	posed := kindtest.Pose(t, Kind(), "given: a = [3, 1, 2]\nask: answer, calls, changes", 1)
	for i, want := range []string{
		"[1, 2, 3]", "[quicksort(a, 0, 2), partition(a, 0, 2), quicksort(a, 0, 0), quicksort(a, 2, 2)]", "[[1, 3, 2], [1, 2, 3]]",
	} {
		if got := posed.Parts[i].Answer.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	kindtest.RefusesToAsk(t, Kind(), "n: 200\nask: answer", "too many")
}

// Plain Python is the oracle: it runs the call that each sheet shows.
func TestAClassGetsEqualWorkOnDifferentInputs(t *testing.T) {
	python := testenv.Program(t, "python3")
	path := filepath.Join(t.TempDir(), "sort.py")
	if err := os.WriteFile(path, []byte(exampleSource+"    return a\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	sorting := exercise(t, "file", path, "given", exampleGiven, "call", exampleCall, "ask", "answer")
	script, work := exampleSource+"    return a\n", map[int]bool{}
	var answers []string
	for student := range 6 {
		drawn, err := sorting.Draw(0, fmt.Sprint(student), 0)
		if err != nil {
			t.Fatal(err)
		}
		drawn["seed"] = "0" // as if another Python drew other numbers
		posed, err := sorting.Pose(t.Context(), drawn)
		if err != nil {
			t.Fatal(err)
		}
		script += "print(" + posed.Call + ")\n"
		work[posed.Work], answers = true, append(answers, posed.Parts[0].Answer.String()+"\n")
	}
	if out, err := exec.Command(python, "-c", script).Output(); err != nil || string(out) != strings.Join(answers, "") {
		t.Errorf("the keys say %q, and Python %q (%v)", answers, out, err)
	}
	if distinct := slices.Compact(slices.Sorted(slices.Values(answers))); len(work) != 1 || len(distinct) != len(answers) {
		t.Errorf("work %v, answers %q", work, answers)
	}
}

func exercise(t *testing.T, options ...string) *figure.Exercise {
	t.Helper()
	testenv.Program(t, "python3")
	var entries []input.Entry
	for option := range slices.Chunk(options, 2) {
		entry, _ := input.ParseFlag(option[0], option[1], option[0] != "ask")
		entries = append(entries, entry)
	}
	made, err := figure.NewExercise(t.Context(), Kind(), entries, diag.Pos{}, input.Files{Execution: input.Execution{Allowed: true}})
	if err != nil {
		t.Fatal(err)
	}
	return made
}

func TestAKeyFollowsFromTheSheet(t *testing.T) {
	const (
		cached = "from functools import cache\n@cache\ndef f(k): return k and k + f(k - 1)\nassert f(9) == 45"
		chance = "import random\ndef f(k): return k and k + sum(f(0) for _ in range(random.randrange(9)))\nassert f(9) == 9"
		step   = "step = 1\ndef f(k): return k + step"
		box    = "class Box:\n  def __init__(self, k): self.k = k\n  def open(self): return f(self.k)\n"
	)
	library := t.TempDir()
	if err := os.WriteFile(filepath.Join(library, "course.py"), []byte("def f(k): return k"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		source, given, ask string
		refused            bool
	}{
		{step, "step = 5", "answer", true}, // the sheet would show the file's step
		{step, "step = random.choice([1] * 9 + [2])", "answer", true},
		{cached, "", "calls", true}, {cached, "", "answer", true}, {chance, "", "calls", true}, {chance, "", "answer", false},
		{"memo = {}\ndef f(k): return memo.setdefault(k, k)\nassert f(2)", "memo = {}", "answer", false},
		{fmt.Sprintf("import sys\nsys.path.append(%q)\nfrom course import f", library), "", "answer", false},
	} {
		for call, given := range map[string]string{"f(k)": "k = 2\n", "b.open()": "b = Box(2)\n"} {
			_, err := exercise(t, "source", box+test.source, "given", given+test.given, "call", call, "ask", test.ask).Draw(0, "a", 0)
			if (err != nil) != test.refused || err != nil && !strings.Contains(err.Error(), "the sheet does not show") {
				t.Errorf("%s of %s in %s: %v", test.ask, call, test.source, err)
			}
		}
	}
	const least = "source: |\n  def f(s): return next(x for x in s if x == min(s))\ncall: f(s)\nask: answer\n"
	kindtest.Pose(t, Kind(), least+"given: s = set(random.sample(range(99), 6))", 1)
	kindtest.RefusesToAsk(t, Kind(), "source: f = sum\ngiven: a = iter([1])\ncall: f(a)\nask: answer", "cannot write out")
}

func TestAGlobalThatGivenSetsIsAnInput(t *testing.T) {
	const f, derived = "def f(k): return k + step[0]\n", "step = [1]\nk = step[0]\ndef g(): return k\n"
	for _, test := range []struct{ before, given, call, listed string }{
		{"step = [1]\n", "step = [5]", "step = [5]; f(2)", ""},
		{"step = [1]\n", "step[0] = 5", "step = [5]; f(2)", ""},
		{"step = [1]\n", "step = [1]", "f(2)", "step = [1]\n"},
		{"step = [1]\ndef put(): step[0] = 5\n", "put()", "step = [5]; f(2)", "def put(): step[0] = 5\n"},
		{"step = [1]\ndef other(): return k\n", "k = 3", "f(2)", "step = [1]\n"},
		{derived, "step = [5]; g()", "step = [5]; f(2)", derived},
	} {
		instance := kindtest.Run(t, Kind(), fmt.Sprintf("source: %q\ngiven: %q\ncall: f(2)", test.before+f, test.given))
		listing, call := instance.CodeIn(figure.Python, figure.English).Text(), instance.Inputs["call"].String()
		if listing != test.listed+f || call != test.call {
			t.Errorf("given %s, the call is %s in\n%s", test.given, call, listing)
		}
	}
	search := fmt.Sprintf("source: %q\ngiven: step = [random.randrange(9)]\ncall: f(2)\nagainst: min(f(2), 5)", "step = [1]\n"+f)
	kindtest.Values(t, Kind(), search, map[string]string{"counterexample": `"step = [4]; f(2)"`})
}

func TestGivenFollowsTheBlocksSeedAndNotTheFiles(t *testing.T) {
	const block = "source: import random; random.seed(1)\ngiven: k = random.random()\ncall: k\nseed: "
	drawn := func(seed string) string { return kindtest.Run(t, Kind(), block+seed).Inputs["call"].String() }
	if first := drawn("1"); first == drawn("2") {
		t.Error("both seeds give", first)
	}
}

func TestNoStudentSortsWhatIsSorted(t *testing.T) {
	sorting := exercise(t, "source", "def f(a): a.sort()", "given", "a = random.sample(range(4), 3)", "call", "f(a)", "ask", "answer")
	for student := range 40 {
		drawn, err := sorting.Draw(0, fmt.Sprint(student), 0)
		_, list, _ := strings.Cut(drawn["given"], "[")
		if err != nil || slices.IsSorted(strings.Split(list, ", ")) {
			t.Fatal(drawn, err)
		}
	}
}

func TestPracticeKeepsACallHoweverItIsSpaced(t *testing.T) {
	kept := 0
	for k := range 80 {
		var spaced, tight trial
		spaced.Written, tight.Written = fmt.Sprintf("f(%d, 0)", k), fmt.Sprintf("f(%d,0)", k)
		if spaced.isForPractice() != tight.isForPractice() {
			t.Errorf("%s and %s differ", spaced.Written, tight.Written)
		} else if tight.isForPractice() {
			kept++
		}
	}
	if kept == 0 {
		t.Error("no call is kept for practice")
	}
}

func TestStudentsAreNotDealtTheReserveWhileThereAreOtherInputs(t *testing.T) {
	first := func(forPractice bool) (k int) {
		for (trial{Run: record.Run{Written: fmt.Sprintf("f(%d)", k)}}).isForPractice() != forPractice {
			k++
		}
		return k
	}
	given := fmt.Sprintf("k = random.choice([%d] * 30 + [%d])", first(true), first(false))
	drawn, err := exercise(t, "source", "def f(k): return k and f(k - 1)", "given", given, "call", "f(k)", "ask", "calls").Draw(0, "a", 0)
	if err != nil || !strings.HasSuffix(drawn["given"], fmt.Sprint("\nk = ", first(false))) {
		t.Error(drawn, err)
	}
}

func TestAFigureLeavesOutTheFilesOwnInputs(t *testing.T) {
	const block = "source: |\n  def f(a): a.reverse()\n  a = [1, 2]\n  n = len(a)\n  f(a)\ngiven: a = list(range(n))\ncall: f(a)"
	if got := kindtest.Run(t, Kind(), block).CodeIn(figure.Python, figure.English).Text(); got != "def f(a): a.reverse()\n" {
		t.Error(got)
	}
}

func TestAKeyListsMethodsAsAStudentWritesThem(t *testing.T) {
	const block = "source: |\n  class Stack:\n    def __init__(self): self.items = []\n    def push(self, x): self.items.append(x)\n" +
		"  def f(x): Stack().push(x + 1)\ncall: f(1)\nask: calls"
	if got := kindtest.Pose(t, Kind(), block, 1).Parts[0].Answer.String(); got != "[f(1), push(2)]" {
		t.Error(got)
	}
}
