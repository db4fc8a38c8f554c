package karatsuba

import "math/big"

// Work counts operations on single digits. Shifting and copying are free.
type Work struct {
	Multiplications int64
	Additions       int64 // columns added or subtracted, each with its carry or borrow
}

// Count returns the work that Multiply does.
func Count(x, y *big.Int) Work {
	var w worker
	w.multiply(digitsOf(x), digitsOf(y), nil)
	return w.Work
}

// CountSchoolbook returns the work of long multiplication: for two factors of n digits, n²
// multiplications and about 2n² additions.
func CountSchoolbook(x, y *big.Int) Work {
	var w worker
	w.schoolbook(digitsOf(x), digitsOf(y))
	return w.Work
}

// schoolbook adds up a shifted row for each digit of y.
func (w *worker) schoolbook(x, y digits) digits {
	sum := make(digits, len(x)+len(y))
	row, tens := make(digits, len(x)+1), make(digits, len(x))
	for shift, digit := range y {
		for i := range x {
			row[i], tens[i] = x[i]*digit%10, x[i]*digit/10
			w.Multiplications++
		}
		row[len(x)] = 0
		w.addInto(row[1:], tens)
		w.addInto(sum[shift:], row.trim())
	}
	return sum.trim()
}
