package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// scripted is a trial that gives one answer and takes these milliseconds in turn.
func scripted(answer string, times ...time.Duration) trial {
	return func() (sample, error) {
		next := times[0]
		times = times[1:]
		return sample{time: next * time.Millisecond, output: []byte(answer)}, nil
	}
}

func TestRowsHoldMediansAndVerdicts(t *testing.T) {
	b := &bench{ctx: t.Context(), runs: 3, only: regexp.MustCompile("^[a-d]")}
	rival := peer{"rival", "1.2", "/rival"}
	err := b.measure(
		race{work: "a", ours: scripted("7", 900, 10, 20), peer: rival, theirs: scripted(" 7\n", 100, 200, 1), target: 0.2, agree: sameOutput},
		race{work: "b", ours: scripted("", 1500, 1500, 1500), peer: rival, theirs: scripted("", 1000, 1000, 1000), target: 1},
		race{work: "c", ours: scripted("", 1, 2, 3), peer: b.findPeer("absent", filepath.Join(t.TempDir(), "absent")), target: 1},
		race{work: "d", ours: scripted("", 1, 2, 3)},
		race{work: "left out"},
	)
	want := `| a | 20 ms | rival 1.2 | 100 ms | 0.20 | 0.2, met |
| b | 1.5 s | rival 1.2 | 1.0 s | 1.5 | 1, **missed** |
| c | 2.0 ms | absent | not installed |  | 1 |
| d | 2.0 ms |  |  |  |  |

Note.
`
	if got := table(b.rows, []string{"Note."}); err != nil || !strings.HasSuffix(got, want) {
		t.Errorf("%v\n%s", err, got)
	}
	if got := table(b.rows[3:], nil); !strings.HasPrefix(got, "| Work | cleave |\n|---|--:|\n| d | 2.0 ms |\n") {
		t.Errorf("without peers:\n%s", got)
	}
	err = b.measure(race{work: "a", ours: scripted("7", 1), peer: rival, theirs: scripted("8", 1), agree: sameOutput})
	if err == nil || !strings.Contains(err.Error(), "disagree") {
		t.Errorf("different answers gave %v", err)
	}
}

func TestRewriteTouchesOneTable(t *testing.T) {
	path := filepath.Join(t.TempDir(), "performance.md")
	const rest = "<!-- end -->\nProse.\n<!-- bench open -->\n<!-- bench b -->\nkept\n<!-- end -->\n"
	if err := os.WriteFile(path, []byte("Top.\n<!-- bench a -->\nold\n"+rest), 0o666); err != nil {
		t.Fatal(err)
	}
	if rewrite(path, "a", "new\n") != nil || rewrite(path, "open", "new\n") == nil || rewrite(path, "absent", "new\n") == nil {
		t.Error("only a pair of markers takes a table")
	}
	if got, _ := os.ReadFile(path); string(got) != "Top.\n<!-- bench a -->\n\nnew\n\n"+rest {
		t.Errorf("got %q", got)
	}
}
