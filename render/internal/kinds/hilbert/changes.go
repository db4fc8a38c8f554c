package hilbert

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Telling {
	return []figure.Telling{
		figure.Tell("level", "level"), figure.Tell("from", "first house"), figure.Tell("to", "second house"), figure.TellPoint("at", "queried cell"), figure.Tell("spacing", "spacing"),
		figure.Tell("distance", "distance"), figure.Tell("house", "house"),
		figure.TellPoint("from_cell", "first house's cell"), figure.TellPoint("to_cell", "second house's cell"), figure.Tell("road", "road"),
	}
}
