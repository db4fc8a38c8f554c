package binarysearch

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/algos/search"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
)

// A problem is the options, checked.
type problem struct {
	items    []array.Item
	key      array.Item
	ranks    []int // of the items, among themselves and the key
	keyRank  int
	midpoint search.Midpoint
	base     int
}

func read(args *figure.Args) (problem, error) {
	p := problem{base: array.BaseOption.Or(args, 0), key: keyOption.Or(args, array.Int(0)), midpoint: midpointOf(args)}
	list, typed := arrayOption.Get(args)
	if !typed {
		list.Items = example(args, p.key.IsWord())
	}
	p.items = list.Items
	if args.Given(keyOption) {
		if err := list.Mismatch(p.key, args.Pos(keyOption)); err != nil {
			return p, err
		}
	} else if len(p.items) > 0 {
		p.key = p.items[0] // to be replaced, once the items are known to be in order
	}
	p.setKey(p.key)
	if i := search.FirstUnsorted(p.ranks); i >= 0 {
		hint := "binary search needs ascending order; sort the items first"
		if p.key.IsWord() {
			hint += ", with A to Z before a to z"
		}
		return p, list.Positions[i].Errorf("the array is not sorted: %s at index %d is less than %s at index %d",
			p.items[i], i+p.base, p.items[i-1], i-1+p.base).Hintf("%s", hint)
	}
	if !args.Given(keyOption) && len(p.items) > 0 {
		i := p.instructiveIndex(args)
		p.key, p.keyRank = p.items[i], p.ranks[i]
	}
	return p, nil
}

func midpointOf(args *figure.Args) search.Midpoint {
	if midpointOption.Or(args, "floor") == "ceil" {
		return search.Ceil
	}
	return search.Floor
}

func (p *problem) setKey(key array.Item) {
	ranks := array.Ranks(append(slices.Clip(p.items), key))
	p.key, p.ranks, p.keyRank = key, ranks[:len(p.items)], ranks[len(p.items)]
}

func example(args *figure.Args, ofWords bool) []array.Item {
	switch {
	case ofWords:
		return figure.Map(strings.Fields("ash beech cedar elm fir larch oak pine yew"), array.Word)
	case args.Seeded():
		return figure.Map(ascending(13, 1, 2, args.Random()), array.Int)
	}
	return figure.Map([]int{4, 9, 13, 21, 26, 34, 42, 47, 55, 63, 68, 77, 85}, array.Int)
}

// ascending returns n numbers that climb from start by irregular steps of at least leastStep.
func ascending(n, start, leastStep int, random *figure.Random) []int {
	values := make([]int, n)
	for i := range values {
		start += random.Between(leastStep, 7)
		values[i] = start
	}
	return values
}

// instructiveIndex returns an item whose search takes the most probes and, of those, changes
// direction most often. Of a long array it tries only an even spread.
func (p problem) instructiveIndex(args *figure.Args) int {
	const mostTried = 257
	var best []int
	bestScore, n := 0, len(p.ranks)
	for try := range min(n, mostTried) {
		i := try * n / min(n, mostTried)
		probes := follow(p.ranks, p.ranks[i], p.midpoint).probes
		score := mostTried * len(probes)
		for k := 1; k < len(probes); k++ {
			if probes[k].outcome != probes[k-1].outcome {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = nil, score
		}
		if score == bestScore {
			best = append(best, i)
		}
	}
	if args.Seeded() {
		return figure.Pick(args.Random(), best...)
	}
	return best[0]
}
