package pointset

import (
	"fmt"
	"hash/crc32"
	"math"
	"testing"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/hull"
	"github.com/cleave/cleave/render/internal/figure"
)

// Documents rely on what a seed gives.
func TestGeneratedPointsArePinned(t *testing.T) {
	for shape, want := range map[string]string{
		"square":   "[{98 22} {70 9} {25 45}] 7d614483",
		"disk":     "[{70 9} {25 45} {84 76}] c04b7dd7",
		"circle":   "[{21 91} {98 63} {48 0}] a72281c4",
		"grid":     "[{1 0} {0 0} {0 1}] b6a0565a",
		"clusters": "[{43 39} {84 38} {85 39}] bec22928",
	} {
		many := fmt.Append(nil, Generate(30, shape, figure.NewRandom(0)), Generate(5000, shape, figure.NewRandom(7)))
		if got := fmt.Sprintf("%v %08x", Generate(3, shape, figure.NewRandom(0)), crc32.ChecksumIEEE(many)); got != want {
			t.Errorf("%s gives %q, want %q", shape, got, want)
		}
	}
}

func TestEveryShapeGivesDistinctWholePointsAtEverySmallSize(t *testing.T) {
	for _, shape := range shapeOption.Type.Choices {
		for n := 1; n <= 1000; n += 1 + n/30 {
			points, seen := Generate(n, shape, figure.NewRandom(uint64(n))), map[geom.Point]bool{}
			for _, p := range points {
				if seen[p] = true; p.X != math.Trunc(p.X) || p.Y != math.Trunc(p.Y) || min(p.X, p.Y) < 0 {
					t.Fatalf("%s of %d has %v", shape, n, p)
				}
			}
			if len(points) != n || len(seen) != n {
				t.Fatalf("%s of %d has %d points, %d distinct", shape, n, len(points), len(seen))
			}
		}
	}
}

func TestEveryPointOfACircleIsAVertex(t *testing.T) {
	// These sizes are the last before the radius grows, where there is least to spare.
	for n, seeds := range map[int]uint64{3: 50, 10: 500, 31: 200, 100: 50, 316: 10, 1000: 5, 100_000: 1} {
		for seed := range seeds {
			if result, _ := hull.Quickhull(Generate(n, "circle", figure.NewRandom(seed)), hull.Drop, nil); len(result.Vertices) != n {
				t.Fatalf("seed %d: %d vertices of %d", seed, len(result.Vertices), n)
			}
		}
	}
}

func TestShapesFillTheirArea(t *testing.T) {
	for shape, want := range map[string]float64{"square": 1e10, "disk": math.Pi / 4 * 1e10, "circle": math.Pi / 4 * 1e16, "grid": 99 * 99} {
		points := Generate(10_000, shape, figure.NewRandom(0))
		result, _ := hull.Quickhull(points, hull.Drop, nil)
		if area, _ := hull.Area(points, result.Vertices).Float64(); area > want || area < 0.98*want {
			t.Errorf("%s has area %g, want just under %g", shape, area, want)
		}
	}
}
