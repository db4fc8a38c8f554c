package bintree

import (
	"slices"

	"github.com/cleave/cleave/algos/bintree"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	treeview "github.com/cleave/cleave/render/internal/view/tree"
)

const tourGap = 6.0 // between a node and the tour

// A station is one of the three places at which the Euler tour passes a node.
type station int

const (
	none station = iota
	onLeft
	beneath
	onRight
)

func (s station) direction() scene.Point {
	return [...]scene.Point{onLeft: {X: -1}, beneath: {Y: 1}, onRight: {X: 1}}[s]
}

// A stop is a station of one node.
type stop struct {
	id      string
	ring    treeview.Oval // that the tour follows round the node
	station station
}

func (s stop) spot() scene.Point { return s.ring.Point(s.station.direction()) }

// stops lists the tour of a subtree, which goes round it anticlockwise.
func (p *picture) stops(node *bintree.Node) []stop {
	if node == nil {
		return nil
	}
	at := func(s station) []stop {
		return []stop{{p.layout.Name(node.ID), treeview.Oval(p.layout.Node(node.ID).Inset(-tourGap)), s}}
	}
	return slices.Concat(at(onLeft), p.stops(node.Left), at(beneath), p.stops(node.Right), at(onRight))
}

// leg continues a path from one stop to the next: round a node, or alongside an edge.
func leg(path *scene.Path, from, to stop) {
	here, there := from.ring, to.ring
	start, end := from.station.direction(), to.station.direction()
	if from.id == to.id {
		here.Arc(path, start, end)
		return
	}
	const aside = 0.37 // the slope from an edge to where the tour leaves a node's ring
	along := scene.Rect(there).Centre().Sub(scene.Rect(here).Centre()).Unit()
	out := along.Left().Scale(-aside)
	leave, arrive := here.Facing(along.Add(out)), there.Facing(out.Sub(along))
	// Where an edge runs close to a station, the tour does not double back to reach it.
	if scene.Snap(start.Left().Dot(leave)) > 0 {
		here.Arc(path, start, leave)
	}
	if scene.Snap(arrive.Left().Dot(end)) <= 0 {
		path.LineTo(there.Point(end))
		return
	}
	there.Arc(path.LineTo(there.Point(arrive)), arrive, end)
}

// A tour is cut at its visits: one stretch leads up to each, and a last one finishes it.
type tour struct {
	start, finish scene.Point // above the root
	stretches     []*scene.Path
	visits        []stop
}

// tour returns nil if there is no room for one.
func (p *picture) tour() *tour {
	if !p.toured {
		return nil
	}
	stops := p.stops(p.root)
	rise := scene.Rect(stops[0].ring).Height()/2 + 8
	t := &tour{start: stops[0].spot().Shift(0, -rise), finish: stops[len(stops)-1].spot().Shift(0, -rise)}
	path := new(scene.Path).Polyline(t.start, stops[0].spot())
	for i, s := range stops {
		if i > 0 {
			leg(path, stops[i-1], s)
		}
		if s.station == p.view.visit {
			t.stretches, t.visits, path = append(t.stretches, path), append(t.visits, s), new(scene.Path).MoveTo(s.spot())
		}
	}
	t.stretches = append(t.stretches, path.LineTo(t.finish.Shift(0, 4)))
	return t
}

// draw shows the tour when it has reached a visit, which is -1 before the first and one too many after the last.
func (t *tour) draw(pen draw.Pen, reached int) {
	if t == nil {
		return
	}
	finished := reached == len(t.visits)
	for i, stretch := range t.stretches {
		line, weight, mark, radius := scene.Ghost, 0.65, scene.PendingMark, 2.7
		if i < reached || finished {
			line, weight, mark, radius = scene.Answer, 0.4, scene.AnswerMark, 3.2
		} else if i == reached {
			line, weight, mark, radius = scene.Active, 0.7, scene.ActiveMark, 3.8
		}
		pen.Thin(weight).Path("tour", line, stretch)
		if i < len(t.visits) {
			pen.Circle(t.visits[i].id+"-visit", mark, t.visits[i].spot(), radius)
		}
	}
	role := scene.Rule
	if finished {
		role = scene.Answer
	}
	pen.Arrowhead("tour-start", role, t.start.Shift(0, 14), scene.Pt(0, 1), 8)
	pen.Arrowhead("tour-finish", role, t.finish, scene.Pt(0, -1), 8)
}
