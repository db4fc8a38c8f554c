package recurrence

import (
	"slices"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/table"
)

const (
	margin      = 6.0
	workingSize = 14.0
	firstRowY   = 46.0
	rowPitch    = 42.0
	raggedDrop  = 36.0 // from the first leaves to the last
	textWidth   = scene.MaxPanelWidth - 2*margin
)

// A stage is how far the working has got. From 0 to leafLevel, it is the row that has just been added.
type stage int

const (
	unsolved stage = -1
	compared stage = leafLevel + 1
	summed   stage = leafLevel + 2
)

func (at stage) status(row int) draw.State {
	switch {
	case stage(row) < at:
		return draw.Settled
	case stage(row) == at:
		return draw.Active
	}
	return draw.Pending
}

// A picture is the tree and the table, which share their rows, above the working.
type picture struct {
	*solved
	canvas *figure.Canvas
}

func (s *solved) draw(canvas *figure.Canvas) {
	script := story.Script[stage]{Canvas: canvas}
	script.Add(story.Step{Name: "root", Says: s.sayRoot()}, 0)
	script.Add(story.Step{Name: "split", Key: true, Says: s.sayLevel(1)}, 1)
	script.Add(story.Step{Says: s.sayLevel(2)}, 2)
	script.Add(story.Step{Says: s.sayLevel(3)}, 3)
	script.Add(story.Step{Name: "level", Key: true, Says: s.sayLevel(anyLevel)}, anyLevel)
	script.Add(story.Step{Name: "leaves", Key: true, Says: s.sayLeaves()}, leafLevel)
	script.Add(story.Step{Name: "compare", Says: words.Say("compare", "working", s.comparison())}, compared)
	script.Add(story.Step{Name: "total", Says: s.sayTotal()}, summed)

	p := &picture{s, canvas}
	p.drawTitle()
	ledger := p.fitLedger()
	recursion := p.fitRecursion(ledger.view.Width + 2*table.Margin)
	ledger.addPanel()
	working := canvas.Panel("working", scene.MaxPanelWidth, 0)
	working.Below = true

	recursion.draw(story.Blank, unsolved)
	ledger.draw(story.Blank, unsolved)
	script.Play(func(frame story.Frame, at stage) {
		recursion.draw(frame, at)
		ledger.draw(frame, at)
		p.drawWorking(frame, working, at)
	})
}

func inMaths(tex string) string { return "$" + tex + "$" }

// rowY returns the middle of a level's row.
func rowY(level int) float64 { return firstRowY + float64(float64(level)*rowPitch) }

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
	panel.Height = story.Always.Pen(panel).Size(size).Paragraph("recurrence", scene.Label, title, top, draw.Centre, textWidth) - 8
}

func (p *picture) drawWorking(frame story.Frame, panel *draw.Panel, at stage) {
	pen, y := frame.Pen(panel).Size(workingSize), 14.0
	write := func(id string, from stage, message func() figure.Message) {
		role := scene.Label
		if at == from && at != summed {
			role = scene.ActiveLabel
		}
		if at >= from {
			y = pen.Paragraph(id, role, p.canvas.Words(message()), scene.Pt(panel.Width/2, y), draw.Centre, textWidth) + 2
		}
	}
	if p.uneven() {
		write("exponent", leafLevel, p.leafEquation)
	}
	write("comparison", compared, p.comparison)
	write("conclusion", summed, func() figure.Message { return words.Say("conclusion", "method", p.method(), "verdict", p.verdict()) })
	panel.Height = max(panel.Height, y-8)
	for _, note := range p.footnotes() {
		pen.Footnote(p.canvas.Words(note))
	}
}

func (s *solved) footnotes() (notes []figure.Message) {
	if s.costIsSimplified() {
		notes = append(notes, words.Say("cost-simplified", "f", maths(s.level(0).cost)))
	}
	switch {
	case s.f == nil || s.lacksCommonRatio(): // there is a single bar
	case s.barsAreRough():
		notes = append(notes, words.Say("bars-rough"))
	case s.Case != recurrence.Balanced || s.hasSlowFactor():
		notes = append(notes, words.Say("bars"))
	}
	if slices.ContainsFunc(s.Calls, func(call recurrence.Call) bool { return !call.Count.IsInt() }) {
		notes = append(notes, words.Say("weighted"))
	}
	return notes
}
