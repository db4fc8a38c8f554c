package pointset

import (
	"maps"
	"slices"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/view/plane"
)

var words = figure.Catalog{
	"point": {EN: "Point", ZH: "点"},
	"alone": {EN: "{{it}}", ZH: "{{it}}"},
	"list":  {EN: "{{list}}, {{next}}", ZH: "{{list}}、{{next}}"},
}

// Askable returns an error unless a sheet can list the points exactly.
func (p *Input) Askable() error {
	const longest = 12
	if n := len(p.Points); n > plane.MostNamed {
		return diag.Pos{}.Errorf("%d points are too many to work by hand", n).Hintf("an exercise has at most %d", plane.MostNamed)
	}
	for _, point := range p.Points {
		for _, written := range []string{p.Text(point.X), p.Text(point.Y)} {
			if len(written) > longest {
				return diag.Pos{}.Errorf("the coordinate %s is too long to work by hand", written).
					Hintf("round it to at most %d characters", longest)
			}
		}
	}
	return nil
}

// Given returns what a sheet that lists n points reveals.
func (p *Input) Given(n int) figure.Values {
	given := maps.Clone(p.used)
	given["n"] = figure.Int(n)
	return given
}

// List words one or more items as a message's argument each, so that a long list can wrap.
func List[T, Argument any](items []T, word func(T) Argument) figure.Message {
	list := words.Say("alone", "it", word(items[0]))
	for _, item := range items[1:] {
		list = words.Say("list", "list", list, "next", word(item))
	}
	return list
}

// Parts poses each question. A part's working leaves out the lines that an earlier part has
// given, except for its conclusion.
func Parts(questions []string, pose func(question string) figure.Part) (parts []figure.Part) {
	given := map[string]bool{}
	for _, question := range questions {
		part := pose(question)
		last := len(part.Working) - 1
		conclusion := part.Working[last]
		isGiven := func(line figure.Message) bool { return given[line.In(figure.English)] }
		part.Working = append(slices.DeleteFunc(part.Working[:last], isGiven), conclusion)
		for _, line := range part.Working {
			given[line.In(figure.English)] = true
		}
		parts = append(parts, part)
	}
	return parts
}
