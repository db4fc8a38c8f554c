package closestpair

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/plane"
)

const scanCall = "scan(strip, d)"

// A scan draws the strip and the search within it.
type scan struct {
	*picture
	strip    []int
	area     scene.Rect // the strip as drawn
	reach    float64    // d as drawn
	stepwise bool       // each point gets a step
	rows     int        // how many points the table lists at once
	best     pair       // so far
	telling  int        // the visit that the last step shows
	improved bool
}

func newScan(p *picture) *scan {
	s := &scan{picture: p, strip: p.Split.Strip, reach: p.drawnLength(p.d()), best: p.d()}
	s.stepwise = !p.crowded || len(s.strip) <= plane.MostLabelled && s.reach >= shortestSeen/2
	s.rows = min(len(s.strip), 4)
	if s.stepwise {
		s.rows = min(len(s.strip), 7)
	}
	frame, x := p.view.Frame, p.at(p.Split.Median).X
	s.area = scene.Between(frame.Nearest(scene.Pt(x-s.reach, 0)), frame.Nearest(scene.Pt(x+s.reach, frame.Max.Y)))
	if s.rows > 0 {
		p.insetTop = s.rowY(s.rows) + 8
	}
	if s.rows < len(s.strip) {
		p.insetTop += rowHeight
	}
	return s
}

// stateOf is the state of a point that is not in play, once the strip is known.
func (s *scan) stateOf(i int) draw.State {
	if slices.Contains(s.strip, i) {
		return draw.Settled
	}
	return draw.Discarded
}

func (s *scan) drawStrip() {
	message := words.Say("strip", "count", figure.Grouped(len(s.strip)), "n", figure.Grouped(s.n()))
	if len(s.strip) == 0 {
		message = words.Say("strip-empty")
	}
	step := s.canvas.KeyStep("strip", message)
	s.running("strip")
	s.drawPoints(s.plot.At(step), nil, s.stateOf)
	pen, x, y := s.plot.From(step), s.at(s.Split.Median).X, s.area.Min.Y-6
	s.pickOut(pen)
	if s.reach < 1 {
		if len(s.strip) > 0 {
			pen.Footnote(s.canvas.Words(words.Say("thin")))
		}
		return
	}
	pen.Rect("strip", scene.Zone, s.area)
	if s.reach < shortestSeen { // no room for a d on each side of the line
		pen.Dimension("strip", scene.Rule, scene.Pt(s.area.Min.X, y), scene.Pt(s.area.Max.X, y))
		pen.Text("strip", scene.Label, "$2d$", scene.Pt(s.area.Min.X-4, y-3), draw.Right)
		return
	}
	for _, edge := range []float64{s.area.Min.X, s.area.Max.X} {
		if edge == s.view.Frame.Min.X || edge == s.view.Frame.Max.X {
			continue // the strip runs out of the frame
		}
		pen.Dimension("strip", scene.Rule, scene.Pt(x, y), scene.Pt(edge, y))
		pen.Text("strip", scene.Label, "$d$", scene.Pt((x+edge)/2, y-9), draw.Centre)
	}
}

// pickOut darkens the strip's points in a crowd, if they are few enough to tell apart.
func (s *scan) pickOut(pen draw.Pen) {
	const most = 60
	if s.crowded && len(s.strip) <= most {
		var dots scene.Path
		for _, i := range s.strip {
			dots.Circle(s.at(i), 2.4)
		}
		pen.Path("strip-points", scene.SettledMark, &dots)
	}
}

func (s *scan) drawSteps() {
	if len(s.strip) == 0 {
		return
	}
	listed := cast{}
	var names []string
	for _, i := range s.strip[:s.rows] {
		listed[i], names = draw.Active, append(names, string(s.name(i)))
	}
	if s.rows < len(s.strip) {
		names = append(names, `\ldots`)
	}
	if !s.crowded {
		for _, i := range s.strip {
			listed[i] = draw.Active
		}
	}
	step := s.canvas.Step("sorted", words.Say("sorted", "names", figure.Maths(strings.Join(names, ","))))
	s.running("merge")
	s.drawPoints(s.plot.At(step), listed, s.stateOf)
	s.writeStrip(s.side.At(step), 0, 0, scene.Label)
	s.drawCells(s.side.At(step), nil, false)
	if !s.stepwise {
		s.drawWholeScan()
		return
	}
	for k := range max(len(s.strip)-1, 1) { // the highest point has nothing above it
		s.drawVisit(k)
	}
}

