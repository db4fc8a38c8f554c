package hilbert

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Field {
	return []figure.Field{
		figure.PlainField("level", "level"),
		figure.PlainField("from", "first house"),
		figure.PlainField("to", "second house"),
		figure.PointField("at", "queried cell"),
		figure.PlainField("spacing", "spacing"),
		figure.PlainField("distance", "distance"),
		figure.PlainField("house", "house"),
		figure.PointField("from_cell", "first house's cell"),
		figure.PointField("to_cell", "second house's cell"),
		figure.PlainField("road", "road"),
	}
}
