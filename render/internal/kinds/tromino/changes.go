package tromino

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/figure"
)

func changes() []figure.Telling {
	return []figure.Telling{
		figure.Tell("k", "k"), figure.TellPoint("hole", "hole"), figure.TellPoint("cell", "queried cell"), figure.Tell("base", "base"), figure.Tell("view", "view"),
		figure.Tell("count", "pieces"),
		figure.Tell("partners", "partners"),
		{Name: "tiles", Noun: "the tiling", Phrases: tellTiles},
	}
}

func tellTiles(old, now figure.Stored) []string {
	switch moved := now.Without(old); {
	case len(old.Items) != len(now.Items):
		return []string{"the tiling is new"}
	case len(moved) == 0:
		return []string{"the pieces are placed in another order"}
	case len(moved) == 1:
		return []string{fmt.Sprintf("the piece with its elbow at (%s, %s) is new", moved[0].At(0), moved[0].At(1))}
	default:
		return []string{fmt.Sprintf("%d of %d pieces lie differently", len(moved), len(now.Items))}
	}
}
