package power

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
)

// Check returns nil if r holds x^n, reduced if mod is not nil, and the number of multiplications that the bits of n call for.
// It works the power out with math/big.
func Check(x, n, mod *big.Int, r Result) error {
	want := new(big.Int).Exp(x, n, mod)
	if r.Value == nil || r.Value.Cmp(want) != 0 {
		return errors.New("power: the value is wrong")
	}
	// Each bit after the first costs a squaring, and a further product if it is 1.
	later := n.Text(2)[1:]
	if count := len(later) + strings.Count(later, "1"); r.Multiplications != count {
		return fmt.Errorf("power: %d multiplications instead of %d", r.Multiplications, count)
	}
	return nil
}
