package mergesort

import (
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
)

// A problem is the array to sort. A generated one is only its ranks, which keeps it small.
type problem struct {
	ranks []int
	typed []array.Item
}

func (p problem) item(i int) array.Item {
	if p.typed == nil {
		return array.Int(p.ranks[i] + 1)
	}
	return p.typed[i]
}

func (p problem) value(i int) figure.Value {
	if p.typed == nil {
		return figure.Int(p.ranks[i] + 1)
	}
	return p.typed[i].Value()
}

func read(args *figure.Args) (problem, error) {
	example := []int{5, 2, 4, 8, 7, 1, 6, 3}
	args.AtMostOne(arrayOption, randomOption)
	if err := args.Err(); err != nil {
		return problem{}, err
	}
	list, typed := arrayOption.Get(args)
	switch {
	case typed:
	case args.Given(randomOption) || args.Seeded():
		return problem{ranks: args.Random().Perm(randomOption.Or(args, len(example)))}, nil
	default:
		list.Items = array.Map(example, array.Int)
	}
	return problem{array.Ranks(list.Items), list.Items}, nil
}
