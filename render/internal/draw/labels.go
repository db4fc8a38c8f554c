package draw

import (
	"slices"

	"github.com/cleave/cleave/render/internal/draw/label"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/draw/theme"
)

// A Label is text that finds its own place beside a point: next to it if there is room, else at
// the end of a leader, else beneath the panel. Labels with the same ID and At share one place in
// all steps, whatever their text and role.
type Label struct {
	ID     string
	Role   scene.Role
	Markup string
	At     scene.Point
	Clear  float64     // radius around At to stay out of; 0 means the marks drawn there
	Toward scene.Point // the preferred side; zero means none
	// Fallback is listed beneath the panel if there is no room. It must say which point it means.
	// If it is empty, the label is left out instead.
	Fallback string
}

// A labelGroup is every showing of one label.
type labelGroup struct {
	Label
	showings []showing
}

type showing struct {
	pen  Pen
	role scene.Role
	line text.Line
}

// Label asks for a label. Those asked for first get the best places.
func (p Pen) Label(l Label) {
	l.At = l.At.Snap()
	groups := &p.panel.labels
	i := slices.IndexFunc(*groups, func(g *labelGroup) bool { return g.ID == l.ID && g.At == l.At })
	if i < 0 {
		i, *groups = len(*groups), append(*groups, &labelGroup{Label: l})
	}
	group := (*groups)[i]
	group.showings = append(group.showings, showing{p, l.Role, p.panel.canvas.set(l.Markup, p.size)})
}

// extent returns a box that holds every showing, and the steps of all of them.
func (g *labelGroup) extent(steps int) (ink scene.Rect, when scene.Steps) {
	for _, s := range g.showings {
		ink, when = ink.Union(s.line.Ink()), when.With(s.pen.span)
	}
	return ink, endAt(when, steps)
}

func (p *Panel) placeLabels(steps int) {
	if len(p.labels) == 0 {
		return
	}
	obstacles := p.obstacles()
	requests := make([]label.Request, len(p.labels))
	for i, group := range p.labels {
		ink, when := group.extent(steps)
		requests[i] = label.Request{
			Anchor: group.At, Clear: max(group.Clear, 2), Size: ink.Max.Sub(ink.Min), Toward: group.Toward.Unit().Snap(), When: when,
		}
		for _, disc := range obstacles.Discs {
			if disc.Centre.Sub(group.At).Length() < 0.1 && disc.When.Shared(when) > 0 {
				requests[i].Clear = max(requests[i].Clear, disc.Radius)
			}
		}
	}
	for i, place := range label.Place(requests, obstacles) {
		p.labels[i].write(place, steps)
	}
}

func (g *labelGroup) write(place label.Placement, steps int) {
	ink, _ := g.extent(steps)
	for _, s := range g.showings {
		switch {
		case place.Found:
			// A showing narrower than the box keeps to the side nearest its point.
			slack := ink.Width() - s.line.Ink().Width()
			shift := min(max(g.At.X-place.Box.Min.X-s.line.Ink().Width()/2, 0), slack)
			s.pen.halo = s.pen.halo || place.Crossed
			s.pen.writeAt(g.ID, s.role, s.line, place.Box.Min.Shift(shift-s.line.Ink().Min.X, -ink.Min.Y))
			s.pen.Thin(1).Line(g.ID, scene.Rule, place.Leader...)
		case g.Fallback != "":
			s.pen.Footnote(g.Fallback)
		}
	}
}

func (p *Panel) obstacles() label.Obstacles {
	o := label.Obstacles{Frame: scene.Box(0, 0, p.Width, p.Height).Inset(1)}
	for i := range p.items {
		item := &p.items[i]
		style := theme.Of(item)
		switch {
		case item.Text != nil:
			o.Blocks = append(o.Blocks, label.Block{Box: item.Text.Box, When: item.When})
		case style.Layer >= theme.Marks:
			addMarks(&o, item, style)
		case item.Path.Fine: // a texture: no place is clear of it, and it may have a million strokes
		case item.Role != scene.Grid && item.Role != scene.Paper:
			addStrokes(&o, item, style)
		}
	}
	return o
}

// addMarks takes each circle of a mark as a disc, and any other mark as the disc around it.
func addMarks(o *label.Obstacles, item *scene.Item, style theme.Style) {
	var rest scene.Path
	for verb, points := range item.Path.All() {
		if verb == scene.Circle {
			o.Discs = append(o.Discs, label.Disc{Centre: points[0].Point(), Radius: points[1].Point().X + style.Width/2, When: item.When})
		} else {
			rest.Verbs, rest.Points = append(rest.Verbs, verb), append(rest.Points, points...)
		}
	}
	if box := rest.Bounds(); len(rest.Verbs) > 0 {
		if radius := box.Max.Sub(box.Centre()).Length(); radius < 2*RingRadius {
			o.Discs = append(o.Discs, label.Disc{Centre: box.Centre(), Radius: radius + style.Width/2, When: item.When})
		} else {
			addStrokes(o, &scene.Item{Path: rest, When: item.When}, style)
		}
	}
}

func addStrokes(o *label.Obstacles, item *scene.Item, style theme.Style) {
	cost := label.CrossingCost
	switch style.Layer {
	case theme.Crowds:
		cost = 1
	case theme.Areas, theme.Grids:
		cost /= 2
	case theme.Answers, theme.Actives:
		cost *= 2
	}
	o.Strokes = slices.Grow(o.Strokes, len(item.Path.Verbs))
	add := func(from, to scene.Point) {
		o.Strokes = append(o.Strokes, label.Stroke{From: from, To: to, Cost: cost, When: item.When})
	}
	var start, at scene.Point
	for verb, points := range item.Path.All() {
		switch verb {
		case scene.Move:
			start, at = points[0].Point(), points[0].Point()
		case scene.Close:
			add(at, start)
		case scene.Circle:
			centre, radius := points[0].Point(), points[1].Point().X
			if radius <= PointRadius {
				add(centre.Shift(-radius, 0), centre.Shift(radius, 0))
				continue
			}
			for _, spoke := range scene.Around(scene.Point{}, 2, 2).Corners() { // the octagon inside it
				corner := centre.Add(spoke.Unit().Scale(radius))
				add(centre.Shift(spoke.X*radius, 0), corner)
				add(centre.Shift(0, spoke.Y*radius), corner)
			}
		default:
			end := points[len(points)-1].Point()
			add(at, end)
			at = end
		}
	}
}
