package closestpair

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/plane"
)

const (
	plotWidth = scene.MaxPanelWidth
	sideWidth = 236
	// A segment drawn shorter than this is lost among the marks at its ends.
	shortestSeen = 16
)

// A picture is a solution as drawn: the plane, and beside it the lengths and an inset.
type picture struct {
	*solution
	canvas     *figure.Canvas
	plot, side *draw.Panel
	view       plane.View
	ranks      map[int]int
	crowded    bool  // too many points to name them all
	everyPoint []int // in x order; nil if crowded
	insetTop   float64
}

// A cast is the points that stand out in a step.
type cast map[int]draw.State

func (s *solution) draw(canvas *figure.Canvas) {
	p := &picture{solution: s, canvas: canvas, ranks: map[int]int{}, crowded: s.n() > plane.MostLabelled}
	p.view = p.fitView()
	p.plot = canvas.Panel("plane", plotWidth, p.view.Frame.Max.Y+plane.AxisBottom+32)
	s.input.DrawAxes(canvas, p.plot.Always(), p.view)
	if p.crowded {
		s.input.DrawCrowd(canvas, p.plot.Always(), p.view, canvas.Resolution(plotWidth+scene.Gap+sideWidth))
	} else {
		p.everyPoint = s.input.InOrder()
	}
	opening := "points"
	if p.crowded || s.input.Names != nil {
		opening = "points-unnumbered"
	}
	first := canvas.Step("points", words.Say(opening, "n", figure.Grouped(s.n()), "pairs", s.allPairs()))
	p.running("solve")
	p.drawPoints(p.plot.During(scene.Blank, first), nil, all(draw.Pending))
	if s.Split == nil {
		p.drawDirect()
	} else {
		p.drawSplit()
	}
}

// fitView frames the points, and the strip if it is wider than they are.
func (p *picture) fitView() plane.View {
	const margin = 22
	top, least, most := 44.0, 200.0, 330.0
	if p.Split == nil {
		top, least, most = 8, 120, 240
	}
	fit := func(points []geom.Point) plane.View {
		return plane.NewView(points, scene.Pt(plane.AxisLeft, top), plotWidth-plane.AxisLeft-8, least, most, margin)
	}
	view := fit(p.input.Points)
	if p.Split == nil {
		return view
	}
	d, m := p.d(), p.point(p.Split.Median)
	drawn := view.Distance(p.point(d[0]), p.point(d[1]))
	if x := view.At(m).X; x-drawn > view.Frame.Min.X+4 && x+drawn < view.Frame.Max.X {
		return view
	}
	reach := view.Stored(drawn)
	left, right := geom.Point{X: m.X - reach, Y: m.Y}, geom.Point{X: m.X + reach, Y: m.Y}
	if !left.Finite() || !right.Finite() {
		return view
	}
	return fit(append(slices.Clip(p.input.Points), left, right))
}

func (p *picture) at(i int) scene.Point { return p.view.At(p.point(i)) }

func (p *picture) drawnLength(q pair) float64 {
	return scene.Snap(p.view.Distance(p.point(q[0]), p.point(q[1])))
}

// rank returns a point's number in x order. Few points of a crowd are ever named, so counting
// beats sorting.
func (p *picture) rank(i int) int {
	if p.ranks[i] == 0 {
		count, x := 0, p.point(i).X
		for j, q := range p.input.Points {
			if q.X < x { // on its own, this compiles to no branch
				count++
			}
			if q.X == x && p.order(j, i) <= 0 {
				count++
			}
		}
		p.ranks[i] = count
	}
	return p.ranks[i]
}

func (p *picture) name(i int) figure.Maths { return p.input.Name(i, p.rank(i)) }

func all(state draw.State) func(int) draw.State { return func(int) draw.State { return state } }

// drawPoints marks and names the cast, and, unless they are a crowd, the rest.
func (p *picture) drawPoints(pen draw.Pen, leading cast, rest func(int) draw.State) {
	shown := p.everyPoint
	if p.crowded {
		for i := range leading {
			shown = append(shown, i)
		}
		slices.SortFunc(shown, p.order)
	}
	stateOf := func(i int) draw.State {
		if state, leads := leading[i]; leads {
			return state
		}
		return rest(i)
	}
	p.markPoints(pen, p.view, shown, stateOf)
}

