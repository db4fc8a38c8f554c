package hilbert

import (
	"fmt"

	"github.com/cleave/cleave/algos/hilbert"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

const (
	citySize      = 320.0
	largestCell   = 120.0
	sideWidth     = 256
	fewestPixels  = 3 // between neighbouring stretches of road
	maxDrawnLevel = 10
)

// A city is a solution as drawn. Where houses would be too close to see, a drawn cell is a block
// of them: the road visits the blocks in the order of a city of a lower level.
type city struct {
	*solution
	canvas       *figure.Canvas
	panel, notes *draw.Panel
	frame        scene.Rect // of the map
	drawn        streets
	road         []hilbert.Cell // through the drawn cells
}

// newCity lays out the map, with the given margins to its left and right, and the side panel.
func newCity(s *solution, canvas *figure.Canvas, left, right float64) *city {
	size := min(citySize, largestCell*float64(s.side()))
	c := &city{solution: s, canvas: canvas, frame: scene.Box(left, 32, size, size)}
	c.drawn = c.streets(min(s.level, maxDrawnLevel))
	c.panel = canvas.Panel("city", left+size+right, c.frame.Max.Y)
	c.notes = canvas.Panel("working", sideWidth, 0)
	for c.drawn.Side()*canvas.Resolution(c.panel.Width+scene.Gap+sideWidth) < fewestPixels {
		c.drawn = c.streets(c.drawn.level - 1)
	}
	c.road, _ = hilbert.Road(c.drawn.level) // within its range
	story.Always.Pen(c.panel).Rect("city", scene.Grid, c.frame)
	if c.coarse() {
		story.Always.Pen(c.panel).Footnote(c.canvas.Say("blocks", "shown", c.drawn.level, "side", powerOfTwo(c.level-c.drawn.level)))
	}
	return c
}

// powerOfTwo is written out while that is short.
func powerOfTwo(exponent int) figure.Maths {
	if exponent > 10 {
		return figure.Maths(fmt.Sprintf("2^{%d}", exponent))
	}
	return figure.Maths(fmt.Sprint(1 << exponent))
}

func (c *city) coarse() bool { return c.drawn.level < c.level }

// streets returns the map divided as at a level.
func (c *city) streets(level int) streets { return streetsOver(c.frame, level) }

// drawScale ends the map with a scale bar, so far beneath it.
func (c *city) drawScale(beneath float64) {
	g, pen := c.streets(min(c.level, 3)), story.Always.Pen(c.panel)
	start := scene.Pt(c.frame.Min.X, c.frame.Max.Y+beneath)
	end := start.Shift(g.Side(), 0)
	pen.Line("scale", scene.Rule, start.Shift(0, -4), start.Shift(0, 2), end.Shift(0, 2), end.Shift(0, -4))
	pen.Small().Text("scale", scene.Note, c.canvas.Say("metres", "n", c.metres(c.side()>>g.level)), end.Shift(7, -1), draw.Left)
	c.panel.Height = start.Y + 14
}
