package hull

import (
	"cmp"
	"slices"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/hull"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/kinds/pointset"
	"github.com/cleave/cleave/render/internal/story"
)

// faults is the pointset.Judge of this kind. Sheets depend on its every count, so none may change.
func faults(points []geom.Point, limit int) int {
	const cramped = 5 // the labels of points whose squared distance is this small would jostle
	n, count := len(points), 4*pointset.PairsWithin(points, cramped)
	if n < 3 || count > limit {
		return count
	}
	result, _ := hull.Quickhull(points, hull.Drop, nil) // the points are finite
	vertices, corners := result.Vertices, min((n+9)/3, n)
	count += 4 * pointset.Off(len(vertices), corners)
	for i, v := range vertices {
		count += pointset.Unmet(bends(points[v], points[vertices[(i+1)%len(vertices)]], points[vertices[(i+2)%len(vertices)]]))
	}
	if n == 3 || count > limit {
		return count
	}
	rec := trace.Recorder{Events: make([]trace.Event, 0, 2*n+1), Omit: []string{"extremes", "sides", "lower", "triangle", "halves"}}
	_, _ = hull.Quickhull(points, hull.Drop, &rec)
	sides := chordsOf(story.Replay(&rec).Calls[0])
	found := splits(sides...)
	for _, c := range found {
		count += doubts(points, c)
	}
	// The first two chords share all the points between them; the deeper ones see a few again.
	again := (3*(corners-4) + 1) / 2
	return count + pointset.Off(work(found), n-2+again) +
		pointset.Unmet(sides[0].outside > 0, sides[1].outside > 0, n < 7 || misleads(points, sides[0], sides[1]))
}

// work counts the determinants that pivots are chosen from.
func work(found []*chord) (count int) {
	for _, c := range found {
		count += c.outside
	}
	return count
}

// misleads reports whether it would be wrong to take the highest and the lowest point as the first pivots.
func misleads(points []geom.Point, upper, lower *chord) bool {
	byY := func(p, q geom.Point) int { return cmp.Compare(p.Y, q.Y) }
	passedOver := func(c *chord, p geom.Point) bool {
		return wholeDeterminant(points[c.from], points[c.to], p) > 0 && p != points[c.pivot]
	}
	return passedOver(upper, slices.MaxFunc(points, byY)) || passedOver(lower, slices.MinFunc(points, byY))
}

// doubts counts the points outside a chord that tie with its pivot, or seem to lie on their triangle.
func doubts(points []geom.Point, c *chord) (count int) {
	a, b, pivot := points[c.from], points[c.to], points[c.pivot]
	for _, p := range points {
		if det := wholeDeterminant(a, b, p); det >= 0 && p != a && p != b {
			clearlyBeaten := p != pivot && det < wholeDeterminant(a, b, pivot) && bends(a, pivot, p) && bends(pivot, b, p)
			count += pointset.Unmet(bends(a, b, p), p == pivot || clearlyBeaten)
		}
	}
	return count
}

// bends reports whether each of three points is at least 1/√2 from the line through the others.
func bends(a, b, c geom.Point) bool {
	det := wholeDeterminant(a, b, c)
	return 2*det*det >= max(pointset.Square(a, b), pointset.Square(b, c), pointset.Square(c, a))
}

func wholeDeterminant(a, b, p geom.Point) int {
	return int(b.X-a.X)*int(p.Y-a.Y) - int(b.Y-a.Y)*int(p.X-a.X)
}
