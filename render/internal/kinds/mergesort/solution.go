package mergesort

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/cleave/cleave/algos/mergesort"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
)

const (
	mostStepwise = 10 // items for which each comparison is a step
	mostCells    = 16 // items that are drawn as cells
	barLevels    = 4  // levels of merges that are drawn for more
)

// A span is an inclusive range of indices.
type span struct{ l, r int }

func (s span) length() int { return s.r - s.l + 1 }

// halves splits a span as the sort does, and leaves a single item whole.
func (s span) halves() []span {
	if s.length() == 1 {
		return []span{s}
	}
	m := (s.l + s.r) / 2
	return []span{{s.l, m}, {m + 1, s.r}}
}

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

// depthOf returns the number of levels of merges for n items.
func depthOf(n int) int { return bits.Len(uint(max(n, 1) - 1)) }

// runsOf returns the parts of an array of n items after so many levels of splits.
func runsOf(n, level int) []span {
	if level == 0 {
		return []span{{0, n - 1}}
	}
	return slices.Concat(array.Map(runsOf(n, level-1), span.halves)...)
}

func (s *solution) depth() int            { return depthOf(len(s.ranks)) }
func (s *solution) runs(level int) []span { return runsOf(len(s.ranks), level) }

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
	return array.Listed(array.Map(origins, s.item))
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
		return words.Say("alt-bars", "n", figure.Grouped(n), "totals", s.totals())
	}
}