func (s *scan) drawWholeScan() {
	outcome, leading := words.Say("none-closer"), cast{}
	if s.shorter(s.Pair, s.d()) {
		a, b := s.ends(s.Pair)
		outcome, leading = words.Say("closer", "a", s.name(a), "b", s.name(b)), cast{a: draw.Active, b: draw.Active}
	}
	step := s.canvas.KeyStep("scan", words.Say("whole-scan", "count", figure.Grouped(s.Split.Comparisons), "outcome", outcome))
	s.running("scan", scanCall)
	s.drawPoints(s.plot.At(step), leading, s.stateOf)
	s.writeStrip(s.side.At(step), 0, s.rows, scene.Label)
	s.drawCells(s.side.At(step), nil, false)
}

// drawVisit shows the box above the kth point of the strip, and then any improvement.
func (s *scan) drawVisit(k int) {
	v, name := s.visits[k], ""
	if k == 0 {
		name = "scan"
	}
	step := s.canvas.KeyStepIf(k == 0, name, s.describe(v))
	s.running("scan", scanCall)
	pen, leading := s.plot.At(step), cast{v.point: draw.Active}
	s.drawBox(pen, v)
	for _, q := range v.candidates {
		leading[q] = draw.Settled
		s.join(pen, "candidate", scene.ActiveDashed, pair{v.point, q})
	}
	if v.stop != none {
		leading[v.stop] = draw.Settled
		y := s.at(v.stop).Y
		pen.Line("stop", scene.Dotted, scene.Pt(s.area.Min.X, y), scene.Pt(s.area.Max.X, y))
		pen.Small().Label(draw.Label{ID: "stop", Role: scene.Note, Markup: s.canvas.Words(words.Say("stop-line")), At: scene.Pt(s.area.Max.X, y), Toward: scene.Pt(1, 0)})
	}
	if s.improved {
		s.join(pen, "best", scene.Settled, s.best)
	}
	s.drawPoints(pen, leading, s.stateOf)
	s.writeStrip(s.side.At(step), k, k+1, scene.ActiveLabel)
	s.drawCells(s.side.At(step), &v, false)
	if len(v.candidates) > 0 && s.shorter(s.nearest(v), s.best) {
		s.drawImprovement(k)
	} else if !s.improved && len(v.candidates) > len(s.visits[s.telling].candidates) {
		s.telling = k
	}
}

func (s *scan) drawBox(pen draw.Pen, v visit) {
	if s.reach >= 1 {
		y := s.at(v.point).Y
		pen.Rect("box", scene.ActiveArea, scene.Between(scene.Pt(s.area.Min.X, y), s.area.Nearest(scene.Pt(s.area.Max.X, y-s.reach))))
	}
}

func (s *scan) drawImprovement(k int) {
	v, name := s.visits[k], ""
	if !s.improved {
		name = "improvement"
	}
	q := s.nearest(v)
	a, b := s.ends(q)
	step := s.canvas.KeyStepIf(!s.improved, name, words.Say("improvement", "a", s.name(a), "b", s.name(b), "length", s.spelt(q), "old", s.brief(s.best)))
	s.running("improve", scanCall)
	s.best, s.telling, s.improved = q, k, true
	pen := s.plot.At(step)
	s.drawBox(pen, v)
	s.join(pen, "best", scene.Active, q)
	s.drawPoints(pen, cast{a: draw.Active, b: draw.Active}, s.stateOf)
	s.writeStrip(s.side.At(step), k, k+1, scene.ActiveLabel)
	s.drawCells(s.side.At(step), &v, false)
}

func (s *scan) describe(v visit) figure.Message {
	ending := words.Say("no-stop")
	if v.stop != none {
		ending = words.Say("stop", "point", s.name(v.stop))
	}
	if len(v.candidates) == 0 {
		return words.Say("visit-empty", "point", s.name(v.point), "ending", ending)
	}
	var found figure.Message
	for i, q := range v.candidates {
		candidate := words.Say("candidate", "point", s.name(q), "length", s.brief(pair{v.point, q}))
		switch i {
		case 0:
			found = candidate
		case len(v.candidates) - 1:
			found = words.Say("and", "first", found, "next", candidate)
		default:
			found = words.Say("comma", "first", found, "next", candidate)
		}
	}
	return words.Say("visit", "point", s.name(v.point), "candidates", found, "ending", ending)
}

// drawLast fills the side panel of the result.
func (s *scan) drawLast(step int) {
	pen, role := s.side.At(step), scene.Label
	if s.improved && ascending(s.best) == s.Pair {
		role = scene.AnswerLabel
	}
	if s.rows > 0 {
		s.writeStrip(pen, s.telling, len(s.strip), role)
	}
	switch {
	case s.needsMagnifying() && s.magnify(step), s.rows == 0:
	case len(s.visits[s.telling].candidates) == 0:
		s.drawCells(pen, nil, true)
	default:
		s.drawBox(s.plot.At(step), s.visits[s.telling])
		s.drawCells(pen, &s.visits[s.telling], true)
	}
}
