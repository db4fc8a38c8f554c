package mergesort

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
)

const (
	edge       = 10.0
	leastWidth = 280.0
	phaseWidth = 52.0 // of the margin that names the two phases
	splitGap   = 17.0 // between rows on the way down
	mergeGap   = 34.0 // and on the way back, where lines cross
)

// A tree shows the array splitting down to single items and merging back, a row for each level.
type tree struct {
	*solution
	canvas *figure.Canvas
	panel  *draw.Panel
	cells  array.Cells
	labels []string // by input index
	left   float64
	gap    float64 // between single items
	tally  float64 // the x at which the counts of inversions end
}

func newTree(s *solution, canvas *figure.Canvas) *tree {
	t, n := &tree{solution: s, canvas: canvas}, float64(len(s.ranks))
	for i := range s.ranks {
		t.labels = append(t.labels, s.item(i).Label())
	}
	margin, ranked := canvas.TextWidth(canvas.Words(words.Say("inversions")), draw.SmallSize)+8, false
	if !t.fit(margin) {
		t.labels, ranked = array.Map(s.ranks, func(rank int) string { return fmt.Sprint(rank + 1) }), true
		t.fit(margin) // sixteen numbers of two digits always do
	}
	used := float64(n*t.cells.Width) + float64((n-1)*t.gap) + margin
	phases := used+phaseWidth+2*edge <= scene.MaxPanelWidth
	if phases {
		used, t.left = used+phaseWidth, phaseWidth
	}
	t.panel = canvas.Panel("tree", max(used+2*edge, leastWidth), 0)
	t.left, t.tally = t.left+(t.panel.Width-used)/2, (t.panel.Width+used)/2
	if phases {
		t.namePhase("splitting", 0, t.depth())
		t.namePhase("merging", t.depth(), 2*t.depth())
	}
	if ranked {
		t.panel.Always().Footnote(canvas.Words(words.Say("ranked")))
	}
	return t
}

// fit finds the widest gaps that leave room for the labels, and for a margin on the right.
func (t *tree) fit(margin float64) (fits bool) {
	n := float64(len(t.labels))
	room := scene.MaxPanelWidth - 2*edge - margin
	for _, try := range []struct{ gap, spare float64 }{{14, phaseWidth + 60}, {9, phaseWidth}, {8, 0}, {5, 0}, {3, 0}} {
		t.gap = try.gap
		t.cells, fits = array.Fit(t.canvas, t.labels, (room-try.spare-float64((n-1)*t.gap))/n)
		if fits && (try.gap < 8 || t.cells.TextSize == draw.TextSize && t.cells.Width >= 22) {
			break
		}
	}
	return fits
}

func (t *tree) namePhase(id string, from, to int) {
	x, top, bottom := t.left-phaseWidth+18, t.top(from)+array.CellHeight/2+4, t.top(to)+array.CellHeight/2-4
	middle, pen := (top+bottom)/2-3, t.panel.Always()
	pen.Line(id, scene.Rule, scene.Pt(x, top), scene.Pt(x, middle-10))
	pen.Small().Text(id, scene.Note, t.canvas.Words(words.Say(id)), scene.Pt(x, middle), draw.Centre)
	pen.Arrow(id, scene.Rule, scene.Pt(x, middle+11), scene.Pt(x, bottom))
}

// top returns the y of a row. Rows up to the depth split, and the rest merge.
func (t *tree) top(row int) float64 {
	splits := min(row, t.depth())
	return edge + float64(splits)*(array.CellHeight+splitGap) + float64(row-splits)*(array.CellHeight+mergeGap)
}

// mergeRow returns the row in which the runs of a level are sorted.
func (t *tree) mergeRow(level int) int { return 2*t.depth() - level }

// A placed is a run in a row, centred on its single items.
type placed struct {
	span
	origin scene.Point
	cells  array.Cells
}

func (t *tree) place(row int, run span) placed { return t.placeAt(t.top(row), run) }

func (t *tree) placeAt(y float64, run span) placed {
	return placed{run, scene.Pt(t.left+float64(float64(run.l+run.r)/2*t.gap), y), t.cells}
}

func (p placed) between(first, last int) scene.Rect { return p.cells.Span(p.origin, first, last) }
func (p placed) box() scene.Rect                    { return p.between(p.l, p.r) }
func (p placed) cell(i int) scene.Rect              { return p.between(i, i) }
func (p placed) boxes() *scene.Path                 { return p.cells.Boxes(p.origin, p.l, p.r) }

func join(pen draw.Pen, role scene.Role, above, below scene.Rect) {
	pen.Line("link", role, scene.Pt(above.Centre().X, above.Max.Y), scene.Pt(below.Centre().X, below.Min.Y))
}

// drawPart draws a run as it stands in the input. A single item is sorted, so it is toned.
func (t *tree) drawPart(pen draw.Pen, part placed) {
	role := scene.Cell
	if part.length() == 1 {
		role = scene.Tone2
	}
	pen.Path("run", role, part.boxes())
	for i := part.l; i <= part.r; i++ {
		t.cells.Write(pen, scene.Label, t.labels[i], part.cell(i))
	}
}

func (t *tree) drawSplit(step, level int, whole span, m int) {
	pen, parent := t.panel.From(step), t.place(level, whole)
	for _, half := range []span{{whole.l, m}, {m + 1, whole.r}} {
		above := t.place(level+1, half)
		t.drawPart(pen, above)
		join(pen, scene.Rule, parent.between(half.l, half.r), above.box())
		t.panel.At(step).Rect("half", scene.Active, above.box())
		// An item that is single a level early is carried down to where it will be merged.
		for row := level + 2; half.length() == 1 && row <= t.mergeRow(level+1); row++ {
			below := t.place(row, half)
			t.drawPart(pen, below)
			join(pen, scene.Guide, above.box(), below.box())
			above = below
		}
	}
}
