package mergesort

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/kinds/array"
)

// A merging is a merge as drawn.
type merging struct {
	merge
	level         int
	first, second placed
	out           placed
	before, after []int // input indices by place
}

func (t *tree) merging(level, l int) merging {
	m := t.merges[level][slices.IndexFunc(t.merges[level], func(m merge) bool { return m.l == l })]
	row := t.mergeRow(level)
	return merging{
		m, level, t.place(row-1, span{m.l, m.m}), t.place(row-1, span{m.m + 1, m.r}), t.place(row, m.span),
		t.arrangement(level + 1), t.arrangement(level),
	}
}

func (m merging) source(i int) scene.Rect {
	if i <= m.m {
		return m.first.cell(i)
	}
	return m.second.cell(i)
}

// drawMoves brings down the items whose new places are from first to last.
func (t *tree) drawMoves(step int, m merging, first, last int) {
	if first == m.l {
		t.panel.During(step, step+m.length()).Path("room", scene.Grid, m.out.boxes())
	}
	for k := first; k <= last; k++ {
		from, to := m.source(slices.Index(m.before, m.after[k])), m.out.cell(k)
		join(t.panel.At(step), scene.ActiveRule, from, to)
		join(t.panel.From(step+1), scene.Rule, from, to)
		t.cells.Write(t.panel.From(step), scene.Label, t.labels[m.after[k]], to)
		t.panel.From(step+1).Rect("run", scene.Tone2, to)
	}
	t.panel.At(step).Path("moved", scene.ActivePiece, t.cells.Boxes(m.out.origin, first, last))
}

// drawFingers marks the two items compared. Each letter keeps clear of its own item's line.
func (t *tree) drawFingers(step int, m merging, i, j int) {
	pen := t.panel.At(step)
	pen.Rect("finger", scene.Active, m.source(i))
	pen.Rect("finger", scene.Active, m.source(j))
	pen.Halo().Text("finger", scene.ActiveLabel, "$i$", m.source(i).Centre().Shift(-8, array.CellHeight/2+10), draw.Centre)
	pen.Halo().Text("finger", scene.ActiveLabel, "$j$", m.source(j).Centre().Shift(9, array.CellHeight/2+10), draw.Centre)
}

// drawOvertaking marks the items that the one moved to k has passed, and counts them.
func (t *tree) drawOvertaking(step int, m merging, i, k int) {
	pen := t.panel.At(step)
	pen.Path("overtaken", scene.ActivePiece, t.cells.Boxes(m.first.origin, i, m.m))
	t.drawCount(step, m.out.cell(k), int64(m.m-i+1))
}

func (t *tree) drawCount(step int, beneath scene.Rect, inversions int64) {
	at := scene.Pt(beneath.Centre().X, beneath.Max.Y+12)
	t.panel.At(step).Text("count", scene.ActiveLabel, fmt.Sprint("+", inversions), at, draw.Centre)
}

// drawTally writes the inversions of a level in the margin, beside the lines that cross.
func (t *tree) drawTally(pen draw.Pen, level int, inversions int64) {
	sign := "+ "
	if level == t.depth()-1 {
		sign = ""
		pen.Small().Text("tally", scene.Note, t.canvas.Words(words.Say("inversions")), scene.Pt(t.tally, t.top(t.depth())+array.CellHeight-4), draw.Right)
	}
	pen.Text("tally", scene.Label, fmt.Sprint(sign, inversions), scene.Pt(t.tally, t.top(t.mergeRow(level))-mergeGap/2), draw.Right)
}

func (t *tree) drawResult(step int) {
	pen, sorted := t.panel.At(step), t.place(t.mergeRow(0), span{0, len(t.ranks) - 1}).box()
	pen.Rect("sorted", scene.Answer, sorted)
	pen.Line("tally", scene.Rule, scene.Pt(t.tally-32, sorted.Min.Y-1), scene.Pt(t.tally, sorted.Min.Y-1))
	pen.Text("tally", scene.AnswerLabel, fmt.Sprint(t.Inversions), scene.Pt(t.tally, sorted.Centre().Y), draw.Right)
	t.summarise(t.canvas, t.panel, step, sorted.Max.Y)
	pen.Footnote(t.canvas.Words(words.Say("crossings")))
}
