package hull

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/plane"
	"github.com/cleave/cleave/render/internal/view/table"
)

// A picture is the views, and the state of the search as the script goes through it.
type picture struct {
	*solution
	canvas *figure.Canvas
	view   *plane.View
	script story.Script[shown]

	rim     []*chord // the polygon so far, clockwise
	final   map[*chord]bool
	buried  []*chord // those that a triangle has put inside it
	dropped []int    // of the marked points
	kept    []int    // those that come back, being on an edge
	levels  []table.Row
}

// A focus is what one step is about.
type focus struct {
	points     []int
	arrows     []*chord
	triangles  []*chord
	candidates []int // their determinants against the first arrow are listed
}

func (p *picture) outsideOf(c *chord) []int { return p.outside(c, p.view.Marked()) }

// left counts the points outside the polygon so far.
func (p *picture) left() (count int) {
	for _, c := range p.rim {
		count += c.outside
	}
	return count
}

// split replaces a chord of the rim by its halves, and returns the marked points that drop out.
func (p *picture) split(c *chord) (dropped []int) {
	at := slices.Index(p.rim, c)
	p.rim, p.buried = slices.Replace(p.rim, at, at+1, c.halves...), append(p.buried, c)
	dropped = p.inTriangle(c, p.view.Marked())
	p.dropped = append(p.dropped, dropped...)
	return dropped
}

// settle makes edges of the chords that have nothing outside them.
func (p *picture) settle(chords ...*chord) {
	for _, c := range chords {
		p.final[c] = c.outside == 0
	}
}

// show returns the search as it stands.
func (p *picture) show(f focus) shown {
	corners := figure.Map(p.rim, func(c *chord) int { return c.from })
	known := plane.State{}.With(draw.Discarded, p.dropped...).With(draw.Settled, slices.Concat(corners, p.kept)...)
	state := known.With(draw.Active, f.points...).
		Enclosing(plane.Polygon{ID: "inside", Corners: corners, Fill: scene.Tint}).
		Joining(p.inner(scene.Grid)...).Joining(p.outer(f.arrows)...)
	for _, c := range f.triangles {
		id := fmt.Sprint("triangle-", c.pivot+1)
		state = state.Enclosing(plane.Polygon{ID: id, Corners: []int{c.from, c.pivot, c.to}, Fill: scene.ActiveArea})
		if !slices.ContainsFunc(p.rim, c.reverses) {
			state = state.Joining(c.segment(scene.ActiveRule))
		}
	}
	if extremesFound := len(f.points)+len(p.rim) > 0; extremesFound && len(p.buried) == 0 && !p.stepwise() {
		state = state.Tagging(p.upper.from, "a").Tagging(p.upper.to, "b")
	}
	return p.tabulate(state, known, f)
}

func (c *chord) segment(role scene.Role) plane.Segment {
	return plane.Segment{From: c.from, To: c.to, Role: role}
}

// outer returns the rim's chords, of which some are arrows.
func (p *picture) outer(arrows []*chord) (segments []plane.Segment) {
	for _, c := range arrows {
		segments = append(segments, plane.Segment{From: c.from, To: c.to, Role: scene.Active, Arrow: true})
	}
	for _, c := range p.rim {
		switch {
		case slices.Contains(arrows, c):
		case len(p.rim) == 2 && (c == p.lower || len(arrows) > 0): // the first chord is there both ways round, and is drawn once
		case p.final[c]:
			segments = append(segments, c.segment(scene.Settled))
		default:
			segments = append(segments, c.segment(scene.Provisional))
		}
	}
	return segments
}

// inner returns the chords inside the polygon, which cut it into the triangles found.
func (p *picture) inner(role scene.Role) (segments []plane.Segment) {
	const shortest = 24 // a shorter one could not be told from the edges beside it
	for _, c := range p.buried {
		if c == p.upper || c == p.lower && p.upper.outside == 0 {
			continue // the first chord is inside only once both of its sides are, and is drawn once
		}
		if p.stepwise() || p.view.Length(c.from, c.to) >= shortest {
			segments = append(segments, c.segment(role))
		}
	}
	return segments
}

// showResult returns the polygon over the chords that found it.
func (p *picture) showResult() shown {
	state := plane.State{Rest: draw.Discarded}.With(draw.Answer, p.Vertices...)
	if len(p.Vertices) <= plane.MostNamed {
		named := slices.DeleteFunc(slices.Clone(p.Vertices), func(index int) bool { return p.input.GivenName(index) == "" })
		state = state.Naming(draw.Answer, named...)
	}
	if p.flat() {
		state = state.Joining(plane.Segment{From: p.Vertices[0], To: p.Vertices[len(p.Vertices)-1], Role: scene.Answer})
	} else {
		polygon := plane.Polygon{ID: "hull", Corners: p.Vertices, Fill: scene.AnswerArea, Edge: scene.Answer, Directed: true}
		state = state.Enclosing(polygon).Joining(p.inner(scene.Guide)...)
	}
	step := p.tabulate(state, state, focus{})
	step.result = true
	return step
}
