package binarysearch

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
)

const (
	barPitch  = 24.0
	barHeight = 12.0
	barsLeft  = 10.0
	barsTop   = 70.0
	// The comparison of an item of more characters loses its middle.
	longestCompared = 14
)

// bars shows each range to scale, beside a table of the probes.
type bars struct {
	*solution
	panel         *draw.Panel
	width, column float64 // of the whole array's bar, and of a column of indices
}

func drawBars(s *solution, canvas *figure.Canvas, id string, when schedule) *draw.Panel {
	comparisons := array.Map(s.probes, func(at probe) string { return `$\mathit{key}$` + at.sign() + s.items[at.m].Abridged(longestCompared) })
	v := bars{solution: s, panel: canvas.Panel(id, scene.MaxPanelWidth, 0)}
	v.column = max(canvas.TextWidth(fmt.Sprint(len(s.items)), draw.SmallSize), 14) + 10
	v.width = v.panel.Width - 2*barsLeft - float64(3*v.column) - marginGap - max(array.Widest(canvas, comparisons, draw.SmallSize), 30)

	always := v.panel.Always()
	always.Small().Text("size", scene.Note, canvas.Words(words.Say("size", "n", len(s.items))), scene.Pt(barsLeft, barsTop-barPitch), draw.Left)
	v.write(always, scene.Note, -1, "$l$", "$m$", "$r$")
	always.Rect("range", scene.Tone1, v.bar(0, span{0, len(s.items) - 1}))
	for row, at := range s.probes {
		step, mark := when.chosen[row], scene.Settled
		pen := v.panel.From(step)
		v.drawRange(pen, row, at.span)
		v.write(pen, scene.Label, row, fmt.Sprint(at.l+s.base), fmt.Sprint(at.m+s.base), fmt.Sprint(at.r+s.base))
		if at.outcome == "equal" {
			mark = scene.Answer
		}
		middle := v.bar(row, span{at.m, at.m}).Centre()
		tick(v.panel.During(step, step+1), scene.Active, middle)
		tick(v.panel.From(step+2), mark, middle)
		when.compare(v.panel, row, at, func(pen draw.Pen, role scene.Role) { v.remark(pen, role, row, comparisons[row]) })
	}
	rows := len(s.probes)
	if !s.found() {
		pen := v.panel.From(when.crossed)
		v.drawRange(pen, rows, s.last)
		tick(pen, scene.Answer, v.bar(rows, s.last).Centre())
		v.write(pen, scene.Label, rows, fmt.Sprint(s.last.l+s.base), "", label(s.last.r+s.base))
		v.remark(pen, scene.AnswerLabel, rows, "$l>r$")
		rows++
	}
	v.panel.Height = rowY(rows) - 6
	always.Footnote(canvas.Words(words.Say("bars")))
	return v.panel
}

// label writes an index that may be -1.
func label(index int) string { return array.Int(index).Label() }

func rowY(row int) float64 { return barsTop + float64(row)*barPitch }

func (v bars) bar(row int, of span) scene.Rect {
	x := func(i int) float64 { return barsLeft + v.width*float64(i)/float64(len(v.items)) }
	return scene.Box(x(of.l), rowY(row)-barHeight/2, x(of.r+1)-x(of.l), barHeight)
}

func (v bars) drawRange(pen draw.Pen, row int, live span) {
	pen.Line("discarded", scene.Grid, scene.Pt(barsLeft, rowY(row)), scene.Pt(barsLeft+v.width, rowY(row)))
	pen.Rect("range", scene.Tone1, v.bar(row, live))
}

func tick(pen draw.Pen, role scene.Role, at scene.Point) {
	pen.Line("probe", role, at.Shift(0, -barHeight/2-2.5), at.Shift(0, barHeight/2+2.5))
}

func (v bars) write(pen draw.Pen, role scene.Role, row int, indices ...string) {
	for i, index := range indices {
		pen.Small().Text("index", role, index, scene.Pt(barsLeft+v.width+float64(float64(i+1)*v.column), rowY(row)), draw.Right)
	}
}

func (v bars) remark(pen draw.Pen, role scene.Role, row int, markup string) {
	pen.Small().Text("comparison", role, markup, scene.Pt(barsLeft+v.width+float64(3*v.column)+marginGap, rowY(row)), draw.Left)
}
