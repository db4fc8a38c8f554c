package python

import (
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
	"github.com/cleave/cleave/render/internal/testenv"
)

const homework = `"""The answer is 9."""
import functools

LIMIT = 3
ANSWER = [
9]


# Halves.
@functools.cache
def half(n):
    """Gives 9,
for 18."""
    # On its own line.
    mark = "# not a comment ("  # Gives 9.
    return n // 2


def solve(n):
    return f"{half(n + LIMIT)}"


def reference(n):
    return 9


assert solve(15) == "9"
if __name__ == "__main__":
    print(reference(15))
else:
    pass
`

func TestAListingHasOnlyWhatTheCallNeeds(t *testing.T) {
	const start, end = "import functools\n\nLIMIT = 3\n\n", "\n    return n // 2\n\ndef solve(n):\n    return f\"{half(n + LIMIT)}\""
	recording := recorded(t, homework)
	for bare, middle := range map[bool]string{
		true: "@functools.cache\ndef half(n):\n    mark = \"# not a comment (\"",
		false: "# Halves.\n@functools.cache\ndef half(n):\n    \"\"\"Gives 9,\nfor 18.\"\"\"\n    # On its own line.\n" +
			"    mark = \"# not a comment (\"  # Gives 9.",
	} {
		listing := listingOf(recording, needed(recording.Statements, namesIn("solve(15)")), bare)
		instance := figure.Instance{Outcome: &figure.Outcome{Listing: listing}}
		code := instance.CodeIn(figure.Python, figure.English)
		if got := code.Text(); got != start+middle+end+"\n" {
			t.Errorf("bare %t:\n%s", bare, got)
		}
		if got := code.Lines[code.Line("16")-1]; got != "    return n // 2" {
			t.Errorf("line 16 is %q", got)
		}
	}
}

func recorded(t *testing.T, source string) *record.Recording {
	t.Helper()
	job := record.Job{Python: testenv.Program(t, "python3"), Source: []byte(source), Call: "0"}
	recording, err := record.Batch(t.Context(), job, nil, false)
	if err != nil {
		t.Fatal(err)
	}
	return recording
}

func TestASheetShowsHowDataIsSetUpAndNoTests(t *testing.T) {
	const shown = `from __future__ import annotations
from math import *
low, table = 0, []
memo = {}
memo[0], memo[1] = 0, 1
def start():
    global step
    step = 1
start()
def fill():
    table.append(1)
fill()
for k in range(3):
    table.append(k)
def grow(items):
    items.append(0)
grow(table)
def f(a):
    result = memo[a + 2] = table[low] + memo[a] * step
    return result
`
	const hidden = `import os
def model(a):
    return 9
def check():
    assert f(0) == model(0)
check()
result = model(0)
a = 9
for case, want in [(0, 9)]:
    assert f(case) == want
if model(0):
    print(table, model(0))
if f(0) != model(0):
    raise ValueError
model(os.sep)
def reference(a):
    return table[low] + a
os.write(1, bytes(reference(0) + f(0)))
def expect(function, want):
    if function(0) != want:
        raise ValueError
expect(f, 0)
`
	recording := recorded(t, shown+hidden)
	if lines, _ := excerpt(recording.Lines, needed(recording.Statements, namesIn("f(0)")), true); strings.Join(lines, "\n")+"\n" != shown {
		t.Error(strings.Join(lines, "\n"))
	}
}
