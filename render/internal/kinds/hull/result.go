package hull

import (
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/plane"
)

// drawResult draws the polygon over the chords that found it.
func (p *picture) drawResult() {
	p.drawKept()
	narration, summary := p.sayResult()
	step := p.canvas.KeyStep("hull", narration)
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
	if p.canvas.TextWidth(p.canvas.Words(summary), draw.TextSize) > p.view.Frame.Width() {
		pen = pen.Small()
	}
	pen.Text("summary", scene.AnswerLabel, p.canvas.Words(summary), scene.Pt(p.panel.Width/2, p.panel.Height-summaryRoom/2+2), draw.Centre)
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
	p.show(p.canvas.Step("collinear", words.Say("kept", "kept", figure.Grouped(p.onEdges()))), focus{points: kept})
}

func (p *picture) sayResult() (narration, summary figure.Message) {
	count, area := len(p.Vertices), brief(p.area)
	switch {
	case p.upper == nil:
		return words.Say("hull-point", "p", p.introduce(p.Vertices[0])), words.Say("summary-point")
	case p.flat():
		return words.Say("hull-segment", "a", p.introduce(p.upper.from), "b", p.introduce(p.upper.to)), words.Say("summary-segment", "count", figure.Grouped(count))
	}
	summary = words.Say("summary", "count", figure.Grouped(count), "area", area)
	if !p.stepwise() {
		return words.Say("hull-many", "count", figure.Grouped(count), "n", figure.Grouped(len(p.points)), "area", area, "tests", figure.Grouped(p.Tests)), summary
	}
	return words.Say("hull", "count", figure.Grouped(count), "list", p.list(p.Vertices), "area", area), summary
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
		pen.Footnote(p.say("unmarked"))
		return
	}
	var dots scene.Path
	for _, index := range p.Vertices {
		dots.Circle(p.at(index), dotRadius(len(p.Vertices)))
		if p.input.Names != nil && p.input.Names[index] != "" && len(p.Vertices) <= plane.MostLabelled {
			pen.Label(draw.Label{ID: pointID(index), Role: scene.AnswerLabel, Markup: p.input.Name(index, 0).Markup(), At: p.at(index), Toward: p.outward(index)})
		}
	}
	pen.Path("vertices", scene.AnswerMark, &dots)
}

// drawDirection puts an arrowhead on each edge that has room. Along shorter edges it spaces a few
// out, clear of the marks where it can.
func (p *picture) drawDirection(pen draw.Pen, outline []scene.Point) {
	const head, tight, roomy, spacing = 12, 24, 40, 200
	travelled := spacing / 2.0
	for i, from := range outline {
		to := outline[(i+1)%len(outline)]
		along := to.Sub(from)
		length := scene.Snap(along.Length())
		travelled += length
		due := travelled >= spacing && length >= tight || travelled >= 1.3*spacing
		if length >= roomy || due && !p.stepwise() {
			pen.Arrowhead("direction", scene.Answer, p.clearSpot(from, to).Add(along.Unit().Scale(head*0.6)), along, head)
			travelled = 0
		}
	}
}

// clearSpot returns the middle of an edge, or a place near it if a point is marked there.
func (p *picture) clearSpot(from, to scene.Point) scene.Point {
	const clearance = 13
	for _, share := range []float64{0.5, 0.3, 0.7} {
		spot := from.Toward(to, share)
		if !p.stepwise() || !slices.ContainsFunc(p.marked, func(i int) bool { return scene.Snap(p.at(i).Sub(spot).Length()) < clearance }) {
			return spot
		}
	}
	return from.Toward(to, 0.5)
}
