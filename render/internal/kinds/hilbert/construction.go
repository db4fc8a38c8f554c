package hilbert

import (
	"fmt"
	"strings"

	"github.com/cleave/cleave/algos/hilbert"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// A construction shows a city being made from four copies of the one before.
type construction struct {
	*city
	smaller []hilbert.Cell // the road of a copy
	key     streets        // which sums up what happens to each copy
}

// A building is how far a construction has got. Its arrays are by quadrant, in the road's order.
type building struct {
	copied, joined, finished   bool
	placed, renumbered, active [4]bool
}

func (s *solution) drawConstruction(canvas *figure.Canvas) {
	c := &construction{city: newCity(s, canvas, 24, 12)}
	c.smaller, _ = hilbert.Road(c.drawn.level - 1) // within its range
	title := scene.Pt(c.frame.Centre().X, 16)
	story.Always.Pen(c.panel).Text("title", scene.Label, c.canvas.Say("level", "level", c.level), title, draw.Centre)
	c.drawScale(18)
	c.layOutKey(c.drawPrevious())
	var zooms zoomStrip
	if c.coarse() { // the first copy, its first copy and so on, until houses can be seen
		zooms = c.newZoomStrip(address{digits: strings.Repeat("0", c.level)}, c.canvas.Say("zoom-entrance"), true)
	}
	c.show(story.Blank, building{})
	c.script().Play(func(frame story.Frame, b building) {
		c.show(frame, b)
		if b.active[0] && !b.joined {
			for i, stage := range zooms.stages {
				zooms.draw(frame.Onward(), i, c.canvas.Say("level", "level", c.level-stage.depth), "")
			}
		}
	})
}

func (c *construction) script() *story.Script[building] {
	script, quarter := &story.Script[building]{Canvas: c.canvas}, houses(c.level-1)
	var b building
	add := func(step story.Step, active ...int) {
		if step.Hook != "" {
			step.Calls = append([]string{fmt.Sprintf("road(%d)", c.level)}, step.Calls...)
		}
		b.active = [4]bool{}
		for _, q := range active {
			b.active[q], b.placed[q], b.renumbered[q] = true, true, b.joined
		}
		script.Add(step, b)
	}
	add(story.Step{Name: "previous", Key: true, Hook: "smaller",
		Says: words.Say("previous", "level", c.level, "previous", c.level-1, "count", quarter)})
	b.copied = true
	add(story.Step{Name: "copies", Key: true, Hook: "copy", Says: words.Say("copies", "side", powerOfTwo(c.level))})
	first, last := "reflect-first", "reflect-last"
	if c.level == 1 {
		first, last = "reflect-first-house", "reflect-last-house"
	}
	add(story.Step{Says: words.Say(first), Hook: "reflect-first", Calls: []string{"place(c, topLeft)"}}, 0)
	add(story.Step{Name: "reflected", Key: true, Says: words.Say(last), Hook: "reflect-last", Calls: []string{"place(c, bottomLeft)"}}, 3)
	add(story.Step{Says: words.Say("move"), Hook: "move", Calls: []string{"place(c, topRight)"}}, 1, 2)
	b.joined = true
	add(story.Step{Name: "joined", Says: words.Say("join"), Hook: "append"})
	add(story.Step{Says: words.Say("keep", "last", quarter), Hook: "append"}, 0)
	for q := 1; q < 4; q++ {
		before := int64(q) * quarter
		says := words.Say("renumber", "quadrant", quadrantName(quadrant(q)), "before", before, "first", before+1, "last", before+quarter)
		add(story.Step{Says: says, Hook: "append"}, q)
	}
	b.finished = true
	all := houses(c.level)
	add(story.Step{Says: words.Say("built", "level", c.level, "previous", c.level-1, "count", all, "road", c.metres(all-1))})
	return script
}

func (c *construction) show(frame story.Frame, b building) {
	pen := frame.Pen(c.panel)
	if !b.copied {
		pen.Path("grid", scene.Grid, c.streets(min(c.level, mostRuled)).Lines())
		return
	}
	pen.Path("grid", scene.Grid, c.streets(1).Lines())
	c.drawn.gates(pen.If(b.joined))
	for q := range 4 {
		c.drawCopy(frame, b, q)
		c.drawKey(frame.Pen(c.notes), b, q)
		if b.joined && q > 0 {
			c.drawConnector(pen, q*len(c.smaller))
		}
	}
}

func (c *construction) drawCopy(frame story.Frame, b building, q int) {
	id, box, pen := fmt.Sprint("copy", q+1), c.streets(1).box(quadrant(q)), frame.Pen(c.panel)
	pen.If(b.active[q]).Rect(id, scene.ActiveArea, box)
	if !b.placed[q] {
		c.drawSmaller(pen, id, box)
		return
	}
	before := q * len(c.smaller)
	cells := c.road[before : before+len(c.smaller)]
	if b.active[q] && !b.joined { // it has just been placed, and may have a million turns
		c.drawn.road(frame.Onward().Pen(c.panel), id, scene.Settled, cells)
	}
	if !b.renumbered[q] {
		before = 0
	}
	c.drawn.houses(pen, id, cells)
	c.drawn.numbers(pen, id, cells, before+1)
	drawMarker(pen.If(!b.joined), box, c.drawn.level-1, q)
	if isReflected(q) {
		drawAxis(pen.If(!b.joined && b.active[q]), scene.ActiveDashed, box, q)
		drawAxis(pen.If(!b.joined && !b.active[q]), scene.Guide, box, q)
		pen.If(b.finished).Thin(0.5).Rect(id, scene.Tint, box)
	}
}

// drawConnector draws the stretch of road that leads to a house.
func (c *construction) drawConnector(pen draw.Pen, house int) {
	from, to := c.drawn.centre(c.road[house-1]), c.drawn.centre(c.road[house])
	pen.Thin(c.drawn.Side()/5).Line("connector", scene.Active, from, to)
	pen.If(c.drawn.Side() < dottedCell).Circle("connector", scene.ActiveRing, from.Toward(to, 0.5), draw.RingRadius)
}

// drawSmaller draws the city of the level before, as it is.
func (c *construction) drawSmaller(pen draw.Pen, id string, box scene.Rect) {
	g := streetsOver(box, c.drawn.level-1)
	g.road(pen, id, scene.Settled, c.smaller)
	g.houses(pen, id, c.smaller)
	g.numbers(pen, id, c.smaller, 1)
	drawMarker(pen, box, g.level, upright)
}

// drawPrevious shows what is copied, and returns the y of its bottom.
func (c *construction) drawPrevious() float64 {
	size, pen := c.frame.Width()/2, story.Always.Pen(c.notes)
	box := scene.Box((sideWidth-size)/2, c.frame.Min.Y, size, size)
	pen.Text("title", scene.Label, c.canvas.Say("level", "level", c.level-1), scene.Pt(sideWidth/2, 16), draw.Centre)
	pen.Rect("previous", scene.Grid, box)
	c.drawSmaller(pen, "previous", box)
	streetsOver(box, c.drawn.level-1).gates(pen)
	return box.Max.Y
}

// layOutKey puts the key beneath top, and level with the bottom of the map.
func (c *construction) layOutKey(top float64) {
	bottom := max(c.frame.Max.Y, top+132)
	size := bottom - top - 44
	c.key, c.notes.Height = streetsOver(scene.Box((sideWidth-size)/2, bottom-size, size, size), 1), bottom+6
}

func (c *construction) drawKey(pen draw.Pen, b building, q int) {
	box := c.key.box(quadrant(q))
	pen.Text("key", scene.Label, c.canvas.Say("four-copies"), scene.Pt(sideWidth/2, c.key.Origin.Y-16), draw.Centre)
	pen.Rect("key", scene.Grid, box)
	if !b.placed[q] {
		drawMarker(pen, box, noHouses, upright)
		return
	}
	pen.If(isReflected(q)).Rect("key", scene.Tint, box)
	at, align := drawPlacement(pen.Small(), c.canvas, box, q)
	pen.If(b.renumbered[q]).Small().Text("offset", scene.Label, c.offset(q), at, align)
}

// quadrant returns the qth quadrant along the road.
func quadrant(q int) hilbert.Cell { return mustLocate(1, int64(q)) }

func quadrantName(c hilbert.Cell) figure.Message {
	return words.Say(fmt.Sprintf("quadrant-%d%d", c.Row%2, c.Col%2))
}

func isReflected(q int) bool { return quadrant(q).Col == 0 }

// drawPlacement shows in a box how the qth copy lies, and returns the place for a remark beside it.
func drawPlacement(pen draw.Pen, canvas *figure.Canvas, box scene.Rect, q int) (scene.Point, draw.Align) {
	verb, at, align := "moved", scene.Pt(box.Max.X+8, box.Centre().Y), draw.Left
	if isReflected(q) {
		verb, at.X, align = "reflected", box.Min.X-8, draw.Right
		drawAxis(pen, scene.Guide, box, q)
	}
	drawMarker(pen, box, noHouses, q)
	pen.Text("how", scene.Note, canvas.Say(verb), at.Shift(0, -9), align)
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
