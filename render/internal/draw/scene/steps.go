package scene

import "slices"

// Blank is the step before the first: the figure with nothing solved.
const Blank = 0

// A Span is the steps from First to Last, inclusive.
type Span struct{ First, Last int }

// Steps is a set of steps, as spans that ascend and do not touch.
type Steps []Span

// With returns the set with a span added.
func (s Steps) With(added Span) Steps {
	if added.Last < added.First {
		return s
	}
	var merged Steps
	for _, span := range s {
		if span.Last+1 < added.First || added.Last+1 < span.First {
			merged = append(merged, span)
		} else {
			added = Span{min(span.First, added.First), max(span.Last, added.Last)}
		}
	}
	merged = append(merged, added)
	slices.SortFunc(merged, func(a, b Span) int { return a.First - b.First })
	return merged
}

// Has reports whether the step is in the set.
func (s Steps) Has(step int) bool { return s.Shared(Steps{{step, step}}) > 0 }

// Shared counts the steps that are in both sets.
func (s Steps) Shared(t Steps) int {
	count := 0
	for _, a := range s {
		for _, b := range t {
			count += max(0, min(a.Last, b.Last)-max(a.First, b.First)+1)
		}
	}
	return count
}
