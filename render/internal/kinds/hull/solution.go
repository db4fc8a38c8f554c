package hull

import (
	"context"
	"slices"
	"sync"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/hull"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/pointset"
	"github.com/cleave/cleave/render/internal/progress"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/plane"
)

// mostLevels is how many levels of the recursion get a step, where pivots do not.
const mostLevels = 8

// A solution is a checked run.
type solution struct {
	hull.Result
	input     *pointset.Input
	points    []geom.Point
	collinear string
	area      figure.Value

	search       func() // sets Tests and what follows, which values do not need
	root         *story.Call
	upper, lower *chord // nil if all the points are one
}

// A chord is a call of the recursion. Points are named by their indices.
type chord struct {
	call     *story.Call
	from, to int
	outside  int // how many points lie to its left, repeats included
	pivot    int
	halves   []*chord // the two calls that it makes; none for an edge, or below the levels traced
}

func (c *chord) reverses(other *chord) bool { return c.from == other.to && c.to == other.from }

func solve(ctx context.Context, input *pointset.Input, choice string) (*solution, error) {
	collinear := hull.Drop
	if choice == "keep" {
		collinear = hull.Keep
	}
	vertices, err := hull.Vertices(ctx, input.Points, collinear)
	if err != nil {
		return nil, err
	}
	return progress.UnlessCancelled(ctx, func() (*solution, error) {
		if err := hull.Check(input.Points, collinear, vertices); err != nil {
			return nil, err
		}
		s := &solution{input: input, points: input.Points, collinear: choice}
		s.area = figure.Exact(input.Squared(hull.Area(input.Points, vertices)))
		s.Vertices, s.Pivots = vertices, hull.Pivots(s.points, vertices)
		s.search = sync.OnceFunc(s.runQuickhull)
		return s, nil
	})
}

// runQuickhull fills in the chords and the count of tests, which only the plain algorithm can give.
func (s *solution) runQuickhull() {
	rec := new(trace.Recorder)
	if !s.stepwise() {
		rec.MaxDepth = mostLevels + 2 // with the outermost call, and the chords that the last level makes
	}
	result, err := hull.Quickhull(s.points, hull.Drop, rec)
	if err != nil || !slices.Equal(result.Pivots, s.Pivots) {
		panic("quickhull's pivots are not those of the checked hull")
	}
	s.Tests, s.root = result.Tests, story.Replay(rec).Calls[0]
	if sides := chordsOf(s.root); len(sides) > 0 {
		s.upper, s.lower = sides[0], sides[1]
	}
}

// chordsOf returns the calls that a call makes.
func chordsOf(caller *story.Call) (chords []*chord) {
	for _, call := range caller.Children {
		c := &chord{call: call, from: call.Args[0], to: call.Args[1], outside: call.Args[2], halves: chordsOf(call)}
		if c.outside > 0 {
			c.pivot = call.Find("pivot").Args[0]
		}
		chords = append(chords, c)
	}
	return chords
}

// stepwise reports whether each point has a name and each pivot its own steps.
func (s *solution) stepwise() bool { return len(s.points) <= plane.MostNamed }

// flat reports whether the hull has no inside.
func (s *solution) flat() bool { return len(s.Pivots) == 0 }

// onEdges counts the vertices that are not corners.
func (s *solution) onEdges() int { return max(len(s.Vertices)-len(s.Pivots)-2, 0) }

func (s *solution) side(c *chord, index int) int {
	return geom.Orient(s.points[c.from], s.points[c.to], s.points[index])
}

// outside returns those of some points that lie to the left of a chord.
func (s *solution) outside(c *chord, among []int) []int {
	return slices.DeleteFunc(slices.Clone(among), func(index int) bool { return s.side(c, index) <= 0 })
}

// inTriangle returns those of some points that a chord's pivot makes drop out.
func (s *solution) inTriangle(c *chord, among []int) []int {
	return slices.DeleteFunc(s.outside(c, among), func(index int) bool {
		return index == c.pivot || s.side(c.halves[0], index) > 0 || s.side(c.halves[1], index) > 0
	})
}

// splits returns the chords that have a pivot, in the order found.
func splits(chords ...*chord) (found []*chord) {
	for _, c := range chords {
		if c != nil && c.outside > 0 {
			found = append(append(found, c), splits(c.halves...)...)
		}
	}
	return found
}

// determinant returns twice the signed area of the triangle that a point makes with a chord.
func (s *solution) determinant(c *chord, index int) figure.Value {
	return figure.Exact(s.input.Squared(geom.Determinant(s.points[c.from], s.points[c.to], s.points[index])))
}
