package maxsubarray

import (
	"cmp"
	"context"
	"errors"
	"math/big"

	"github.com/cleave/cleave/algos/maxsubarray"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
	"github.com/cleave/cleave/render/internal/story"
	view "github.com/cleave/cleave/render/internal/view/array"
)

const mostStepwise = 20 // items for which each call, and each item scanned, is a step

// The three candidates of a call.
const (
	left = iota
	right
	crossing
)

var names = [...]string{left: "left", right: "right", crossing: "crossing"}

// A contest is one call: its range, the best of each sort, and the winner. A single item has no candidates.
type contest struct {
	view.Span
	candidates []view.Span
	best       view.Span
}

func contestOf(call *story.Call) contest {
	c := contest{Span: spanOf(call.First), best: spanOf(call.Last)}
	for _, half := range call.Children {
		c.candidates = append(c.candidates, spanOf(half.Last))
	}
	if len(call.Children) > 0 {
		c.candidates = append(c.candidates, spanOf(call.Find("crossing")))
	}
	return c
}

func spanOf(m *story.Moment) view.Span { return view.From(m.Args[0], m.Args[1]) }

// middle returns the last place of the left half.
func (c contest) middle() int { return c.Halves()[0].Last }

// A solution is a checked run.
type solution struct {
	array.Input
	*story.Story
	top    contest
	sum    func(view.Span) array.Item
	height func(key int) float64
}

func solve(ctx context.Context, input array.Input) (*solution, error) {
	s := &solution{Input: input}
	if input.Generated() {
		a := figure.Map(input.Ranks, func(rank int) maxsubarray.Int { return maxsubarray.Int(rank + 1) })
		s.sum = func(span view.Span) array.Item { return array.Int(int(subarray(a, span).Sum)) }
		s.height = func(key int) float64 { return float64(a[key]) }
		return s, cmp.Or(find(s, a), ctx.Err())
	}
	whole, scale := array.Scaled(figure.Map(input.Keys(), input.Item))
	a := figure.Map(whole, func(n *big.Int) maxsubarray.Big { return maxsubarray.Big{Value: n} })
	s.sum = func(span view.Span) array.Item {
		return array.Exactly(new(big.Rat).SetFrac(subarray(a, span).Sum.Value, scale))
	}
	excess := 0 // the bits to drop, so that the tallest bar's height is finite
	for _, n := range whole {
		excess = max(excess, n.BitLen()-53)
	}
	s.height = func(key int) float64 { return float64(new(big.Int).Rsh(whole[key], uint(excess)).Int64()) }
	return s, cmp.Or(find(s, a), ctx.Err())
}

// find runs the algorithm, and checks its answer and the three candidates.
func find[T maxsubarray.Number[T]](s *solution, a []T) error {
	rec := new(trace.Recorder)
	if len(a) > mostStepwise {
		rec.MaxDepth, rec.Omit = 2, []string{"leftward", "rightward"}
	}
	best := maxsubarray.Find(a, rec)
	s.Story = story.Replay(rec)
	s.top = contestOf(s.Calls[0])
	if err := maxsubarray.Check(a, best); err != nil || len(a) == 1 {
		return err
	}
	m, spans := s.top.middle(), s.top.candidates
	return errors.Join(
		maxsubarray.Check(a[:m+1], subarray(a, spans[left])),
		maxsubarray.Check(a[m+1:], subarray(a[m+1:], view.From(spans[right].First-m-1, spans[right].Last-m-1))),
		maxsubarray.CheckCrossing(a, m, subarray(a, spans[crossing])),
	)
}

func subarray[T maxsubarray.Number[T]](a []T, span view.Span) maxsubarray.Subarray[T] {
	return maxsubarray.Between(a, span.First, span.Last)
}

// outward returns the span from the middle out to a place, within that place's half.
func (s *solution) outward(i int) view.Span {
	if m := s.top.middle(); i > m {
		return view.From(m+1, i)
	}
	return view.From(i, s.top.middle())
}
