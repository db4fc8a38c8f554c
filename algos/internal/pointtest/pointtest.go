// Package pointtest makes seeded sets of points for tests and benchmarks, most of them awkward.
package pointtest

import (
	"context"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"github.com/cleave/cleave/algos/geom"
)

// A Family is a way to place points.
type Family struct {
	Name    string
	Extreme bool // products of its coordinates overflow or underflow
	place   func(r *rand.Rand, i, n int) (x, y float64)
}

// Points returns n points in random order.
func (f Family) Points(n int, seed uint64) []geom.Point {
	r, points := rand.New(rand.NewPCG(seed, 1)), make([]geom.Point, n)
	for i, place := range r.Perm(n) {
		points[place].X, points[place].Y = f.place(r, i, n)
	}
	return points
}

// Families returns them all.
func Families() []Family {
	below := func(r *rand.Rand, n int) float64 { return float64(r.IntN(n)) }
	grid := func(across, up float64) func(*rand.Rand, int, int) (x, y float64) {
		return func(_ *rand.Rand, i, n int) (x, y float64) {
			side := int(math.Sqrt(float64(n)))
			return across * float64(i%side), up * float64(i/side)
		}
	}
	return []Family{
		{"uniform", false, func(r *rand.Rand, _, _ int) (x, y float64) { return r.Float64(), r.Float64() }},
		{"disk", false, func(r *rand.Rand, _, _ int) (x, y float64) {
			x, y = math.Sincos(2 * math.Pi * r.Float64())
			radius := math.Sqrt(r.Float64())
			return radius * x, radius * y
		}},
		{"circle", false, func(r *rand.Rand, _, _ int) (x, y float64) { return math.Sincos(2 * math.Pi * r.Float64()) }},
		{"lattice", false, func(r *rand.Rand, _, n int) (x, y float64) { return below(r, n), below(r, n) }},
		{"duplicates", false, func(r *rand.Rand, _, _ int) (x, y float64) { // with both zeros
			return math.Copysign(below(r, 3), r.Float64()-0.5), below(r, 4)
		}},
		{"identical", false, func(*rand.Rand, int, int) (x, y float64) { return 7, 7 }},
		{"vertical", false, func(_ *rand.Rand, i, _ int) (x, y float64) { return 0, float64(i) }},
		{"horizontal", false, func(_ *rand.Rand, i, _ int) (x, y float64) { return float64(i), 0 }},
		{"diagonal", false, func(_ *rand.Rand, i, _ int) (x, y float64) { return float64(3 * i), float64(-4 * i) }},
		{"rounded line", false, func(r *rand.Rand, _, _ int) (x, y float64) { x = r.Float64(); return x, 0.3*x + 0.1 }},
		{"tenths", false, func(_ *rand.Rand, i, _ int) (x, y float64) { return 0.1 * float64(i), 0.7 * float64(i) }},
		{"far line", false, func(r *rand.Rand, _, _ int) (x, y float64) { x = 1e6 + r.Float64(); return x, 5 - 1e3*x }},
		{"band", false, func(r *rand.Rand, _, n int) (x, y float64) { return r.Float64(), r.Float64() * float64(n) * float64(n) }},
		{"grid", false, grid(1, 1)},
		{"rows", false, grid(2, 3)},
		{"rounded grid", false, grid(0.1, 0.1)},
		{"diamond", false, func(r *rand.Rand, _, _ int) (x, y float64) { x, y = below(r, 60), below(r, 60); return x + y, x - y }},
		{"clusters", false, func(r *rand.Rand, _, _ int) (x, y float64) {
			return 1e9*below(r, 2) + r.Float64(), 1e9*below(r, 2) + r.Float64()
		}},
		{"huge", true, func(r *rand.Rand, _, _ int) (x, y float64) {
			return (r.Float64()*2 - 1) * math.MaxFloat64, r.Float64() * 1e308
		}},
		{"tiny", true, func(r *rand.Rand, _, n int) (x, y float64) { return below(r, n) * 5e-324, below(r, n) * 5e-324 }},
		{"mixed", true, func(r *rand.Rand, _, _ int) (x, y float64) {
			return math.Ldexp(r.Float64(), 1020*(r.IntN(3)-1)), math.Ldexp(r.Float64(), 1000*(r.IntN(3)-1))
		}},
		{"powers", true, func(r *rand.Rand, _, _ int) (x, y float64) {
			return math.Ldexp(r.Float64()-0.5, r.IntN(2090)-1070), math.Ldexp(r.Float64(), r.IntN(2090)-1070)
		}},
		// Quickhull takes one rung at a time, and most of the points lie on a parabola below the last.
		{"ladder", true, func(r *rand.Rand, i, n int) (x, y float64) {
			if x = math.Ldexp(1, 500-i); i >= min(n/2, 900) {
				x = math.Ldexp(below(r, n), -430)
			}
			return x, x * x
		}},
	}
}

// CancelledAfter returns a context that turns out to be cancelled once it has been asked so often.
func CancelledAfter(asks int64) context.Context {
	c := &countdown{Context: context.Background()}
	c.left.Store(asks)
	return c
}

type countdown struct {
	context.Context
	left atomic.Int64
}

func (c *countdown) Err() error {
	if c.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

// Measure runs work as a benchmark of its own.
func Measure(b *testing.B, name string, work func()) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			work()
		}
	})
}
