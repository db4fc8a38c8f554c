package hull

import (
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/plane"
)

func changes() []figure.Telling {
	return append(plane.Changes(),
		figure.Tell("collinear", "collinear"),
		figure.TellMembers("vertices", "vertex", "vertices", "the hull"), figure.Tell("area", "area"), figure.Tell("count", "vertices").AsMinor(),
		figure.TellMembers("pivots", "point", "pivots", "the pivots").AsWorking().AsMinor(),
	)
}
