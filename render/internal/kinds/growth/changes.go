package growth

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Field {
	return []figure.Field{
		figure.SetField("of", "kind", "kinds", "the chart"),
		figure.SetField("curves", "curve", "curves", "the chart"),
		figure.SequenceField("sizes", "list of sizes", "size", "sizes"),
		figure.PlainField("scale", "scale"),
		figure.PlainField("crossover", "crossover"),
		{Name: "slopes", Noun: "slopes", Phrases: describeSlopes},
		figure.MatrixField("counts", "counts").AsMinor(),
	}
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
