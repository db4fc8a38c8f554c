package chocolate

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Telling {
	return []figure.Telling{
		figure.Tell("rows", "rows"), figure.Tell("cols", "columns"), figure.Tell("strategy", "strategy"),
		figure.Tell("breaks", "breaks"),
	}
}
