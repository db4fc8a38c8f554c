package plane

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/figure"
)

// Changes words what the kinds on points share: their inputs, and the value n.
func Changes() []figure.Field {
	return []figure.Field{
		figure.PlainField("random", "generated points"),
		figure.PlainField("shape", "shape"),
		{Name: "points", Noun: "points", Minor: true, Phrases: describePoints},
		figure.PlainField("file", "file"),
		{Name: "n", Noun: "points", RestatesInput: true},
	}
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
