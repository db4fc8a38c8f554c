package hull

import (
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/pointset"
)

func (s *solution) value(index int) figure.Value { return s.input.Value(s.points[index]) }

// longestNumber is the most characters that a figure spends on a number.
const longestNumber = 10

func (s *solution) place(index int) figure.Value { return s.value(index).Short(longestNumber) }

// located returns a name for a point with its coordinates, such as a = (1, 2).
func (s *solution) located(name figure.Maths, index int) figure.Maths {
	relation, place := `\approx`, s.place(index).TeX(figure.Auto)
	if place == s.value(index).TeX(figure.Auto) {
		relation = "="
	}
	return name + figure.Maths(relation+place)
}

// name returns what sentences call a point. Among many, only the extremes are ever named.
func (s *solution) name(index int) figure.Maths {
	switch {
	case s.stepwise():
		return s.input.Name(index)
	case index == s.Vertices[0]:
		return "a"
	}
	return "b"
}

// introduce returns a point's name, with its coordinates if no table gives them.
func (s *solution) introduce(index int) figure.Maths {
	if s.stepwise() {
		return s.name(index)
	}
	return s.located(s.name(index), index)
}

func (s *solution) list(indices []int) figure.Message { return pointset.List(indices, s.name) }

func (s *solution) chordName(c *chord) figure.Maths { return s.name(c.from) + `\to ` + s.name(c.to) }

// brief returns a number as maths, marked as approximate if it had to be rounded.
func brief(number figure.Value) figure.Maths {
	if len(number.String()) > longestNumber {
		return figure.Maths(`{\approx}\,` + number.Short(longestNumber).TeX(figure.Auto))
	}
	return figure.Maths(number.TeX(figure.Auto))
}

func (s *solution) alt() figure.Message {
	const mostListed = 12
	n, first := len(s.points), s.value(s.Vertices[0])
	switch {
	case len(s.Vertices) == 1:
		return words.Say("alt-point", "at", first)
	case s.flat():
		return words.Say("alt-segment", "n", n, "a", first, "b", s.value(s.Vertices[len(s.Vertices)-1]))
	case len(s.Vertices) > mostListed:
		return words.Say("alt-many", "n", n, "count", len(s.Vertices), "area", brief(s.area))
	}
	return words.Say("alt", "n", n, "count", len(s.Vertices), "area", brief(s.area), "vertices", s.input.Values(s.Vertices))
}

func (s *solution) sayResult() figure.Message {
	count, area := figure.Grouped(len(s.Vertices)), brief(s.area)
	switch {
	case s.upper == nil:
		return words.Say("hull-point", "p", s.introduce(s.Vertices[0]))
	case s.flat():
		return words.Say("hull-segment", "a", s.introduce(s.upper.from), "b", s.introduce(s.upper.to))
	case s.stepwise():
		return words.Say("hull", "count", count, "list", s.list(s.Vertices), "area", area)
	}
	return words.Say("hull-many", "count", count, "n", figure.Grouped(len(s.points)), "area", area, "tests", figure.Grouped(s.Tests))
}

func (s *solution) summary() figure.Message {
	switch count := figure.Grouped(len(s.Vertices)); {
	case s.upper == nil:
		return words.Say("summary-point")
	case s.flat():
		return words.Say("summary-segment", "count", count)
	default:
		return words.Say("summary", "count", count, "area", brief(s.area))
	}
}