// markPoints draws points given in x order. Those that coincide share a mark and a label.
func (p *picture) markPoints(pen draw.Pen, view plane.View, shown []int, stateOf func(int) draw.State) {
	for len(shown) > 0 {
		first, state, n := shown[0], stateOf(shown[0]), 1
		for ; n < len(shown) && p.coincide(pair{first, shown[n]}); n++ {
			if other := stateOf(shown[n]); other == draw.Active || other == draw.Answer {
				state = other
			}
		}
		name := p.name(first)
		if n > 2 {
			name += `=\cdots`
		}
		if n > 1 {
			name += "=" + p.name(shown[n-1])
		}
		id, at := fmt.Sprint("p", p.rank(first)), view.At(p.point(first))
		pen.Point(id, state, at)
		label := draw.Label{ID: id, Role: state.LabelRole(), Markup: name.Markup(), At: at}
		if p.crowded {
			pen = pen.Halo()
		} else {
			label.Fallback = p.canvas.Words(words.Say("place", "name", name, "at", p.value(first).Short(longestNumber)))
		}
		pen.Label(label)
		shown = shown[n:]
	}
}

func (p *picture) join(pen draw.Pen, id string, role scene.Role, q pair) {
	if a, b := p.ends(q); p.drawnLength(q) > draw.PointRadius {
		pen.Line(id, role, p.at(a), p.at(b))
	}
}

// drawAnswer adds the last step, whose sentence ends with the given remark.
func (p *picture) drawAnswer(remark figure.Message) int {
	a, b := p.ends(p.Pair)
	last := p.canvas.KeyStep("answer", words.Say("answer", "a", p.name(a), "b", p.name(b), "length", p.spelt(p.Pair), "remark", remark))
	pen := p.plot.At(last)
	p.markAnswer(pen, a, b)
	at := scene.Pt(p.view.Frame.Centre().X, p.view.Frame.Max.Y+plane.AxisBottom+17)
	if p.crowded { // in line with the footnotes
		at.X = plotWidth / 2
	}
	result := words.Say("result", "a", p.name(a), "b", p.name(b), "length", p.spelt(p.Pair))
	brief := words.Say("result-brief", "length", p.spelt(p.Pair))
	pen.Text("summary", scene.AnswerLabel, p.fitting(draw.TextSize, p.view.Frame.Width(), p.canvas.Words(result), p.canvas.Words(brief)), at, draw.Centre)
	if p.Split != nil {
		cost := words.Say("cost", "count", figure.Grouped(p.Comparisons), "pairs", p.allPairs())
		pen.Small().Text("cost", scene.Label, p.canvas.Words(cost), at.Shift(0, 22), draw.Centre)
		p.plot.Height += 22
	}
	return last
}

// markAnswer rings each point of the answer, or both at once where two rings would tangle.
func (p *picture) markAnswer(pen draw.Pen, a, b int) {
	p.join(pen, "answer", scene.Answer, p.Pair)
	length := p.drawnLength(p.Pair)
	if !p.crowded || length >= shortestSeen || p.coincide(p.Pair) {
		p.drawPoints(pen, cast{a: draw.Answer, b: draw.Answer}, all(draw.Settled))
		return
	}
	middle := p.at(a).Toward(p.at(b), 0.5)
	pen.Path("answer", scene.AnswerMark, new(scene.Path).Circle(p.at(a), 2.6).Circle(p.at(b), 2.6))
	pen.Circle("answer", scene.AnswerRing, middle, length/2+draw.RingRadius)
	pen.Halo().Label(draw.Label{ID: "answer", Role: scene.AnswerLabel, Markup: p.names(a, b)[0], At: middle})
}

// fitting returns the first markup that is no wider than width, or else nothing.
func (p *picture) fitting(size, width float64, choices ...string) string {
	for _, markup := range choices {
		if p.canvas.TextWidth(markup, size) <= width {
			return markup
		}
	}
	return ""
}
