package hull

import (
	"slices"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// drawBlank gives the question labels of its own. Those of the steps keep clear of the hull's
// edges, and so would show which points are its vertices.
func (p *picture) drawBlank() {
	pen := p.panel.At(scene.Blank)
	for _, index := range p.marked {
		pen.Point(pointID(index), draw.Pending, p.at(index))
		p.label(pen, index, draw.Label{ID: "blank-" + pointID(index), Role: scene.Label})
	}
	if p.table != nil {
		p.table.show(scene.Blank, focus{})
	}
}

// drawOpening states the problem and draws the first chord.
func (p *picture) drawOpening() {
	p.drawBlank()
	p.show(p.canvas.Step("points", words.Say("points", "n", figure.Grouped(len(p.points)))), focus{})
	p.running("points")
	if p.upper == nil {
		return
	}
	a, b := p.upper.from, p.upper.to
	id := "extremes"
	if p.sharesX(a) || p.sharesX(b) {
		id = "extremes-tied"
	}
	p.show(p.canvas.Step("extremes", words.Say(id, "a", p.introduce(a), "b", p.introduce(b))), focus{points: []int{a, b}})
	p.running("extremes")
	p.state[a], p.state[b], p.rim = draw.Settled, draw.Settled, []*chord{p.upper, p.lower}

	others := slices.DeleteFunc(slices.Clone(p.marked), func(index int) bool { return index == a || index == b })
	above, below, on := p.upper.outside, p.lower.outside, len(p.points)-2-p.upper.outside-p.lower.outside
	if p.stepwise() {
		above, below = len(p.outsideOf(p.upper)), len(p.outsideOf(p.lower))
		on = len(others) - above - below
	}
	for _, index := range others {
		if p.side(p.upper, index) == 0 {
			p.state[index] = draw.Discarded
		}
	}
	narration := words.Say("chord", "chord", p.chordName(p.upper), "above", figure.Grouped(above), "below", figure.Grouped(below))
	switch {
	case p.flat():
		narration = words.Say("chord-flat", "chord", p.chordName(p.upper))
	case on > 0:
		narration = words.Say("chord-on", "sides", narration, "on", figure.Grouped(on))
	}
	pen := p.show(p.canvas.KeyStep("chord", narration), focus{chords: []*chord{p.upper}, candidates: others})
	p.running("sides")
	if p.stepwise() && !p.flat() {
		p.nameSides(pen)
	}
	p.settle(p.upper, p.lower)
}

func (p *picture) sharesX(index int) bool {
	point := p.points[index]
	return slices.ContainsFunc(p.points, func(q geom.Point) bool { return q.X == point.X && q.Y != point.Y })
}

func (p *picture) drawPivotByPivot() {
	if p.flat() {
		return
	}
	id := "lower"
	if p.upper.outside == 0 {
		id = "lower-only"
	}
	p.drawCall(nil, p.upper)
	if p.lower.outside == 0 {
		id = "lower-empty"
	}
	below := p.outsideOf(p.lower)
	step := p.canvas.KeyStep("lower", words.Say(id, "chord", p.chordName(p.lower), "upper", p.chordName(p.upper), "count", len(below)))
	p.running("lower")
	p.show(step, focus{chords: []*chord{p.lower}, candidates: below})
	p.drawCall(nil, p.lower)
}

// drawCall draws the work on one chord, and then on its halves.
func (p *picture) drawCall(callers []*chord, c *chord) {
	if c.outside == 0 {
		return
	}
	// The first pivot's steps stand for the method, so they have the names and are key frames.
	add := func(name string, key bool, narration figure.Message) int {
		if c.pivot != p.Pivots[0] {
			return p.canvas.Step("", narration)
		}
		return p.canvas.KeyStepIf(key, name, narration)
	}
	stack := append(slices.Clone(callers), c)
	candidates, first, second := p.outsideOf(c), c.halves[0], c.halves[1]
	say := func(id string, more ...any) figure.Message {
		return words.Say(id, append(more, "chord", p.chordName(c), "a", p.name(c.from), "p", p.name(c.pivot), "b", p.name(c.to),
			"first", p.chordName(first), "second", p.chordName(second))...)
	}
	pivot := focus{points: []int{c.pivot}, chords: []*chord{c}, candidates: candidates}
	if len(candidates) == 1 && c.pivot != p.Pivots[0] {
		p.split(c)
		p.settle(c.halves...)
		p.drawTriangles(p.show(add("", false, say("only")), pivot), c)
		p.running("pivot", stack...)
		return
	}
	farthest := say(p.farthestID(c, candidates), "count", len(candidates), "det", brief(p.determinant(c, c.pivot)))
	p.drawHeight(p.show(add("farthest", true, farthest), pivot), c)
	p.running("pivot", stack...)

	triangle := say("triangle-empty")
	if dropped := p.split(c); len(dropped) > 0 {
		triangle = say("triangle", "dropped", p.list(dropped))
	}
	p.drawTriangles(p.show(add("triangle", true, triangle), focus{points: pivot.points}), c)
	p.running("triangle", stack...)

	p.settle(c.halves...)
	open := slices.DeleteFunc(slices.Clone(c.halves), func(half *chord) bool { return p.final[half] })
	p.show(add("edges", false, p.sayHalves(c)), focus{chords: open})
	p.running("halves", stack...)
	p.drawCall(stack, first)
	p.drawCall(stack, second)
}

func (p *picture) farthestID(c *chord, candidates []int) string {
	if len(candidates) == 1 {
		return "farthest-alone"
	}
	for _, index := range candidates {
		if index != c.pivot && geom.Cross(p.points[c.from], p.points[c.to], p.points[c.pivot], p.points[index]) == 0 {
			return "farthest-tied"
		}
	}
	return "farthest"
}

func (p *picture) sayHalves(c *chord) figure.Message {
	first, second, id := c.halves[0], c.halves[1], "halves-open"
	switch {
	case first.outside == 0 && second.outside == 0:
		id = "halves-done"
	case first.outside == 0:
		id = "halves-one"
	case second.outside == 0:
		first, second, id = second, first, "halves-one"
	}
	return words.Say(id, "first", p.chordName(first), "second", p.chordName(second), "i", len(p.outsideOf(first)), "j", len(p.outsideOf(second)))
}
