package hull

import (
	"context"
	"slices"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/parallel"
	"github.com/cleave/cleave/algos/internal/sites"
)

// Vertices returns exactly the vertices that Quickhull does, many times sooner for large inputs. It
// uses every core, and stops when the context is cancelled.
//
// It discards what a sample of the points encloses, sorts the rest and walks along them.
func Vertices(ctx context.Context, points []geom.Point, collinear Collinear) ([]int, error) {
	sample := sampleOf(points)
	if !comfortable(sample) {
		var err error
		if points, err = prepare(points); err != nil {
			return nil, err
		}
		sample = sampleOf(points)
	}
	kept, err := sift(ctx, points, sample, collinear)
	if err != nil {
		return nil, err
	}
	if kept == nil {
		if points, err = prepare(points); err != nil {
			return nil, err
		}
		return walk(ctx, points, collinear)
	}
	survivors := gather(points, kept)
	if slices.ContainsFunc(survivors, func(p geom.Point) bool { return !p.Finite() }) {
		_, err := prepare(points)
		return nil, err
	}
	vertices, err := Vertices(ctx, survivors, collinear)
	for i, v := range vertices {
		vertices[i] = kept[v]
	}
	return vertices, err
}

// walk returns the vertices by sorting all the points.
func walk(ctx context.Context, points []geom.Point, collinear Collinear) ([]int, error) {
	lower, upper, err := chains(ctx, points, collinear)
	if err != nil || len(lower) == 0 {
		return nil, err
	}
	vertices := make([]int, len(lower), len(lower)+len(upper))
	for i := range lower {
		vertices[i] = lower[i].Index
	}
	if slices.Equal(lower, upper) { // all on one line
		return vertices, nil
	}
	for i := len(upper) - 2; i > 0; i-- {
		vertices = append(vertices, upper[i].Index)
	}
	return vertices, nil
}

// chains returns the two sides of the hull, each from the least point to the greatest.
func chains(ctx context.Context, points []geom.Point, collinear Collinear) (lower, upper []site, err error) {
	sorted, err := sites.Sorted(ctx, points)
	if err != nil || len(sorted) == 0 {
		return nil, nil, err
	}
	a, b := sorted[0].Point, sorted[len(sorted)-1].Point
	sides, err := parallel.Each(ctx, 2, func(side int) []site {
		c := chain{sites: make([]site, 0, len(sorted)*5/8), turn: float64(1 - 2*side), keep: collinear == Keep}
		c.add(sorted[0])
		chord := [2]geom.Point{vector(a, b), vector(b, a)}[side] // the other side is to its left
		var places [1024]int32
		for from := 1; from < len(sorted) && ctx.Err() == nil; from += len(places) {
			// Which side of the chord a point is on is a toss-up, so they are picked out without a branch.
			batch, n := sorted[from:min(from+len(places), len(sorted))], 0
			for i := range batch {
				places[n] = int32(i)
				n += 1 - sites.One(clearlyLeft(chord, a, batch[i].Point))
			}
			for _, i := range places[:n] {
				if batch[i].Point != c.sites[len(c.sites)-1].Point {
					c.add(batch[i])
				}
			}
		}
		return c.sites
	})
	return sides[0], sides[1], err
}

// Pivots returns the pivots that Quickhull finds, given its vertices. It takes O(h log h) time for h
// of them, since no other point is ever the farthest.
func Pivots(points []geom.Point, vertices []int) []int {
	if len(vertices) < 3 {
		return nil
	}
	ring := gather(points, append(slices.Clip(vertices), vertices[0]))
	peak := 0
	for sites.Before(ring[peak], ring[peak+1]) {
		peak++
	}
	pivots := make([]int, 0, len(vertices)-2)
	var expand func(a, b int) // clockwise, so a > b
	expand = func(a, b int) {
		if a-b < 2 {
			return
		}
		p := a - 1 - summit(a-b-1, func(i int) int { return geom.Cross(ring[a], ring[b], ring[a-1-i], ring[a-2-i]) })
		if geom.Orient(ring[a], ring[b], ring[p]) > 0 { // and not along an edge
			pivots = append(pivots, vertices[p])
			expand(a, p)
			expand(p, b)
		}
	}
	expand(len(vertices), peak)
	expand(peak, 0)
	return pivots
}
