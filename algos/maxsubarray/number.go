package maxsubarray

import "math/big"

// A Number can be added and compared exactly. Scale decimals to whole numbers first.
type Number[T any] interface {
	Plus(T) T
	Less(T) bool
}

// An Int is a Number for arrays in which no sum passes 64 bits.
type Int int64

// Plus returns x + y.
func (x Int) Plus(y Int) Int { return x + y }

// Less reports whether x < y.
func (x Int) Less(y Int) bool { return x < y }

// A Big is a Number of any size.
type Big struct{ Value *big.Int }

// Plus returns x + y.
func (x Big) Plus(y Big) Big { return Big{new(big.Int).Add(x.Value, y.Value)} }

// Less reports whether x < y.
func (x Big) Less(y Big) bool { return x.Value.Cmp(y.Value) < 0 }
