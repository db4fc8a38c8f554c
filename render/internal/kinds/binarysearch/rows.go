package binarysearch

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
)

const (
	mostCells = 20
	edge      = 14.0 // room for a pointer that has run off the array
	marginGap = 14.0
)

// rows shows the array once for each probe.
type rows struct {
	*solution
	when        schedule
	panel       *draw.Panel
	cells       array.Cells
	labels      []string
	comparisons []string
	margin      float64 // for the comparisons; 0 if they stand beneath their rows instead
	left, pitch float64
}

func newRows(s *solution, canvas *figure.Canvas, id string, when schedule) (*rows, bool) {
	if len(s.items) > mostCells {
		return nil, false
	}
	v := &rows{solution: s, when: when, labels: array.Map(s.items, array.Item.Label), pitch: 56}
	v.comparisons = array.Map(s.probes, func(at probe) string { return s.key.Label() + at.sign() + v.labels[at.m] })
	n, room := float64(max(len(s.items), 1)), scene.MaxPanelWidth-2*edge
	var fits bool
	for _, size := range []float64{draw.TextSize, draw.SmallSize} {
		v.margin = array.Widest(canvas, v.comparisons, size) + marginGap - edge/2
		if v.cells, fits = array.Fit(canvas, v.labels, (room-v.margin)/n); fits && v.cells.TextSize <= size && v.cells.Width >= 17 {
			break
		}
		fits = false
	}
	if !fits {
		v.margin, v.pitch = 0, 80
		if v.cells, fits = array.Fit(canvas, v.labels, room/n); !fits || array.Widest(canvas, v.comparisons, draw.TextSize) > leastWidth-20 {
			return nil, false
		}
	}
	used := float64(n*v.cells.Width) + v.margin
	heading := canvas.TextWidth(s.key.Abridged(longestKey), draw.TextSize) + 100
	v.panel = canvas.Panel(id, min(max(used+2*edge, leastWidth, heading), scene.MaxPanelWidth), 0)
	v.left = (v.panel.Width - used) / 2
	return v, true
}

func (v *rows) origin(row int) scene.Point { return scene.Pt(v.left, 54+float64(float64(row)*v.pitch)) }

func (v *rows) box(row int, of span) scene.Rect { return v.cells.Span(v.origin(row), of.l, of.r) }

func (v *rows) cell(row, i int) scene.Rect { return v.box(row, span{i, i}) }

func (v *rows) draw() *draw.Panel {
	for i := range v.items {
		v.panel.Always().Small().Text("index", scene.Note, fmt.Sprint(i+v.base), v.cell(0, i).Centre().Shift(0, -24), draw.Centre)
	}
	v.drawArray(v.panel.Always(), 0, span{0, len(v.items) - 1})
	for row, at := range v.probes {
		v.drawProbe(row, at)
	}
	v.panel.Height = v.origin(len(v.probes)).Y - 4
	if !v.found() {
		v.drawMiss(len(v.probes))
		v.panel.Height += 56
	}
	return v.panel
}

// drawArray draws a row in which all but the live span is struck out.
func (v *rows) drawArray(pen draw.Pen, row int, live span) {
	struck := new(scene.Path)
	for i, label := range v.labels {
		cell := v.cell(row, i)
		if i >= live.l && i <= live.r {
			v.cells.Write(pen, scene.Label, label, cell)
			continue
		}
		corners := cell.Corners()
		struck.Rect(cell).Polyline(corners[1], corners[3])
		v.cells.Write(pen.Halo(), scene.Note, label, cell)
	}
	pen.Path("discarded", scene.Grid, struck)
	if live.length() > 0 {
		pen.Path("live", scene.Cell, v.cells.Boxes(v.origin(row), live.l, live.r))
		pen.Rect("range", scene.Settled, v.box(row, live))
	}
}

func (v *rows) drawProbe(row int, at probe) {
	step, middle := v.when.chosen[row], v.cell(row, at.m)
	if row > 0 {
		v.drawArray(v.panel.From(step), row, at.span)
	}
	v.panel.During(step, step+1).Rect("probe", scene.ActivePiece, middle)
	if at.outcome == "equal" {
		v.panel.From(step+2).Rect("probe", scene.AnswerPiece, middle)
	} else {
		v.panel.From(step+2).Rect("probe", scene.Tone3, middle)
		if at.kept.length() > 0 {
			kept := v.box(row, at.kept)
			v.panel.At(step+1).Rect("kept", scene.ActiveDashed, scene.Around(kept.Centre(), kept.Width(), kept.Height()+8))
		}
	}
	names := map[int]string{at.l: "l"}
	for i, index := range []int{at.m, at.r} {
		if names[index] != "" {
			names[index] += "{,}"
		}
		names[index] += []string{"m", "r"}[i]
	}
	for _, index := range []int{at.l, at.m, at.r} {
		v.point(v.panel.From(step), names[index], middle.Max.Y, v.cell(row, index).Centre().X)
	}
	v.when.compare(v.panel, row, at, func(pen draw.Pen, role scene.Role) {
		place, align := scene.Pt(v.cell(row, len(v.items)).Min.X+marginGap, middle.Centre().Y), draw.Left
		if v.margin == 0 {
			place, align = scene.Pt(v.panel.Width/2, middle.Max.Y+29), draw.Centre
		}
		pen.Size(v.cells.TextSize).Text("comparison", role, v.comparisons[row], place, align)
	})
}

func (v *rows) point(pen draw.Pen, names string, bottom, x float64) {
	pen.Size(v.cells.TextSize).Text("pointer", scene.Label, "$"+names+"$", scene.Pt(x, bottom+12), draw.Centre)
}

// drawMiss shows the pointers crossed, at the gap where the key would belong.
func (v *rows) drawMiss(row int) {
	pen, gap := v.panel.From(v.when.crossed), v.cell(row, v.last.l)
	if len(v.items) == 0 {
		gap = gap.Move(scene.Pt(v.panel.Width/2-gap.Min.X, 0))
		v.panel.Always().Rect("empty", scene.Guide, scene.Box(gap.Min.X-16, gap.Min.Y, 32, array.CellHeight))
	}
	v.drawArray(pen, row, v.last)
	pen.Line("gap", scene.Answer, gap.Min.Shift(0, -5), gap.Min.Shift(0, array.CellHeight+5))
	reach := func(index int) float64 {
		if index < 0 || index >= len(v.items) {
			return 9
		}
		return v.cells.Width / 2
	}
	v.point(pen, "r", gap.Max.Y, gap.Min.X-reach(v.last.r))
	v.point(pen, "l", gap.Max.Y, gap.Min.X+reach(v.last.l))
	if v.margin > 0 && len(v.items) > 0 {
		pen.Size(v.cells.TextSize).Text("crossed", scene.AnswerLabel, "$l>r$", scene.Pt(v.cell(row, len(v.items)).Min.X+marginGap, gap.Centre().Y), draw.Left)
	}
}
