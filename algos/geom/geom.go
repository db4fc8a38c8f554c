// Package geom has points of the plane and predicates on them that are exact for every finite
// float64 coordinate.
//
// Each predicate first evaluates in floating point and trusts the sign when it exceeds the
// rounding error of that call. Only near ties reach the exact stage.
package geom

import (
	"cmp"
	"math"
	"math/big"

	"github.com/cleave/cleave/algos/internal/wide"
)

// A Point is a point of the plane, with y up. Its coordinates must be finite.
type Point struct{ X, Y float64 }

// Finite reports whether neither coordinate is NaN or infinite.
func (p Point) Finite() bool { return p.X-p.X == 0 && p.Y-p.Y == 0 }

// Compare orders points by x, then by y. It returns -1, 0 or +1.
func Compare(p, q Point) int {
	switch {
	case p.X < q.X:
		return -1
	case p.X > q.X:
		return +1
	case p.Y < q.Y:
		return -1
	case p.Y > q.Y:
		return +1
	}
	return 0
}

const (
	// With u = 2^-53, a product of two rounded differences is off by a factor of at most (1+u)^3,
	// and a sum of two such products by (1+u)^4. So a difference of such terms has the right sign
	// once it exceeds about 4u times the sum of their magnitudes; 8u covers rounding the bound too.
	relativeError = 0x1p-50
	// Products that underflow lose up to 2^-1075 each, whatever their size.
	underflowError = 0x1p-1060
)

// filter returns the sign of left - right, or 0 where rounding or overflow leaves it in doubt.
func filter(left, right float64) int {
	bound := float64(relativeError*(math.Abs(left)+math.Abs(right))) + underflowError
	switch diff := left - right; {
	case diff > bound:
		return +1
	case diff < -bound:
		return -1
	}
	return 0
}

// Orient returns +1 if c lies to the left of the directed line from a to b, -1 if it lies to
// the right, and 0 if the three points are collinear.
func Orient(a, b, c Point) int { return Cross(a, b, a, c) }

// Cross returns the sign of the cross product (b - a) × (d - c). It is +1 when d is farther to
// the left of the directed line from a to b than c is.
func Cross(a, b, c, d Point) int {
	if sign := filter(float64((b.X-a.X)*(d.Y-c.Y)), float64((b.Y-a.Y)*(d.X-c.X))); sign != 0 {
		return sign
	}
	return closeCross(a, b, c, d)
}

// closeCross is Cross for two products that the filter could not tell apart. It works to twice the
// precision, which settles all but exact ties between rounded differences.
func closeCross(a, b, c, d Point) int {
	ux, uxLost := wide.TwoSum(b.X, -a.X)
	uy, uyLost := wide.TwoSum(b.Y, -a.Y)
	vx, vxLost := wide.TwoSum(d.X, -c.X)
	vy, vyLost := wide.TwoSum(d.Y, -c.Y)
	left, right := float64(ux*vy), float64(uy*vx)
	if size := math.Abs(left) + math.Abs(right); size > 0x1p-800 && size < 0x1p800 {
		leftLost, rightLost := math.FMA(ux, vy, -left), math.FMA(uy, vx, -right)
		if uxLost == 0 && uyLost == 0 && vxLost == 0 && vyLost == 0 {
			if left == right {
				left, right = leftLost, rightLost
			}
			return cmp.Compare(left, right)
		}
		// So close, left - right is exact. The other terms total at most 3u × size, so nine roundings
		// and the products of two lost parts come to less than 32u² × size.
		estimate := left - right + (leftLost - rightLost + (ux*vyLost + uxLost*vy) - (uy*vxLost + uyLost*vx))
		if math.Abs(estimate) > 0x1p-100*size {
			return cmp.Compare(estimate, 0)
		}
	} else if (ux == 0 || vy == 0) && (uy == 0 || vx == 0) {
		return 0
	}
	return exactSign(product{b.X, a.X, d.Y, c.Y}, product{a.Y, b.Y, d.X, c.X})
}

// CompareDistance returns the sign of |ab| - |cd|.
func CompareDistance(a, b, c, d Point) int {
	if sign := filter(roundedDistance2(a, b), roundedDistance2(c, d)); sign != 0 {
		return sign
	}
	if congruent(a, b, c, d) {
		return 0
	}
	if sign := filterRescaled(Point{a.X - b.X, a.Y - b.Y}, Point{c.X - d.X, c.Y - d.Y}); sign != 0 {
		return sign
	}
	return exactSign(
		product{a.X, b.X, a.X, b.X}, product{a.Y, b.Y, a.Y, b.Y},
		product{c.X, d.X, d.X, c.X}, product{c.Y, d.Y, d.Y, c.Y},
	)
}

// congruent spots the usual tie, as in a grid: the same two differences, neither of them rounded.
func congruent(a, b, c, d Point) bool {
	ux, uxLost := wide.TwoSum(a.X, -b.X)
	uy, uyLost := wide.TwoSum(a.Y, -b.Y)
	vx, vxLost := wide.TwoSum(c.X, -d.X)
	vy, vyLost := wide.TwoSum(c.Y, -d.Y)
	ux, uy, vx, vy = math.Abs(ux), math.Abs(uy), math.Abs(vx), math.Abs(vy)
	return uxLost == 0 && uyLost == 0 && vxLost == 0 && vyLost == 0 && (ux == vx && uy == vy || ux == vy && uy == vx)
}

// filterRescaled compares the lengths of two rounded differences whose squares overflow or
// underflow. A power of two brings the largest part near 1, and is exact but for parts so much
// smaller that underflowError covers them.
func filterRescaled(u, v Point) int {
	largest := max(math.Abs(u.X), math.Abs(u.Y), math.Abs(v.X), math.Abs(v.Y))
	if moderate(largest) || math.IsInf(largest, 0) {
		return 0
	}
	_, exponent := math.Frexp(largest)
	length2 := func(p Point) float64 {
		return roundedDistance2(Point{math.Ldexp(p.X, -exponent), math.Ldexp(p.Y, -exponent)}, Point{})
	}
	return filter(length2(u), length2(v))
}

func roundedDistance2(a, b Point) float64 {
	dx, dy := a.X-b.X, a.Y-b.Y
	return float64(dx*dx) + float64(dy*dy)
}

// Distance2 returns the square of the distance from a to b, exactly.
func Distance2(a, b Point) *big.Rat {
	return rationalSum([]product{{a.X, b.X, a.X, b.X}, {a.Y, b.Y, a.Y, b.Y}})
}

// Determinant returns (b - a) × (c - a) exactly: twice the signed area of the triangle abc.
func Determinant(a, b, c Point) *big.Rat {
	return rationalSum([]product{{b.X, a.X, c.Y, a.Y}, {a.Y, b.Y, c.X, a.X}})
}
