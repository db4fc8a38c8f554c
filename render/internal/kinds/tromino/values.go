package tromino

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/figure"
)

var values = figure.Declare(
	figure.Input(figure.PlainField("k", "k"), func(t *tiling) figure.Value { return figure.Int(t.k) }),
	figure.Input(figure.PointField("hole", "hole"), func(t *tiling) figure.Value { return t.value(t.hole) }),
	figure.Input(figure.PointField("cell", "queried cell"),
		func(t *tiling) figure.Value { return figure.When(t.query, t.value(t.cell)) }),
	figure.Input(figure.PlainField("base", "base"), func(t *tiling) figure.Value { return figure.Int(t.base) }),
	figure.Input(figure.PlainField("view", "view"), func(t *tiling) figure.Value { return figure.String(t.view) }),

	figure.Result(figure.PlainField("count", "pieces"), "the number of pieces",
		func(t *tiling) figure.Value { return figure.Int(len(t.pieces)) }),
	figure.Result(figure.PlainField("partners", "partners"), "the other two cells of the piece on `cell`, sorted", (*tiling).partners),
	figure.Result(figure.Field{Name: "tiles", Noun: "the tiling", Phrases: describeTiles},
		"every piece as [row, col, shape], in the order placed", func(t *tiling) figure.Value { return t.list(t.pieces) }),
)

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
