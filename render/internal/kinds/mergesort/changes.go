package mergesort

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Telling {
	return []figure.Telling{
		figure.Tell("random", "shuffled items"), figure.TellSequence("array", "array", "item", "items").AsMinor(),
		figure.Tell("inversions", "inversions"), figure.TellSequence("sorted", "sorted array", "item", "items").AsMinor(),
		figure.Tell("comparisons", "comparisons").AsWorking(),
	}
}
