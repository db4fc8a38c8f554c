package closestpair

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/pointset"
)

var values = pointset.Declare(func(s *solution) *pointset.Input { return s.input },
	figure.Result(figure.Field{Name: "pair", Noun: "closest pair", Phrases: describePair},
		"the two nearest points, each [x, y], in input order",
		func(s *solution) figure.Value { return s.input.Values(s.Pair[:]) }),
	figure.Result(figure.PlainField("distance", "distance"), "how far apart they are",
		func(s *solution) figure.Value { return s.length(s.Pair) }),
	figure.Result(figure.PlainField("distance2", "squared distance").AsMinor(), "the square of that, exactly",
		func(s *solution) figure.Value { return figure.Exact(s.square(s.Pair)) }),
	figure.Result(figure.PlainField("d_left", "least distance on the left").AsWorking().AsMinor(), "the least distance in the left half",
		func(s *solution) figure.Value { return s.length(s.Split.Left) }).If((*solution).divided),
	figure.Result(figure.PlainField("d_right", "least distance on the right").AsWorking().AsMinor(), "the least distance in the right half",
		func(s *solution) figure.Value { return s.length(s.Split.Right) }).If((*solution).divided),
	figure.Result(figure.SetField("strip", "point", "points", "the strip").AsWorking().AsMinor(),
		"the points of the outermost strip, each [x, y], in y order",
		func(s *solution) figure.Value { return s.input.Values(s.Split.Strip) }).If((*solution).divided),
	figure.Result(figure.PlainField("comparisons", "distances evaluated").AsWorking().AsMinor(), "the number of distances evaluated",
		func(s *solution) figure.Value { return figure.Int(s.Comparisons) }),
)

func (s *solution) divided() bool { return s.Split != nil }

func describePair(old, now figure.Stored) []string {
	if len(old.Without(now)) == 0 {
		return []string{"the closest pair is listed the other way round"}
	}
	return []string{fmt.Sprintf("closest pair %s–%s → %s–%s", old.At(0).Point(), old.At(1).Point(), now.At(0).Point(), now.At(1).Point())}
}
