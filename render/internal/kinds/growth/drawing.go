package growth

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/chart"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/figure"
)

// A style tells one series from the others without colour.
type style struct{ line, dot, label scene.Role }

var styles = [maxCurves]style{
	{scene.Answer, scene.AnswerMark, scene.AnswerLabel},
	{scene.Provisional, scene.PendingMark, scene.Label},
	{scene.Dotted, scene.SettledMark, scene.Label},
	{scene.DashDot, scene.PendingMark, scene.Label},
	{scene.LongDash, scene.SettledMark, scene.Label},
	{scene.Settled, scene.PendingMark, scene.Label},
}

type drawing struct {
	*study
	canvas *figure.Canvas
	chart  *chart.Chart
	ratio  *ratioChart // nil if the chart needs none
	keys   []string    // what the short labels stand for
}

func (s *study) draw(canvas *figure.Canvas) {
	d := &drawing{study: s, canvas: canvas}
	x, y := s.axes.x, s.axes.y
	x.Title, y.Title = d.titles()
	var err error
	if d.chart, err = chart.New(canvas.Canvas, "chart", x, y, d.labelledCurves()); err != nil {
		panic(err)
	}
	d.addRatioChart()
	canvas.Step("axes", s.question())
	for i, c := range s.series {
		if c.counter != nil {
			d.drawCounted(i)
		} else {
			d.drawTyped(i)
		}
	}
	if d.ratio != nil {
		d.drawRatio()
	}
	if s.crossover != nil {
		d.drawCrossover()
	}
	canvas.KeyStep("", s.conclusion())
	d.writeNotes()
}

// shared returns the wording that all the counters have for something, if they agree on it.
func (s *study) shared(part func(*figure.Counter) figure.Message) (figure.Message, bool) {
	first := part(s.series[0].counter)
	return first, !slices.ContainsFunc(s.series, func(c *series) bool {
		return c.counter != nil && !sameWords(part(c.counter), first)
	})
}

func sameWords(a, b figure.Message) bool { return a.In(figure.English) == b.In(figure.English) }

func unitOf(counter *figure.Counter) figure.Message { return counter.Unit }
func sizeOf(counter *figure.Counter) figure.Message { return counter.Size }

func (d *drawing) titles() (x, y string) {
	across, up := words.Say("n"), words.Say("f")
	if d.kinds != nil {
		across, up = words.Say("size"), words.Say("operations")
		if size, same := d.shared(sizeOf); same {
			across = words.Say("named-size", "size", size)
		}
		if unit, same := d.shared(unitOf); same {
			up = unit
		}
	}
	if d.scale == logScale {
		across, up = words.Say("log-axis", "title", across), words.Say("log-axis", "title", up)
	}
	return d.canvas.Words(across), d.canvas.Words(up)
}

// labelledCurves labels each curve with its formula or, if that is too wide, with a short name.
func (d *drawing) labelledCurves() []chart.Curve {
	leaves := func(c *series) bool { return c.tree.At(d.axes.x.Max) > d.axes.y.Max }
	leaving := 0
	for _, c := range d.series {
		if leaves(c) {
			leaving++
		}
	}
	curves := make([]chart.Curve, len(d.series))
	for i, c := range d.series {
		curves[i] = chart.Curve{ID: fmt.Sprint("curve", i+1), At: d.fromFirstSize(c), Knots: d.knots(), Maths: "$" + c.tree.TeX() + "$"}
		if c.counter != nil {
			curves[i].Name = d.canvas.Words(c.counter.Name)
		}
		room := chart.MathsWidth
		if leaves(c) {
			room = min(room, chart.TopWidth/leaving)
		}
		if d.canvas.TextWidth(curves[i].Maths, draw.SmallSize) > float64(room) {
			curves[i].Maths = fmt.Sprintf("$f_%d(n)$", i+1)
			d.keys = append(d.keys, curves[i].Maths+" = "+d.fullFormula(c))
		}
	}
	return curves
}

// fromFirstSize returns a series' function, cut off before the smallest size. A curve with no value
// there starts at the next whole number, since n/log n should not begin with its pole.
func (s *study) fromFirstSize(c *series) func(float64) float64 {
	start := float64(s.smallest())
	for start < float64(min(s.smallest()+2, s.largest())) && math.IsNaN(c.tree.At(start)) {
		start++
	}
	return func(n float64) float64 {
		if n < start {
			return math.NaN()
		}
		return c.tree.At(n)
	}
}

