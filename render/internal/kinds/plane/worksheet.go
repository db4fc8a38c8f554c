package plane

import (
	"maps"
	"slices"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
)

// Askable returns an error unless a sheet can list the points exactly.
func (p *Points) Askable() error {
	const longest = 12
	if n := len(p.Points); n > MostLabelled {
		return diag.Pos{}.Errorf("%d points are too many to work by hand", n).Hintf("an exercise has at most %d", MostLabelled)
	}
	for _, point := range p.Points {
		for _, written := range []string{p.Text(point.X), p.Text(point.Y)} {
			if len(written) > longest {
				return diag.Pos{}.Errorf("the coordinate %s is too long to work by hand", written).Hintf("round it to at most %d characters", longest)
			}
		}
	}
	return nil
}

// Given returns what a sheet that lists n points reveals.
func (p *Points) Given(n int) figure.Values {
	given := maps.Clone(p.Inputs)
	given["n"] = figure.Int(n)
	return given
}

// Parts poses each question. A part's working leaves out the lines that an earlier part has
// given, except for its conclusion.
func Parts(questions []string, pose func(question string) figure.Part) (parts []figure.Part) {
	given := map[string]bool{}
	for _, question := range questions {
		part := pose(question)
		last := len(part.Working) - 1
		conclusion := part.Working[last]
		part.Working = append(slices.DeleteFunc(part.Working[:last], func(line figure.Message) bool { return given[line.In(figure.English)] }), conclusion)
		for _, line := range part.Working {
			given[line.In(figure.English)] = true
		}
		parts = append(parts, part)
	}
	return parts
}
