package hilbert

import (
	"fmt"
	"strings"

	"github.com/cleave/cleave/algos/hilbert"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// A construction shows a city being made from four copies of the one before.
type construction struct {
	*city
	smaller []hilbert.Cell // the road of a copy

	// The steps.
	copied, joined, finished int
	placed, renumbered       [4]int // by quadrant, in the road's order
}

func (s *solution) drawConstruction(canvas *figure.Canvas) {
	c := &construction{city: newCity(s, canvas, 24, 12)}
	c.smaller, _ = hilbert.Road(c.drawn.level - 1) // within its range
	c.narrate()
	c.panel.Always().Text("title", scene.Label, c.say("level", "level", c.level), scene.Pt(c.drawn.frame.Centre().X, 16), draw.Centre)
	c.grid(min(c.level, 4)).lines(c.panel.During(scene.Blank, c.copied-1), scene.Grid)
	c.grid(1).lines(c.panel.From(c.copied), scene.Grid)
	c.drawn.gates(c.panel.From(c.joined))
	c.drawScale(18)
	for q := range 4 {
		c.drawCopy(q)
	}
	c.drawKey(c.drawPrevious())
	if c.coarse() {
		c.drawEntranceZooms()
	}
}

func (c *construction) narrate() {
	quarter, canvas := houses(c.level-1), c.canvas
	canvas.KeyStep("previous", words.Say("previous", "level", c.level, "previous", c.level-1, "count", quarter))
	c.running("smaller")
	c.copied = canvas.KeyStep("copies", words.Say("copies", "side", powerOfTwo(c.level)))
	c.running("copy")
	first, last := "reflect-first", "reflect-last"
	if c.level == 1 {
		first, last = "reflect-first-house", "reflect-last-house"
	}
	c.placed[0] = canvas.Step("", words.Say(first))
	c.running("reflect-first", "place(c, topLeft)")
	c.placed[3] = canvas.KeyStep("reflected", words.Say(last))
	c.running("reflect-last", "place(c, bottomLeft)")
	c.placed[1] = canvas.Step("", words.Say("move"))
	c.running("move", "place(c, topRight)")
	c.placed[2] = c.placed[1]
	c.joined = canvas.Step("joined", words.Say("join"))
	c.running("append")
	c.renumbered[0] = canvas.Step("", words.Say("keep", "last", quarter))
	c.running("append")
	for q := 1; q < 4; q++ {
		before := int64(q) * quarter
		c.renumbered[q] = canvas.Step("", words.Say("renumber", "quadrant", quadrantName(quadrant(q)), "before", before, "first", before+1, "last", before+quarter))
		c.running("append")
	}
	c.finished = canvas.KeyStep("", words.Say("built", "level", c.level, "previous", c.level-1, "count", houses(c.level), "road", c.metres(houses(c.level)-1)))
}

// quadrant returns the qth quadrant along the road.
func quadrant(q int) hilbert.Cell { return mustLocate(1, int64(q)) }

func quadrantName(c hilbert.Cell) figure.Message {
	return words.Say(fmt.Sprintf("quadrant-%d%d", c.Row%2, c.Col%2))
}

func isReflected(q int) bool { return quadrant(q).Col == 0 }

func (c *construction) drawCopy(q int) {
	id, box, first := fmt.Sprint("copy", q+1), c.grid(1).box(quadrant(q)), q*len(c.smaller)
	cells, arrived := c.road[first:first+len(c.smaller)], c.copied
	if isReflected(q) {
		arrived = c.placed[q]
		c.drawSmaller(c.panel.During(c.copied, arrived-1), box)
		drawAxis(c.panel.At(arrived), scene.ActiveDashed, box, q)
		drawAxis(c.panel.During(arrived+1, c.joined-1), scene.Guide, box, q)
	}
	c.drawn.road(c.panel.From(arrived), id, scene.Settled, cells)
	c.drawn.houses(c.panel.From(arrived), cells)
	c.drawn.numbers(c.panel.During(arrived, c.renumbered[q]-1), cells, 1)
	c.drawn.numbers(c.panel.From(c.renumbered[q]), cells, first+1)
	drawMarker(c.panel.During(arrived, c.joined-1), grid{box, c.drawn.level - 1}, q)
	c.panel.At(c.placed[q]).Rect(id, scene.ActiveArea, box)
	c.panel.At(c.renumbered[q]).Rect(id, scene.ActiveArea, box)
	if isReflected(q) {
		c.panel.At(c.finished).Thin(0.5).Rect(id, scene.Tint, box)
	}
	if q > 0 {
		from, to := c.drawn.centre(c.road[first-1]), c.drawn.centre(c.road[first])
		c.panel.From(c.joined).Thin(c.drawn.pitch()/5).Line("connector", scene.Active, from, to)
		if c.drawn.pitch() < dottedCell {
			c.panel.From(c.joined).Circle("connector", scene.ActiveRing, from.Toward(to, 0.5), draw.RingRadius)
		}
	}
}

// drawSmaller draws the city of the level before, as it is.
func (c *construction) drawSmaller(pen draw.Pen, box scene.Rect) {
	g := grid{box, c.drawn.level - 1}
	g.road(pen, "previous", scene.Settled, c.smaller)
	g.houses(pen, c.smaller)
	g.numbers(pen, c.smaller, 1)
	drawMarker(pen, g, upright)
}

// drawPrevious shows what is copied, and returns the y of its bottom.
func (c *construction) drawPrevious() float64 {
	size, pen := c.drawn.frame.Width()/2, c.notes.Always()
	box := scene.Box((sideWidth-size)/2, c.drawn.frame.Min.Y, size, size)
	pen.Text("title", scene.Label, c.say("level", "level", c.level-1), scene.Pt(sideWidth/2, 16), draw.Centre)
	pen.Rect("previous", scene.Grid, box)
	c.drawSmaller(pen, box)
	grid{box, c.drawn.level - 1}.gates(pen)
	return box.Max.Y
}

// drawKey sums up what happens to each copy, beneath top and level with the bottom of the map.
func (c *construction) drawKey(top float64) {
	bottom := max(c.drawn.frame.Max.Y, top+132)
	size := bottom - top - 44
	key := grid{scene.Box((sideWidth-size)/2, bottom-size, size, size), 1}
	c.notes.Height = bottom + 6
	c.notes.From(c.copied).Text("key", scene.Label, c.say("four-copies"), scene.Pt(sideWidth/2, key.frame.Min.Y-16), draw.Centre)
	for q := range 4 {
		box, pen := key.box(quadrant(q)), c.notes.From(c.placed[q]).Small()
		c.notes.From(c.copied).Rect("key", scene.Grid, box)
		if isReflected(q) {
			pen.Rect("key", scene.Tint, box)
		}
		drawMarker(c.notes.During(c.copied, c.placed[q]-1), grid{box, maxDrawnLevel}, upright)
		at, align := drawPlacement(pen, c.canvas, box, q)
		c.notes.From(c.renumbered[q]).Small().Text("offset", scene.Label, c.offset(q), at, align)
	}
}

// drawPlacement shows in a box how the qth copy lies, and returns the place for a remark beside it.
func drawPlacement(pen draw.Pen, canvas *figure.Canvas, box scene.Rect, q int) (scene.Point, draw.Align) {
	verb, at, align := "moved", scene.Pt(box.Max.X+8, box.Centre().Y), draw.Left
	if isReflected(q) {
		verb, at.X, align = "reflected", box.Min.X-8, draw.Right
		drawAxis(pen, scene.Guide, box, q)
	}
	drawMarker(pen, grid{box, maxDrawnLevel}, q) // that grid has no houses for the marker to avoid
	pen.Text("how", scene.Note, canvas.Words(words.Say(verb)), at.Shift(0, -9), align)
	return at.Shift(0, 9), align
}

// offset returns what is added to the numbers of a copy, as a power where that is shorter.
func (c *construction) offset(q int) string {
	const mostInFull = 999_999
	if q == 0 || 3*houses(c.level-1) <= mostInFull {
		return fmt.Sprintf("$+%d$", int64(q)*houses(c.level-1))
	}
	return fmt.Sprintf(`$+%d\cdot4^{%d}$`, q, c.level-1)
}

// drawEntranceZooms magnifies the first copy, its first copy and so on, until houses can be seen.
func (c *construction) drawEntranceZooms() {
	strip := c.newZoomStrip(address{digits: strings.Repeat("0", c.level)}, c.say("zoom-entrance"), true)
	for i, stage := range strip.stages {
		strip.draw(i, c.placed[0], c.say("level", "level", c.level-stage.depth), "")
	}
}
