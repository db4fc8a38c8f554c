package array

import (
	"context"

	"github.com/cleave/cleave/render/internal/figure"
)

var words = figure.Catalog{
	"items":       {EN: "items", ZH: "元素个数"},
	"comparisons": {EN: "comparisons", ZH: "比较次数"},
}

// Counter completes a counter as own.Counter does, but by default counts comparisons against items, from 8 to 1,024 of them.
func Counter(own figure.Catalog, counter figure.Counter) *figure.Counter {
	counter.Size = words.Say("items")
	if counter.Unit.ID == "" {
		counter.Unit = words.Say("comparisons")
	}
	if counter.Sizes == nil {
		counter.Sizes = []int{8, 16, 32, 64, 128, 256, 512, 1024}
	}
	return own.Counter(counter)
}

// OnShuffles counts a run on the numbers from 0 to n-1, in random order.
func OnShuffles(count func(a []int) int64) figure.Count {
	return func(_ context.Context, n int, random *figure.Random) (int64, error) {
		return count(random.Perm(n)), nil
	}
}
