package hull

import (
	"math"
	"math/bits"
	"slices"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/sites"
	"github.com/cleave/cleave/algos/internal/wide"
)

// These are the quick stages of a sieve. Each returns the points of a batch that are still in doubt.

// A doubt has a bit for each point of a batch. Setting bits takes no branch, and no store that
// later loads must wait for.
type doubt uint64

const batchSize = 64

func (d doubt) first() int { return bits.TrailingZeros64(uint64(d)) & (batchSize - 1) }

func bit(b bool) doubt { return doubt(sites.One(b)) }

const columnCount = 1024

// A grid rules out the points that have sample points in all four quadrants about them. That takes
// comparisons alone, so rounding cannot mislead it, and it is all that most points meet.
type grid struct {
	ruler sites.Ruler
	inner [columnCount]span // the y that the sample surpasses, both ways, in columns on both sides
}

// A span is an open interval.
type span struct{ low, high float64 }

func (s span) join(t span) span { return span{min(s.low, t.low), max(s.high, t.high)} }

// set narrows each span by margin at both ends, for a y that is not exact.
func (g *grid) set(sample []geom.Point, left, right, margin float64) {
	g.ruler = sites.NewRuler(left, right, columnCount)
	empty := span{math.Inf(1), math.Inf(-1)}
	own := slices.Repeat([]span{empty}, columnCount)
	for _, p := range sample {
		column := &own[g.ruler.Bucket(p.X)]
		*column = column.join(span{p.Y + margin, p.Y - margin})
	}
	before, after := empty, empty
	for i := range own {
		g.inner[i], before = before, before.join(own[i])
	}
	for i := range slices.Backward(own) {
		g.inner[i], after = span{max(g.inner[i].low, after.low), min(g.inner[i].high, after.high)}, after.join(own[i])
	}
}

func (g *grid) filter(batch []geom.Point) doubt {
	ruler, inside := g.ruler, doubt(0)
	for _, p := range batch {
		inner := &g.inner[ruler.Bucket(p.X)&(columnCount-1)]
		inside = inside<<1 | bit(p.Y > inner.low)&bit(p.Y < inner.high)
	}
	return doubt(bits.Reverse64(uint64(^inside) << (batchSize - len(batch))))
}

// A line rules out what lies exactly on a segment, between its ends. It stands in for the grid where
// the whole sample is collinear.
type line struct{ a, b, along geom.Point }

// set reports whether the line can be used.
func (l *line) set(a, b geom.Point) bool {
	x, xLost := wide.TwoSum(b.X, -a.X)
	y, yLost := wide.TwoSum(b.Y, -a.Y)
	*l = line{a, b, geom.Point{X: x, Y: y}}
	return a != b && (x == 0 || y == 0 || xLost == 0 && yLost == 0)
}

func (l *line) filter(batch []geom.Point) (d doubt) {
	a, b, u := l.a, l.b, l.along
	for i, p := range batch {
		switch {
		case u.X == 0:
			if p.X == a.X && a.Y < p.Y && p.Y < b.Y {
				continue
			}
		case !(a.X < p.X && p.X < b.X):
		case u.Y == 0:
			if p.Y == a.Y {
				continue
			}
		default: // the two products of the cross product are equal, to the last bit
			x, xLost := wide.TwoSum(p.X, -a.X)
			y, yLost := wide.TwoSum(p.Y, -a.Y)
			product := float64(u.X * y) // far from underflow if even its square is positive
			exact := xLost == 0 && yLost == 0 && product*product > 0
			if exact && product == float64(u.Y*x) && math.FMA(u.X, y, -product) == math.FMA(u.Y, x, -product) {
				continue
			}
		}
		d |= 1 << i
	}
	return d
}

const memoryBits = 10

// A memory rules out repeats of recent points. It must start full of NaN.
type memory [1 << memoryBits]geom.Point

func (m *memory) filter(batch []geom.Point, d doubt) doubt {
	for rest := d; rest != 0; rest &= rest - 1 {
		p := batch[rest.first()]
		seen := &m[(math.Float64bits(p.X)^bits.RotateLeft64(math.Float64bits(p.Y), -23))*golden>>(64-memoryBits)]
		if *seen == p {
			d ^= rest & -rest
		} else {
			*seen = p
		}
	}
	return d
}

// Slabs rule out what is clearly inside the sample's hull, cut by a vertical at each corner. They
// serve distant clusters and sloping bands, for which a grid is too coarse.
type slabs struct {
	starts []float64 // ascending, and padded to a power of two
	edges  [][2]edge // below and above, counter-clockwise; zero beyond the hull
}

type edge struct{ from, along geom.Point }

func (s *slabs) set(lower, upper []site) {
	s.starts, s.edges = []float64{math.Inf(-1)}, make([][2]edge, 1)
	for len(lower) > 1 && len(upper) > 1 {
		if start := max(lower[0].X, upper[0].X); start < min(lower[1].X, upper[1].X) {
			below, above := edge{lower[0].Point, vector(lower[0].Point, lower[1].Point)}, edge{
				upper[0].Point, vector(upper[1].Point, upper[0].Point),
			}
			s.starts, s.edges = append(s.starts, start), append(s.edges, [2]edge{below, above})
		}
		if lower[1].X < upper[1].X {
			lower = lower[1:]
		} else {
			upper = upper[1:]
		}
	}
	if len(s.starts) > 1 {
		s.starts[1] = math.Nextafter(s.starts[1], math.Inf(1)) // a vertical side is not inside
	}
	for len(s.starts) == 1 || s.edges[len(s.edges)-1] != [2]edge{} || bits.OnesCount(uint(len(s.starts))) > 1 {
		s.starts, s.edges = append(s.starts, lower[len(lower)-1].X), append(s.edges, [2]edge{})
	}
}

func (s *slabs) filter(batch []geom.Point, d doubt) doubt {
	// The searches advance together, so that none waits for its own last step.
	var xs [batchSize]float64
	var found [batchSize]int32
	n, starts := 0, s.starts
	for rest := d; rest != 0; rest &= rest - 1 {
		xs[n] = batch[rest.first()].X
		n++
	}
	for step := int32(len(starts) / 2); step > 0; step /= 2 {
		for k, x := range xs[:n] {
			found[k] += step & -int32(bit(x >= starts[found[k]+step]))
		}
	}
	rest := d
	for _, slab := range found[:n] {
		p, e := batch[rest.first()], &s.edges[slab]
		if clearlyLeft(e[0].along, e[0].from, p) && clearlyLeft(e[1].along, e[1].from, p) {
			d ^= rest & -rest
		}
		rest &= rest - 1
	}
	return d
}
