package plane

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
		// Rounding must not dent the circle, so its radius grows with the square of n.
		r := math.Min(math.Max(float64(side)*float64(side)/20, 500), 5e14)
		next = func() geom.Point { return onCircle(r, random) }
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
		if d2 := x*x + y*y; d2 > 0 && d2 <= radius*radius {
			return x, y
		}
	}
}

func onCircle(radius float64, random *figure.Random) geom.Point {
	x, y := inDisk(1<<30, random)
	length := math.Sqrt(float64(x*x + y*y))
	return geom.Point{X: radius + math.Round(float64(x)/length*radius), Y: radius + math.Round(float64(y)/length*radius)}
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
