package wide

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestAgainstRationals(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		// Few values, so that terms cancel and carries run far.
		values := []float64{0, math.MaxFloat64, 5e-324, 1 - 0x1p-53, math.Float64frombits(random.Uint64N(2047 << 52)), random.Float64()}[random.IntN(5):]
		var sum Sum
		want := new(big.Rat)
		for range random.IntN(12) {
			x, y := values[random.IntN(len(values))], values[random.IntN(len(values))]*float64(random.IntN(2)*2-1)
			sum.AddProduct(x, y)
			term := new(big.Rat).SetFloat64(x)
			want.Add(want, term.Mul(term, new(big.Rat).SetFloat64(y)))
		}
		if sum.Rat().Cmp(want) != 0 || sum.Sign() != want.Sign() {
			t.Fatalf("got %v with sign %d, want %v", sum.Rat(), sum.Sign(), want)
		}
	}
}
