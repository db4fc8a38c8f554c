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

const (
	axisLeft   = 36 // the room to the left of the frame
	axisBottom = 24 // and beneath it
	tickLength = 4
)

type tick struct {
	at    float64
	value *big.Rat
}

// label returns a tick's value in multiples of unit.
func (t tick) label(unit *big.Rat) string {
	return figure.Exact(new(big.Rat).Quo(t.value, unit)).Prose(figure.Auto)
}

// drawAxes rules the left and bottom of the frame, with ticks at round coordinates. Where
// those are too long to write, it takes out a power of ten, and failing that draws a scale bar.
func (v *View) drawAxes(pen draw.Pen) {
	pen = pen.Small()
	frame := v.Frame
	step, pitch := v.roundStep(40)
	across, up := v.ticksWithin(scene.Rect{Min: frame.Min.Shift(0, 4), Max: frame.Max.Shift(-12, 0)}, step, pitch)
	width := func(t tick, unit *big.Rat) float64 { return v.canvas.TextWidth(t.label(unit), draw.SmallSize) }
	fit := func(unit *big.Rat) bool {
		wider := func(room float64) func(tick) bool {
			return func(t tick) bool { return width(t, unit) > room }
		}
		return !slices.ContainsFunc(across, wider(min(pitch-6, 34))) && !slices.ContainsFunc(up, wider(axisLeft-tickLength-4))
	}
	digit, exponent, _ := strings.Cut(new(big.Float).SetPrec(64).SetRat(step).Text('e', 0), "e")
	power, _ := strconv.Atoi(exponent)
	unit, _ := new(big.Rat).SetString("1e" + exponent)
	switch one := big.NewRat(1, 1); {
	case fit(one):
		drawTicks(pen, frame, across, up, one)
	case fit(unit):
		at := scene.Pt(frame.Min.X-axisLeft+2, frame.Max.Y+tickLength+12)
		corner := pen.Text("unit", scene.Note, fmt.Sprintf(`${\times}10^{%d}$`, power), at, draw.Left)
		across = slices.DeleteFunc(across, func(t tick) bool { return t.at-width(t, unit)/2 < corner.Max.X+6 })
		drawTicks(pen, frame, across, up, unit)
	default:
		length := figure.Exact(step)
		if power < -4 || power > 5 {
			length = figure.Decimal(digit + "e" + exponent)
		}
		left := scene.Pt(frame.Min.X, frame.Max.Y+axisBottom/2)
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

// drawGrid rules the frame, and trims it to whole squares where the points leave room.
func (v *View) drawGrid(pen draw.Pen) {
	const finest = 8
	step, pitch := v.roundStep(finest)
	across, up := v.ticksWithin(v.Frame, step, pitch)
	frame, needed := v.Frame, v.Extent.Inset(1-finest)
	for _, t := range across {
		if t.at <= needed.Min.X && t.at-pitch < v.Frame.Min.X {
			frame.Min.X = t.at
		} else if t.at >= needed.Max.X {
			frame.Max.X = t.at
		}
	}
	for _, t := range up {
		if -t.at >= needed.Max.Y && pitch-t.at > v.Frame.Max.Y {
			frame.Max.Y = -t.at
		} else if -t.at <= needed.Min.Y {
			frame.Min.Y = -t.at
		}
	}
	lines := scene.Path{Fine: true} // a texture, which labels may cross
	for _, t := range across {
		lines.Polyline(scene.Pt(t.at, frame.Min.Y), scene.Pt(t.at, frame.Max.Y))
	}
	for _, t := range up {
		lines.Polyline(scene.Pt(frame.Min.X, -t.at), scene.Pt(frame.Max.X, -t.at))
	}
	pen.Thin(0.45).Path("grid", scene.Ghost, &lines) // solid lines print so dark that a pen would not show
	v.Frame = frame
}

// roundStep returns the least of 1, 2 or 5 times a power of ten that is drawn at least so long, and
// its length as drawn. It is no finer than the coordinates were written, unless it would then be huge.
func (v *View) roundStep(least int64) (step *big.Rat, pitch float64) {
	scale := v.unitsPerStored()
	scale.Quo(scale, v.points.Exact(1))
	shortest, longest, ten := big.NewRat(least, 1), big.NewRat(200, 1), big.NewRat(10, 1)
	drawn := func(step *big.Rat) *big.Rat { return new(big.Rat).Mul(step, scale) }
	power := v.points.Exact(1)
	x := v.points.Points[0].X
	if whole := x == float64(int64(x)); whole && drawn(power).Cmp(shortest) >= 0 && drawn(power).Cmp(longest) <= 0 {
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
func (v *View) ticksWithin(area scene.Rect, step *big.Rat, pitch float64) (across, up []tick) {
	return ticks(v.points.Exact(v.low.X), step, v.Extent.Min.X, pitch, area.Min.X, area.Max.X),
		ticks(v.points.Exact(v.low.Y), step, -v.Extent.Max.Y, pitch, -area.Max.Y, -area.Min.Y)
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
