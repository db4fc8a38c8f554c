package hull

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cleave/cleave/algos/geom"
)

// sliver returns points on a line of any slope, place and size, but for rounding.
func sliver(random *rand.Rand, n int) []geom.Point {
	size := func() float64 { return math.Ldexp(random.Float64()-0.5, random.IntN(40)-20) }
	start, width, slope, intercept := size(), size(), size(), size()
	points := make([]geom.Point, n)
	for i := range points {
		x := start + width*random.Float64()
		points[i] = geom.Point{X: x, Y: intercept + slope*x}
	}
	return points
}

func TestShearedHeightsAreWithinHalfTheMargin(t *testing.T) {
	random, fitted := rand.New(rand.NewPCG(7, 7)), 0
	exact := func(v float64) *big.Rat { return new(big.Rat).SetFloat64(v) }
	for range 200 {
		points := sliver(random, 40)
		s, margin := fitShear(points, slices.MinFunc(points, geom.Compare), slices.MaxFunc(points, geom.Compare))
		if s == nil {
			continue
		}
		fitted++
		for _, p := range points {
			off := new(big.Rat).Add(exact(s.slope), exact(s.tilt))
			off.Mul(off, exact(p.X)).Add(off, exact(s.intercept)).Add(off, exact(s.height(p))).Sub(off, exact(p.Y))
			if off.Abs(off).Cmp(exact(margin/2)) > 0 {
				t.Fatalf("%+v is off by %s at %v; the margin is %g", s, off.FloatString(60), p, margin)
			}
		}
	}
	if fitted < 100 {
		t.Errorf("only %d of 200 slivers were sheared", fitted)
	}
}

func TestSliversHaveQuickhullsVertices(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	for range 100 {
		sameAsQuickhull(t, "sliver", sliver(random, 3000))
	}
}
