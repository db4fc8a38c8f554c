package plane

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/figure"
)

// Changes words what the kinds on points share: their inputs, and the value n.
func Changes() []figure.Telling {
	return []figure.Telling{
		figure.Tell("random", "generated points"), figure.Tell("shape", "shape"),
		{Name: "points", Noun: "the points", Minor: true, Phrases: tellPoints}, figure.Tell("file", "file"),
		{Name: "n", Noun: "points", Echo: true},
	}
}

func tellPoints(old, now figure.Stored) (phrases []string) {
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
