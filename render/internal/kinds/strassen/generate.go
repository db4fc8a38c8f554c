package strassen

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/cleave/cleave/algos/strassen"
	"github.com/cleave/cleave/render/internal/figure"
)

// generate draws the matrices that were left out: 2×2, or with the given one's shape turned over.
func generate(args *figure.Args, random *figure.Random) map[string]string {
	a, b, err := read(args)
	hasA, hasB := args.Given(aOption), args.Given(bOption)
	if err != nil || hasA && hasB || checkByHand(a, b) != nil {
		return nil
	}
	attempts := 128
	if max(len(a), len(b)) > 2 {
		attempts = 4 // products of blocks are seldom equal unless padding makes them so
	}
	return figure.Best(attempts, func() (map[string]string, int) {
		drawn := map[string]string{}
		if !hasA {
			a = smallMatrix(len(a), len(a[0]), random)
			drawn[aOption.Name] = matrixValue(a).String()
		}
		if !hasB {
			b = smallMatrix(len(b), len(b[0]), random)
			drawn[bOption.Name] = matrixValue(b).String()
		}
		return drawn, conventionOf(args).flawsOf(a, b)
	})
}

// smallMatrix returns entries of sizes 2 to 7, all different while those last. One is negative, and for practice it is −1.
func smallMatrix(rows, cols int, random *figure.Random) strassen.Matrix {
	const least, sizes = 2, 6
	order, negative := random.Perm(max(rows*cols, sizes)), random.Between(0, rows*cols-1)
	return matrixOf(rows, cols, func(row, col int) *big.Int {
		entry := int64(least + order[row*cols+col]%sizes)
		if row*cols+col == negative {
			if entry = -entry; random.ForPractice {
				entry = -1
			}
		}
		return big.NewInt(entry)
	})
}

// flawsOf measures how far two matrices are from a good exercise.
func (c *convention) flawsOf(a, b strassen.Matrix) (flaws int) {
	const wantNegative = 3
	run, _ := c.multiply(a, b, nil) // the shapes fit, either way round
	seen, negative := []string{fmt.Sprint(square(nil, 0, 0, run.Side/2))}, 0
	for _, m := range run.M {
		// Products that differ only in sign would hide a slip of the sign.
		size := fmt.Sprint(matrixOf(len(m), len(m), func(i, j int) *big.Int { return new(big.Int).Abs(m[i][j]) }))
		if slices.Contains(seen, size) {
			flaws += 2
		}
		if seen = append(seen, size); m[0][0].Sign() < 0 {
			negative++
		}
	}
	if run.Side == 2 && negative != wantNegative {
		flaws++
	}
	if swapped, _ := strassen.Multiply(b, a, nil); fmt.Sprint(swapped.Product) == fmt.Sprint(run.Product) {
		flaws++
	}
	return flaws
}
