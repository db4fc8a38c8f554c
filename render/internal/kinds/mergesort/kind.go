// Package mergesort is the kind that sorts an array by merging, and counts its inversions.
package mergesort

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"strings"

	"github.com/cleave/cleave/algos/mergesort"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
)

const maxRandom = 5_000_000

//go:generate go run ../listing mergesort code=sort,merge

//go:embed doc.md
var doc string

var (
	arrayOption  = figure.Option[array.List]{Name: "array", Type: array.ListType(), Help: "the numbers or words to sort", Default: "an example, or from the seed"}
	randomOption = figure.Option[int]{Name: "random", Type: figure.Integer(0, maxRandom), Help: "sort the numbers from 1 to this, shuffled by the seed"}
)

// Kind declares the merge-sort figure.
func Kind() *figure.Kind {
	return &figure.Kind{
		Name:    "merge-sort",
		Summary: "Sort an array by merging its halves, and count its inversions",
		Doc:     doc,
		Options: []figure.Spec{arrayOption, randomOption},
		Values: []figure.Term{
			{Name: "sorted", Help: "the items in ascending order, equal ones as they came"},
			{Name: "comparisons", Help: "how many times two items were compared"},
			{Name: "inversions", Help: "the pairs of the input whose earlier item is the greater"},
		},
		Frames: []figure.Term{
			{Name: "array", Help: "the input"},
			{Name: "split", Help: "the first split"},
			{Name: "halves", Help: "both halves sorted"},
			{Name: "merged", Help: "the end of the last merge"},
		},
		Limits: []string{array.TypedLimit, "`random` is at most 5,000,000."},
		Examples: []figure.Example{
			{Shows: "eight items", Block: "array: 5, 2, 4, 8, 7, 1, 6, 3"},
			{Shows: "that equal items keep their order", Block: "array: 2.0, -1, 2, 0.5, 2.00"},
			{Shows: "the last levels of a large sort", Block: "random: 1000"},
		},
		Words: words, Changes: changes, Run: run, Sample: sample, Counter: counter(), Exercises: exercises(),
	}
}

func run(ctx context.Context, args *figure.Args) (*figure.Outcome, error) {
	p, err := read(args)
	if err != nil {
		return nil, err
	}
	s, err := solve(ctx, p)
	if err != nil {
		return nil, err
	}
	inputs := figure.Values{"array": figure.List(p.typed, array.Item.Value), "random": figure.Null()}
	if p.typed == nil {
		inputs["array"] = figure.List(p.ranks, func(rank int) figure.Value { return figure.Int(rank + 1) })
		inputs["random"] = figure.Int(len(p.ranks))
	}
	return &figure.Outcome{
		Inputs: inputs,
		Values: figure.Values{
			"sorted": figure.List(s.Order, p.value), "comparisons": figure.Int(s.Comparisons), "inversions": figure.Int(s.Inversions),
		},
		Alt: s.alt(), Draw: s.draw, Listing: code, Worksheet: s.worksheet,
	}, nil
}

func sample(random *figure.Random) map[string]string {
	if random.Between(1, 10) == 1 {
		return map[string]string{"random": fmt.Sprint(random.Between(0, 80)), "seed": fmt.Sprint(random.Between(0, 99))}
	}
	items, least := make([]string, random.Between(0, 12)), figure.Pick(random, 1, -20, 90)
	for i := range items {
		items[i] = fmt.Sprint(random.Between(least, least+30))
	}
	return map[string]string{"array": "[" + strings.Join(items, ",") + "]"}
}

func counter() *figure.Counter {
	size, unit, sizes := words.Say("counter-size"), words.Say("counter-unit"), []int{8, 16, 32, 64, 128, 256, 512, 1024}
	return &figure.Counter{
		Name: words.Say("counter-name"), Size: size, Unit: unit, Theory: "n log n", Sizes: sizes, MinSize: 2, MaxSize: 1 << 22,
		Count: func(ctx context.Context, n int, random *figure.Random) (int64, error) {
			return mergesort.Sort(random.Perm(n), cmp.Compare, nil).Comparisons, ctx.Err()
		},
		Rival: &figure.Counter{
			Name: words.Say("rival-name"), Size: size, Unit: unit, Theory: "n^2", Sizes: sizes, MinSize: 2, MaxSize: 1 << 15,
			Count: func(ctx context.Context, n int, random *figure.Random) (int64, error) {
				return insertionSort(random.Perm(n)), ctx.Err()
			},
		},
	}
}

func insertionSort(a []int) (comparisons int64) {
	for i := range a {
		for j := i; j > 0; j-- {
			if comparisons++; a[j-1] <= a[j] {
				break
			}
			a[j-1], a[j] = a[j], a[j-1]
		}
	}
	return comparisons
}
