package hilbert

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// A search is the steps in which one address is worked out.
type search struct {
	address
	opened, found int
	read          []int // the step of each digit
}

func (s *solution) drawQuery(canvas *figure.Canvas) {
	right := 60.0 // holds a dimension
	if s.distance == nil {
		right = 24
	}
	c := newCity(s, canvas, 40, right)
	canvas.KeyStep("city", c.question())
	var searches []search
	for i, a := range s.addresses {
		searches = append(searches, c.follow(a, i))
	}
	c.drawStreets()
	c.drawSquares(searches)
	y := 16.0
	for _, found := range searches {
		c.drawHouse(found)
		y = c.writeWorking(found, y)
	}
	if s.distance == nil {
		c.drawScale(18)
	} else {
		y = c.measure(y)
		c.drawScale(48)
	}
	c.notes.Height = max(c.notes.Height, y)
}

func (c *city) question() figure.Message {
	question := words.Say("city", "level", c.level, "count", houses(c.level), "spacing", c.metres(1))
	switch {
	case c.distance != nil:
		question = figure.Then(question, words.Say("ask-distance", "from", c.from, "to", c.to))
	case !c.addresses[0].byCell():
		question = figure.Then(question, words.Say("ask-cell", "house", c.addresses[0].house()))
	}
	if c.at != nil {
		question = figure.Then(question, words.Say("ask-house", "cell", cellValue(*c.at)))
	}
	return question
}

// follow adds the steps of the ith address: one a digit on the map, then one a zoom.
func (c *city) follow(a address, i int) search {
	s, canvas := search{address: a}, c.canvas
	switch {
	case a.byCell():
		s.opened = canvas.Step("", words.Say("from-cell", "cell", cellValue(a.cell)))
	case i == 0:
		s.opened = canvas.Step("digits", a.inBase4("digits"))
	default:
		s.opened = canvas.Step("", a.inBase4("digits"))
	}
	canvas.Running(a.recursion().enter, a.calls(1)...)
	for depth := 1; depth <= c.mapDepth(); depth++ {
		s.read = append(s.read, canvas.KeyStepIf(len(c.addresses) == 1 && depth == 1, "", a.explainDigit(depth)))
		canvas.Running(a.recursion().digit, a.calls(depth)...)
	}
	if c.coarse() {
		s.read = append(s.read, c.zoomIn(a, i == 0)...)
	}
	name, conclusion := "", a.inBase4("found-cell")
	if a.byCell() {
		conclusion = a.inBase4("found-house")
	}
	if i+1 == len(c.addresses) {
		name = "located"
	}
	s.found = canvas.KeyStep(name, conclusion)
	canvas.Running(a.recursion().result, a.calls(1)...)
	return s
}

// zoomIn adds a step a zoom, and returns the step of each digit that they read.
func (c *city) zoomIn(a address, first bool) (read []int) {
	strip := c.newZoomStrip(a, c.say("zoom-house", "name", a.name), first)
	for j, stage := range strip.stages {
		digits := a.digits[stage.depth:stage.end]
		step := c.canvas.Step("", words.Say("zoom", "depth", stage.depth, "digits", digits, "side", powerOfTwo(c.level-stage.end)))
		c.canvas.Running(a.recursion().digit, a.calls(stage.end)...)
		strip.draw(j, step, digits, fmt.Sprintf(`$\times2^{%d}$`, stage.depth))
		strip.panel.At(step).Rect("zoom", scene.Active, strip.frame(j))
		for range stage.end - stage.depth {
			read = append(read, step)
		}
	}
	return read
}

// inBase4 returns a message that may quote the house, its digits and its cell.
func (a address) inBase4(id string) figure.Message {
	return words.Say(id, "house", a.house(), "index", a.index, "digits", a.digits, "number", figure.Maths(a.digits+"_4"), "cell", cellValue(a.cell))
}

func (a address) explainDigit(depth int) figure.Message {
	id, digit := "digit", a.digits[depth-1:depth]
	if a.byCell() {
		id = "quadrant"
	}
	return words.Say(id, "place", depth, "digit", digit, "turn", words.Say("turn-"+digit),
		"side", powerOfTwo(len(a.digits)-depth+1), "quadrant", quadrantName(a.square(depth)))
}

// drawStreets draws the city itself. The blank figure has no numbers, which would be the answer.
func (c *city) drawStreets() {
	g, pen := c.drawn, c.panel.Always()
	g.road(pen, "road", scene.Rule, c.road)
	g.houses(pen, c.road)
	g.numbers(c.panel.From(1), c.road, 1)
	g.gates(pen)
	if c.level <= mostRuled {
		g.coordinates(pen, 20)
	}
}

// drawSquares draws a square for each digit, the larger first so that none hides another.
func (c *city) drawSquares(searches []search) {
	for depth := 1; depth <= c.mapDepth(); depth++ {
		g := c.grid(depth)
		for _, s := range searches {
			box, step := g.box(s.square(depth)), s.read[depth-1]
			c.panel.From(step).Thin(min(0.6, g.pitch()/8)).Rect("square", scene.Tone(min(depth, 4)), box)
			c.panel.At(step).Thin(g.pitch()/8).Rect("square", scene.Active, box)
		}
	}
}

// ringRadius returns that of the ring round a house that was asked about.
func (c *city) ringRadius() float64 { return max(c.drawn.radius()+3, draw.RingRadius) }

func (c *city) drawHouse(s search) {
	id, at, pen := "house-"+string(s.name), c.grid(c.level).centre(s.cell), c.panel.From(s.found)
	if s.byCell() {
		c.panel.During(scene.Blank, s.found-1).Circle(id, scene.ActiveRing, at, c.ringRadius())
	}
	if c.drawn.pitch() >= numberedCell {
		pen.Circle(id, scene.AnswerRing, at, c.drawn.radius())
		pen.Circle(id, scene.AnswerRing, at, c.ringRadius())
		return
	}
	pen.Point(id, draw.Answer, at)
	pen.Halo().Size(draw.LargeSize).Label(draw.Label{ID: id, Role: scene.AnswerLabel, Markup: s.name.Markup(), At: at})
}
