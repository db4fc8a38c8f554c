package mergesort

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
)

func (s *solution) draw(canvas *figure.Canvas) {
	switch n := len(s.ranks); {
	case n < 2:
		s.drawTrivial(canvas)
	case n <= mostCells:
		newTree(s, canvas).replay()
	default:
		s.drawBars(canvas)
	}
}

func (s *solution) drawTrivial(canvas *figure.Canvas) {
	panel, n := canvas.Panel("tree", leastWidth, 0), len(s.ranks)
	canvas.Step("array", words.Say("array", "n", n))
	last := canvas.KeyStep("", words.Say("trivial", "n", n))
	canvas.Running("sort", call(span{0, n - 1}))
	centre := scene.Pt(panel.Width/2, edge+array.CellHeight/2)
	box := scene.Around(centre, 32, array.CellHeight)
	if n == 0 {
		panel.Always().Rect("empty", scene.Guide, box)
	} else {
		label := s.item(0).Abridged(16)
		cells, _ := array.Fit(canvas, []string{label}, panel.Width-2*edge)
		box = scene.Around(centre, cells.Width, array.CellHeight)
		panel.Always().Rect("run", scene.Cell, box)
		panel.At(last).Rect("run", scene.AnswerPiece, box)
		cells.Write(panel.Always(), scene.Label, label, box)
	}
	s.summarise(canvas, panel, last, box.Max.Y)
}

// summarise writes the counts beneath the drawing, and ends the panel there.
func (s *solution) summarise(canvas *figure.Canvas, panel *draw.Panel, step int, bottom float64) {
	panel.At(step).Text("summary", scene.AnswerLabel, canvas.Words(s.totals()), scene.Pt(panel.Width/2, bottom+22), draw.Centre)
	panel.Height = bottom + 36
}

func call(on span) string { return fmt.Sprintf("sort(%d, %d)", on.l, on.r) }
