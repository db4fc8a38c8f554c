package pointset

import (
	"math"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/figure"
)

// Generate returns n points with whole coordinates, in a shape that the option `shape` names.
// What a seed gives never changes, so only exactly rounded arithmetic is used.
func Generate(n int, shape string, random *figure.Random) []geom.Point {
	// A few points get coordinates that can be worked by hand; many get room not to coincide.
	side := 100
	for side < 4*n {
		side *= 10
	}
	radius := side / 2
	at := func(x, y int) geom.Point { return geom.Point{X: float64(x), Y: float64(y)} }
	next := func() geom.Point { return at(random.Between(0, side), random.Between(0, side)) }
	switch shape {
	case "disk":
		next = func() geom.Point {
			x, y := inDisk(radius, random)
			return at(radius+x, radius+y)
		}
	case "circle":
		return circle(n, random)
	case "grid":
		columns, cells := int(math.Ceil(math.Sqrt(float64(n)))), random.Perm(n)
		next = func() geom.Point {
			cell := cells[0]
			cells = cells[1:]
			return at(cell%columns, cell/columns)
		}
	case "clusters":
		next = clusters(n, side, random)
	}
	const mostKeptDistinct = 1000
	points, seen := make([]geom.Point, 0, n), map[geom.Point]bool{}
	for len(points) < n {
		p := next()
		if n <= mostKeptDistinct {
			if seen[p] {
				continue
			}
			seen[p] = true
		}
		points = append(points, p)
	}
	return points
}

// inDisk returns a uniform lattice point of a disk about the origin, other than its centre.
func inDisk(radius int, random *figure.Random) (x, y int) {
	for {
		x, y = random.Between(-radius, radius), random.Between(-radius, radius)
		if d2 := int64(x)*int64(x) + int64(y)*int64(y); d2 <= int64(radius)*int64(radius) && d2 > 0 {
			return x, y
		}
	}
}

// circle puts one point in the first half of each of n nearly equal arcs. Neighbours are then
// about π/n apart or more, so each stands out from their chord by radius × (π/n)²/2. That is over
// 2 here, more than rounding can take away, so every point is a vertex of the hull.
func circle(n int, random *figure.Random) []geom.Point {
	const places = 1 << 20 // in an arc
	radius := 50.0
	for radius < float64(n)*float64(n)/2 {
		radius *= 10
	}
	points, quarter := make([]geom.Point, n), int64(n)*places/4
	for i, arc := range random.Perm(n) {
		place := int64(arc)*places + random.Below(places/2)
		// t is near the tangent of half the angle, and any t gives a point of the circle.
		u := float64(place%quarter) / float64(quarter)
		t := float64(u * (math.Pi/4 + float64((1-math.Pi/4)*u*u)))
		t2 := float64(t * t)
		x, y := math.Round((1-t2)/(1+t2)*radius), math.Round(2*t/(1+t2)*radius)
		for range place / quarter {
			x, y = -y, x
		}
		points[i] = geom.Point{X: radius + x, Y: radius + y}
	}
	return points
}

// clusters spreads points about a few centres, as the sum of two uniform offsets.
func clusters(n, side int, random *figure.Random) func() geom.Point {
	reach := side / 12
	centres := make([][2]int, min(3+n/40, 8))
	for i := range centres {
		centres[i] = [2]int{random.Between(2*reach, side-2*reach), random.Between(2*reach, side-2*reach)}
	}
	return func() geom.Point {
		centre := figure.Pick(random, centres...)
		x1, y1 := inDisk(reach, random)
		x2, y2 := inDisk(reach, random)
		return geom.Point{X: float64(centre[0] + x1 + x2), Y: float64(centre[1] + y1 + y2)}
	}
}
