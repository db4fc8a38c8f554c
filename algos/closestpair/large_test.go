package closestpair

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/parallel"
	"github.com/cleave/cleave/algos/internal/pointtest"
	"github.com/cleave/cleave/algos/trace"
)

func sameAsFind(t *testing.T, name string, points []geom.Point) {
	t.Helper()
	plain, large := &trace.Recorder{MaxDepth: 1}, &trace.Recorder{MaxDepth: 1}
	want, _ := Find(points, plain)
	got, err := FindLarge(t.Context(), points, large)
	if err != nil || !reflect.DeepEqual(got, want) || !reflect.DeepEqual(large, plain) {
		t.Fatalf("%s, %d points: got %v after %d, %v; want %v after %d",
			name, len(points), got.Pair, got.Comparisons, err, want.Pair, want.Comparisons)
	}
	if err := Check(points, got.Pair); err != nil || got.Comparisons > len(points)*int(1+math.Log2(float64(len(points)))) {
		t.Fatalf("%s, %d points: %v after %d comparisons", name, len(points), err, got.Comparisons)
	}
}

func TestFindLargeIsFind(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for i, f := range pointtest.Families() {
		runtime.GOMAXPROCS(1 + i%3)
		for seed := range 40 {
			sameAsFind(t, f.Name, f.Points(2+seed+seed*seed*seed/50, uint64(seed)))
		}
		if !f.Extreme {
			sameAsFind(t, f.Name, f.Points(parallel.ChunkSize+4321, 1))
		}
	}
}

// Distinct points of a small grid tie in every direction, and the recursion skips some of the ties.
func TestFindLargeSettlesTies(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for range 3000 {
		side := 3 + random.IntN(30)
		across, up := []float64{1, 2, 0.1}[random.IntN(3)], []float64{1, 2, 0.1}[random.IntN(3)]
		var points []geom.Point
		for _, cell := range random.Perm(side * side)[:4+random.IntN(2*side)] {
			points = append(points, geom.Point{X: across * float64(cell%side), Y: up * float64(cell/side)})
		}
		sameAsFind(t, "grid", points)
	}
}

// The nearer pair lies just where Check would cut its work in two.
func TestCheckLooksAcrossItsParts(t *testing.T) {
	points := make([]geom.Point, parallel.ChunkSize+100)
	for i := range points {
		points[i].X = float64(10 * i)
	}
	points[1].X, points[parallel.ChunkSize].X = 2, points[parallel.ChunkSize-1].X+1
	if Check(points, Pair{0, 1}) == nil || Check(points, Pair{parallel.ChunkSize - 1, parallel.ChunkSize}) != nil {
		t.Error("Check took the second closest pair, or refused the closest")
	}
}

func TestFindLargeStopsWhereverItIsCancelled(t *testing.T) {
	points := pointtest.Families()[0].Points(2*parallel.ChunkSize, 1)
	want, _ := FindLarge(t.Context(), points, nil)
	for asks := int64(0); ; asks += 3 {
		got, err := FindLarge(pointtest.CancelledAfter(asks), points, nil)
		if err == nil && asks > 20 && reflect.DeepEqual(got, want) {
			return
		}
		if !errors.Is(err, context.Canceled) {
			t.Fatalf("cancelled at check %d: %v, %v", asks, got.Pair, err)
		}
	}
}

func BenchmarkMillion(b *testing.B) {
	for _, f := range pointtest.Families() {
		b.Run(f.Name, func(b *testing.B) {
			points := f.Points(1_000_000, 1)
			result, _ := FindLarge(b.Context(), points, nil)
			pointtest.Measure(b, "plain", func() { _, _ = Find(points, nil) })
			pointtest.Measure(b, "large", func() { _, _ = FindLarge(b.Context(), points, nil) })
			pointtest.Measure(b, "check", func() { _ = Check(points, result.Pair) })
		})
	}
}
