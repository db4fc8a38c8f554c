package record

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// outline writes each event on a line.
func outline(events []Event) string {
	var text strings.Builder
	show := func(value Value) string {
		if value.Ref != 0 {
			return fmt.Sprint("#", value.Ref)
		}
		return value.Repr
	}
	for _, event := range events {
		fmt.Fprintf(&text, "%s %d:%d", event.Kind, event.Frame, event.Line)
		if event.Kind == Call {
			fmt.Fprintf(&text, " from %d cached=%v", event.Parent, event.Cached)
		}
		if event.Kind == Test {
			fmt.Fprintf(&text, " %s is %v", event.Text, event.Outcome)
		}
		if event.Value != (Value{}) {
			fmt.Fprintf(&text, " -> %s", show(event.Value))
		}
		for _, variable := range event.Variables {
			fmt.Fprintf(&text, " %s=%s", variable.Name, show(variable.Value))
		}
		for _, read := range event.Reads {
			fmt.Fprintf(&text, " read(%s@%d)", show(read.Of), read.Index)
		}
		for _, write := range event.Writes {
			fmt.Fprintf(&text, " write(%s@%d=%s from %v)", show(write.Of), write.Index, show(write.Value), write.From)
		}
		for _, object := range event.Objects {
			fmt.Fprintf(&text, " #%d:", object.Ref)
			for _, item := range object.Items {
				text.WriteString(show(item) + ",")
			}
			if object.SliceOf != 0 {
				fmt.Fprintf(&text, "of#%d+%d", object.SliceOf, object.Offset)
			}
		}
		text.WriteString(strings.TrimSuffix(" "+event.Printed, " ") + "\n")
	}
	return text.String()
}

func TestEvents(t *testing.T) {
	const source = `import functools
@functools.cache
def one(k):
    return k
def each(a):
    yield a[0]
def f(a, i):
    if a[i] > a[-1]:  # Out of order.
        a[i], a[-1] = a[-1], a[i]
    b = a[1:]
    b.append(a[i])
    print(one(1) + one(1), *each(b), end="")
`
	const want = `begin 0:0 a=#1 #1:9,5,4,
call 1:7 from 0 cached=false a=#1 i=0
test 1:8 a[i] > a[-1] is true read(#1@0) read(#1@2)
line 1:9 read(#1@2) read(#1@0) write(#1@0=4 from {1 2}) write(#1@2=9 from {1 0}) #1:4,5,9,
line 1:10 b=#2 read(#1@1) #2:5,9,of#1+1
line 1:11 read(#1@0) write(#2@2=4 from {1 0}) #2:5,9,4,of#1+1
call 2:3 from 1 cached=false k=1
return 2:4 -> 1
call 3:3 from 1 cached=true k=1
return 3:3 -> 1
call 4:5 from 1 cached=false a=#2
yield 4:6 -> 5 read(#2@0)
line 4:6
return 4:6 -> None
line 1:12 2 5
return 1:12 -> None
end 0:0 -> #1
`
	onEach(t, func(t *testing.T, python string) {
		job := block(t, source, "f(a, 0)")
		job.Python, job.Given = python, "a = [9, 5, 4]"
		recording, run := trace(t, job)
		if got := outline(run.Events); got != want {
			t.Errorf("got\n%s", got)
		}
		if run.Written != "f([9, 5, 4], 0)" || !run.InPlace || run.Depth != 2 || recording.Comments[8] != "Out of order." {
			t.Errorf("%s at depth %d, with comments %v", run.Written, run.Depth, recording.Comments)
		}
	})
}

func TestMatchStatements(t *testing.T) {
	job := block(t, `def f(a):
    match a:
        case [first, *rest] if first > a[-1]:
            return [first] + f(rest)
        case [-1 | 0, *_] | {"key": _}:
            return ["low"]
    return []`, "f([3, 2, 0, 1])")
	all := pythons(t)
	job.Python = all[len(all)-1]
	if strings.Contains(must(Identify(t.Context(), job.Python)), " 3.9.") {
		t.Skip("Python 3.9 has no match statement")
	}
	if _, run := trace(t, job); run.Result != "[3, 2, 'low']" || !strings.Contains(outline(run.Events), "first=3 rest=#2") {
		t.Errorf("%s\n%s", run.Result, outline(run.Events))
	}
}

