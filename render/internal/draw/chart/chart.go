// Package chart draws functions and measurements on a pair of axes. gonum/plot lays out and draws
// the axes, grid, lines and dots, onto a surface that turns them into a scene's roles and fonts.
package chart

import (
	"errors"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	vgdraw "gonum.org/v1/plot/vg/draw"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

// Lengths, in units.
const (
	margin      = 8
	leastHeight = 270 // of the plot with its tick labels
	tickLength  = 4
	dotRadius   = 3
)

// A Curve is a function to draw, and its name.
type Curve struct {
	ID    string
	At    func(x float64) float64 // may be NaN or infinite anywhere, which leaves a gap
	Knots []float64               // values of x that must be sampled, such as one where the curve is known to show
	Name  string                  // markup, wrapped to NameWidth; may be empty
	Maths string                  // markup beneath the name, at most MathsWidth wide
}

// A Chart is a panel with axes, on which any pen may draw the curves.
type Chart struct {
	Panel *draw.Panel

	x, y   Axis
	plot   *plot.Plot
	data   vgdraw.Canvas
	curves []placedCurve
	dots   []scene.Point
}

type placedCurve struct {
	Curve
	pieces []plotter.XYs
	label  endLabel
}

// New adds a panel, draws its axes for every step, and finds room for the curves' labels.
func New(canvas *draw.Canvas, id string, x, y Axis, curves []Curve) (*Chart, error) {
	return build(canvas, id, scene.MaxPanelWidth, x, y, curves)
}

// NewNarrow adds a side panel of some width, with axes for dots alone.
func NewNarrow(canvas *draw.Canvas, id string, width float64, x, y Axis) (*Chart, error) {
	return build(canvas, id, width, x, y, nil)
}

func build(canvas *draw.Canvas, id string, width float64, x, y Axis, curves []Curve) (*Chart, error) {
	if err := errors.Join(x.check(), y.check()); err != nil {
		return nil, err
	}
	c := &Chart{Panel: canvas.Panel(id, width, 0), x: x, y: y}
	setter := typesetter{canvas}
	for _, curve := range curves {
		pieces := trace(curve, x, y)
		if len(pieces) == 0 {
			return nil, errors.New("the curve " + curve.ID + " lies outside the axes")
		}
		c.curves = append(c.curves, placedCurve{curve, pieces, measure(setter, curve, !y.holds(curve.At(x.Max)))})
	}
	pen := c.Panel.Always().Small()
	top := pen.Paragraph("y-title", scene.Label, y.Title, scene.Pt(margin, margin+lineHeight/2), draw.Left, width-2*margin)
	above, beside := c.labelRoom()
	frame := scene.Box(margin, top+above, width-2*margin-beside.X, max(leastHeight, beside.Y+2*lineHeight))
	c.drawAxes(setter, frame)
	c.placeLabels()
	centre := c.Area().Centre().X
	c.Panel.Height = pen.Paragraph("x-title", scene.Label, x.Title, scene.Pt(centre, frame.Max.Y+lineHeight/2+1), draw.Centre,
		2*min(centre, width-centre)-2*margin)
	return c, nil
}

func (c *Chart) drawAxes(setter typesetter, frame scene.Rect) {
	const (
		yLabelsWidth = 60 // at most
		xLabelGap    = 12
		yLabelPitch  = 27
	)
	pen := c.Panel.Always()
	c.plot = plot.New()
	c.plot.BackgroundColor, c.plot.Legend.TextStyle.Handler = nil, setter
	set := func(to *plot.Axis, from Axis, id string, ticks plot.Ticker) {
		rule := vgdraw.LineStyle{Color: ink{pen: pen, id: id, role: scene.Rule}, Width: 1}
		to.Min, to.Max, to.Scale, to.Padding, to.LineStyle = from.Min, from.Max, from, -rule.Width/2, rule
		to.Tick.Marker, to.Tick.LineStyle, to.Tick.Length = ticks, rule, tickLength
		to.Label.TextStyle.Handler, to.Tick.Label.Handler = setter, setter
		to.Tick.Label.Color = ink{pen: pen, id: id, role: scene.Note}
	}
	xTicks := c.x.ticks(frame.Width()-yLabelsWidth, func(label string) float64 { return setter.width(label) + xLabelGap })
	if len(xTicks) > 0 {
		// gonum makes room for the last label's overhang, but not for the first's.
		frame.Min.X += max(0, float64(setter.width(xTicks[0].Label)/2)-2*margin)
	}
	set(&c.plot.X, c.x, "x-axis", xTicks)
	set(&c.plot.Y, c.y, "y-axis", c.y.ticks(frame.Height()-2*lineHeight, func(string) float64 { return yLabelPitch }))
	c.plot.Add(&plotter.Grid{Horizontal: vgdraw.LineStyle{Color: ink{pen: pen.Thin(0.6), id: "grid", role: scene.Grid}, Width: 1}})
	whole := vgdraw.Canvas{Canvas: new(surface), Rectangle: vg.Rectangle{
		Min: vg.Point{X: vg.Length(frame.Min.X), Y: vg.Length(-frame.Max.Y)},
		Max: vg.Point{X: vg.Length(frame.Max.X), Y: vg.Length(-frame.Min.Y)},
	}}
	c.plot.Draw(whole)
	c.data = c.plot.DataCanvas(whole)
}

// Area returns the rectangle that the axes span.
func (c *Chart) Area() scene.Rect {
	return scene.Between(fromGonum(c.data.Min), fromGonum(c.data.Max)).Snap()
}

// Place returns where a pair of values lies in the panel. Both must be within their axes.
func (c *Chart) Place(x, y float64) scene.Point {
	across, up := c.plot.Transforms(&c.data)
	return fromGonum(vg.Point{X: across(x), Y: up(y)}).Snap()
}

// Free reports whether a box lies within the axes and clear of every curve, and of the dots
// drawn so far.
func (c *Chart) Free(box scene.Rect) bool {
	if slices.ContainsFunc(c.dots, func(dot scene.Point) bool { return box.Distance(dot) < dotRadius }) {
		return false
	}
	for _, curve := range c.curves {
		for _, piece := range curve.pieces {
			for i := 1; i < len(piece); i++ {
				if _, _, crosses := box.Clip(c.Place(piece.XY(i-1)), c.Place(piece.XY(i))); crosses {
					return false
				}
			}
		}
	}
	return c.Area().Contains(box)
}

// Line draws a curve, by its index.
func (c *Chart) Line(pen draw.Pen, curve int, role scene.Role) {
	style := vgdraw.LineStyle{Color: ink{pen: pen, id: c.curves[curve].ID, role: role}, Width: 1}
	for _, piece := range c.curves[curve].pieces {
		(&plotter.Line{XYs: piece, LineStyle: style}).Plot(c.data, c.plot)
	}
}

// Join draws a line through points, all of which are within the axes.
func (c *Chart) Join(pen draw.Pen, id string, role scene.Role, points []scene.Point) {
	placed := make([]scene.Point, len(points))
	for i, p := range points {
		placed[i] = c.Place(p.X, p.Y)
	}
	pen.Line(id, role, placed...)
}

// Dots draws those of the points that are within the axes.
func (c *Chart) Dots(pen draw.Pen, id string, role scene.Role, points []scene.Point) {
	dots := plotter.Scatter{
		GlyphStyle: vgdraw.GlyphStyle{Color: ink{pen: pen, id: id, role: role}, Radius: dotRadius, Shape: vgdraw.CircleGlyph{}},
	}
	for _, p := range points {
		if c.x.holds(p.X) && c.y.holds(p.Y) {
			dots.XYs, c.dots = append(dots.XYs, plotter.XY(p)), append(c.dots, c.Place(p.X, p.Y))
		}
	}
	dots.Plot(c.data, c.plot)
}
