package strassen

import (
	"errors"
	"fmt"
	"math/big"
)

// Check returns an error unless product is a × b. It works from the definition: each entry is a
// row of a times a column of b.
func Check(a, b, product Matrix) error {
	if err := errors.Join(compatible(a, b), product.validate("product")); err != nil {
		return err
	}
	if len(product) != len(a) || len(product[0]) != len(b[0]) {
		return fmt.Errorf("strassen: the product is %d×%d, not %d×%d", len(product), len(product[0]), len(a), len(b[0]))
	}
	var sum, term big.Int
	for i, row := range product {
		for j, entry := range row {
			sum.SetInt64(0)
			for k := range b {
				sum.Add(&sum, term.Mul(a[i][k], b[k][j]))
			}
			if sum.Cmp(entry) != 0 {
				return fmt.Errorf("strassen: product[%d][%d] is %v, not %v", i, j, entry, &sum)
			}
		}
	}
	return nil
}
