package strassen

import (
	"context"
	"math/big"
	"math/bits"

	"github.com/cleave/cleave/algos/strassen"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	// largestRun keeps a chart instant: each doubling takes seven times as long.
	largestRun = 32
	// largestCounted keeps both counts exact in a float64.
	largestCounted = 1 << 16
)

// A cost is the operations on single entries that a product takes.
type cost struct{ multiplications, additions int64 }

// strassenCost follows the recursion without its arithmetic. No branch depends on an entry, so one
// call stands for its seven equal siblings.
func strassenCost(side int) cost {
	if side == 1 {
		return cost{multiplications: 1}
	}
	const products, sums = 7, 18
	each, quarter := strassenCost(side/2), int64(side/2)*int64(side/2)
	return cost{products * each.multiplications, products*each.additions + sums*quarter}
}

// schoolbookCost lets one entry of the product stand for them all.
func schoolbookCost(rows, inner, cols int) cost {
	entries := int64(rows) * int64(cols)
	return cost{entries * int64(inner), entries * int64(inner-1)}
}

func runStrassen(a, b strassen.Matrix) (cost, error) {
	result, err := strassen.Multiply(a, b, nil)
	return cost{result.Multiplications, result.Additions}, err
}

func runSchoolbook(a, b strassen.Matrix) (cost, error) {
	var spent cost
	var next big.Int
	product := matrixOf(len(a), len(b[0]), func(i, j int) *big.Int {
		entry := new(big.Int).Mul(a[i][0], b[0][j])
		spent.multiplications++
		for k := 1; k < len(b); k++ {
			entry.Add(entry, next.Mul(a[i][k], b[k][j]))
			spent.multiplications++
			spent.additions++
		}
		return entry
	})
	return spent, strassen.Check(a, b, product)
}

var counter = words.Counter(figure.Counter{
	Theory: "n^(log2 7)", Sizes: []int{2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384},
	MinSize: 1, MaxSize: largestCounted, LargestRun: largestRun,
	Valid: func(n int) error {
		if bits.OnesCount(uint(n)) != 1 {
			return diag.Pos{}.Errorf("strassen would pad a matrix of side %d to %d", n, 1<<bits.Len(uint(n))).Hintf("use powers of two")
		}
		return nil
	},
	Count: counting(runStrassen, strassenCost),
	Rival: &figure.Counter{Theory: "n^3", Count: counting(runSchoolbook, func(n int) cost { return schoolbookCost(n, n, n) })},
})

func counting(run func(a, b strassen.Matrix) (cost, error), derived func(n int) cost) figure.Count {
	return func(_ context.Context, n int, random *figure.Random) (_ int64, err error) {
		spent := derived(n)
		if n <= largestRun {
			spent, err = run(randomMatrix(n, n, -9, 9, random), randomMatrix(n, n, -9, 9, random))
		}
		return spent.multiplications + spent.additions, err
	}
}
