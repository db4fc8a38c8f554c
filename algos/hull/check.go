package hull

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sort"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/parallel"
)

// Check returns nil if vertices is the hull of the points, exactly as Result describes it, and
// otherwise says what is wrong. It takes O(n log h) time for h vertices.
func Check(points []geom.Point, collinear Collinear, vertices []int) error {
	points, err := prepare(points)
	if err != nil {
		return err
	}
	listed := make([]bool, len(points))
	for _, index := range vertices {
		if index < 0 || index >= len(points) || listed[index] {
			return fmt.Errorf("hull: vertex %d is repeated or is not a point", index)
		}
		listed[index] = true
	}
	if len(vertices) == 0 {
		if len(points) > 0 {
			return errors.New("hull: there are points but no vertices")
		}
		return nil
	}
	shape := polygon{ring: gather(points, vertices)}
	if err := shape.checkConvex(collinear); err != nil {
		return err
	}
	inner := shape.inscribe(min(len(points)/1000, 500))
	faults, _ := parallel.Chunks(context.Background(), len(points), func(from, to int) error {
		for i := from; i < to; i++ {
			if listed[i] || inner.holds(points[i]) {
				continue // a convex polygon holds its own vertices
			}
			switch side, twin := shape.locate(points[i]); {
			case side < 0:
				return fmt.Errorf("hull: point %d lies outside", i)
			case twin >= 0 && i < vertices[twin]:
				return fmt.Errorf("hull: vertex %d repeats the earlier point %d", vertices[twin], i)
			case side == 0 && twin < 0 && collinear == Keep:
				return fmt.Errorf("hull: point %d lies on an edge but is left out", i)
			}
		}
		return nil
	})
	return cmp.Or(faults...)
}

// A polygon's ring ascends by (x, y) up to the vertex at peak, and descends from there.
type polygon struct {
	ring []geom.Point
	peak int
}

// at returns a vertex, where the one after the last is the first.
func (g *polygon) at(i int) geom.Point {
	if i == len(g.ring) {
		i = 0
	}
	return g.ring[i]
}

// checkConvex finds the peak. Left turns alone would allow a star, but a ring that goes out and
// back only once cannot wind twice.
func (g *polygon) checkConvex(collinear Collinear) error {
	n := len(g.ring)
	for g.peak+1 < n && geom.Compare(g.ring[g.peak], g.ring[g.peak+1]) < 0 {
		g.peak++
	}
	for i := g.peak; i < n && n > 1; i++ {
		if geom.Compare(g.at(i), g.at(i+1)) <= 0 {
			return errors.New("hull: the vertices do not go round once from the smallest (x, y)")
		}
	}
	turns := 0
	for i := 0; i < n && n > 2; i++ {
		turn := geom.Orient(g.ring[(i+n-1)%n], g.ring[i], g.at(i+1))
		if turn < 0 || turn == 0 && collinear != Keep {
			return fmt.Errorf("hull: there is no left turn at position %d of the vertices", i)
		}
		turns += turn
	}
	if turns == 0 && g.peak != n-1 {
		return errors.New("hull: collinear vertices do not run along their line once")
	}
	return nil
}

// locate returns +1 if p is inside, 0 if it is on the boundary and -1 if it is outside, and the
// position of the vertex that equals p, or -1.
func (g *polygon) locate(p geom.Point) (side, twin int) {
	if geom.Compare(p, g.ring[0]) < 0 || geom.Compare(p, g.ring[g.peak]) > 0 {
		return -1, -1
	}
	// These are the ends of the edges below and above p.
	below := sort.Search(g.peak, func(i int) bool { return geom.Compare(g.ring[i], p) >= 0 })
	if g.ring[below] == p {
		return 0, below
	}
	above := g.peak + sort.Search(len(g.ring)-g.peak, func(i int) bool { return geom.Compare(g.ring[g.peak+i], p) <= 0 })
	if g.at(above) == p {
		return 0, above
	}
	return min(geom.Orient(g.ring[below-1], g.ring[below], p), geom.Orient(g.ring[above-1], g.at(above), p)), -1
}

// A lining is boxes of equal width, side by side and strictly inside a polygon.
type lining struct {
	left, perUnit float64
	boxes         []box
}

type box struct{ low, high geom.Point }

// inscribe guesses n boxes in floating point, and keeps those whose corners are found to be inside.
// The others stay as the zero box, which holds nothing.
func (g *polygon) inscribe(n int) lining {
	width := (g.ring[g.peak].X - g.ring[0].X) / float64(n)
	s := lining{g.ring[0].X, 1 / width, make([]box, n)}
	height := func(a, b geom.Point, x float64) float64 { return a.Y + (x-a.X)/(b.X-a.X)*(b.Y-a.Y) }
	section := func(x float64) (low, high float64) {
		below := 1 + sort.Search(g.peak-1, func(i int) bool { return g.ring[i+1].X >= x })
		above := g.peak + 1 + sort.Search(len(g.ring)-g.peak-1, func(i int) bool { return g.ring[g.peak+1+i].X <= x })
		low, high = height(g.ring[below-1], g.at(below), x), height(g.ring[above-1], g.at(above), x)
		return low + (high-low)/4096, high - (high-low)/4096
	}
	outside := func(p geom.Point) bool {
		if !p.Finite() {
			return true
		}
		side, _ := g.locate(p)
		return side <= 0
	}
	for i := range s.boxes {
		left, right := s.left+float64(i)*width, s.left+float64(i+1)*width
		leftLow, leftHigh := section(left)
		rightLow, rightHigh := section(right)
		low, high := geom.Point{X: left, Y: max(leftLow, rightLow)}, geom.Point{X: right, Y: min(leftHigh, rightHigh)}
		if !slices.ContainsFunc([]geom.Point{low, high, {X: low.X, Y: high.Y}, {X: high.X, Y: low.Y}}, outside) {
			s.boxes[i] = box{low, high}
		}
	}
	return s
}

func (s *lining) holds(p geom.Point) bool {
	i := int((p.X - s.left) * s.perUnit) // only a guess
	if i < 0 || i >= len(s.boxes) {
		return false
	}
	b := &s.boxes[i]
	return b.low.X <= p.X && p.X < b.high.X && b.low.Y <= p.Y && p.Y < b.high.Y
}
