package mergesort

import (
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	mostBars  = 128
	mostApart = 64 // bars that each have an outline
	barHeight = 38.0
	barPitch  = 68.0
	barsTop   = 28.0
	runGap    = 4.0
)

// bars shows the input and the last levels of merges, with a bar as tall as each item's rank.
type bars struct {
	*solution
	canvas  *figure.Canvas
	panel   *draw.Panel
	width   float64
	highest int
}

func (s *solution) drawBars(canvas *figure.Canvas) {
	n, heading := len(s.ranks), canvas.Words(words.Say("inversions"))
	b := bars{solution: s, canvas: canvas, panel: canvas.Panel("levels", scene.MaxPanelWidth, 0), highest: s.Sorted[n-1]}
	right := b.panel.Width - edge
	margin := max(canvas.TextWidth(heading, draw.SmallSize), canvas.TextWidth("+ "+figure.Grouped(s.Inversions).Markup(), draw.SmallSize))
	b.width = right - margin - 12 - edge

	canvas.KeyStep("array", words.Say("array", "n", figure.Grouped(n)))
	canvas.Running("sort", call(span{0, n - 1}))
	b.caption(b.panel.Always(), 0, words.Say("input", "n", figure.Grouped(n)))
	b.drawRuns(b.panel.Always(), scene.Tone1, 0, s.runs(0), func(i int) int { return s.ranks[i] })
	b.panel.Always().Small().Text("tally", scene.Note, heading, scene.Pt(right, baseline(0)-6), draw.Right)

	for level := barLevels; level >= 0; level-- {
		step, row, runs, places := b.narrate(level), barLevels+1-level, s.runs(level), s.arrangement(level)
		rank := func(i int) int { return s.ranks[places[i]] }
		b.caption(b.panel.From(step), row, words.Say("runs", "runs", len(runs)))
		b.drawRuns(b.panel.From(step), scene.Tone3, row, runs, rank)
		count := figure.Grouped(s.inversionsAt(level)).Markup()
		if level < barLevels {
			count = "+ " + count
		}
		at := scene.Pt(right, baseline(row)-barHeight/2)
		b.panel.At(step).Small().Text("tally", scene.ActiveLabel, count, at, draw.Right)
		b.panel.From(step+1).Small().Text("tally", scene.Label, count, at, draw.Right)
	}
	last, bottom := canvas.KeyStep("", words.Say("sorted-bars", "n", figure.Grouped(n), "totals", s.totals())), baseline(barLevels+1)
	s.summarise(canvas, b.panel, last, bottom)
	note := words.Say("bars")
	if n > mostBars {
		note = words.Say("sampled")
	}
	b.panel.Always().Footnote(canvas.Words(note))
}

func (b bars) narrate(level int) int {
	id, hook, name := "level", "merged", map[int]string{0: "merged", 1: "halves"}[level]
	switch level {
	case barLevels:
		id, hook, name = "deep", "split", "split"
	case 0:
		id = "last-level"
	}
	step := b.canvas.KeyStepIf(level%2 == 0 && level > 0, name, words.Say(id, "runs", len(b.runs(level)), "count", figure.Grouped(b.inversionsAt(level))))
	b.canvas.Running(hook)
	return step
}

func baseline(row int) float64 { return barsTop + barHeight + float64(row)*barPitch }

func (b bars) caption(pen draw.Pen, row int, message figure.Message) {
	pen.Small().Text("caption", scene.Note, b.canvas.Words(message), scene.Pt(edge, baseline(row)-barHeight-9), draw.Left)
}

// drawRuns draws a bar for each item. A long run is sampled at even intervals.
func (b bars) drawRuns(pen draw.Pen, role scene.Role, row int, runs []span, rank func(place int) int) {
	n, floor, path := len(b.ranks), baseline(row), new(scene.Path)
	scale := (b.width - float64(len(runs)-1)*runGap) / float64(n)
	for index, run := range runs {
		left, count := edge+float64(float64(run.l)*scale)+float64(index)*runGap, run.length()
		if n > mostBars {
			count = mostBars / len(runs)
		}
		width := scale * float64(run.length()) / float64(count)
		var outline []scene.Point
		for i := range count {
			middle := run.l + (2*i+1)*run.length()/(2*count)
			height := 2 + (barHeight-2)*float64(rank(middle)+1)/float64(b.highest+1)
			bar := scene.Box(left+float64(float64(i)*width), floor-height, width, height)
			outline = append(outline, bar.Corners()[:2]...)
			if n <= mostApart {
				path.Rect(bar)
			}
		}
		if n > mostApart {
			path.Polygon(append(outline, scene.Pt(outline[len(outline)-1].X, floor), scene.Pt(left, floor))...)
		}
	}
	pen.Path("runs", role, path)
}
