package recurrence

import (
	"slices"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	margin      = 6.0
	workingSize = 14.0
	headingY    = 12.0
	firstRowY   = 44.0
	rowPitch    = 42.0
	raggedDrop  = 36.0 // from the first leaves to the last
	textWidth   = scene.MaxPanelWidth - 2*margin
)

// A picture is the tree and the table, which share their rows, above the working.
type picture struct {
	*solved
	canvas *figure.Canvas

	shownAt            [leafLevel + 1]int // the step that adds each row
	compareAt, totalAt int
}

func (s *solved) draw(canvas *figure.Canvas) {
	p := &picture{solved: s, canvas: canvas}
	p.shownAt = [...]int{
		canvas.Step("root", s.sayRoot()),
		canvas.KeyStep("split", s.sayLevel(1)),
		canvas.Step("", s.sayLevel(2)),
		canvas.Step("", s.sayLevel(3)),
		canvas.KeyStep("level", s.sayLevel(anyLevel)),
		canvas.KeyStep("leaves", s.sayLeaves()),
	}
	p.compareAt = canvas.Step("compare", words.Say("compare", "working", s.comparison()))
	p.totalAt = canvas.KeyStep("total", s.sayTotal())

	p.drawTitle()
	t := p.measureTable()
	p.drawTree(t.width)
	t.draw()
	p.drawWorking()
}

func inMaths(tex string) string { return "$" + tex + "$" }

// rowY returns the middle of a level's row.
func rowY(level int) float64 { return firstRowY + float64(float64(level)*rowPitch) }

// bottom returns the y of the deepest leaves.
func (p *picture) bottom() float64 {
	if p.uneven() {
		return rowY(leafLevel) + raggedDrop
	}
	return rowY(leafLevel)
}

// active returns a pen for the step that adds a row, and settled one for the steps after it.
func (p *picture) active(panel *draw.Panel, row int) draw.Pen  { return panel.At(p.shownAt[row]) }
func (p *picture) settled(panel *draw.Panel, row int) draw.Pen { return panel.From(p.shownAt[row] + 1) }

// dominates reports whether a row carries the total.
func (p *picture) dominates(row int) bool {
	switch p.Case {
	case recurrence.Root:
		return row == 0
	case recurrence.Leaves:
		return row == leafLevel
	default:
		return true
	}
}

// drawTitle shows the recurrence as typed or, if that is too long, as the tree reads it.
func (p *picture) drawTitle() {
	title := inMaths(p.equation())
	size := draw.LargeSize
	if p.canvas.TextWidth(title, size) > textWidth {
		size = draw.TextSize
	}
	if p.canvas.TextWidth(title, size) > textWidth {
		title = p.canvas.Words(p.simplified())
	}
	panel := p.canvas.Panel("recurrence", scene.MaxPanelWidth, 0)
	top := scene.Pt(panel.Width/2, 20)
	panel.Height = panel.Always().Size(size).Paragraph("recurrence", scene.Label, title, top, draw.Centre, textWidth) - 8
}

func (p *picture) drawWorking() {
	panel := p.canvas.Panel("working", scene.MaxPanelWidth, 0)
	panel.Below = true
	y := 14.0
	write := func(id string, step int, message figure.Message) {
		at, markup := scene.Pt(panel.Width/2, y), p.canvas.Words(message)
		role := scene.ActiveLabel
		if step == p.totalAt {
			role = scene.Label
		}
		panel.At(step).Size(workingSize).Paragraph(id, role, markup, at, draw.Centre, textWidth)
		y = panel.From(step+1).Size(workingSize).Paragraph(id, scene.Label, markup, at, draw.Centre, textWidth) + 2
	}
	if p.uneven() {
		write("exponent", p.shownAt[leafLevel], p.leafEquation())
	}
	write("comparison", p.compareAt, p.comparison())
	write("conclusion", p.totalAt, words.Say("conclusion", "method", p.method(), "verdict", p.verdict()))
	panel.Height = y - 8

	if p.costIsSimplified() {
		panel.From(1).Footnote(p.canvas.Words(words.Say("cost-simplified", "f", maths(p.level(0).cost))))
	}
	switch {
	case p.f == nil || p.lacksCommonRatio(): // there is a single bar
	case p.barsAreRough():
		panel.From(1).Footnote(p.canvas.Words(words.Say("bars-rough")))
	case p.Case != recurrence.Balanced || p.hasSlowFactor():
		panel.From(1).Footnote(p.canvas.Words(words.Say("bars")))
	}
	if slices.ContainsFunc(p.Calls, func(call recurrence.Call) bool { return !call.Count.IsInt() }) {
		panel.From(1).Footnote(p.canvas.Words(words.Say("weighted")))
	}
}
