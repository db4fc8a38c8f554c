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
	"github.com/cleave/cleave/render/internal/story"
	view "github.com/cleave/cleave/render/internal/view/array"
)

const (
	mostStepwise = 10 // items for which each comparison is a step
	mostCells    = 16 // items that are drawn as cells
	mostLevels   = 5  // of merges that are recorded
)

// A solution is a checked run.
type solution struct {
	array.Input
	mergesort.Result[int]
	*story.Story
	depth    int  // the number of levels of merges
	counting bool // whether the figure shows inversions
}

func solve(ctx context.Context, input array.Input, counting bool) (*solution, error) {
	rec := &trace.Recorder{MaxDepth: mostLevels}
	if input.Len() > mostStepwise {
		rec.Omit = []string{"left", "right", "rest-left", "rest-right"}
	}
	result := mergesort.Sort(input.Ranks, cmp.Compare, rec)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s := &solution{input, result, story.Replay(rec), bits.Len(uint(max(input.Len(), 1) - 1)), counting}
	return s, mergesort.Check(input.Ranks, cmp.Compare, result)
}

// A merge is a call of the sort, with the keys at each place before and after its halves are merged.
type merge struct {
	*story.Call
	all, left, right view.Span
	before, after    []int
}

func (s *solution) merge(call *story.Call) merge {
	all := view.From(call.Args[0], call.Args[1])
	return merge{call, all, all.Halves()[0], all.Halves()[1], s.sortedTo(call.Level + 1), s.sortedTo(call.Level)}
}

// origin returns the place that the item at k of the merged run came from.
func (m merge) origin(k int) int { return slices.Index(m.before, m.after[k]) }

// overtaken counts the inversions of the items merged into some places. Each is one move to the left.
func (m merge) overtaken(places view.Span) (inversions int) {
	for k := places.First; k <= places.Last; k++ {
		inversions += max(m.origin(k)-k, 0)
	}
	return inversions
}

func (s *solution) runs(level int) []view.Span { return s.All().Halved(level) }

// sortedTo returns the key at each place once the runs of a level are sorted. The sort is stable,
// so each run has its items in the order of the result.
func (s *solution) sortedTo(level int) []int {
	starts := figure.Map(s.runs(level), func(run view.Span) int { return run.First })
	next, keys := slices.Clone(starts), make([]int, s.Len())
	for _, key := range s.Order {
		after, _ := slices.BinarySearch(starts, key+1)
		keys[next[after-1]] = key
		next[after-1]++
	}
	return keys
}

// inversionsByLevel returns what the merges of each level count. The deepest that is recorded includes all beneath it.
func (s *solution) inversionsByLevel() (counts [mostLevels]int) {
	earlier := 0
	for _, merged := range s.Labelled("merged") {
		counts[merged.Call.Level] += merged.Args[3] - earlier
		earlier = merged.Args[3]
	}
	return counts
}

func (s *solution) part(keys []int, span view.Span) string {
	return s.Listed(keys[span.First : span.Last+1])
}
