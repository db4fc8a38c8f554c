package closestpair

import (
	"context"
	"math/big"

	"github.com/cleave/cleave/algos/closestpair"
	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/pointset"
	"github.com/cleave/cleave/render/internal/progress"
	"github.com/cleave/cleave/render/internal/story"
)

type pair = closestpair.Pair

// none stands in for the index of a point.
const none = -1

// A solution is a checked run. Points go by their input indices.
type solution struct {
	closestpair.Result
	input  *pointset.Input
	root   *story.Call // its one child is the scan, or the direct solution of up to three points
	visits []visit     // the outermost scan; only its start, if the strip is very long
}

// A visit is the scan from one point of the strip.
type visit struct {
	at         *story.Moment
	point      int
	candidates []int
	stop       int // the first point too high, or none
}

func solve(ctx context.Context, input *pointset.Input) (*solution, error) {
	rec := new(trace.Recorder)
	result, err := closestpair.FindLarge(ctx, input.Points, rec)
	if err != nil {
		return nil, err
	}
	s := &solution{Result: result, input: input, root: story.Replay(rec).Calls[0]}
	if s.Split != nil {
		s.visits = visitsOf(s.root.Children[0])
	}
	return progress.UnlessCancelled(ctx, func() (*solution, error) { return s, closestpair.Check(input.Points, result.Pair) })
}

func visitsOf(scan *story.Call) (visits []visit) {
	for _, m := range scan.Moments {
		switch last := len(visits) - 1; m.Label {
		case "scan":
			visits = append(visits, visit{at: m, point: m.Args[0], stop: none})
		case "compare":
			visits[last].candidates = append(visits[last].candidates, m.Args[1])
		case "stop":
			visits[last].stop = m.Args[0]
		}
	}
	return visits
}

func (s *solution) n() int { return len(s.input.Points) }

func (s *solution) point(i int) geom.Point { return s.input.Points[i] }

func (s *solution) value(i int) figure.Value { return s.input.Value(s.point(i)) }

func (s *solution) length(p pair) figure.Value { return figure.Sqrt(s.square(p)) }

func (s *solution) square(p pair) *big.Rat {
	return s.input.Squared(geom.Distance2(s.point(p[0]), s.point(p[1])))
}

func (s *solution) shorter(p, q pair) bool {
	return geom.CompareDistance(s.point(p[0]), s.point(p[1]), s.point(q[0]), s.point(q[1])) < 0
}

func (s *solution) coincide(p pair) bool { return s.input.Coincide(p[0], p[1]) }

// d returns the shorter of the halves' pairs.
func (s *solution) d() pair {
	if s.shorter(s.Split.Right, s.Split.Left) {
		return s.Split.Right
	}
	return s.Split.Left
}

// ends returns a pair in x order, as it is named.
func (s *solution) ends(q pair) (a, b int) {
	if s.input.Compare(q[0], q[1]) > 0 {
		return q[1], q[0]
	}
	return q[0], q[1]
}

func (s *solution) onLeft(i int) bool { return s.input.Compare(i, s.Split.Median) <= 0 }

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

// tied reports whether the steps show another pair as close as the answer.
func (s *solution) tied() bool {
	shown := []pair{s.Split.Left, s.Split.Right}
	for _, v := range s.visits {
		for _, q := range v.candidates {
			shown = append(shown, ascending(pair{v.point, q}))
		}
	}
	for _, q := range shown {
		if q != s.Pair && !s.shorter(s.Pair, q) {
			return true
		}
	}
	return false
}

func (s *solution) allPairs() figure.Maths { return figure.Grouped(int64(s.n()) * int64(s.n()-1) / 2) }

func ascending(p pair) pair { return pair{min(p[0], p[1]), max(p[0], p[1])} }
