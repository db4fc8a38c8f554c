package growth

import (
	"slices"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/input/formula"
)

// checkSize returns why a counter cannot run at a size, in an error with no position.
func checkSize(name string, counter *figure.Counter, n int64) error {
	if n < int64(counter.MinSize) || n > int64(counter.MaxSize) {
		return diag.Pos{}.Errorf("%s cannot be counted at size %d", name, n).
			Hintf("use sizes from %d to %d", counter.MinSize, counter.MaxSize)
	}
	if counter.Valid != nil {
		return counter.Valid(int(n))
	}
	return nil
}

func (s *study) checkSizes(args *figure.Args) {
	written, _ := args.Node(sizesOption).List() // it has been parsed as one
	var problems diag.List
	if s.scale == logScale && s.smallest() == 0 {
		problems.Add(written[0].Pos.Errorf("a log scale has no place for the size 0").Hintf("start from 1, or use scale: linear"))
	}
	for _, kind := range s.kinds {
		known := len(problems)
		for i := 0; i < len(s.sizes) && len(problems) == known; i++ {
			problems.AddAt(written[i].Pos, checkSize(kind.Name, kind.Counter, s.sizes[i]))
		}
		if len(problems) == known && len(affordable(kind.Counter, s.sizes)) < len(s.sizes) {
			args.Report(sizesOption, diag.Pos{}.Errorf("counting %s at all these sizes is too much work", kind.Name).
				Hintf("use fewer large sizes; doubling from one to the next is always enough"))
		}
	}
	args.Report(sizesOption, problems.Err())
}

// theory returns a counter's order of growth, with the bases of its logarithms spelt out.
func theory(counter *figure.Counter) *formula.Node {
	tree, err := formula.Parse(&input.Node{Shape: input.Scalar, Text: counter.Theory})
	if err != nil {
		panic(err)
	}
	for part := range tree.All() {
		if part.Op == formula.Log && part.Name == "log" && len(part.Args) == 1 {
			part.Args = append(part.Args, formula.Decimal("2"))
		}
	}
	return tree
}

// affordable returns those of the sizes that a counter can run at, until its budget is spent.
func affordable(counter *figure.Counter, sizes []int64) []int64 {
	const (
		largestRuns = 3
		instant     = 2e7 // operations
	)
	order := theory(counter)
	work := func(n float64) float64 {
		if operations := order.At(n); operations > n {
			return operations
		}
		return n // to make the input
	}
	budget := max(float64(largestRuns*work(float64(counter.MaxSize))), instant)
	var kept []int64
	for _, n := range sizes {
		if checkSize("", counter, n) != nil {
			continue
		}
		if budget -= work(float64(n)); budget >= 0 {
			kept = append(kept, n)
		}
	}
	return kept
}

// defaultSizes returns those of the kinds' own sizes that suit them all. Where that leaves enough,
// it stops at the smallest of their last sizes, which keeps the chart quick.
func (s *study) defaultSizes() []int64 {
	if s.kinds == nil {
		return s.sizesForCurves()
	}
	const enough = 4
	var sizes []int64
	quick := int64(largestSize)
	for _, kind := range s.kinds {
		for _, n := range kind.Counter.Sizes {
			sizes = append(sizes, int64(n))
		}
		quick = min(quick, sizes[len(sizes)-1])
	}
	sizes = slices.Compact(slices.Sorted(slices.Values(sizes)))
	for _, kind := range s.kinds {
		sizes = affordable(kind.Counter, sizes)
	}
	for len(sizes) > enough && sizes[len(sizes)-1] > quick {
		sizes = sizes[:len(sizes)-1]
	}
	return sizes
}

// sizesForCurves returns a range that reaches well past the crossover of the first two curves.
func (s *study) sizesForCurves() []int64 {
	first, last, beyond := int64(1), int64(20), 1.5
	if s.scale == logScale {
		first, last, beyond = 2, 1000, 10
	}
	if len(s.curves) > 1 {
		// An error matters only if it recurs within the sizes chosen here.
		if c, _ := s.crossoverOfCurves(first, largestSize); c != nil {
			last = max(last, min(roundUp(float64(c.from)*beyond), largestSize))
		}
	}
	return []int64{first, last}
}

// roundUp returns the first whole number from v on that has one significant digit.
func roundUp(v float64) int64 {
	unit := int64(1)
	for float64(10*unit) < v {
		unit *= 10
	}
	return (int64(v) + unit - 1) / unit * unit
}
