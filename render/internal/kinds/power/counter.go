package power

import (
	"context"
	"errors"
	"math/big"

	"github.com/cleave/cleave/algos/power"
	"github.com/cleave/cleave/render/internal/figure"
)

// The counts depend on the exponent alone. A modulus keeps the runs quick.
const countedBase, countedModulus = 3, 1_000_000_007

var counter = words.Counter(figure.Counter{
	Name: words.Say("squaring"), Size: words.Say("exponent"), Unit: words.Say("multiplications"),
	Theory: "log n", Sizes: []int{3, 7, 15, 31, 63, 127, 255, 511, 1023}, MinSize: 2, MaxSize: 1_000_000, Count: countSquaring,
	Rival: &figure.Counter{Name: words.Say("one-at-a-time"), Theory: "n", Count: countOneAtATime},
})

func raiseCounted(ctx context.Context, n int) (power.Result, error) {
	return power.Raise(ctx, big.NewInt(countedBase), big.NewInt(int64(n)), big.NewInt(countedModulus), nil)
}

func countSquaring(ctx context.Context, n int, _ *figure.Random) (int64, error) {
	result, err := raiseCounted(ctx, n)
	return int64(result.Multiplications), err
}

func countOneAtATime(ctx context.Context, n int, _ *figure.Random) (count int64, err error) {
	value := int64(countedBase)
	for range n - 1 {
		value = value * countedBase % countedModulus
		count++
	}
	result, err := raiseCounted(ctx, n)
	if err == nil && result.Value.Int64() != value {
		err = errors.New("the two methods give different powers")
	}
	return count, err
}
