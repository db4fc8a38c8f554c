package closestpair

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/plane"
)

func changes() []figure.Field {
	return append(plane.Changes(),
		figure.Field{Name: "pair", Noun: "closest pair", Phrases: describePair},
		figure.PlainField("distance", "distance"),
		figure.PlainField("distance2", "squared distance").AsMinor(),
		figure.SetField("strip", "point", "points", "the strip").AsWorking().AsMinor(),
		figure.PlainField("d_left", "least distance on the left").AsWorking().AsMinor(),
		figure.PlainField("d_right", "least distance on the right").AsWorking().AsMinor(),
		figure.PlainField("comparisons", "distances evaluated").AsWorking().AsMinor(),
	)
}

func describePair(old, now figure.Stored) []string {
	if len(old.Without(now)) == 0 {
		return []string{"the closest pair is listed the other way round"}
	}
	return []string{fmt.Sprintf("closest pair %s–%s → %s–%s", old.At(0).Point(), old.At(1).Point(), now.At(0).Point(), now.At(1).Point())}
}
