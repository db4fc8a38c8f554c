package hull

import (
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/plane"
)

func changes() []figure.Field {
	return append(plane.Changes(),
		figure.PlainField("collinear", "collinear"),
		figure.SetField("vertices", "vertex", "vertices", "the hull"),
		figure.PlainField("area", "area"),
		figure.PlainField("count", "vertices").AsMinor(),
		figure.SetField("pivots", "point", "pivots", "the pivots").AsWorking().AsMinor(),
	)
}