// fullFormula returns a formula for a footnote: typeset if it fits a line, or else as typed, with
// spaces at which to wrap.
func (d *drawing) fullFormula(c *series) string {
	const longestWord = 24
	if maths := "$" + c.tree.TeX() + "$"; d.canvas.TextWidth(maths, draw.SmallSize) < scene.MaxPanelWidth-40 {
		return maths
	}
	var pieces []string
	for _, word := range strings.Fields(c.text) {
		for piece := range slices.Chunk([]rune(word), longestWord) {
			pieces = append(pieces, string(piece))
		}
	}
	return text.Literal(strings.Join(pieces, " "))
}

// step adds a step, which is a key frame if it has a name.
func (d *drawing) step(name string, named bool, narration figure.Message) int {
	if named {
		return d.canvas.KeyStep(name, narration)
	}
	return d.canvas.Step("", narration)
}

func (d *drawing) drawCounted(i int) {
	c, panel := d.series[i], d.chart.Panel
	points := make([]scene.Point, len(c.runs))
	for j, r := range c.runs {
		points[j] = scene.Pt(float64(r.size), float64(r.count))
	}
	step, id := d.step("counts", i == 0, c.counted()), fmt.Sprint("counts", i+1)
	d.chart.Dots(panel.At(step), id, scene.ActiveMark, points)
	d.chart.Dots(panel.From(step+1), id, styles[i].dot, points)
	d.chart.Name(panel.During(step, step+1), i, scene.ActiveLabel)
	d.chart.Name(panel.From(step+2), i, styles[i].label)
	d.drawLine(i, d.step("fit", i == 0, c.fitted()))
}

func (d *drawing) drawTyped(i int) {
	d.drawLine(i, d.step("curve", i == len(d.series)-len(d.curves), d.described(d.series[i])))
}

func (d *drawing) drawLine(i, step int) {
	now, later := d.chart.Panel.At(step), d.chart.Panel.From(step+1)
	d.chart.Line(now, i, scene.Active)
	d.chart.Maths(now, i, scene.ActiveLabel)
	d.chart.Line(later, i, styles[i].line)
	d.chart.Maths(later, i, styles[i].label)
}

func (d *drawing) writeNotes() {
	pen := d.chart.Panel.From(2)
	note := func(id string, args ...any) { pen.Footnote(d.canvas.Words(words.Say(id, args...))) }
	for _, key := range d.keys {
		pen.Footnote(key)
	}
	counted := d.series[:len(d.series)-len(d.curves)]
	for _, c := range counted {
		d.noteRuns(pen, c, counted)
		alike := slices.DeleteFunc(slices.Clone(counted), func(other *series) bool {
			return !sameWords(c.counter.Unit, other.counter.Unit) || !sameWords(c.counter.Size, other.counter.Size)
		})
		if len(alike) < len(counted) {
			note("what", "names", list((*series).name, alike), "unit", c.counter.Unit, "size", c.counter.Size)
		}
		if len(c.runs) < len(d.sizes) {
			note("not-run", "name", c.counter.Name, "runs", len(c.runs), "sizes", len(d.sizes))
		}
		if slices.ContainsFunc(c.runs, func(r run) bool { return !d.showable(float64(r.count)) }) {
			note("zero")
		}
	}
}

// noteRuns says what the dots are, and where real runs stop if they do.
func (d *drawing) noteRuns(pen draw.Pen, c *series, counted []*series) {
	key := "key"
	if slices.ContainsFunc(counted, (*series).derived) {
		key = "key-counted"
	}
	pen.Footnote(d.canvas.Words(words.Say(key)))
	if !c.derived() {
		return
	}
	alike := slices.DeleteFunc(slices.Clone(counted), func(other *series) bool {
		return !other.derived() || other.counter.LargestRun != c.counter.LargestRun
	})
	note := words.Say("derived", "n", c.counter.LargestRun)
	if len(alike) < len(counted) {
		note = words.Say("derived-for", "names", list((*series).name, alike), "n", c.counter.LargestRun)
	}
	pen.Footnote(d.canvas.Words(note))
}
