package draw

import (
	"slices"

	"github.com/cleave/cleave/render/internal/draw/label"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/theme"
)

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
