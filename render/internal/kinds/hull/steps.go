package hull

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/plane"
	"github.com/cleave/cleave/render/internal/view/table"
)

// tell writes the script.
func (p *picture) tell() {
	p.levels = []table.Row{levelRow(p.canvas.Say("start-row"), 0, len(p.points))}
	problem := words.Say("points", "n", figure.Grouped(len(p.points)))
	p.script.Add(story.Step{Name: "points", Says: problem, At: p.root.First}, p.show(focus{}))
	if p.upper != nil {
		p.tellExtremes()
		p.tellFirstChord()
	}
	switch {
	case p.flat():
	case p.stepwise():
		p.tellPivotByPivot()
	default:
		p.tellLevelByLevel()
	}
	if p.onEdges() > 0 {
		p.tellKept()
	}
	p.script.Add(story.Step{Name: "hull", Says: p.sayResult()}, p.showResult())
}

func (p *picture) tellExtremes() {
	a, b, id := p.upper.from, p.upper.to, "extremes"
	if p.extremesTie() {
		id = "extremes-tied"
	}
	says := words.Say(id, "a", p.introduce(a), "b", p.introduce(b))
	step := story.Step{Name: "extremes", Says: says, At: p.root.Find("extremes"), Task: p.extremesTask()}
	p.script.Add(step, p.show(focus{points: []int{a, b}}))
	p.rim = []*chord{p.upper, p.lower}
}

func (p *picture) extremesTie() bool { return p.sharesX(p.upper.from) || p.sharesX(p.upper.to) }

func (p *picture) sharesX(index int) bool {
	point := p.points[index]
	return slices.ContainsFunc(p.points, func(q geom.Point) bool { return q.X == point.X && q.Y != point.Y })
}

func (p *picture) tellFirstChord() {
	others := slices.DeleteFunc(slices.Clone(p.view.Marked()), func(index int) bool { return index == p.upper.from || index == p.upper.to })
	p.dropped = slices.DeleteFunc(slices.Clone(others), func(index int) bool { return p.side(p.upper, index) != 0 })
	above, below, on := p.upper.outside, p.lower.outside, len(p.points)-2-p.left()
	if p.stepwise() { // repeats are not counted
		above, below, on = len(p.outsideOf(p.upper)), len(p.outsideOf(p.lower)), len(p.dropped)
	}
	says := words.Say("chord", "chord", p.chordName(p.upper), "above", figure.Grouped(above), "below", figure.Grouped(below))
	switch {
	case p.flat():
		says = words.Say("chord-flat", "chord", p.chordName(p.upper))
	case on > 0:
		says = words.Say("chord-on", "sides", says, "on", figure.Grouped(on))
	}
	step := p.show(focus{arrows: []*chord{p.upper}, candidates: others})
	step.sides = p.stepwise() && !p.flat()
	step = p.addLevel(step, p.canvas.Say("chord-row"), 2, p.left())
	if p.stepwise() {
		says = figure.Then(says, words.Say("about-det"))
	}
	p.script.Add(story.Step{Name: "chord", Key: true, Says: says, At: p.root.Find("sides")}, step)
	p.settle(p.upper, p.lower)
}

func (p *picture) tellPivotByPivot() {
	p.tellCall(p.upper)
	id, below := "lower", p.outsideOf(p.lower)
	if p.upper.outside == 0 {
		id = "lower-only"
	} else if p.lower.outside == 0 {
		id = "lower-empty"
	}
	says := words.Say(id, "chord", p.chordName(p.lower), "upper", p.chordName(p.upper), "count", len(below))
	step := p.show(focus{arrows: []*chord{p.lower}, candidates: below})
	p.script.Add(story.Step{Name: "lower", Key: true, Says: says, At: p.root.Find("lower")}, step)
	p.tellCall(p.lower)
}

