package plane

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// A mark stands for the points at one place.
type mark struct {
	point  int // the first of them
	status draw.State
	name   figure.Maths // "" if none is written
}

func (m mark) id() string { return fmt.Sprint("point-", m.point+1) }

func (v *View) drawPoints(frame story.Frame, state State) {
	pen, shown := frame.Pen(v.Panel), v.marked
	if v.marked == nil {
		shown = v.pickedOut(pen, state)
	}
	marks, dots := v.marks(state, shown), 0
	isDot := func(m mark) bool { return m.name == "" && (v.marked == nil || m.status == draw.Answer) }
	for _, m := range marks {
		if isDot(m) {
			dots++
		}
	}
	for _, m := range marks {
		if isDot(m) {
			v.drawDot(pen, m, dots)
		} else {
			pen.Point(m.id(), m.status, v.At(m.point))
		}
		if m.name == "" {
			continue
		}
		label := draw.Label{ID: m.id(), At: v.At(m.point), Toward: v.outward(m.point)}
		if frame == story.Blank { // the steps' labels keep clear of the answer's lines, and so would give it away
			label.ID, label.Toward = "blank-"+label.ID, scene.Point{}
		}
		v.label(pen, m, label)
	}
	for _, t := range state.tags {
		m := mark{t.point, state.Status(t.point), t.name}
		v.label(pen, m, draw.Label{ID: "tag-" + figure.PlainText(t.name.Markup()), At: v.At(t.point), Toward: v.outward(t.point)})
	}
}

// DrawCloseUp marks the points that a state picks out, as another projection places them.
func (v *View) DrawCloseUp(pen draw.Pen, closeUp Projection, state State) {
	for _, m := range v.marks(state, v.pickedOut(pen, state)) {
		at := closeUp.Place(v.points.Points[m.point])
		pen.Point(m.id(), m.status, at)
		v.label(pen, m, draw.Label{ID: m.id(), At: at})
	}
}

// pickedOut returns the points that have a status of their own, in order, but for those given it in too large a group.
func (v *View) pickedOut(pen draw.Pen, state State) (points []int) {
	for _, g := range state.groups {
		if len(g.points) > MostMarked {
			pen.Footnote(v.say("unmarked"))
		} else {
			points = append(points, g.points...)
		}
	}
	slices.SortFunc(points, v.points.Compare)
	return slices.Compact(points)
}

// marks merges the points that coincide, of some that come in order.
func (v *View) marks(state State, points []int) (marks []mark) {
	for len(points) > 0 {
		m, n := mark{point: points[0], status: state.Status(points[0])}, 1
		for ; n < len(points) && v.points.Coincide(m.point, points[n]); n++ {
			if other := state.Status(points[n]); other == draw.Active || other == draw.Answer {
				m.status = other
			}
		}
		if v.namesAll() || slices.ContainsFunc(points[:n], state.names) {
			m.name = v.sharedName(points[:n])
		}
		marks, points = append(marks, m), points[n:]
	}
	return marks
}

func (v *View) sharedName(points []int) figure.Maths {
	name := v.Name(points[0])
	if len(points) > 2 {
		name += `=\cdots`
	}
	if len(points) > 1 {
		name += "=" + v.Name(points[len(points)-1])
	}
	return name
}

// drawDot marks one of many points without a ring, and smaller as they grow more.
func (v *View) drawDot(pen draw.Pen, m mark, among int) {
	const mostAtFullSize = 32
	at, radius := v.At(m.point), draw.PointRadius+0.4
	if among > mostAtFullSize {
		radius--
	}
	switch m.status {
	case draw.Settled:
		pen.Circle(m.id(), scene.SettledMark, at, min(radius-0.6, 2.6))
	case draw.Active:
		pen.Circle(m.id(), scene.ActiveMark, at, radius+0.4)
	case draw.Answer:
		pen.Circle(m.id(), scene.AnswerMark, at, radius)
	case draw.Pending, draw.Discarded:
		pen.Point(m.id(), m.status, at)
	}
}

// label completes and places the label of a mark.
func (v *View) label(pen draw.Pen, m mark, label draw.Label) {
	const longestNumber = 9
	label.Role, label.Markup = m.status.LabelRole(), m.name.Markup()
	if v.namesAll() {
		label.Fallback = v.say("place", "name", m.name, "at", v.points.Value(v.points.Points[m.point]).Short(longestNumber))
	}
	if v.marked == nil || v.layout.Squared {
		pen = pen.Halo()
	}
	pen.Label(label)
}

// outward returns the direction that leads away from the layout's polygon at a corner, and none elsewhere.
func (v *View) outward(point int) scene.Point {
	corners := v.layout.Around
	i, count := slices.Index(corners, point), len(corners)
	if i < 0 {
		return scene.Point{}
	}
	in, out := v.At(point).Sub(v.At(corners[(i+count-1)%count])), v.At(corners[(i+1)%count]).Sub(v.At(point))
	along := in.Unit().Add(out.Unit()).Snap()
	if along == (scene.Point{}) { // the end of a polygon that is flat
		along = v.At(corners[count-1]).Sub(v.At(corners[0]))
	}
	return along.Left().Scale(-1)
}

// drawSpecks draws all the points in one path. If there are too many to tell apart at the
// picture's resolution, it draws an even sample and every isolated point, and says so.
func (v *View) drawSpecks(pen draw.Pen) {
	const budgetAtOne, squareSide = 3000, 6
	all, resolution, projection := v.points.Points, v.resolution(), v.Projection
	stride := (len(all)-1)/min(scene.Round(budgetAtOne*resolution*resolution), 200_000) + 1
	columns := int(v.Frame.Width())/squareSide + 1
	occupied := make([]bool, columns*(int(v.Frame.Height())/squareSide+1))
	var shown []scene.Point
	// The sample comes first, and then a point for each square that is still empty.
	for pass, step := range []int{stride, 1} {
		for i := 0; i < len(all); i += step {
			at := projection.Place(all[i])
			inFrame := at.Sub(projection.Frame.Min)
			square := &occupied[scene.Round(inFrame.Y)/squareSide*columns+scene.Round(inFrame.X)/squareSide]
			if pass == 0 || !*square {
				shown, *square = append(shown, at), true
			}
		}
	}
	radius := 2.2
	for n := 150; n < len(shown); n *= 2 {
		radius *= 0.8
	}
	var path scene.Path
	for _, at := range shown {
		path.Circle(at, radius)
	}
	pen.Path("points", scene.Speck, &path)
	if len(shown) < len(all) {
		pen.Footnote(v.say("thinned", "shown", figure.Grouped(len(shown)), "n", figure.Grouped(len(all))))
	}
}
