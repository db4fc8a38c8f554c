package plane

import (
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// A State is what the plane shows in one step. In the zero value, all the points are pending.
// Its methods return a copy with more in it, so one step's state can be the start of the next.
type State struct {
	Rest draw.State // of the points that were given no status; specks never show it

	groups   []group
	tags     []tag
	segments []Segment
	polygons []Polygon
}

type group struct {
	points []int
	status draw.State
	named  bool
}

type tag struct {
	point int
	name  figure.Maths
}

// A Segment joins two points.
type Segment struct {
	From, To int
	Role     scene.Role
	Arrow    bool
}

// A Polygon has points as its corners. Give it an Edge unless segments outline it.
type Polygon struct {
	ID         string
	Corners    []int
	Fill, Edge scene.Role // either may be empty
	Directed   bool       // arrowheads along its edge show the order of the corners
}

// With gives some points a status, in place of any that they had.
func (s State) With(status draw.State, points ...int) State {
	s.groups = append(slices.Clip(s.groups), group{points, status, false})
	return s
}

// Naming is like With, and names the points even where there are too many to name them all.
func (s State) Naming(status draw.State, points ...int) State {
	s.groups = append(slices.Clip(s.groups), group{points, status, true})
	return s
}

// Tagging writes something beside a point, such as a variable that holds it.
func (s State) Tagging(point int, name figure.Maths) State {
	s.tags = append(slices.Clip(s.tags), tag{point, name})
	return s
}

// Joining adds segments.
func (s State) Joining(segments ...Segment) State {
	s.segments = append(slices.Clip(s.segments), segments...)
	return s
}

// Enclosing adds a polygon.
func (s State) Enclosing(polygon Polygon) State {
	s.polygons = append(slices.Clip(s.polygons), polygon)
	return s
}

// Status returns how far the algorithm has got with a point.
func (s State) Status(point int) draw.State {
	for _, g := range slices.Backward(s.groups) {
		if slices.Contains(g.points, point) {
			return g.status
		}
	}
	return s.Rest
}

func (s State) names(point int) bool {
	return slices.ContainsFunc(s.groups, func(g group) bool { return g.named && slices.Contains(g.points, point) })
}
