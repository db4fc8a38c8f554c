package karatsuba

import (
	"fmt"
	"math/big"
)

// Check returns nil if r holds the product of x and y, and the right split and coefficients. It
// works them out with math/big, from all four products of halves. It does not judge the count.
func Check(x, y *big.Int, r Result) error {
	absX, absY := new(big.Int).Abs(x), new(big.Int).Abs(y)
	m := max(len(absX.String()), len(absY.String())) / 2
	if r.Split != m {
		return fmt.Errorf("karatsuba: split off %d digits instead of %d", r.Split, m)
	}
	a, b, c, d := new(big.Int), absX, new(big.Int), absY
	if m > 0 {
		power := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(m)), nil)
		a.QuoRem(absX, power, b)
		c.QuoRem(absY, power, d)
	}
	times := func(u, v *big.Int) *big.Int { return new(big.Int).Mul(u, v) }
	for _, part := range []struct {
		name      string
		got, want *big.Int
	}{
		{"the product", r.Product, times(x, y)},
		{"z2", r.Z2, times(a, c)},
		{"z1", r.Z1, new(big.Int).Add(times(a, d), times(b, c))},
		{"z0", r.Z0, times(b, d)},
	} {
		if part.got == nil || part.got.Cmp(part.want) != 0 {
			return fmt.Errorf("karatsuba: %s is wrong", part.name)
		}
	}
	return nil
}
