package mergesort

import (
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
)

// A blank is the single items above empty cells for each level of merges.
type blank struct {
	labels  []string
	tallied bool // each level has a box for its inversions
}

func (b blank) draw(canvas *figure.Canvas) {
	const pitch, tallyWidth = array.CellHeight + 22, 38.0
	n, heading, margin := float64(len(b.labels)), canvas.Words(words.Say("inversions")), 0.0
	if b.tallied {
		margin = max(canvas.TextWidth(heading, draw.SmallSize), tallyWidth) + 10
	}
	t := &tree{canvas: canvas, labels: b.labels}
	fits := t.fit(margin)
	used := float64(n*t.cells.Width) + float64((n-1)*t.gap) + margin
	t.panel = canvas.Panel("blank", max(used+2*edge, leastWidth), 0)
	t.left = (t.panel.Width - used) / 2
	pen, depth, tally := t.panel.Always(), depthOf(len(b.labels)), t.left+used-(margin-10)/2
	place := func(level int, run span) placed { return t.placeAt(edge+float64(float64(depth-level)*pitch), run) }
	for level := range depth + 1 {
		for _, run := range runsOf(len(b.labels), level) {
			part := place(level, run)
			pen.Path("run", scene.Cell, part.boxes())
			if level < depth {
				for _, half := range run.halves() {
					join(pen, scene.Rule, place(level+1, half).box(), part.between(half.l, half.r))
				}
			} else if fits {
				t.cells.Write(pen, scene.Label, b.labels[run.l], part.box())
			}
		}
		if at := scene.Pt(tally, place(level, span{}).box().Centre().Y); b.tallied && level < depth {
			pen.Rect("tally", scene.Cell, scene.Around(at, tallyWidth, array.CellHeight))
		} else if b.tallied {
			pen.Small().Text("tally", scene.Note, heading, at.Shift(0, 20), draw.Centre)
		}
	}
	t.panel.Height = place(0, span{}).box().Max.Y + edge
	if !fits {
		pen.Footnote(canvas.Words(words.Say("shorten")))
	}
}
