package hilbert

import (
	"math/big"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// A measure is how much of the way between two houses has been measured.
type measure int

const (
	legsMeasured measure = iota + 1
	straightMeasured
	roadMeasured
)

// drawMeasures compares the straight distance with the road's. It writes from y down the side panel, and returns the y of its bottom.
func (c *city) drawMeasures(frame story.Frame, measured measure, y float64) float64 {
	onMap, pen := frame.Pen(c.panel), frame.Pen(c.notes)
	named := c.drawTriangle(onMap.If(measured >= legsMeasured), onMap.If(measured >= straightMeasured))
	if measured == roadMeasured {
		first, last := c.addresses[0].block(c.drawn.level), c.addresses[1].block(c.drawn.level)
		c.drawn.road(onMap, "route", scene.Active, c.road[min(first, last):max(first, last)+1])
	}
	legs, straight, driven := pen.If(measured >= legsMeasured), pen.If(measured >= straightMeasured), pen.If(measured == roadMeasured)
	legs.Line("rule", scene.Grid, scene.Pt(indent, y-15), scene.Pt(sideWidth-indent, y-15))
	y += 3
	if rows, _ := c.legs(); named {
		y = c.write(legs, scene.Label, c.canvas.Say("leg", "name", figure.Maths("h"), "n", c.metres(rows)), y)
	}
	share, sum := c.straightShare(), c.canvas.Say("straight-sum", "sum", c.pythagoras())
	if c.canvas.TextWidth(sum, draw.SmallSize) > sideWidth-2*indent {
		sum = c.canvas.Say("straight-line", "n", c.distance.Int64())
	}
	y = c.write(straight, scene.AnswerLabel, sum, y)
	y = c.drawBar(straight, scene.Answer, share, y)
	sum = c.canvas.Say("road-sum", "blocks", c.blocks(), "spacing", c.metres(1), "n", c.metres(c.blocks()))
	if c.canvas.TextWidth(sum, draw.SmallSize) > sideWidth-2*indent {
		sum = c.canvas.Say("by-road", "n", c.metres(c.blocks()))
	}
	y = c.write(driven, scene.ActiveLabel, sum, y)
	return c.drawBar(driven, scene.Active, float64(min(c.blocks(), 1)), y) - 8
}

func (s *solution) legsApart() figure.Message {
	rows, cols := s.legs()
	return words.Say("legs", "rows", rows, "cols", cols, "down", s.metres(rows), "across", s.metres(cols))
}

// pythagoras returns the working of the straight distance, which says whether it was rounded.
func (s *solution) pythagoras() figure.Maths {
	rows, cols := s.legs()
	square := new(big.Rat).Mul(s.spacing, s.spacing)
	square.Mul(square, big.NewRat(rows*rows+cols*cols, 1))
	relation := `\approx`
	if square.IsInt() && square.Num().Cmp(new(big.Int).Mul(s.distance, s.distance)) == 0 {
		relation = "="
	}
	return figure.Maths(`\sqrt{` + s.metres(rows).String() + "^2+" + s.metres(cols).String() + "^2}" + relation + s.distance.String())
}

// straightShare returns the straight distance as a share of the road's.
func (c *city) straightShare() float64 {
	rows, cols := c.legs()
	return scene.Pt(float64(rows), float64(cols)).Length() / float64(max(c.blocks(), 1))
}

// drawBar draws a length to scale beneath the line before y, and returns the next y.
func (c *city) drawBar(pen draw.Pen, role scene.Role, share, y float64) float64 {
	start := scene.Pt(indent+1, y-6)
	if share > 0 {
		pen.Line("bar", role, start, start.Shift(max(float64(share*(sideWidth-2*indent-2)), 0.1), 0))
	}
	return y + 14
}

// drawTriangle joins the houses and dimensions the legs in the margin. It reports whether the
// upright leg's length was too long for the margin, which then calls it h.
func (c *city) drawTriangle(pen, straight draw.Pen) (named bool) {
	const offset = 12
	g := c.streets(c.level)
	a, b := g.centre(c.addresses[0].cell), g.centre(c.addresses[1].cell)
	straight.Line("straight", scene.Answer, a, b)
	rows, cols := c.legs()
	if rows > 0 && cols > 0 {
		corner := scene.Pt(b.X, a.Y)
		if a.Y < b.Y {
			corner = scene.Pt(a.X, b.Y)
		}
		pen.Line("legs", scene.Provisional, a, corner, b)
	}
	if x := c.frame.Max.X + offset; rows > 0 {
		dimension(pen, scene.Pt(x, a.Y), scene.Pt(x, b.Y), scene.Pt(1, 0))
		length := c.canvas.Say("metres", "n", c.metres(rows))
		if named = x+6+c.canvas.TextWidth(length, draw.SmallSize) > c.panel.Width; named {
			length = "$h$"
		}
		pen.Small().Text("rows", scene.Label, length, scene.Pt(x+6, (a.Y+b.Y)/2), draw.Left)
	}
	if y := c.frame.Max.Y + offset; cols > 0 {
		dimension(pen, scene.Pt(a.X, y), scene.Pt(b.X, y), scene.Pt(0, 1))
		length := c.canvas.Say("metres", "n", c.metres(cols))
		half := c.canvas.TextWidth(length, draw.SmallSize)/2 + 2
		pen.Small().Text("columns", scene.Label, length, scene.Pt(min(max((a.X+b.X)/2, half), c.panel.Width-half), y+14), draw.Centre)
	}
	return named
}

// dimension draws a dimension line, with extension lines that reach back towards the map.
func dimension(pen draw.Pen, from, to, outward scene.Point) {
	pen.Dimension("dimension", scene.Rule, from, to)
	for _, end := range []scene.Point{from, to} {
		pen.Line("extension", scene.Rule, end.Add(outward.Scale(-9)), end.Add(outward.Scale(3)))
	}
}
