package binarysearch

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Telling {
	return []figure.Telling{
		figure.TellSequence("array", "array", "item", "items"), figure.Tell("key", "key"), figure.Tell("midpoint", "midpoint"), figure.Tell("base", "base"),
		figure.Tell("index", "index"), figure.Tell("probes", "probes").AsWorking(),
	}
}
