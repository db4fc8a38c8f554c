// Package sites sorts points by (x, y) in linear time, by dealing them into buckets.
package sites

import (
	"context"
	"iter"
	"math"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/parallel"
)

// A Site is a point that remembers its place in the input.
type Site struct {
	geom.Point
	Index int
}

// Transposed returns the site with x and y exchanged, so that it sorts by y.
func (s Site) Transposed() Site { return Site{geom.Point{X: s.Y, Y: s.X}, s.Index} }

// Before reports whether p is less than q by (x, y).
func Before(p, q geom.Point) bool { return p.X < q.X || p.X == q.X && p.Y < q.Y }

// One returns 1 for true and 0 for false, without a branch that scattered points would mispredict.
func One(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Sorted returns finite points by x, then y, then index. One deal, which all cores share, makes
// buckets that fit the cache, and each is then sorted alone.
func Sorted(ctx context.Context, points []geom.Point) ([]Site, error) {
	const perBucket, mostBuckets, sampled = 2048, 1024, 4096
	sorted := make([]Site, len(points))
	low, high := math.Inf(1), math.Inf(-1)
	for i := 0; i < len(points); i += len(points)/sampled + 1 {
		low, high = min(low, points[i].X), max(high, points[i].X)
	}
	buckets := min(len(points)/perBucket+1, mostBuckets)
	ruler := NewRuler(low, high, buckets)
	places, err := parallel.Chunks(ctx, len(points), func(from, to int) []int {
		counts := make([]int, buckets)
		for _, p := range points[from:to] {
			counts[ruler.Bucket(p.X)]++
		}
		return counts
	})
	if err != nil {
		return nil, err
	}
	// Each chunk's count becomes the place of its first point in that bucket.
	starts, total := make([]int, buckets+1), 0
	for bucket := range buckets {
		for _, counts := range places {
			counts[bucket], total = total, total+counts[bucket]
		}
		starts[bucket+1] = total
	}
	if _, err := parallel.Chunks(ctx, len(points), func(from, to int) (none struct{}) {
		next := places[from/parallel.ChunkSize]
		for i, p := range points[from:to] {
			place := &next[ruler.Bucket(p.X)]
			sorted[*place] = Site{p, from + i}
			*place++
		}
		return none
	}); err != nil {
		return nil, err
	}
	return sorted, parallel.Workers(ctx, buckets, func(tasks iter.Seq[int]) {
		var sorter Sorter
		for bucket := range tasks {
			sorter.Sort(ctx, sorted[starts[bucket]:starts[bucket+1]])
		}
	})
}

// A Ruler cuts an interval into equal buckets. However it rounds, a greater number never gets a
// lesser bucket.
type Ruler struct{ low, scale, buckets float64 }

// NewRuler returns a ruler from low to high. Numbers beyond them go into the first and the last bucket.
func NewRuler(low, high float64, buckets int) Ruler {
	scale := (float64(buckets) - 0.5) / 2 / (high/2 - low/2)
	return Ruler{low, min(scale, math.MaxFloat64), float64(buckets)}
}

// Bucket returns the bucket of x, and 0 for NaN.
func (r *Ruler) Bucket(x float64) int {
	at := (x - r.low) * r.scale
	if at >= r.buckets {
		return int(r.buckets) - 1
	}
	if at >= 0 {
		return int(at)
	}
	return 0
}
