package picture

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/kinds/python/record"
	"github.com/cleave/cleave/render/internal/testenv"
)

// Each function's name says whether its range includes hi.
const rangePrograms = `
def open_sum(a, lo, hi):
    if hi - lo < 2:
        return a[lo] if lo < hi else 0
    mid = (lo + hi) // 2
    return open_sum(a, lo, mid) + open_sum(a, mid, hi)

def closed_sum(a, lo, hi):
    if lo >= hi:
        return a[lo] if lo == hi else 0
    mid = (hi + lo) // 2
    return closed_sum(a, lo, mid) + closed_sum(a, mid + 1, hi)

def open_search(a, lo, hi):
    while lo < hi:
        mid = (hi + lo) // 2
        if a[mid] < key:
            lo = mid + 1
        else:
            hi = mid
        print(a[mid])
    return lo < len(a) and a[lo] == key

def closed_search(a, lo, hi):
    if lo > hi:
        return -1
    mid = lo + (hi - lo) // 2
    if a[mid] == key:
        return mid
    return closed_search(a, mid + 1, hi) if a[mid] < key else closed_search(a, lo, mid - 1)

def open_tree(a, lo, hi):
    if lo < hi:
        mid = (lo + hi) // 2
        return open_tree(a, lo, mid), a[mid], open_tree(a, mid + 1, hi)

def open_quicksort(a, lo, hi):
    if hi - lo > 1:
        i = lo
        for j in range(lo + 1, hi):
            if a[j] < a[lo]:
                i += 1
                a[i], a[j] = a[j], a[i]
        a[lo], a[i] = a[i], a[lo]
        open_quicksort(a, lo, i)
        open_quicksort(a, i + 1, hi)

def closed_partition(a, lo, hi):
    i = lo
    for j in range(lo, hi):
        if a[j] < a[hi]:
            a[i], a[j] = a[j], a[i]
            i += 1

def closed_stooge(a, lo, hi):
    if lo < hi:
        a[lo], a[hi] = sorted([a[lo], a[hi]])
    if 1 < hi - lo < 4:
        mid = (lo + hi) // 2
        print(a[mid])
        closed_stooge(a, lo, mid)
        closed_stooge(a, mid, hi)

def open_palindrome(a, lo, hi):
    mid = (lo + hi) // 2
    return lo >= hi or a[lo] + a[hi - 1] > a[mid] - 99 and open_palindrome(a, lo + 1, hi - 1)

def closed_peak(a, lo, hi):
    while lo < hi:
        mid = (lo + hi) // 2
        lo, hi = (mid + 1, hi) if a[mid] < a[mid + 1] else (lo, mid)
`

// bracketed returns how many moments have a range, and fails if one is not from lo to hi plus an offset.
func bracketed(t *testing.T, recording *record.Recording, run record.Run, offset int) (count int) {
	t.Helper()
	one := *recording
	one.Runs = []record.Run{run}
	p, err := New(&one, Options{})
	if err != nil || run.Failure != nil {
		t.Fatal(run.Written, err, run.Failure)
	}
	for _, m := range p.moments {
		low, _ := integer(m.value("lo"))
		high, _ := integer(m.value("hi"))
		if first, last, known := p.axes[axis{m.call.Function, "a", 0}].live(m); known {
			if count++; first != low || last != high+offset {
				t.Fatalf("%s: with lo = %d and hi = %d, the range is %d to %d", run.Written, low, high, first, last)
			}
		}
	}
	return count
}

func batch(t *testing.T, source, given, call string, runs int) *record.Recording {
	t.Helper()
	draws := make([]record.Draw, runs)
	for i := range draws {
		draws[i] = record.Draw{N: 2 + i%7, Seed: uint64(i)}
	}
	job := record.Job{Python: testenv.Program(t, "python3"), Source: []byte(source), Given: given, Call: call}
	recording, err := record.Batch(t.Context(), job, draws, true)
	if err != nil {
		t.Fatal(err)
	}
	return recording
}

func TestARangeIsRightOrIsNotDrawn(t *testing.T) {
	const given = "a = random.sample(range(20), n)\nkey = random.randrange(20)\nlo, end = sorted(random.sample(range(n + 1), 2))\n" +
		"if random.random() < 0.3: lo, end = 0, n"
	for _, source := range strings.Split(rangePrograms, "\n\n") {
		name, _, _ := strings.Cut(strings.Fields(source)[1], "(")
		offset := 0
		if strings.HasPrefix(name, "open") {
			offset = -1
		}
		recording := batch(t, source, given, fmt.Sprintf("%s(a, lo, end - %d)", name, offset+1), 40)
		for _, run := range recording.Runs {
			isWhole := strings.HasSuffix(run.Written, fmt.Sprintf(", 0, %d)", run.N-offset-1))
			if bracketed(t, recording, run, offset) == 0 && isWhole && name != "closed_peak" { // a peak may be found far from hi
				t.Errorf("%s has no range", run.Written)
			}
		}
	}
}

func TestBoundsThatFitNeitherConventionHaveNoRange(t *testing.T) {
	const search = "def f(a, key):\n    lo, hi = %s\n    while %s:\n        mid = (lo + hi) // 2\n" +
		"        if a[%s] < key:\n            lo = %s\n        else:\n            hi = %s\n"
	for _, parts := range [][]any{
		{"-1, len(a)", "hi - lo > 1", "mid", "mid", "mid"},
		{"0, len(a)", "lo < hi", "mid", "mid + 1", "mid - 1"},
		{"1, len(a)", "lo <= hi", "mid - 1", "mid + 1", "mid - 1"},
	} {
		recording := batch(t, fmt.Sprintf(search, parts...), "a = list(range(n))", "f(a, 1)", 7)
		for _, run := range recording.Runs {
			if bracketed(t, recording, run, -1) > 0 {
				t.Errorf("from %s, %s has a range", parts[0], run.Written)
			}
		}
	}
}
