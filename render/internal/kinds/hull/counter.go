package hull

import (
	"context"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/hull"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/pointset"
)

// counter runs on points spread over a disk. Each level discards most of those that are left, so
// the expected work is linear.
var counter = words.Counter(figure.Counter{
	Theory: "n", Sizes: []int{8, 16, 32, 64, 128, 256}, MinSize: 3, MaxSize: 1 << 22,
	Count: func(_ context.Context, n int, random *figure.Random) (int64, error) {
		result, err := hull.Quickhull(pointset.Generate(n, "disk", random), hull.Drop, nil)
		return result.Tests, err
	},
	Rival: &figure.Counter{Theory: "n^3", MaxSize: 512, Count: func(ctx context.Context, n int, random *figure.Random) (int64, error) {
		_, tests := tryEveryPair(pointset.Generate(n, "disk", random))
		return tests, ctx.Err()
	}},
})

// tryEveryPair counts the pairs whose line has no points on one of its sides, by testing every
// other point against every pair.
func tryEveryPair(points []geom.Point) (edges int, tests int64) {
	for i, a := range points {
		for j, b := range points[:i] {
			var sides [3]int
			for k, p := range points {
				if k != i && k != j {
					sides[1+geom.Orient(a, b, p)]++
					tests++
				}
			}
			if sides[0] == 0 || sides[2] == 0 {
				edges++
			}
		}
	}
	return edges, tests
}
