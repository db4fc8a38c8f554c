package hull

import (
	"context"
	"slices"
	"sync"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/hull"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/plane"
	"github.com/cleave/cleave/render/internal/progress"
)

// mostLevels is how many levels of the recursion get a step, where pivots do not.
const mostLevels = 8

// A solution is a checked run.
type solution struct {
	hull.Result
	input  *plane.Points
	points []geom.Point
	area   figure.Value

	search       func() // sets Tests, upper and lower, which values do not need
	upper, lower *chord // nil if all the points are one
}

// A chord is a call of the recursion. Points are named by their indices.
type chord struct {
	from, to int
	outside  int // how many points lie to its left, repeats included
	pivot    int
	halves   []*chord // the two calls that it makes; none for an edge, or below the levels traced
}

func (c *chord) reverses(other *chord) bool { return c.from == other.to && c.to == other.from }

func solve(ctx context.Context, input *plane.Points, collinear hull.Collinear) (*solution, error) {
	vertices, err := hull.Vertices(ctx, input.Points, collinear)
	if err != nil {
		return nil, err
	}
	return progress.UnlessCancelled(ctx, func() (*solution, error) {
		if err := hull.Check(input.Points, collinear, vertices); err != nil {
			return nil, err
		}
		s := &solution{input: input, points: input.Points, area: figure.Exact(input.Squared(hull.Area(input.Points, vertices)))}
		s.Vertices, s.Pivots = vertices, hull.Pivots(s.points, vertices)
		s.search = sync.OnceFunc(s.runQuickhull)
		return s, nil
	})
}

// runQuickhull fills in the chords and the count of tests, which only the plain algorithm can give.
func (s *solution) runQuickhull() {
	rec := new(trace.Recorder)
	if !s.stepwise() {
		rec.MaxDepth = mostLevels + 1
	}
	result, err := hull.Quickhull(s.points, hull.Drop, rec)
	if err != nil || !slices.Equal(result.Pivots, s.Pivots) {
		panic("quickhull's pivots are not those of the checked hull")
	}
	s.Tests = result.Tests
	if sides := replay(rec.Events); len(sides) > 0 {
		s.upper, s.lower = sides[0], sides[1]
	}
}

// replay returns the outermost calls of a trace.
func replay(events []trace.Event) []*chord {
	path := []*chord{{}} // the open call at each depth
	for _, event := range events {
		switch a := event.Args; event.Label {
		case "chord":
			c, caller := &chord{from: a[0], to: a[1], outside: a[2]}, path[event.Depth-1]
			caller.halves, path = append(caller.halves, c), append(path[:event.Depth], c)
		case "pivot":
			path[event.Depth].pivot = a[0]
		}
	}
	return path[0].halves
}

// stepwise reports whether each point has a name and each pivot its own steps.
func (s *solution) stepwise() bool { return len(s.points) <= plane.MostLabelled }

// flat reports whether the hull has no inside.
func (s *solution) flat() bool { return len(s.Pivots) == 0 }

// onEdges counts the vertices that are not corners.
func (s *solution) onEdges() int { return max(len(s.Vertices)-len(s.Pivots)-2, 0) }

func (s *solution) side(c *chord, index int) int {
	return geom.Orient(s.points[c.from], s.points[c.to], s.points[index])
}

// distinct returns the points by (x, y), without repeats.
func (s *solution) distinct() []int {
	return slices.CompactFunc(s.input.InOrder(), func(i, j int) bool { return s.points[i] == s.points[j] })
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

func (s *solution) value(index int) figure.Value { return s.input.Value(s.points[index]) }

// values gathers the points first, since fetching a million scattered ones as each is worded is slow.
func (s *solution) values(indices []int) figure.Value {
	points := make([]geom.Point, len(indices))
	for i, index := range indices {
		points[i] = s.points[index]
	}
	return figure.List(points, s.input.Value)
}

// longestNumber is the most characters that a figure spends on a number.
const longestNumber = 10

func (s *solution) place(index int) figure.Value { return s.value(index).Short(longestNumber) }

// brief returns a number as maths, marked as approximate if it had to be rounded.
func brief(number figure.Value) figure.Maths {
	if len(number.String()) > longestNumber {
		return figure.Maths(`{\approx}\,` + number.Short(longestNumber).TeX(figure.Auto))
	}
	return figure.Maths(number.TeX(figure.Auto))
}

func (s *solution) alt() figure.Message {
	const mostListed = 12
	n, first := len(s.points), s.value(s.Vertices[0])
	switch {
	case len(s.Vertices) == 1:
		return words.Say("alt-point", "at", first)
	case s.flat():
		return words.Say("alt-segment", "n", n, "a", first, "b", s.value(s.Vertices[len(s.Vertices)-1]))
	case len(s.Vertices) > mostListed:
		return words.Say("alt-many", "n", n, "count", len(s.Vertices), "area", brief(s.area))
	}
	return words.Say("alt", "n", n, "count", len(s.Vertices), "area", brief(s.area), "vertices", figure.List(s.Vertices, s.value))
}
