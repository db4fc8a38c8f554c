package growth

import (
	"math"
	"slices"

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
	tooClose // level, or apart by less than the rounding errors
	above
)

func compare(a, b formula.Estimate) side {
	switch {
	case !a.IsDefined() || !b.IsDefined():
		return unknown
	case a.Below(b):
		return below
	case b.Below(a):
		return above
	case a.IsExact() && b.IsExact():
		return level
	}
	return tooClose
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
	if !seen[below] || !seen[above] || c.side == level || c.side == tooClose {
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

// withoutSharedTerms drops what could swamp the difference between two curves, as in 2^n + n^2 and 2^n + 100n.
func withoutSharedTerms(a, b *formula.Node) (restOfA, restOfB *formula.Node) {
	own, others := terms(a), terms(b)
	own = slices.DeleteFunc(own, func(term *formula.Node) bool {
		shared := slices.IndexFunc(others, func(other *formula.Node) bool { return other.TeX() == term.TeX() })
		if shared >= 0 {
			others = slices.Delete(others, shared, shared+1)
		}
		return shared >= 0
	})
	return sumOf(own), sumOf(others)
}

func terms(f *formula.Node) []*formula.Node {
	switch f.Op {
	case formula.Add:
		return append(terms(f.Args[0]), terms(f.Args[1])...)
	case formula.Subtract:
		return append(terms(f.Args[0]), &formula.Node{Op: formula.Negate, Args: f.Args[1:]})
	}
	return []*formula.Node{f}
}

func sumOf(terms []*formula.Node) *formula.Node {
	sum := formula.Decimal("0")
	for _, term := range terms {
		sum = &formula.Node{Op: formula.Add, Args: []*formula.Node{sum, term}}
	}
	return sum
}

// sideOfCurves returns a function that compares the first two typed curves at any n.
func (s *study) sideOfCurves() func(n float64) side {
	a, b := s.curves[0].tree, s.curves[1].tree
	restOfA, restOfB := withoutSharedTerms(a, b)
	return func(n float64) side {
		if whole := compare(a.Estimate(n), b.Estimate(n)); whole != tooClose {
			return whole
		}
		return compare(restOfA.Estimate(n), restOfB.Estimate(n))
	}
}

// crossoverOfCurves compares the first two typed curves from first to last. If rounding hides their order where it
// matters, it also returns an error, and the crossover is the last that could be seen.
func (s *study) crossoverOfCurves(first, last int64) (*crossover, error) {
	const density = 128
	sideOfCurves := s.sideOfCurves()
	sideAt := func(n int64) side { return sideOfCurves(float64(n)) }
	// Being too close at a single size is a tie, such as log n and √n at 16.
	hidden := func(n int64) bool { return sideAt(n) == tooClose && sideAt(n-1) == tooClose }
	apart := func(n int64) bool { return sideAt(n) == below || sideAt(n) == above }

	var err error
	a, b := s.curves[0], s.curves[1]
	sizes := wholeNumbers(first, last, density)
	if hidden(last) && slices.ContainsFunc(sizes, apart) {
		for !apart(sizes[len(sizes)-1]) {
			sizes = sizes[:len(sizes)-1]
		}
		err = a.pos.Errorf("%s and %s are too close or too large to compare beyond n = %d", a.text, b.text, sizes[len(sizes)-1]).
			Hintf("end the sizes there, or take out what the two have in common")
	}
	c := lastChange(sizes, sideAt)
	for c != nil && c.from-c.before > 1 {
		if middle := (c.before + c.from) / 2; sideAt(middle) == c.side {
			c.from = middle
		} else {
			c.before = middle
		}
	}
	if c != nil && hidden(c.before) {
		err = a.pos.Errorf("%s and %s are too close to tell where they cross, near n = %d", a.text, b.text, c.from).
			Hintf("take out what the two have in common")
	}
	return c, err
}

func (s *study) findCrossover() (err error) {
	switch {
	case len(s.series) < 2:
	case s.kinds == nil:
		s.crossover, err = s.crossoverOfCurves(s.smallest(), s.largest())
	default:
		s.crossover = lastChange(s.sizes, s.sideAt)
	}
	return err
}

func (s *study) sideAt(n int64) side {
	return compare(s.series[0].estimate(n), s.series[1].estimate(n))
}

// crossesOffChart reports whether the curves change places at a value that no axis can hold.
func (s *study) crossesOffChart() bool {
	if s.crossover == nil || s.kinds != nil {
		return false
	}
	offChart := func(n int64) bool {
		value := min(s.series[0].at(n), s.series[1].at(n))
		return value > largestValue || !math.IsNaN(value) && !s.showable(value)
	}
	return offChart(s.crossover.before) && offChart(s.crossover.from)
}
