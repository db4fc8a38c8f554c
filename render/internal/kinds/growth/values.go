package growth

import "github.com/cleave/cleave/render/internal/figure"

var values = figure.Declare(
	figure.Input(figure.SetField("of", "kind", "kinds", "the chart"), func(s *study) figure.Value {
		return figure.List(s.kinds, func(kind *figure.Kind) figure.Value { return figure.String(kind.Name) })
	}),
	figure.Input(figure.SetField("curves", "curve", "curves", "the chart"), func(s *study) figure.Value {
		return figure.List(s.curves, func(c typedCurve) figure.Value { return figure.Formula(c.text, c.tree.TeX()) })
	}),
	figure.Input(figure.SequenceField("sizes", "list of sizes", "size", "sizes"),
		func(s *study) figure.Value { return figure.Ints(s.sizes) }),
	figure.Input(figure.PlainField("scale", "scale"), func(s *study) figure.Value { return figure.String(s.scale) }),

	figure.Result(figure.MatrixField("counts", "counts").AsMinor(), "a list for each kind in `of`, with its count at each size",
		func(s *study) figure.Value { return figure.List(s.series[:len(s.kinds)], (*series).countsValue) }),
	figure.Result(figure.Field{Name: "slopes", Noun: "slopes", Phrases: describeSlopes},
		"for each kind in `of`, the least-squares slope of log count against log n",
		func(s *study) figure.Value { return figure.List(s.series[:len(s.kinds)], (*series).slopeValue) }),
	figure.Result(figure.PlainField("crossover", "crossover"),
		"the size from which the first curve stays on the other side of the second, or null",
		func(s *study) figure.Value { return figure.Int(s.crossover.from) }).If(func(s *study) bool { return s.crossover != nil }),
)

func (c *series) countsValue() figure.Value {
	return figure.List(c.runs, func(r run) figure.Value { return figure.Int(r.count) })
}

func describeSlopes(old, now figure.Stored) (phrases []string) {
	if len(old.Items) != len(now.Items) {
		return []string{"other slopes are fitted"}
	}
	for i, slope := range old.Items {
		if !slope.Equal(now.At(i)) {
			phrases = append(phrases, "slope "+figure.Arrow(slope, now.At(i)))
		}
	}
	return phrases
}
