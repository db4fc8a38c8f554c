package strassen

import (
	"math/big"
	"slices"
)

// A block is a square matrix whose side is a power of two. Its entries are stored a quarter at a
// time, recursively, so that cutting it copies nothing. They are never changed once made.
type block struct {
	side    int
	entries []big.Int
	work    *tally
}

// A tally counts the operations of one run.
type tally struct{ multiplications, additions int64 }

// index returns where an entry is stored: the bits of its row and column, interleaved.
func index(row, col int) int {
	if row == 0 && col == 0 {
		return 0
	}
	return 4*index(row/2, col/2) + 2*(row%2) + col%2
}

func padded(m Matrix, side int, work *tally) block {
	x := block{side, make([]big.Int, side*side), work}
	for i, row := range m {
		for j, entry := range row {
			x.entries[index(i, j)].Set(entry)
		}
	}
	return x
}

// corner returns the first rows and columns.
func (x block) corner(rows, cols int) Matrix {
	m := make(Matrix, rows)
	for i := range m {
		for j := range cols {
			m[i] = append(m[i], &x.entries[index(i, j)])
		}
	}
	return m
}

func (x block) quarters() (x11, x12, x21, x22 block) {
	size := len(x.entries) / 4
	quarter := func(q int) block { return block{x.side / 2, x.entries[q*size : (q+1)*size], x.work} }
	return quarter(0), quarter(1), quarter(2), quarter(3)
}

func join(x11, x12, x21, x22 block) block {
	return block{2 * x11.side, slices.Concat(x11.entries, x12.entries, x21.entries, x22.entries), x11.work}
}

func (x block) plus(y block) block  { return x.entrywise((*big.Int).Add, y, &x.work.additions) }
func (x block) minus(y block) block { return x.entrywise((*big.Int).Sub, y, &x.work.additions) }

// times multiplies two blocks of side 1.
func (x block) times(y block) block { return x.entrywise((*big.Int).Mul, y, &x.work.multiplications) }

func (x block) entrywise(operation func(z, x, y *big.Int) *big.Int, y block, count *int64) block {
	z := block{x.side, make([]big.Int, len(x.entries)), x.work}
	for i := range z.entries {
		operation(&z.entries[i], &x.entries[i], &y.entries[i])
		*count++
	}
	return z
}

func (x block) multiplied() int { return int(x.work.multiplications) }
