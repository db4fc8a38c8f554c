package closestpair

import (
	"context"

	"github.com/cleave/cleave/algos/closestpair"
	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/pointset"
)

var counter = words.Counter(figure.Counter{
	Theory: "n", Sizes: []int{8, 16, 32, 64, 128, 256, 512, 1024}, MinSize: 2, MaxSize: 1 << 20,
	Count: func(ctx context.Context, n int, random *figure.Random) (int64, error) {
		result, err := closestpair.FindLarge(ctx, pointset.Generate(n, "square", random), nil)
		return int64(result.Comparisons), err
	},
	Rival: &figure.Counter{Theory: "n^2", MaxSize: 1 << 14, Count: countAllPairs},
})

// countAllPairs runs the obvious method, and holds its answer to the same check.
func countAllPairs(ctx context.Context, n int, random *figure.Random) (count int64, err error) {
	points, best := pointset.Generate(n, "square", random), closestpair.Pair{0, 1}
	for i, p := range points {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		for j := i + 1; j < n; j++ {
			if count++; geom.CompareDistance(p, points[j], points[best[0]], points[best[1]]) < 0 {
				best = closestpair.Pair{i, j}
			}
		}
	}
	return count, closestpair.Check(points, best)
}
