package karatsuba

import (
	"context"
	"math/big"

	"github.com/cleave/cleave/algos/karatsuba"
	"github.com/cleave/cleave/render/internal/figure"
)

// counter counts additions as well as multiplications, since they are what the method pays for
// the product that it saves. Without them it would seem to win from a few digits on.
func counter() *figure.Counter {
	c := counterOf("counter-name", "n^(log2 3)", karatsuba.Count)
	c.Rival = counterOf("rival-name", "n^2", karatsuba.CountSchoolbook)
	return c
}

func counterOf(name, theory string, count func(x, y *big.Int) karatsuba.Work) *figure.Counter {
	return &figure.Counter{
		Name: words.Say(name), Size: words.Say("counter-size"), Unit: words.Say("counter-unit"),
		Theory: theory, Sizes: []int{6, 12, 24, 48, 96, 192, 384}, MinSize: 1, MaxSize: 4096,
		Count: func(ctx context.Context, n int, random *figure.Random) (int64, error) {
			work := count(randomFactor(n, 0, random), randomFactor(n, 0, random))
			return work.Multiplications + work.Additions, ctx.Err()
		},
	}
}
