package curve

import (
	"fmt"
	"strings"

	"github.com/cleave/cleave/algos/curve"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/table"
)

const (
	legendWidth  = 240
	mostPictured = 3 // rules
	mostWritten  = 8
	lineHeight   = draw.Leading * draw.SmallSize
)

// A legend is the panel of rules, filled from the top.
type legend struct {
	*subject
	canvas *figure.Canvas
	pen    draw.Pen
	y      float64
}

// drawLegend returns what adds the count of a stage to its table.
func (s *subject) drawLegend(canvas *figure.Canvas, stages []*stage, height float64) func(story.Frame, int) {
	panel := canvas.Panel("rules", legendWidth, 0)
	l := &legend{s, canvas, story.Always.Pen(panel), 42}
	l.pen.Text("title", scene.Label, canvas.Say("rules", "n", max(len(s.rules), 1)), scene.Pt(legendWidth/2, 17), draw.Centre)
	if s.name == zOrder {
		l.picture(rule{letter: 'Z'}, s.newStage(1, 3), 60)
		l.note(words.Say("z-rule"))
	} else {
		l.drawRules()
	}
	tabulate := l.table(panel, stages, height)
	panel.Height = l.y
	return tabulate
}

// table counts the segments of the levels so far, if they all fit beside the curve.
func (l *legend) table(panel *draw.Panel, stages []*stage, height float64) func(story.Frame, int) {
	var rows []table.Row
	for _, st := range stages {
		rows = append(rows, table.Row{Cells: []string{fmt.Sprint(st.level), fmt.Sprint(st.segments)}})
	}
	view := table.Fit(l.canvas, table.Layout{ID: "counts", MinWidth: 120, MostRows: len(rows), Columns: []table.Column{
		{Heading: l.canvas.Say("level-heading"), Least: 44, Align: draw.Centre},
		{Heading: l.canvas.Say("segments-heading"), Align: draw.Right},
	}}, table.State{Rows: rows})
	view.Place(panel, scene.Pt(60, l.y+6))
	bottom := view.Bounds().Max.Y + 3
	if len(stages) < 2 || scene.Snap(bottom) > height {
		return func(story.Frame, int) {}
	}
	l.y = bottom
	return func(frame story.Frame, last int) { view.Draw(frame, table.State{Rows: rows[:last+1]}) }
}

func (l *legend) drawRules() {
	for _, r := range l.rules[:min(len(l.rules), mostWritten)] {
		id := "rule-" + string(r.letter)
		if st := l.sketch(r.word); st.segments > 0 && len(l.rules) <= mostPictured {
			l.picture(r, st, 130/float64(max(len(l.rules), 2)))
		}
		l.write(id, scene.Label, string(r.letter)+" → ", r.word)
		if l.y += 2; len(l.rules) <= mostPictured {
			l.y += 10
		}
	}
	if hidden := len(l.rules) - mostWritten; hidden > 0 {
		l.note(words.Say("more-rules", "n", hidden))
	}
	l.write("axiom", scene.Note, figure.PlainText(l.canvas.Say("axiom"))+" ", l.system.Axiom)
	l.note(words.Say("turns", "angle", l.angle().Short(8)))
}

func (l *legend) note(message figure.Message) {
	l.y = l.pen.Small().Paragraph("note", scene.Note, l.canvas.Words(message), scene.Pt(legendWidth/2, l.y), draw.Centre, legendWidth-12)
}

// write sets a word after a lead, cut into lines between any two symbols, and short if it is long.
func (l *legend) write(id string, role scene.Role, lead, word string) {
	const mostLines = 2
	if word == "" {
		word = "ε"
	}
	line, lines := lead, 1
	flush := func() {
		l.pen.Small().Text(id, role, text.Literal(line), scene.Pt(legendWidth/2, l.y), draw.Centre)
		line, lines, l.y = "", lines+1, l.y+lineHeight
	}
	for _, symbol := range strings.ReplaceAll(word, "-", "−") {
		if l.canvas.TextWidth(text.Literal(line), draw.SmallSize) > legendWidth-36 {
			if lines == mostLines {
				line += "…"
				break
			}
			flush()
		}
		if symbol == '−' && strings.HasSuffix(line, "−") {
			line += "\u2009" // without a thin space, two minus signs read as one dash
		}
		line += string(symbol)
	}
	flush()
}

