package hull

import (
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// drawResult draws the polygon over the chords that found it.
func (p *picture) drawResult() {
	p.drawKept()
	narration, summary := p.sayResult()
	step := p.sheet.KeyStep("hull", narration)
	pen, outline := p.panel.At(step), p.outline()
	if p.flat() {
		pen.Line("hull", scene.Answer, p.at(p.Vertices[0]), p.at(p.Vertices[len(p.Vertices)-1]))
	} else {
		pen.Polygon("hull", scene.AnswerArea, outline...)
		pen.Polygon("hull", scene.Answer, outline...)
		p.drawBuried(pen, scene.Guide)
		p.drawDirection(pen, outline)
	}
	for _, index := range p.marked {
		p.state[index] = draw.Discarded
	}
	p.drawVertices(pen)
	if p.table != nil {
		p.table.show(step, focus{})
	}
	if p.sheet.TextWidth(p.sheet.Words(summary), draw.TextSize) > p.view.Frame.Width() {
		pen = pen.Small()
	}
	pen.Text("summary", scene.AnswerLabel, p.sheet.Words(summary), scene.Pt(p.view.Frame.Centre().X, p.panel.Height-summaryRoom/2+2), draw.Centre)
}

// drawKept adds the step in which points on edges come back, if any do.
func (p *picture) drawKept() {
	if p.onEdges() == 0 {
		return
	}
	var kept []int
	for i := 0; i < len(p.Vertices) && len(p.Vertices) <= mostMarked; i++ {
		if index := p.Vertices[i]; p.state[index] != draw.Settled {
			kept, p.state[index] = append(kept, index), draw.Settled
		}
	}
	p.show(p.sheet.Step("collinear", words.Say("kept", "kept", p.onEdges())), focus{points: kept})
}

func (p *picture) sayResult() (narration, summary figure.Message) {
	count, area := len(p.Vertices), brief(p.area)
	switch {
	case p.upper == nil:
		return words.Say("hull-point", "p", p.name(p.Vertices[0])), words.Say("summary-point")
	case p.flat():
		return words.Say("hull-segment", "a", p.name(p.upper.from), "b", p.name(p.upper.to)), words.Say("summary-segment", "count", count)
	}
	summary = words.Say("summary", "count", count, "area", area)
	if !p.stepwise() {
		return words.Say("hull-many", "count", count, "n", len(p.points), "area", area, "tests", p.Tests), summary
	}
	// Each name is maths of its own, so that a long list can wrap.
	list := words.Say("name", "p", p.name(p.Vertices[0]))
	for _, index := range p.Vertices[1:] {
		list = words.Say("list", "list", list, "p", p.name(index))
	}
	return words.Say("hull", "count", count, "list", list, "area", area), summary
}

// outline returns the vertices as drawn, less those too close to the one before to matter.
func (p *picture) outline() []scene.Point {
	closest := 0.5 / p.resolution()
	outline := []scene.Point{p.at(p.Vertices[0])}
	for _, index := range p.Vertices[1:] {
		if at := p.at(index); p.marked != nil || at.Sub(outline[len(outline)-1]).Length() >= closest {
			outline = append(outline, at)
		}
	}
	return outline
}

func (p *picture) drawVertices(pen draw.Pen) {
	if p.stepwise() {
		for _, index := range p.Vertices {
			p.state[index] = draw.Answer
		}
		p.drawPoints(pen, nil)
		return
	}
	for _, index := range p.marked {
		if !slices.Contains(p.Vertices, index) {
			pen.Point(pointID(index), draw.Discarded, p.at(index))
		}
	}
	if len(p.Vertices) > mostMarked {
		pen.Footnote(p.sheet.Words(words.Say("unmarked")))
		return
	}
	var dots scene.Path
	for _, index := range p.Vertices {
		dots.Circle(p.at(index), draw.PointRadius+0.4)
	}
	pen.Path("vertices", scene.AnswerMark, &dots)
}

// drawDirection puts an arrowhead on each edge that has room. Where the vertices have no marks to
// avoid, it spaces a few along the outline instead.
func (p *picture) drawDirection(pen draw.Pen, outline []scene.Point) {
	const head, roomy, spacing = 12, 40, 240
	travelled := spacing / 2.0
	for i, from := range outline {
		to := outline[(i+1)%len(outline)]
		along := to.Sub(from)
		length := scene.Snap(along.Length())
		if travelled += length; length >= roomy || len(p.Vertices) > mostMarked && travelled >= spacing {
			pen.Arrowhead("direction", scene.Answer, from.Toward(to, 0.5).Add(along.Unit().Scale(head*0.6)), along, head)
			travelled = 0
		}
	}
}
