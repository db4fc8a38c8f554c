package closestpair

import (
	"slices"

	"github.com/cleave/cleave/algos/closestpair"
	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/pointset"
)

// newJudge draws the square of the answer first, since a search left to itself would mostly end at √5.
func newJudge(random *figure.Random) pointset.Judge {
	least := figure.Pick(random, 5, 8, 10, 13)
	return func(points []geom.Point, limit int) int { return faults(points, least, limit) }
}

// faults judges points whose least squared distance should be least. Sheets depend on its every
// count, so none may change.
func faults(points []geom.Point, least, limit int) int {
	// One pair is as close as that, and it crosses the median, so whoever skips the strip is wrong.
	// This weighs most, and refuses most moves without a run.
	n, half := len(points), (len(points)+1)/2
	count := 3 * (pointset.Off(pointset.PairsWithin(points, least), 1) + pointset.PairsWithin(points, least-1) +
		pointset.PairsWithin(points[:half], least) + pointset.PairsWithin(points[half:], least))
	if n < 4 || count > limit {
		return count
	}
	result, _ := closestpair.Find(points, nil) // the points are finite
	square := func(p pair) int { return pointset.Square(points[p[0]], points[p[1]]) }
	split := result.Split
	left, right := square(split.Left), square(split.Right)
	d := min(left, right)
	inStrip := min(n/2+1, 5+n/15)
	return count + pointset.Off(len(split.Strip), inStrip) + pointset.Off(split.Comparisons, inStrip-1) + pointset.Unmet(
		d <= 4*least, // the answer does not leap to the eye
		left != right,
		pointset.PairsWithin(points[:half], left) == 1,
		pointset.PairsWithin(points[half:], right) == 1,
	) + stripFaults(points, result, d, max(left, right))
}

// stripFaults judges the strip, given the squares of d and of the longer of the halves' distances.
func stripFaults(points []geom.Point, result closestpair.Result, d, longer int) int {
	split := result.Split
	var onEdge, justOutside, decoy bool
	for _, p := range points {
		away := pointset.Square(p, geom.Point{X: points[split.Median].X, Y: p.Y})
		onEdge, justOutside = onEdge || away == d, justOutside || d < away && away < longer
	}
	for k, i := range split.Strip {
		for _, j := range split.Strip[:k] {
			rise := pointset.Square(points[i], geom.Point{X: points[i].X, Y: points[j].Y})
			crosses := (i <= split.Median) != (j <= split.Median)
			onEdge, decoy = onEdge || rise == d, decoy || rise < d && crosses && ascending(pair{i, j}) != result.Pair
		}
	}
	// Whoever takes the longer distance for d, or forgets to sort, lists another strip.
	return pointset.Unmet(!onEdge, decoy, justOutside, !slices.IsSorted(split.Strip))
}
