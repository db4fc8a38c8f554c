package hull

import (
	"math"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/sites"
)

// vector returns b - a, rounded.
func vector(a, b geom.Point) geom.Point { return geom.Point{X: b.X - a.X, Y: b.Y - a.Y} }

// roughCross returns u × (d - c) for a vector u, and whether its sign is certain. This is the first
// stage of geom.Cross, with the same bound, in a form that the compiler inlines into loops.
func roughCross(u, c, d geom.Point) (cross float64, sure bool) {
	left, right := float64(u.X*(d.Y-c.Y)), float64(u.Y*(d.X-c.X))
	// Only products of one sign can cancel, and for those |left + right| is |left| + |right|.
	return left - right, math.Abs(left-right) > 0x1p-50*math.Abs(left+right)+0x1p-1000
}

// clearlyLeft reports whether roughCross would be sure of a positive sign.
func clearlyLeft(u, c, d geom.Point) bool {
	left, right := float64(u.X*(d.Y-c.Y)), float64(u.Y*(d.X-c.X))
	cross, bound := left-right-0x1p-1000, 0x1p-50*(left+right)
	return sites.One(cross > bound)&sites.One(cross > -bound) != 0
}

// A chain is a convex path that grows at its end (Andrew, 1979).
type chain struct {
	sites []site
	turn  float64 // +1 if it bends to the left, -1 if to the right
	keep  bool    // whether it may also run straight
}

// add goes on to p, and drops the sites that then no longer bend the right way.
func (c *chain) add(p site) {
	n := len(c.sites)
	for ; n > 1; n-- {
		a, b := c.sites[n-2].Point, c.sites[n-1].Point
		side, sure := roughCross(vector(a, b), a, p.Point)
		if !sure {
			side = float64(geom.Orient(a, b, p.Point))
		}
		if side*c.turn > 0 || side == 0 && c.keep {
			break
		}
	}
	c.sites = append(c.sites[:n], p)
}
