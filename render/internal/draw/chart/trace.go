package chart

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/plotter"

	"github.com/cleave/cleave/render/internal/draw/scene"
)

// A sample is a point of a curve, as values and as fractions of the axes.
type sample struct {
	plotter.XY
	at     scene.Point
	inside bool
}

// trace returns the stretches of a function that lie within the axes, each as few points.
func trace(curve Curve, x, y Axis) []plotter.XYs {
	const (
		intervals = 128
		steep     = 0.02   // of the y axis, between neighbouring samples
		finest    = 0.0001 // of the x axis, while following a steep stretch
		edge      = 1e-15  // of the x axis, while finding where the curve leaves
	)
	take := func(value, t float64) sample {
		s := sample{XY: plotter.XY{X: value, Y: curve.At(value)}, at: scene.Pt(t, 0)}
		if s.inside = y.holds(s.Y); s.inside {
			s.at.Y = y.Normalize(y.Min, y.Max, s.Y)
		}
		return s
	}
	var pieces []plotter.XYs
	var run []sample
	add := func(s sample) {
		if s.inside {
			run = append(run, s)
		} else if len(run) > 0 {
			pieces, run = append(pieces, simplify(plotter.XYs{run[0].XY}, run)), nil
		}
	}
	var follow func(from, to sample)
	follow = func(from, to sample) {
		step := to.at.X - from.at.X
		if from.inside != to.inside && step > edge || from.inside && math.Abs(to.at.Y-from.at.Y) > steep && step > finest {
			t := float64((from.at.X + to.at.X) / 2)
			middle := take(x.Along(t), t)
			follow(from, middle)
			follow(middle, to)
			return
		}
		add(to)
	}
	var samples []sample
	for _, knot := range curve.Knots {
		samples = append(samples, take(knot, x.Normalize(x.Min, x.Max, knot)))
	}
	for i := range intervals + 1 {
		t := float64(float64(i) / intervals)
		samples = append(samples, take(x.Along(t), t))
	}
	slices.SortStableFunc(samples, func(a, b sample) int { return cmp.Compare(a.at.X, b.at.X) })
	add(samples[0])
	for i, next := range samples[1:] {
		follow(samples[i], next)
	}
	add(sample{})
	return pieces
}

// simplify appends the samples after the first that the eye would miss (Douglas and Peucker).
func simplify(kept plotter.XYs, run []sample) plotter.XYs {
	const tolerance = 0.0002 // of an axis
	first, last := run[0], run[len(run)-1]
	across := last.at.Sub(first.at).Unit().Left()
	farthest, distance := 0, tolerance
	for i, s := range run {
		if d := math.Abs(s.at.Sub(first.at).Dot(across)); d > distance {
			farthest, distance = i, d
		}
	}
	if farthest == 0 {
		return append(kept, last.XY)
	}
	return simplify(simplify(kept, run[:farthest+1]), run[farthest:])
}
