package mergesort

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
	"strings"

	"github.com/cleave/cleave/algos/mergesort"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	mostStepwise = 10 // items for which each comparison is a step
	mostCells    = 16 // items that are drawn as cells
	barLevels    = 4  // levels of merges that are drawn for more
)

// A span is an inclusive range of indices.
type span struct{ l, r int }

func (s span) length() int { return s.r - s.l + 1 }

// A merge joins the sorted runs l..m and m+1..r.
type merge struct {
	span
	m          int
	inversions int64 // between the two runs, and within them too at the deepest level traced
}

// A solution is a checked run.
type solution struct {
	problem
	mergesort.Result[int]
	events []trace.Event
	// merges holds the traced merges by level, from the outermost at 0, and left to right.
	merges [][]merge
}

func solve(ctx context.Context, p problem) (*solution, error) {
	rec := new(trace.Recorder)
	if len(p.ranks) > mostStepwise {
		rec.MaxDepth, rec.Omit = barLevels+1, []string{"left", "right", "rest-left", "rest-right"}
	}
	s := &solution{problem: p, Result: mergesort.Sort(p.ranks, cmp.Compare, rec)}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s.events, s.merges = rec.Events, make([][]merge, min(s.depth(), barLevels+1))
	var counted int64
	for _, event := range s.events {
		if a, level := event.Args, event.Depth-1; event.Label == "merged" {
			s.merges[level] = append(s.merges[level], merge{span{a[0], a[2]}, a[1], int64(a[3]) - counted})
			counted = int64(a[3])
		}
	}
	return s, mergesort.Check(p.ranks, cmp.Compare, s.Result)
}

// depth is the number of levels of merges.
func (s *solution) depth() int { return bits.Len(uint(max(len(s.ranks), 1) - 1)) }

// runs returns the parts of the array after so many levels of splits.
func (s *solution) runs(level int) []span {
	if level == 0 {
		return []span{{0, len(s.ranks) - 1}}
	}
	var runs []span
	merges := s.merges[level-1]
	for _, run := range s.runs(level - 1) {
		if run.length() == 1 {
			runs = append(runs, run)
			continue
		}
		runs, merges = append(runs, span{run.l, merges[0].m}, span{merges[0].m + 1, run.r}), merges[1:]
	}
	return runs
}

// arrangement returns the input index of the item at each place once the runs of a level are
// sorted. The sort is stable, so each run has its items in the order of the result.
func (s *solution) arrangement(level int) []int {
	runs := s.runs(level)
	starts := make([]int, len(runs))
	for i, run := range runs {
		starts[i] = run.l
	}
	next, places := slices.Clone(starts), make([]int, len(s.Order))
	for _, origin := range s.Order {
		after, _ := slices.BinarySearch(starts, origin+1)
		places[next[after-1]] = origin
		next[after-1]++
	}
	return places
}

func (s *solution) inversionsAt(level int) (sum int64) {
	for _, m := range s.merges[level] {
		sum += m.inversions
	}
	return sum
}

// listed returns the items with the given input indices, for a sentence.
func (s *solution) listed(origins []int) string {
	labels := make([]string, len(origins))
	for i, origin := range origins {
		labels[i] = s.item(origin).Label()
	}
	return "[" + strings.Join(labels, ", ") + "]"
}

func (s *solution) totals() figure.Message {
	return words.Say("totals", "comparisons", figure.Grouped(s.Comparisons), "inversions", figure.Grouped(s.Inversions))
}

func (s *solution) alt() figure.Message {
	switch n := len(s.ranks); {
	case n < 2:
		return words.Say("trivial", "n", n)
	case n <= mostCells:
		return words.Say("alt", "items", s.listed(s.arrangement(s.depth())), "sorted", s.listed(s.Order), "totals", s.totals())
	default:
		return words.Say("alt-bars", "n", figure.Grouped(int64(n)), "totals", s.totals())
	}
}
