package growth

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Telling {
	return []figure.Telling{
		figure.TellMembers("of", "kind", "kinds", "the chart"), figure.TellMembers("curves", "curve", "curves", "the chart"),
		figure.TellSequence("sizes", "list of sizes", "size", "sizes"), figure.Tell("scale", "scale"),
		figure.Tell("crossover", "crossover"), {Name: "slopes", Noun: "slopes", Phrases: tellSlopes}, figure.TellMatrix("counts", "counts").AsMinor(),
	}
}

func tellSlopes(old, now figure.Stored) (phrases []string) {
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
