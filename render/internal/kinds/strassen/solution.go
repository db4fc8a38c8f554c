package strassen

import (
	"context"
	"fmt"
	"math/big"

	"github.com/cleave/cleave/algos/strassen"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/story"
)

// A solution is a checked run.
type solution struct {
	strassen.Result
	*convention
	a, b    strassen.Matrix
	run     *story.Story          // of the outermost call
	factors [7][2]strassen.Matrix // what each of the seven products multiplies
}

func solve(ctx context.Context, c *convention, a, b strassen.Matrix) (*solution, error) {
	rec := &trace.Recorder{MaxDepth: 1}
	result, err := c.multiply(a, b, rec)
	if err != nil {
		return nil, err
	}
	s := &solution{Result: result, convention: c, a: a, b: b, run: story.Replay(rec)}
	for i := 0; i < productCount && s.Side > 1; i++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.factors[i] = [2]strassen.Matrix{s.total(a, c.recipes[i][matrixA]), s.total(b, c.recipes[i][matrixB])}
		if err := strassen.Check(s.factors[i][matrixA], s.factors[i][matrixB], s.M[i]); err != nil {
			return nil, fmt.Errorf("%s: %w", c.productName(i), err)
		}
	}
	return s, strassen.Check(a, b, s.Product)
}

func matrixOf(rows, cols int, entry func(row, col int) *big.Int) strassen.Matrix {
	m := make(strassen.Matrix, rows)
	for i := range m {
		for j := range cols {
			m[i] = append(m[i], entry(i, j))
		}
	}
	return m
}

// square returns a part of a matrix that goes on for ever in zeros.
func square(m strassen.Matrix, top, left, side int) strassen.Matrix {
	return matrixOf(side, side, func(i, j int) *big.Int {
		if top+i < len(m) && left+j < len(m[0]) {
			return m[top+i][left+j]
		}
		return new(big.Int)
	})
}

func (s *solution) half() int { return s.Side / 2 }

func (s *solution) quarter(m strassen.Matrix, q int) strassen.Matrix {
	return square(m, q/2*s.half(), q%2*s.half(), s.half())
}

// total returns a signed sum of a matrix's quarters.
func (s *solution) total(m strassen.Matrix, quarters sum) strassen.Matrix {
	total := matrixOf(s.half(), s.half(), func(_, _ int) *big.Int { return new(big.Int) })
	for _, t := range quarters {
		for i, row := range s.quarter(m, t.index()) {
			for j, entry := range row {
				if t < 0 {
					entry = new(big.Int).Neg(entry)
				}
				total[i][j].Add(total[i][j], entry)
			}
		}
	}
	return total
}

func (s *solution) matrices() [3]strassen.Matrix { return [3]strassen.Matrix{s.a, s.b, s.Product} }

func (s *solution) operands(i int) [3]strassen.Matrix {
	return [3]strassen.Matrix{s.factors[i][matrixA], s.factors[i][matrixB], s.M[i]}
}

func (s *solution) factorValue(f factor) strassen.Matrix { return s.factors[f.product][f.matrix] }

func (s *solution) fills(m strassen.Matrix) bool { return len(m) == s.Side && len(m[0]) == s.Side }

func (s *solution) padded() bool { return !s.fills(s.a) || !s.fills(s.b) }

func (s *solution) notation() notation {
	if s.Side > 2 {
		return notation{s.convention, s.blocks}
	}
	return notation{s.convention, s.numbers}
}
