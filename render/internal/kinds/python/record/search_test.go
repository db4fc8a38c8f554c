package record

import (
	"errors"
	"strings"
	"testing"
)

const (
	sortedAndKey = "a = sorted(random.sample(range(3 * n + 1), n))\nkey = random.randrange(3 * n + 1)"
	anyList      = "a = [random.randrange(100) for _ in range(n)]"
	indexOfKey   = "a.index(key) if key in a else -1"
)

func TestSlipsGetTheirSmallestCounterexamples(t *testing.T) {
	onEach(t, func(t *testing.T, python string) {
		for _, test := range []struct {
			call, given, against, written, result, expected string
			cause                                           Cause
		}{
			{"search_skips_last(a, key)", sortedAndKey, indexOfKey, "search_skips_last([0], 0)", "-1", "0", Wrong},
			{"search_never_stops(a, key)", sortedAndKey, "sum(x < key for x in a)", "search_never_stops([0], 1)", "", "1", Endless},
			{"sort_drops_ties(a)", anyList, "sorted(a)", "sort_drops_ties([0, 0])", "[0]", "[0, 0]", Wrong},
		} {
			job := fromFile(t, programs+"slips.py", test.call)
			job.Python, job.Given, job.Against = python, test.given, test.against
			recording, run := trace(t, job)
			if !recording.Search.Found || run.Written != test.written || run.Result != test.result || run.Expected != test.expected {
				t.Fatalf("%s gave %s, not %s: %+v", run.Written, run.Result, run.Expected, recording.Search)
			}
			if run.Failure.Cause != test.cause || len(run.Events) < 4 {
				t.Errorf("%s: %+v, after %d events", run.Written, run.Failure, len(run.Events))
			}
		}
	})
}

func TestSearch(t *testing.T) {
	const insertion = `def f(a):
    for i in range(len(a)):
        while i and a[i] < a[i - 1]:
            a[i], a[i - 1] = a[i - 1], a[i]
            i -= 1
`
	for _, test := range []struct{ name, source, given, against, want string }{
		{"in place", insertion, anyList, "sorted(a)", ""},
		{"both in place", insertion, anyList, "a.sort()", ""},
		{"only against in place", "f = sorted", anyList, "a.sort()", ""},
		{"in place, doing nothing", "def f(a): pass", anyList, "sorted(a)", "f([1, 0]) = [1, 0], not [0, 1]"},
		{"its own copy", "def f(a):\n a.clear()\n return 0", anyList, "len(a)", "f([0]) = 0, not 1"},
		{"no state is carried", "seen = []\ndef f(a, m=[]):\n seen.append(1); m.append(1)\n return len(seen + m)", anyList, "2", ""},
		{"rounding", "def f(a): return sum(x / 7 for x in a)", anyList, "sum(a) / 7", ""},
		{"large integers are exact", "def f(a): return 10**30 + len(a)", anyList, "10**30", "f([0]) = 1000"},
		{"a tuple for a list", "def f(a): return tuple(a)", anyList, "a", ""},
		{"False is not 0", "def f(a): return False", anyList, "0", "f([]) = False, not 0"},
		{"instances", "class P:\n def __init__(s, x): s.x = x\nf = lambda a: P(a[:1])", anyList, "P(a)", "f([0, 0]) = P(x=[0]), not"},
		{"skipped draws", "def f(a): return sorted(a)[-1]", anyList, "max(a)", ""},
		{"an exception", "def f(a): return 1 // (len(a) - 2) * 0", anyList, "0", "f([0, 0]) = , not 0"},
		{"ever slower steps", "def f(a):\n while a: a = a + [0]\n return 0", "a = [0] * n", "0", "f([0]) = , not 0"},
		{"two randoms", "from random import random\ndef f(a): return random() > 1", "a = repr(random)[:7]", "a != '<module'", ""},
		{"endless recursion", "def f(a): return f(a) if a else 0", anyList, "0", "f([0]) = , not 0"},
		{"long but not endless", "def f(a): return sum(1 for _ in range(50000)) * 0", "a = n % 2", "0", ""},
		{"given holds", "def f(a): return len(a) > 2", "a = sorted(random.sample(range(50, 99), n))", "False", "f([50, 51, 52]) ="},
		{"a tie of fractions", "f = lambda a: len(set(a))", "a = random.choices(range(9), k=n)", "len(a)", "f([0, 0])"},
		{"floats shrink", "def f(a): return len(a)", "a = [random.random() for _ in range(n)]", "0", "f([0.0]) = 1, not 0"},
		{"a drawn length", "f = lambda a: 7 in a", "a = [random.randrange(9) for _ in range(random.randrange(20))]", "False", "f([7])"},
	} {
		job := block(t, test.source, "f(a)")
		job.Given, job.Against, job.N = test.given, test.against, 3
		if test.want == "" {
			job.Given = strings.Replace(job.Given, "100", "4", 1)
		}
		recording, run := trace(t, job)
		got := run.Written + " = " + run.Result + ", not " + run.Expected
		if recording.Search.Found != (test.want != "") || !strings.HasPrefix(got, test.want) {
			t.Errorf("%s: %s; %+v", test.name, got, recording.Search)
		}
	}
}

func TestSearchCountsDifferentInputs(t *testing.T) {
	job := block(t, "def f(a): return sorted(a)[0]", "f(a)")
	job.Given, job.Against, job.N = "a = [random.randrange(2) for _ in range(n)]", "min(a)", 3
	recording, run := trace(t, job)
	if want := (Search{Tried: 2 + 4 + 8, Largest: 3}); *recording.Search != want || run.N != 3 || run.Result != run.Expected {
		t.Errorf("%+v, drawing %s", recording.Search, run.Written)
	}
}

func TestASearchThatShowsNothingIsAnError(t *testing.T) {
	for _, test := range []struct{ given, call, against, want string }{
		{anyList, "f(a)", "sortd(a)", "against:1: no input could be tried, as every draw failed: NameError"},
		{"a = []\n1 / 0", "f(a)", "a", "given:2: no input could be tried"},
		{anyList, "g(a)", "a", "call:1: NameError"},
		{anyList, "f(a, 1)", "a", "call:1: TypeError"},
		{anyList, "iter(a)", "a", "call:1: this gives an iterator"},
		{"import os\na = os.urandom(16)", "f(a)", "a", "given:1: the inputs differ"},
	} {
		job := block(t, "def f(a): return a", test.call)
		job.Given, job.Against, job.N = test.given, test.against, 2
		_, err := Trace(t.Context(), job)
		if failure, ok := errors.AsType[*Failure](err); !ok || !strings.HasPrefix(failure.Error(), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func BenchmarkTrace(b *testing.B) {
	job := fromFile(b, programs+"quicksort.py", "quicksort([2, 8, 7, 1, 3, 5, 6, 4], 0, 7)")
	for b.Loop() {
		trace(b, job)
	}
}

func BenchmarkSearchOf5000(b *testing.B) {
	job := fromFile(b, programs+"quicksort.py", "quicksort(a, 0, len(a) - 1)")
	job.Given, job.Against = anyList, "sorted(a)"
	for b.Loop() {
		if recording, _ := trace(b, job); recording.Search.Tried != 5000 {
			b.Fatal(recording.Search)
		}
	}
}