func TestCounts(t *testing.T) {
	for _, test := range []struct {
		file, call         string
		calls, comparisons int
	}{
		{"quicksort.py", "quicksort([2, 8, 7, 1, 3, 5, 6, 4], 0, 7)", 16, 7 + 2 + 1 + 3 + 2},
		{"quicksort.py", "quicksort(list(range(100)), 0, 99)", 199 + 99, 100 * 99 / 2},
		{"slips.py", "sort_drops_ties([2, 1, 3])", 3, 6},
		{"fib.py", "fib(20)", 21891, 0},
	} {
		job := fromFile(t, programs+test.file, test.call)
		_, run := trace(t, job)
		if run.Calls != test.calls || run.Comparisons != test.comparisons {
			t.Errorf("%s: %d calls and %d comparisons", test.call, run.Calls, run.Comparisons)
		}
		if long := run.Calls > 100; run.Coarse != long || long && run.ShownDepth < 4 || run.Events[len(run.Events)-1].Kind != End {
			t.Errorf("%s: coarse is %v, to depth %d", test.call, run.Coarse, run.ShownDepth)
		}
		checkEvents(t, job, run)
	}
}

func TestResults(t *testing.T) {
	const source = `class Node:
    def __init__(self, key, next=None): self.key, self.next = key, next
class Broken(Node):
    def __repr__(self): return self.missing
def ring():
    node = Node(1)
    node.next = node
    return node
def flip(a): a.reverse()
def spaced(a): a.append(f"{'` + "\u3000" + `'.join(a)}")
def chain(n):
    node = None
    for k in range(n): node = Node(k, node)
    return node.key
`
	for call, want := range map[string]string{
		"[Node(1, Node(2)), Broken(3)]": "[Node(key=1, next=Node(key=2, next=None)), Broken(key=3, next=None)]",
		"ring()":                        "Node(key=1, next=Node(...))",
		"{Node(2), Node(1)}":            "{Node(key=1, next=None), Node(key=2, next=None)}",
		"flip([1, 2])":                  "[2, 1]",
		"spaced(['a'])":                 "['a', 'a']",
		"flip([1])":                     "None",
		"chain(30000)":                  "29999",
		"10 ** 5000":                    "1" + strings.Repeat("0", 5000),
	} {
		if _, run := trace(t, block(t, source, call)); run.Result != want {
			t.Errorf("%s gave %s", call, run.Result)
		}
	}
}

func TestTheCallIsWrittenOut(t *testing.T) {
	for call, want := range map[string]string{
		"f(a, 0, len(a) - 1, hi=n // 2)":  "f([5, 6], 0, 1, hi=4)",
		"f(a + a, 'é', k ** 0.5, 2 ** 3)": "f([5, 6] + [5, 6], 'é', (-4) ** 0.5, 2 ** 3)",
		"[f(a, k + 1) for k in range(1)]": "[f([5, 6], k + 1) for k in range(1)]",
	} {
		job := block(t, "def f(a, *rest, hi=0): a.pop()", call)
		job.Given = "a, k = [5, 6], -4"
		if _, run := trace(t, job); run.Written != want {
			t.Errorf("%s is written %s", call, run.Written)
		}
	}
}

func TestAHugeInputIsDescribedInPart(t *testing.T) {
	job := block(t, "def f(a): return len(a)", "f(a)")
	job.Given = "a = [[k] * 300 for k in range(1000)]"
	_, run := trace(t, job)
	if first := run.Events[0].Objects; run.Result != "1000" || len(first) > 100 || len(first[0].Items)+first[0].More != 1000 {
		t.Errorf("%s, with %d objects", run.Result, len(first))
	}
}

