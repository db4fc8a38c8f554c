package hull

import (
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/plane"
)

const (
	planeWidth  = scene.MaxPanelWidth
	sideWidth   = 220 // about; the table decides
	mostMarked  = 120 // points that each show their state; more are specks
	summaryRoom = 30
)

// A picture is the plane, and the state of the search as the steps replay it.
type picture struct {
	*solution
	canvas *figure.Canvas
	panel  *draw.Panel
	view   plane.View

	marked []int // the points with marks of their own, by (x, y), without repeats
	names  map[int]figure.Maths
	state  map[int]draw.State
	rim    []*chord // the polygon so far, clockwise
	final  map[*chord]bool
	buried []*chord // those that a triangle has put inside it
	table  *pointTable
}

// A focus is what one step is about.
type focus struct {
	points     []int
	chords     []*chord // drawn as arrows
	candidates []int    // their determinants against the first chord are listed
}

func (s *solution) draw(canvas *figure.Canvas) {
	s.search()
	p := newPicture(s, canvas)
	p.drawOpening()
	switch {
	case s.upper == nil:
	case s.stepwise():
		p.drawPivotByPivot()
	default:
		p.drawLevelByLevel()
	}
	p.drawResult()
}

func newPicture(s *solution, canvas *figure.Canvas) *picture {
	p := &picture{solution: s, canvas: canvas, state: map[int]draw.State{}, final: map[*chord]bool{}}
	margin := 20.0
	if s.stepwise() {
		margin = 28
	}
	p.view = plane.NewView(s.points, scene.Pt(plane.AxisLeft, 4), planeWidth-plane.AxisLeft-4, 110, 380, margin)
	p.panel = canvas.Panel("plane", planeWidth, p.view.Frame.Max.Y+plane.AxisBottom+summaryRoom)
	s.input.DrawAxes(canvas, p.panel.Always(), p.view)
	if len(s.points) > mostMarked {
		s.input.DrawCrowd(canvas, p.panel.Always(), p.view, p.resolution())
		return p
	}
	p.marked = s.distinct()
	if repeats := len(s.points) - len(p.marked); repeats > 0 {
		p.panel.Always().Footnote(p.say("repeats", "repeats", repeats))
	}
	if s.stepwise() {
		p.names = s.input.Named(p.marked)
		p.table = newPointTable(p)
	}
	return p
}

func (p *picture) resolution() float64 {
	return p.canvas.Resolution(planeWidth + scene.Gap + sideWidth)
}

func (p *picture) say(id string, args ...any) string { return p.canvas.Words(words.Say(id, args...)) }

func (p *picture) at(index int) scene.Point { return p.view.At(p.points[index]) }

func (p *picture) outsideOf(c *chord) []int { return p.outside(c, p.marked) }

// split replaces a chord of the rim by its halves, and returns the marked points that drop out.
func (p *picture) split(c *chord) (dropped []int) {
	at := slices.Index(p.rim, c)
	p.rim, p.buried = slices.Replace(p.rim, at, at+1, c.halves...), append(p.buried, c)
	dropped = p.inTriangle(c, p.marked)
	for _, index := range dropped {
		p.state[index] = draw.Discarded
	}
	p.state[c.pivot] = draw.Settled
	return dropped
}

// settle makes edges of the chords that have nothing outside them.
func (p *picture) settle(chords ...*chord) {
	for _, c := range chords {
		p.final[c] = c.outside == 0
	}
}

// show draws the present state in one step.
func (p *picture) show(step int, f focus) draw.Pen {
	pen := p.panel.At(step)
	p.drawRim(pen, f.chords)
	for _, c := range f.chords {
		p.drawArrow(pen, c)
	}
	p.drawPoints(pen, f.points)
	if p.table != nil {
		p.table.show(step, f)
	} else if p.upper != nil && step > 1 && len(p.buried) == 0 {
		p.tag(pen, scene.Label, "a", p.upper.from)
		p.tag(pen, scene.Label, "b", p.upper.to)
	}
	return pen
}

func (p *picture) drawPoints(pen draw.Pen, active []int) {
	for _, index := range p.marked {
		state := p.stateOf(index, active)
		pen.Point(pointID(index), state, p.at(index))
		p.label(pen, index, draw.Label{ID: pointID(index), Role: state.LabelRole(), Toward: p.outward(index)})
	}
	if p.marked == nil {
		p.drawCrowdVertices(pen, active)
	}
}

// label completes and places the label of a point, if it has a name.
func (p *picture) label(pen draw.Pen, index int, l draw.Label) {
	if name, named := p.names[index]; named {
		l.Markup, l.At, l.Fallback = name.Markup(), p.at(index), p.say("unlabelled", "p", p.located(name, index))
		pen.Label(l)
	}
}

// stateOf returns a point's state in a step that is about the active ones.
func (p *picture) stateOf(index int, active []int) draw.State {
	if slices.Contains(active, index) {
		return draw.Active
	}
	return p.state[index]
}
