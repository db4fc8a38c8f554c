package mergesort

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Field {
	return []figure.Field{
		figure.PlainField("random", "shuffled items"),
		figure.SequenceField("array", "array", "item", "items").AsMinor(),
		figure.PlainField("inversions", "inversions"),
		figure.SequenceField("sorted", "sorted array", "item", "items").AsMinor(),
		figure.PlainField("comparisons", "comparisons").AsWorking(),
	}
}