func TestTheSameJobGivesTheSameRecording(t *testing.T) {
	job := block(t, `import random
def f(s):
    random.seed()
    return list(s), random.Random().random(), object(), f`, "f(set('abcdef'))")
	first, _ := trace(t, job)
	if second, _ := trace(t, job); !reflect.DeepEqual(first, second) {
		t.Errorf("%s\n%s", first.Runs[0].Result, second.Runs[0].Result)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "# A comment.\ndef f():\n    return 'é'  # Café.\n"
	t.Setenv("LC_ALL", "C")
	for _, source := range []string{
		"\uFEFF" + clean,
		strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
		strings.ReplaceAll(clean, "    ", "\t"),
		strings.NewReplacer("A comment.", "coding: latin-1", "é", "\xe9").Replace(clean), strings.TrimSpace(clean),
	} {
		recording, run := trace(t, block(t, source, "f()"))
		if run.Result != "'é'" || recording.Comments[3] != "Café." || len(recording.Lines) != 3 {
			t.Errorf("%q gave %s, with lines %q", source, run.Result, recording.Lines)
		}
	}
}

func TestNeighboursAreFollowedAndLoadedAfresh(t *testing.T) {
	job := block(t, `import json, pathlib
def f(): return json.count(), pathlib.Path(__file__).with_name('data.txt').read_text()`, "f()")
	job.Folder = t.TempDir()
	files := []string{filepath.Join(job.Folder, "data.txt"), filepath.Join(job.Folder, "json.py")}
	for i, text := range []string{"data", "seen = []\ndef count():\n  seen.append(1)\n  return len(seen)"} {
		must(0, os.WriteFile(files[i], []byte(text), 0o600))
	}
	recording := must(Batch(t.Context(), job, []Draw{{}, {}}, false))
	if got := recording.Runs[1].Result; got != "(1, 'data')" || !slices.Equal(recording.Files, files) {
		t.Errorf("%s, from %v", got, recording.Files)
	}
	if left := must(os.ReadDir(job.Folder)); len(left) != 2 {
		t.Errorf("the folder holds %v", left)
	}
}

// The items count their own comparisons, and the call returns that count.
func TestComparisonsAreAllCountedOrSaidNotToBe(t *testing.T) {
	const source = `import bisect, functools, operator
from heapq import heapify as arrange
made = 0
class Item:
    def __init__(self, key): self.key = key
    def __lt__(self, other):
        global made
        made += 1
        return self.key < other.key
def before(x, y):
    return x < y
def f(a):
    %s
    return made
`
	onEach(t, func(t *testing.T, python string) {
		for statement, uncounted := range map[string]string{
			"sorted(a, reverse=True), a.sort(key=lambda x: x), list.sort(a), min(a), max(x for x in a), min([], default=0)": "",
			"a[0] < a[1], max(a[0], a[1], a[2]), a[min(2, len(a))], 'aba'.count('a'), 1 in {1: 2}, len(a) in (0, 1)":        "",
			"sorted(a, key=functools.cmp_to_key(lambda x, y: -1 if [x][0] < y else 1))":                                     "",
			"[less(a[0], a[1]) for less in (lambda x, y: x < y, before, operator.lt, operator.is_)], operator.lt(n, 1)":     "",
			"arrange(a)": "heapify", "bisect.bisect_left(a, a[0])": "bisect_left", "functools.reduce(max, a)": "max",
			"a[3] in a": "in", "a.remove(a[3])": "remove", "sorted(range(500_000))": "sorted",
		} {
			job := block(t, fmt.Sprintf(source, statement), "f(a)")
			job.Python, job.Given = python, "a = [Item(random.random()) for _ in range(n)]"
			run := must(Batch(t.Context(), job, []Draw{job.Draw}, uncounted == "")).Runs[0]
			if run.Failure != nil || run.Uncounted != uncounted || uncounted == "" && run.Result != fmt.Sprint(run.Comparisons) {
				t.Errorf("%s: counted %d of %s, without %q: %v", statement, run.Comparisons, run.Result, run.Uncounted, run.Failure)
			}
		}
	})
}
