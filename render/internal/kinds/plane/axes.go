package plane

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// Room to leave to the left of a view's frame and beneath it, for DrawAxes.
const (
	AxisLeft   = 36
	AxisBottom = 24
)

const tickLength = 4

type tick struct {
	at    float64
	value *big.Rat
}

// label returns a tick's value in multiples of unit.
func (t tick) label(unit *big.Rat) string {
	return figure.Exact(new(big.Rat).Quo(t.value, unit)).Prose(figure.Auto)
}

// DrawAxes rules the left and bottom of a view's frame, with ticks at round coordinates. Where
// those are too long to write, it takes out a power of ten, and failing that draws a scale bar.
func (p *Points) DrawAxes(canvas *figure.Canvas, pen draw.Pen, view View) {
	pen = pen.Small()
	frame := view.Frame
	step, pitch := p.roundStep(view, 40)
	across, up := p.ticksWithin(scene.Rect{Min: frame.Min.Shift(0, 4), Max: frame.Max.Shift(-12, 0)}, view, step, pitch)
	fit := func(unit *big.Rat) bool {
		wider := func(room float64) func(tick) bool {
			return func(t tick) bool { return canvas.TextWidth(t.label(unit), draw.SmallSize) > room }
		}
		return !slices.ContainsFunc(across, wider(min(pitch-6, 34))) && !slices.ContainsFunc(up, wider(AxisLeft-tickLength-4))
	}
	digit, exponent, _ := strings.Cut(new(big.Float).SetPrec(64).SetRat(step).Text('e', 0), "e")
	power, _ := strconv.Atoi(exponent)
	unit, _ := new(big.Rat).SetString("1e" + exponent)
	switch one := big.NewRat(1, 1); {
	case fit(one):
		drawTicks(pen, frame, across, up, one)
	case fit(unit):
		corner := pen.Text("unit", scene.Note, fmt.Sprintf(`${\times}10^{%d}$`, power), scene.Pt(frame.Min.X-AxisLeft+2, frame.Max.Y+tickLength+12), draw.Left)
		across = slices.DeleteFunc(across, func(t tick) bool { return t.at-canvas.TextWidth(t.label(unit), draw.SmallSize)/2 < corner.Max.X+6 })
		drawTicks(pen, frame, across, up, unit)
	default:
		length := figure.Exact(step)
		if power < -4 || power > 5 {
			length = figure.Decimal(digit + "e" + exponent)
		}
		left := scene.Pt(frame.Min.X, frame.Max.Y+AxisBottom/2)
		right := left.Shift(pitch, 0)
		pen.Line("scale", scene.Rule, left.Shift(0, -tickLength), left, right, right.Shift(0, -tickLength))
		pen.Text("scale", scene.Note, "$"+length.TeX(figure.Auto)+"$", right.Shift(6, -1), draw.Left)
	}
}

func drawTicks(pen draw.Pen, frame scene.Rect, across, up []tick, unit *big.Rat) {
	path := new(scene.Path).Polyline(frame.Min, scene.Pt(frame.Min.X, frame.Max.Y), frame.Max)
	for _, t := range across {
		path.Polyline(scene.Pt(t.at, frame.Max.Y), scene.Pt(t.at, frame.Max.Y+tickLength))
		pen.Text("x-axis", scene.Note, t.label(unit), scene.Pt(t.at, frame.Max.Y+tickLength+9), draw.Centre)
	}
	for _, t := range up {
		path.Polyline(scene.Pt(frame.Min.X, -t.at), scene.Pt(frame.Min.X-tickLength, -t.at))
		pen.Text("y-axis", scene.Note, t.label(unit), scene.Pt(frame.Min.X-tickLength-3, -t.at), draw.Right)
	}
	pen.Path("axes", scene.Rule, path)
}

// roundStep returns the least of 1, 2 or 5 times a power of ten that is drawn at least so long, and
// its length as drawn. It is no finer than the coordinates were written, unless it would then be huge.
func (p *Points) roundStep(view View, least int64) (step *big.Rat, pitch float64) {
	scale := view.unitsPerStored()
	scale.Quo(scale, p.Exact(1))
	shortest, longest, ten := big.NewRat(least, 1), big.NewRat(200, 1), big.NewRat(10, 1)
	drawn := func(step *big.Rat) *big.Rat { return new(big.Rat).Mul(step, scale) }
	power := p.Exact(1)
	if drawn(power).Cmp(shortest) >= 0 && drawn(power).Cmp(longest) <= 0 && p.Points[0].X == float64(int64(p.Points[0].X)) {
		return power, ratFloat(drawn(power))
	}
	for drawn(power).Cmp(shortest) >= 0 {
		power.Quo(power, ten)
	}
	for ; ; power.Mul(power, ten) {
		for _, factor := range []int64{1, 2, 5} {
			if step := new(big.Rat).Mul(power, big.NewRat(factor, 1)); drawn(step).Cmp(shortest) >= 0 {
				return step, ratFloat(drawn(step))
			}
		}
	}
}

// ticksWithin returns the multiples of step on each axis. Those of y are at negated places, so both ascend.
func (p *Points) ticksWithin(area scene.Rect, view View, step *big.Rat, pitch float64) (across, up []tick) {
	return ticks(p.Exact(view.low.X), step, view.Extent.Min.X, pitch, area.Min.X, area.Max.X),
		ticks(p.Exact(view.low.Y), step, -view.Extent.Max.Y, pitch, -area.Max.Y, -area.Min.Y)
}

// ticks returns the multiples of step that are drawn between from and to, given that the
// coordinate known is drawn at place.
func ticks(known, step *big.Rat, place, pitch, from, to float64) []tick {
	steps := new(big.Rat).Quo(known, step)
	whole := new(big.Rat).SetInt(new(big.Int).Div(steps.Num(), steps.Denom()))
	first := place - float64(ratFloat(steps.Sub(steps, whole))*pitch)
	var all []tick
	reach := int64(scene.MaxPanelWidth/pitch) + 2
	for i := -reach; i <= reach; i++ {
		if at := scene.Snap(first + float64(float64(i)*pitch)); at >= from && at <= to {
			value := new(big.Rat).Add(whole, big.NewRat(i, 1))
			all = append(all, tick{at, value.Mul(value, step)})
		}
	}
	return all
}

func ratFloat(r *big.Rat) float64 {
	f, _ := r.Float64()
	return f
}
