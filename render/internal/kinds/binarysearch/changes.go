package binarysearch

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Field {
	return []figure.Field{
		figure.SequenceField("array", "array", "item", "items"),
		figure.PlainField("key", "key"),
		figure.PlainField("midpoint", "midpoint"),
		figure.PlainField("base", "base"),
		figure.PlainField("index", "index"),
		figure.PlainField("probes", "probes").AsWorking(),
	}
}
