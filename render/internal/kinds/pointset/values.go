package pointset

import (
	"fmt"
	"math/big"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/figure"
)

// Declare returns the inputs that give the points and the result n, followed by a kind's own.
func Declare[S any](input func(S) *Input, own ...figure.Declared[S]) figure.Declarations[S] {
	used := func(field figure.Field) figure.Declared[S] {
		return figure.OptionalInput(field, func(s S) figure.Value { return input(s).used[field.Name] })
	}
	return append(figure.Declare(
		used(figure.PlainField("random", "generated points")),
		used(figure.PlainField("shape", "shape")),
		used(figure.Field{Name: "points", Noun: "points", Minor: true, Phrases: describePoints}),
		used(figure.PlainField("file", "file")),
		figure.Result(figure.Field{Name: "n", Noun: "points", RestatesInput: true}, "the number of points, repeats included",
			func(s S) figure.Value { return figure.Int(len(input(s).Points)) }),
	), own...)
}

// Values returns some of the points, with their coordinates as written.
func (p *Input) Values(indices []int) figure.Value {
	// Fetching a million scattered points as each is worded is slow.
	gathered := figure.Map(indices, func(i int) geom.Point { return p.Points[i] })
	return figure.List(gathered, p.Value)
}

// Squared converts a product of two stored differences, such as an area or a squared distance,
// to the true value.
func (p *Input) Squared(stored *big.Rat) *big.Rat {
	unit := p.Exact(1)
	return unit.Mul(unit.Mul(unit, unit), stored)
}

func describePoints(old, now figure.Stored) (phrases []string) {
	gone, come := old.Without(now), now.Without(old)
	switch {
	case len(gone)+len(come) == 0:
		return []string{"the points come in another order"}
	case len(gone) == 1 && len(come) == 1:
		return []string{fmt.Sprintf("point %s moved to %s", gone[0].Point(), come[0].Point())}
	case len(gone) == len(come):
		return []string{figure.Several(gone, "point", "points") + " moved"}
	}
	if len(gone) > 0 {
		phrases = append(phrases, figure.Several(gone, "point", "points")+" removed")
	}
	if len(come) > 0 {
		phrases = append(phrases, figure.Several(come, "point", "points")+" added")
	}
	return phrases
}
