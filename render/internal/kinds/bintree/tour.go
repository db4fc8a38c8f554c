package bintree

import "github.com/cleave/cleave/render/internal/draw/scene"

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
	*item
	station station
}

// stops lists the tour of a subtree, which goes round it anticlockwise.
func (it *item) stops(before []stop) []stop {
	if it == nil {
		return before
	}
	before = it.left.stops(append(before, stop{it, onLeft}))
	before = it.right.stops(append(before, stop{it, beneath}))
	return append(before, stop{it, onRight})
}

func (p *picture) spot(s stop) scene.Point {
	return p.oval(s.item, tourGap).point(s.station.direction())
}

// leg continues a path from one stop to the next: round a node, or alongside an edge.
func (p *picture) leg(path *scene.Path, from, to stop) {
	here, there := p.oval(from.item, tourGap), p.oval(to.item, tourGap)
	start, end := from.station.direction(), to.station.direction()
	if from.item == to.item {
		here.arc(path, start, end)
		return
	}
	const aside = 0.37 // the slope from an edge to where the tour leaves a node's ring
	along := to.at.Sub(from.at).Unit()
	out := along.Left().Scale(-aside)
	leave, arrive := here.facing(along.Add(out)), there.facing(out.Sub(along))
	// Where an edge runs close to a station, the tour does not double back to reach it.
	if scene.Snap(start.Left().Dot(leave)) > 0 {
		here.arc(path, start, leave)
	}
	if scene.Snap(arrive.Left().Dot(end)) <= 0 {
		path.LineTo(there.point(end))
		return
	}
	there.arc(path.LineTo(there.point(arrive)), arrive, end)
}

// tourEnds returns the points above the root at which the tour starts and finishes.
func (p *picture) tourEnds() (start, finish scene.Point) {
	rise := p.radii.Y + tourGap + 8
	return p.spot(stop{p.top, onLeft}).Shift(0, -rise), p.spot(stop{p.top, onRight}).Shift(0, -rise)
}

// stretches cuts the tour at the visits: one stretch leads up to each, and a last one finishes it.
func (p *picture) stretches() []*scene.Path {
	start, finish := p.tourEnds()
	stops := p.top.stops(nil)
	path := new(scene.Path).Polyline(start, p.spot(stops[0]))
	var done []*scene.Path
	for i, s := range stops {
		if i > 0 {
			p.leg(path, stops[i-1], s)
		}
		if s.station == p.view.visit {
			done, path = append(done, path), new(scene.Path).MoveTo(p.spot(s))
		}
	}
	return append(done, path.LineTo(finish.Shift(0, 4)))
}