// tellCall tells the work on one chord, and then on its halves.
func (p *picture) tellCall(c *chord) {
	if c.outside == 0 {
		return
	}
	// The first pivot's steps stand for the method, so they have the names and are key frames.
	isFirst := c.pivot == p.Pivots[0]
	add := func(name, hook string, says figure.Message, shows shown) {
		step := story.Step{Says: says, At: c.call.Find(hook)}
		if hook == "pivot" {
			step.Task = p.pivotTask(c)
		}
		if isFirst {
			step.Name, step.Key = name, name != "edges"
		}
		p.script.Add(step, shows)
	}
	candidates, first, second := p.outsideOf(c), c.halves[0], c.halves[1]
	say := func(id string, more ...any) figure.Message {
		return words.Say(id, append(more, "chord", p.chordName(c), "a", p.name(c.from), "p", p.name(c.pivot), "b", p.name(c.to),
			"first", p.chordName(first), "second", p.chordName(second))...)
	}
	this := []*chord{c}
	pivot := focus{points: []int{c.pivot}, arrows: this, candidates: candidates}
	if len(candidates) == 1 && !isFirst {
		p.split(c)
		p.settle(c.halves...)
		pivot.triangles = this
		add("", "pivot", say("only"), p.show(pivot))
		return
	}
	farthest := p.show(pivot)
	farthest.heights = this
	add("farthest", "pivot", say(p.farthestID(c, candidates), "count", len(candidates), "det", brief(p.determinant(c, c.pivot))), farthest)

	says := say("triangle-empty")
	if dropped := p.split(c); len(dropped) > 0 {
		says = say("triangle", "dropped", p.list(dropped))
	}
	add("triangle", "triangle", says, p.show(focus{points: pivot.points, triangles: this}))

	p.settle(c.halves...)
	add("edges", "halves", p.sayHalves(c), p.show(focus{arrows: unfinished(c.halves)}))
	p.tellCall(first)
	p.tellCall(second)
}

func unfinished(chords []*chord) []*chord {
	return slices.DeleteFunc(slices.Clone(chords), func(c *chord) bool { return c.outside == 0 })
}

func (p *picture) farthestID(c *chord, candidates []int) string {
	switch {
	case len(candidates) == 1:
		return "farthest-alone"
	case p.farthestTie(c, candidates):
		return "farthest-tied"
	}
	return "farthest"
}

// farthestTie reports whether another of the candidates is as far from the chord as its pivot.
func (p *picture) farthestTie(c *chord, candidates []int) bool {
	return slices.ContainsFunc(candidates, func(index int) bool {
		return index != c.pivot && geom.Cross(p.points[c.from], p.points[c.to], p.points[c.pivot], p.points[index]) == 0
	})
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
	return words.Say(id, "first", p.chordName(first), "second", p.chordName(second),
		"i", len(p.outsideOf(first)), "j", len(p.outsideOf(second)))
}

// tellLevelByLevel splits all the chords of one depth in a step. That is many calls at once, so there is no one stack.
func (p *picture) tellLevelByLevel() {
	for depth := 1; depth <= mostLevels && p.left() > 0; depth++ {
		f, before := focus{triangles: unfinished(p.rim)}, p.left()
		for _, c := range f.triangles {
			f.points = append(f.points, c.pivot)
		}
		step := story.Step{Key: depth <= 2, Hook: "triangle"}
		if depth == 1 {
			step.Name = "triangle"
			p.tellFirstPivots(f.triangles, f.points)
		}
		for _, c := range f.triangles {
			p.split(c)
			p.settle(c.halves...)
		}
		pivots, left := len(f.points), p.left()
		step.Says = words.Say("level", "level", depth, "pivots", pivots,
			"dropped", figure.Grouped(before-pivots-left), "left", figure.Grouped(left))
		p.script.Add(step, p.addLevel(p.show(f), fmt.Sprint(depth), len(p.rim), left))
	}
	if left, corners := p.left(), len(p.Pivots)+2; left > 0 {
		says := words.Say("deeper", "left", figure.Grouped(left), "more", figure.Grouped(corners-len(p.rim)))
		p.script.Add(story.Step{Says: says, Hook: "halves"}, p.addLevel(p.show(focus{}), p.canvas.Say("deeper-row"), corners, 0))
	}
}

func (p *picture) tellFirstPivots(chords []*chord, pivots []int) {
	step := p.show(focus{points: pivots, arrows: []*chord{p.upper}})
	step.heights, step.plane = chords, step.plane.Tagging(pivots[0], "p")
	says := words.Say("farthest-one-side", "p", p.located("p", pivots[0]))
	if len(pivots) == 2 {
		step.plane = step.plane.Tagging(pivots[1], "q")
		says = words.Say("farthest-both", "p", p.located("p", pivots[0]), "q", p.located("q", pivots[1]))
	}
	p.script.Add(story.Step{Name: "farthest", Key: true, Says: says, Hook: "pivot"}, step)
}

// tellKept brings back the points on edges.
func (p *picture) tellKept() {
	if len(p.Vertices) <= plane.MostMarked {
		corners := append([]int{p.upper.from, p.upper.to}, p.Pivots...)
		p.kept = slices.DeleteFunc(slices.Clone(p.Vertices), func(index int) bool { return slices.Contains(corners, index) })
	}
	step := p.addLevel(p.show(focus{points: p.kept}), p.canvas.Say("kept-row"), len(p.Vertices), 0)
	p.script.Add(story.Step{Name: "collinear", Says: words.Say("kept", "kept", figure.Grouped(p.onEdges()))}, step)
}