// sketch returns what a word draws as it stands.
func (l *legend) sketch(word string) *stage {
	alone := &subject{system: curve.System{Axiom: word, Angle: l.system.Angle}}
	n, _ := alone.count(0) // its brackets balance, and it is short
	return alone.newStage(0, n)
}

// withShoots returns a plant's word with a stroke for each letter that has yet to grow.
func (l *legend) withShoots(word string) string {
	var shoots []string
	for _, r := range l.rules {
		if !r.draws() && strings.ContainsAny(r.word, "FG") {
			shoots = append(shoots, string(r.letter), "[F]")
		}
	}
	return strings.NewReplacer(shoots...).Replace(word)
}

// picture shows a rule's letter, an arrow, and the strokes that replace it.
func (l *legend) picture(r rule, st *stage, tallest float64) {
	const right, widest = 172.0, 104.0
	id, whole := "rule-"+string(r.letter), st
	if l.branches() {
		whole = l.sketch(l.withShoots(r.word))
	}
	ends := st.joints(st.segments, true)
	chord := ends[1].Sub(ends[0])
	spans := r.draws() && !l.branches() && chord.Length() > 0.01
	switch {
	case spans:
		st.place.factor = scene.Pt(chord.X, -chord.Y).Unit()
	case l.branches() || l.grid > 0 && l.name != zOrder:
		st.place.factor = st.place.factor.Left()
	}
	whole.place = st.place
	box := whole.bounds()
	scale := 1 / max(box.Width()/widest, box.Height()/tallest)
	middle := l.y + scene.Snap(max(box.Height()*scale, 10)/2)
	st.place = st.place.then(scaling(scale).taking(box.Centre(), scene.Pt(right, middle)))
	if whole.place = st.place; whole.segments > st.segments {
		l.pen.Thin(0.8).Path(id, scene.Dotted, whole.path(0))
	}
	l.pen.Thin(max(st.stride()/10, 0.4)).Path(id, scene.Settled, st.path(0))
	l.pen.Arrow(id, scene.Rule, scene.Pt(84, middle), scene.Pt(108, middle))
	l.drawLetter(id, r, middle, st.stride())
	if spans {
		l.pen.Thin(0.7).Line(id, scene.Guide, st.place.apply(ends[0]), st.place.apply(ends[1]))
	}
	for from, to := range st.strokes {
		if st.stride() >= 12 {
			l.dots(id, st.place.apply(from), st.place.apply(to))
		}
	}
	l.y = 2*middle - l.y + 17
}

// drawLetter draws what a rule replaces: a segment, a point, or a plant's stem or shoot.
func (l *legend) drawLetter(id string, r rule, y, stem float64) {
	at, half := scene.Pt(46, y), scene.Pt(28, 0)
	if l.branches() {
		half = scene.Pt(0, min(stem, 2*(y-l.y))/2)
	}
	switch {
	case r.draws():
		l.pen.Line(id, scene.Settled, at.Sub(half), at.Add(half))
		l.dots(id, at.Sub(half), at.Add(half))
	case l.branches():
		l.pen.Thin(0.8).Line(id, scene.Dotted, at.Sub(half), at.Add(half))
		l.dots(id, at.Add(half))
	default:
		l.dots(id, at)
	}
}

func (l *legend) dots(id string, points ...scene.Point) {
	for _, at := range points {
		l.pen.Circle(id, scene.SettledMark, at, 2.1)
	}
}
