package tromino

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/figure"
)

func changes() []figure.Field {
	return []figure.Field{
		figure.PlainField("k", "k"),
		figure.PointField("hole", "hole"),
		figure.PointField("cell", "queried cell"),
		figure.PlainField("base", "base"),
		figure.PlainField("view", "view"),
		figure.PlainField("count", "pieces"),
		figure.PlainField("partners", "partners"),
		{Name: "tiles", Noun: "the tiling", Phrases: describeTiles},
	}
}

func describeTiles(old, now figure.Stored) []string {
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
