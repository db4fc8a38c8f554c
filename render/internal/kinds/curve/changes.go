package curve

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Telling {
	return []figure.Telling{
		figure.Tell("name", "curve"), figure.Tell("level", "level"),
		figure.Tell("axiom", "axiom").AsMinor(), figure.Tell("rules", "rules").AsMinor(), figure.Tell("angle", "angle").AsMinor(),
		figure.Tell("segments", "segments"),
	}
}
