package growth

import (
	"math"

	"github.com/cleave/cleave/render/internal/input/formula"
)

// A crossover is where the first curve changes sides with the second for the last time.
type crossover struct {
	before int64 // the last size compared at which it was not yet on its final side
	from   int64
	side   side // the final one
}

// A side says where the first of two values lies.
type side int

const (
	unknown side = iota
	below
	level
	above
)

func compare(a, b float64) side {
	const roundingError = 1e-14
	switch gap := a - b; {
	case math.IsNaN(gap):
		return unknown
	case math.Abs(gap) <= roundingError*min(math.Abs(a), math.Abs(b)):
		return level
	case gap < 0:
		return below
	}
	return above
}

// lastChange returns the crossover among some sizes, or nil. Sizes without a value are skipped.
func lastChange(sizes []int64, sideAt func(int64) side) *crossover {
	var c crossover
	var previous int64
	var seen [above + 1]bool
	for _, n := range sizes {
		now := sideAt(n)
		if now == unknown {
			continue
		}
		if now != c.side {
			c = crossover{previous, n, now}
		}
		previous, seen[now] = n, true
	}
	if !seen[below] || !seen[above] || c.side == level {
		return nil
	}
	return &c
}

// wholeNumbers returns numbers from first to last: all up to 2×density, then each about one part
// in density beyond the one before. A narrow range is covered as closely.
func wholeNumbers(first, last, density int64) []int64 {
	var numbers []int64
	for n := first; n < last; n += max(min(n, last-first)/density, 1) {
		numbers = append(numbers, n)
	}
	return append(numbers, last)
}

func crossoverOfCurves(a, b *formula.Node, first, last int64) *crossover {
	const density = 128
	sideAt := func(n int64) side { return compare(a.At(float64(n)), b.At(float64(n))) }
	c := lastChange(wholeNumbers(first, last, density), sideAt)
	for c != nil && c.from-c.before > 1 {
		if middle := (c.before + c.from) / 2; sideAt(middle) == c.side {
			c.from = middle
		} else {
			c.before = middle
		}
	}
	return c
}

func (s *study) findCrossover() {
	switch {
	case len(s.series) < 2:
	case s.kinds == nil:
		s.crossover = crossoverOfCurves(s.curves[0].tree, s.curves[1].tree, s.smallest(), s.largest())
	default:
		s.crossover = lastChange(s.sizes, s.sideAt)
	}
}

func (s *study) sideAt(n int64) side { return compare(s.series[0].at(n), s.series[1].at(n)) }
