package closestpair

import (
	"cmp"
	"context"
	"math/big"

	"github.com/cleave/cleave/algos/closestpair"
	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/plane"
	"github.com/cleave/cleave/render/internal/progress"
)

type pair = closestpair.Pair

// none stands in for the index of a point.
const none = -1

// A solution is a checked run. Points go by their input indices.
type solution struct {
	closestpair.Result
	input  *plane.Points
	direct []pair  // the pairs tried, if nothing is split
	visits []visit // the outermost scan; only its start, if the strip is very long
}

// A visit is the scan from one point of the strip.
type visit struct {
	point      int
	candidates []int
	stop       int // the first point too high, or none
}

func solve(ctx context.Context, input *plane.Points) (*solution, error) {
	rec := &trace.Recorder{MaxDepth: 1}
	result, err := closestpair.FindLarge(ctx, input.Points, rec)
	if err != nil {
		return nil, err
	}
	s := &solution{Result: result, input: input}
	for _, event := range rec.Events {
		s.replay(event)
	}
	return progress.UnlessCancelled(ctx, func() (*solution, error) { return s, closestpair.Check(input.Points, result.Pair) })
}

func (s *solution) replay(event trace.Event) {
	switch args := event.Args; {
	case event.Label == "scan":
		s.visits = append(s.visits, visit{point: args[0], stop: none})
	case event.Label == "compare" && s.Split == nil:
		s.direct = append(s.direct, pair(args))
	case len(s.visits) > 0:
		switch v := &s.visits[len(s.visits)-1]; event.Label {
		case "compare":
			v.candidates = append(v.candidates, args[1])
		case "stop":
			v.stop = args[0]
		}
	}
}

func (s *solution) n() int { return len(s.input.Points) }

func (s *solution) point(i int) geom.Point { return s.input.Points[i] }

func (s *solution) value(i int) figure.Value { return s.input.Value(s.point(i)) }

func (s *solution) length(p pair) figure.Value { return s.input.Distance(s.point(p[0]), s.point(p[1])) }

func (s *solution) square(p pair) *big.Rat {
	return s.input.Squared(geom.Distance2(s.point(p[0]), s.point(p[1])))
}

func (s *solution) shorter(p, q pair) bool {
	return geom.CompareDistance(s.point(p[0]), s.point(p[1]), s.point(q[0]), s.point(q[1])) < 0
}

func (s *solution) coincide(p pair) bool { return s.point(p[0]) == s.point(p[1]) }

// d returns the shorter of the halves' pairs.
func (s *solution) d() pair {
	if s.shorter(s.Split.Right, s.Split.Left) {
		return s.Split.Right
	}
	return s.Split.Left
}

// order compares two points as the algorithm sorts them.
func (s *solution) order(i, j int) int { return cmp.Or(geom.Compare(s.point(i), s.point(j)), i-j) }

// ends returns a pair in x order, as it is named.
func (s *solution) ends(q pair) (a, b int) {
	if s.order(q[0], q[1]) > 0 {
		return q[1], q[0]
	}
	return q[0], q[1]
}

func (s *solution) onLeft(i int) bool { return s.order(i, s.Split.Median) <= 0 }

// nearest returns the shortest of the pairs that a visit tried. It must have tried one.
func (s *solution) nearest(v visit) pair {
	best := pair{v.point, v.candidates[0]}
	for _, q := range v.candidates {
		if p := (pair{v.point, q}); s.shorter(p, best) {
			best = p
		}
	}
	return best
}

func (s *solution) allPairs() figure.Maths { return figure.Grouped(int64(s.n()) * int64(s.n()-1) / 2) }

func ascending(p pair) pair { return pair{min(p[0], p[1]), max(p[0], p[1])} }
