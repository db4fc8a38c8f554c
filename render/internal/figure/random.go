package figure

import (
	"math/bits"
	"math/rand/v2"
)

// Random generates inputs. What a seed gives never changes between releases, so it uses only
// PCG's raw stream and none of the standard library's derived methods.
type Random struct {
	source rand.PCG
	// ForPractice asks a kind's Generate for inputs that it never gives a student.
	ForPractice bool
}

// NewRandom returns the generator for a seed.
func NewRandom(seed uint64) *Random {
	const stream = 0x636c65617665 // "cleave"
	return &Random{source: *rand.NewPCG(seed, stream)}
}

// Below returns a uniform number from 0 to n-1, where n is positive.
func (r *Random) Below(n int64) int64 {
	for {
		// The high word of a product is uniform once the few over-represented low words are refused.
		high, low := bits.Mul64(r.source.Uint64(), uint64(n))
		if low >= uint64(n) || low >= -uint64(n)%uint64(n) {
			return int64(high)
		}
	}
}

// Between returns a uniform number from least to most, inclusive.
func (r *Random) Between(least, most int) int {
	return least + int(r.Below(int64(most)-int64(least)+1))
}

// Perm returns the numbers from 0 to n-1 in random order.
func (r *Random) Perm(n int) []int {
	order := make([]int, n)
	for i := range order {
		j := r.Between(0, i)
		order[i], order[j] = order[j], i
	}
	return order
}

// Pick returns one of the choices.
func Pick[T any](r *Random, choices ...T) T { return choices[r.Between(0, len(choices)-1)] }
