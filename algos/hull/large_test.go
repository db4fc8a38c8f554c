package hull

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/parallel"
	"github.com/cleave/cleave/algos/internal/pointtest"
)

func sameAsQuickhull(t *testing.T, name string, points []geom.Point) {
	t.Helper()
	for _, collinear := range []Collinear{Drop, Keep} {
		want, _ := Quickhull(points, collinear, nil)
		got, err := Vertices(t.Context(), points, collinear)
		same := err == nil && slices.Equal(got, want.Vertices) && slices.Equal(Pivots(points, got), want.Pivots)
		if !same || Check(points, collinear, got) != nil {
			t.Fatalf("%s, %d points, collinear %d: %d vertices, %v; want %d", name, len(points), collinear, len(got), err, len(want.Vertices))
		}
	}
}

func TestVerticesAndPivotsAreQuickhulls(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	random := rand.New(rand.NewPCG(5, 5))
	for range 2000 {
		sameAsQuickhull(t, "awkward", awkward(random))
	}
	for i, f := range pointtest.Families() {
		runtime.GOMAXPROCS(1 + i%3)
		for seed := range 6 {
			sameAsQuickhull(t, f.Name, f.Points(100+seed*seed*120, uint64(seed)))
		}
		if !f.Extreme {
			sameAsQuickhull(t, f.Name, f.Points(parallel.ChunkSize+4321, 1))
		}
	}
}

// A point that the sample misses can be anywhere: a hair outside an edge, far away, or not finite.
func TestOneOddPointInACrowd(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for _, f := range pointtest.Families() {
		crowd := f.Points(5000, 1)
		before, _ := Vertices(t.Context(), crowd, Drop)
		for round := 0; round < 6 && !f.Extreme; round++ {
			edge := random.IntN(len(before))
			a, b := crowd[before[edge]], crowd[before[(edge+1)%len(before)]]
			odd := geom.Point{X: (a.X + b.X) / 2, Y: math.Nextafter((a.Y+b.Y)/2, math.Inf(round%2-1))}
			if round == 0 {
				odd.Y = 1e305
			}
			points := append(slices.Clone(crowd), odd)
			sameAsQuickhull(t, f.Name, points)
			if after, _ := Vertices(t.Context(), points, Drop); (Check(points, Drop, before) == nil) != slices.Equal(before, after) {
				t.Errorf("%s: Check is wrong about %v", f.Name, odd)
			}
		}
		for _, bad := range []geom.Point{{X: math.NaN()}, {X: 0.5, Y: math.Inf(1)}, {X: math.Inf(-1), Y: 0.5}} {
			crowd[4321] = bad
			if _, err := Vertices(t.Context(), crowd, Drop); err == nil || !strings.Contains(err.Error(), "point 4321") {
				t.Errorf("%s with %v: %v", f.Name, bad, err)
			}
		}
	}
}

// Without its bound on the depth, Quickhull tests most points of the ladder at each of its 900 rungs.
func TestNoFamilyIsQuadratic(t *testing.T) {
	for _, f := range pointtest.Families() {
		for _, n := range []int{1800, 4000} {
			points := f.Points(n, 1)
			for range 2 { // the lopsided side is the lower, then the upper
				got, _ := Quickhull(points, Drop, nil)
				if got.Tests > 256*int64(n) || Check(points, Drop, got.Vertices) != nil || !slices.Equal(got.Pivots, Pivots(points, got.Vertices)) {
					t.Errorf("%s: %d tests for %d points, or a wrong hull", f.Name, got.Tests, n)
				}
				for i := range points {
					points[i].Y = -points[i].Y
				}
			}
		}
	}
}

func TestVerticesStopsWhereverItIsCancelled(t *testing.T) {
	for _, f := range pointtest.Families()[1:3] {
		points := f.Points(parallel.ChunkSize+1, 1)
		want, _ := Vertices(t.Context(), points, Drop)
		for asks := int64(0); ; asks += 3 {
			got, err := Vertices(pointtest.CancelledAfter(asks), points, Drop)
			if err == nil && asks > 20 && slices.Equal(got, want) {
				break
			}
			if !errors.Is(err, context.Canceled) {
				t.Fatalf("%s, cancelled at check %d: %d vertices, %v", f.Name, asks, len(got), err)
			}
		}
	}
}

func BenchmarkMillion(b *testing.B) {
	for _, f := range pointtest.Families() {
		b.Run(f.Name, func(b *testing.B) {
			points := f.Points(1_000_000, 1)
			vertices, _ := Vertices(b.Context(), points, Drop)
			pointtest.Measure(b, "plain", func() { _, _ = Quickhull(points, Drop, nil) })
			pointtest.Measure(b, "large", func() { _, _ = Vertices(b.Context(), points, Drop) })
			pointtest.Measure(b, "pivots", func() { Pivots(points, vertices) })
			pointtest.Measure(b, "check", func() { _ = Check(points, Drop, vertices) })
			pointtest.Measure(b, "area", func() { Area(points, vertices) })
		})
	}
}
