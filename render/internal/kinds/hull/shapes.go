package hull

import (
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

// unlined thins a tint's own outline away, where the chords drawn over it are its outline.
const unlined = 0.01

// drawRim draws the polygon so far, but for the chords that are drawn as arrows.
func (p *picture) drawRim(pen draw.Pen, except []*chord) {
	var corners []scene.Point
	var edges, provisional scene.Path
	for i, c := range p.rim {
		corners = append(corners, p.at(c.from))
		switch {
		case slices.Contains(except, c) || len(p.rim) == 2 && (i == 1 || slices.ContainsFunc(except, c.reverses)):
		case p.final[c]:
			edges.Polyline(p.at(c.from), p.at(c.to))
		default:
			provisional.Polyline(p.at(c.from), p.at(c.to))
		}
	}
	if len(corners) > 2 {
		pen.Thin(unlined).Polygon("inside", scene.Tint, corners...)
	}
	p.drawBuried(pen, scene.Grid)
	pen.Path("edges", scene.Settled, &edges)
	pen.Path("chords", scene.Provisional, &provisional)
}

// drawBuried draws the chords inside the polygon, which cut it into the triangles found.
func (p *picture) drawBuried(pen draw.Pen, role scene.Role) {
	const shortest = 24 // a shorter one could not be told from the edges beside it
	var path scene.Path
	for _, c := range p.buried {
		if c == p.upper || c == p.lower && p.upper.outside == 0 {
			continue // the first chord is inside only once both of its sides are, and is drawn once
		}
		if from, to := p.at(c.from), p.at(c.to); p.stepwise() || scene.Snap(to.Sub(from).Length()) >= shortest {
			path.Polyline(from, to)
		}
	}
	pen.Path("old-chords", role, &path)
}

// drawArrow draws a chord with its head clear of the mark at its end.
func (p *picture) drawArrow(pen draw.Pen, c *chord) {
	const clearance = 5
	from, to := p.at(c.from), p.at(c.to)
	if along := to.Sub(from); scene.Snap(along.Length()) > 4*clearance {
		pen.Arrow("chord", scene.Active, from, to.Sub(along.Unit().Scale(clearance)))
		return
	}
	pen.Line("chord", scene.Active, from, to)
}

// nameSides says beside the first chord which sign the determinant has on each side.
func (p *picture) nameSides(pen draw.Pen) {
	from, to := p.at(p.upper.from), p.at(p.upper.to)
	left := to.Sub(from).Unit().Left()
	for _, side := range []struct {
		id     string
		toward scene.Point
	}{{"left-side", left}, {"right-side", left.Scale(-1)}} {
		pen.Small().Label(draw.Label{
			ID: side.id, Role: scene.ActiveLabel, Markup: p.say(side.id), At: from.Toward(to, 0.86), Clear: 11, Toward: side.toward,
		})
	}
}

// drawHeight draws the perpendicular from a chord's pivot, and the parallel that nothing lies beyond.
func (p *picture) drawHeight(pen draw.Pen, c *chord) {
	const square, reach = 7, 60
	from, to, pivot := p.at(c.from), p.at(c.to), p.at(c.pivot)
	along := to.Sub(from).Unit()
	if along == (scene.Point{}) {
		return
	}
	line := func(role scene.Role, a, b scene.Point) {
		if a, b, visible := p.view.Frame.Inset(square).Clip(a, b); visible {
			pen.Line("height", role, a, b)
		}
	}
	distance := pivot.Sub(from).Dot(along)
	foot := from.Add(along.Scale(distance))
	line(scene.ActiveDashed, pivot, foot)
	line(scene.ActiveRule, pivot.Sub(along.Scale(reach)), pivot.Add(along.Scale(reach)))
	switch length := scene.Snap(to.Sub(from).Length()); {
	case scene.Snap(distance) < 0:
		line(scene.ActiveRule, from, foot)
	case scene.Snap(distance) > length:
		line(scene.ActiveRule, to, foot)
	}
	if up := pivot.Sub(foot); scene.Snap(up.Length()) > 2*square && p.view.Frame.Inset(square).Distance(foot) == 0 {
		rise, run := up.Unit().Scale(square), along.Scale(square)
		if scene.Snap(2*distance-to.Sub(from).Length()) > 0 { // towards the chord's middle
			run = run.Scale(-1)
		}
		pen.Line("height", scene.ActiveRule, foot.Add(rise), foot.Add(rise).Add(run), foot.Add(run))
	}
}

func (p *picture) drawTriangles(pen draw.Pen, chords ...*chord) {
	var areas, bases scene.Path
	for _, c := range chords {
		areas.Polygon(p.at(c.from), p.at(c.pivot), p.at(c.to))
		if !slices.ContainsFunc(p.rim, c.reverses) {
			bases.Polyline(p.at(c.from), p.at(c.to))
		}
	}
	pen.Thin(unlined).Path("triangle", scene.ActiveArea, &areas)
	pen.Path("triangle", scene.ActiveRule, &bases)
}

// drawCrowdVertices marks the vertices found among specks, while they can be told apart.
func (p *picture) drawCrowdVertices(pen draw.Pen, active []int) {
	if len(p.rim) > mostMarked {
		return
	}
	var settled, fresh scene.Path
	for _, c := range p.rim {
		if !slices.Contains(active, c.from) {
			settled.Circle(p.at(c.from), dotRadius(len(p.rim))-0.6)
		}
	}
	for _, index := range active {
		fresh.Circle(p.at(index), dotRadius(len(p.rim))+0.4)
	}
	pen.Path("vertices", scene.SettledMark, &settled)
	pen.Path("pivots", scene.ActiveMark, &fresh)
}

// dotRadius shrinks the marks of a polygon's vertices as they grow many.
func dotRadius(vertices int) float64 {
	const mostAtFullSize = 32
	if vertices > mostAtFullSize {
		return draw.PointRadius - 0.6
	}
	return draw.PointRadius + 0.4
}
