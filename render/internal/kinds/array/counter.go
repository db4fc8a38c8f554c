package array

import (
	"context"

	"github.com/cleave/cleave/render/internal/figure"
)

var words = figure.Catalog{
	"items":       {EN: "items", ZH: "元素个数"},
	"comparisons": {EN: "comparisons", ZH: "比较次数"},
}

// Comparisons returns a counter of the comparisons that an algorithm makes on from least to most items.
func Comparisons(name figure.Message, theory string, least, most int, count func(n int, random *figure.Random) int64) *figure.Counter {
	return &figure.Counter{
		Name: name, Size: words.Say("items"), Unit: words.Say("comparisons"), Theory: theory,
		Sizes: []int{8, 16, 32, 64, 128, 256, 512, 1024}, MinSize: least, MaxSize: most,
		Count: func(ctx context.Context, n int, random *figure.Random) (int64, error) {
			return count(n, random), ctx.Err()
		},
	}
}
