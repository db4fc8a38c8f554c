package curve

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Field {
	return []figure.Field{
		figure.PlainField("name", "curve"),
		figure.PlainField("level", "level"),
		figure.PlainField("axiom", "axiom").AsMinor(),
		figure.PlainField("rules", "rules").AsMinor(),
		figure.PlainField("angle", "angle").AsMinor(),
		figure.PlainField("segments", "segments"),
	}
}
