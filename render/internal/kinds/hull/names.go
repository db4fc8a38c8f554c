package hull

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/plane"
)

// name returns what the narration calls a point. Among many, only the extremes are ever named.
func (p *picture) name(index int) figure.Maths {
	switch {
	case p.stepwise():
		return p.names[index]
	case index == p.Vertices[0]:
		return "a"
	}
	return "b"
}

// introduce returns a point's name, with its coordinates if no table gives them.
func (p *picture) introduce(index int) figure.Maths {
	if p.stepwise() {
		return p.name(index)
	}
	return p.located(p.name(index), index)
}

func (p *picture) located(name figure.Maths, index int) figure.Maths {
	relation, place := `\approx`, p.place(index).TeX(figure.Auto)
	if place == p.value(index).TeX(figure.Auto) {
		relation = "="
	}
	return name + figure.Maths(relation+place)
}

func (p *picture) list(indices []int) figure.Message { return plane.List(indices, p.name) }

func (p *picture) chordName(c *chord) figure.Maths { return c.named(p.name) }

func (c *chord) named(name func(int) figure.Maths) figure.Maths {
	return name(c.from) + `\to ` + name(c.to)
}

// running ties the step just added to a line, within the calls on some chords.
func (p *picture) running(label string, stack ...*chord) {
	calls := []string{fmt.Sprintf("quickhull(1..%d)", len(p.points))}
	for _, c := range stack {
		calls = append(calls, fmt.Sprintf("expand(%s, %s)", figure.PlainText(p.name(c.from).Markup()), figure.PlainText(p.name(c.to).Markup())))
	}
	p.canvas.Running(label, calls...)
}

// tag labels one of many points, for the few steps that speak of it.
func (p *picture) tag(pen draw.Pen, role scene.Role, name figure.Maths, index int) {
	pen.Label(draw.Label{ID: string(name), Role: role, Markup: name.Markup(), At: p.at(index), Toward: p.at(index).Sub(p.view.Frame.Centre())})
}

func pointID(index int) string { return fmt.Sprint("point", index+1) }

// outward returns the direction that leads away from the hull at a vertex, and none elsewhere.
func (p *picture) outward(index int) scene.Point {
	i, count := slices.Index(p.Vertices, index), len(p.Vertices)
	if i < 0 || count == 1 {
		return scene.Point{}
	}
	if p.flat() {
		return p.at(p.upper.to).Sub(p.at(p.upper.from)).Left()
	}
	in, out := p.at(index).Sub(p.at(p.Vertices[(i+count-1)%count])), p.at(p.Vertices[(i+1)%count]).Sub(p.at(index))
	return in.Unit().Add(out.Unit()).Left().Scale(-1)
}
