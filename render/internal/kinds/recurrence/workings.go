package recurrence

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/table"
)

// A workings is the panels of an exact solution: its equations, and its values beside the recurrence's.
type workings struct {
	*picture
	lines  []equation
	rows   [][]string // of each line, as markup
	indent float64
	panel  *draw.Panel
	checks *table.View
}

const (
	linePitch = 30.0
	rowBreak  = 22.0 // within a line
)

func (p *picture) fitWorkings(lines []equation) *workings {
	w := &workings{picture: p, lines: lines}
	w.indent = p.canvas.Widest(figure.Map(lines, func(e equation) string { return inMaths(e.left) }), draw.TextSize) + 2*margin
	width, height := 0.0, 8.0
	for i, line := range lines {
		pieces := slices.Clone(line.right)
		pieces[0] = "=" + pieces[0]
		if domain := p.exact.domain(asLabel); i == len(lines)-1 && domain != "" {
			pieces[len(pieces)-1] += ","
			pieces = append(pieces, `\quad `+domain)
		}
		rows := p.broken(pieces, textWidth-w.indent)
		w.rows = append(w.rows, rows)
		width, height = max(width, p.canvas.Widest(rows, draw.TextSize)), height+linePitch+float64(rowBreak*float64(len(rows)-1))
	}
	w.panel = p.canvas.Panel("unrolling", w.indent+width+2*margin, height)
	w.panel.Below = true
	columns := figure.Map([]string{"$n$", p.canvas.Say("column-rule"), p.canvas.Say("column-exact")}, func(heading string) table.Column {
		return table.Column{Heading: heading, Align: draw.Right}
	})
	w.checks = table.Fit(p.canvas, table.Layout{ID: "terms", Size: cellSize, Gap: 16, RowHeight: 24, Columns: columns}, w.values(true))
	w.checks.AddPanel(height / 2)
	return w
}

// broken sets pieces of maths in as few rows as fit a width.
func (p *picture) broken(pieces []string, width float64) (rows []string) {
	row := ""
	for _, piece := range pieces {
		if row != "" && p.canvas.TextWidth(inMaths(row+piece), draw.TextSize) > width {
			rows, row = append(rows, inMaths(row)), `\quad{}`
		}
		if p.canvas.TextWidth(inMaths(row+piece), draw.TextSize) > width {
			piece = piece[:1] + `\cdots ` // the sentence has it whole
		}
		row += piece
	}
	return append(rows, inMaths(row))
}

// sumAt writes T(n), given the value of each part.
func (e *exact) sumAt(valueOf func(part) *big.Rat) string {
	const digitsKept = 5
	var written []string
	for _, p := range e.parts {
		if x := valueOf(p); len(e.parts) == 1 && p.factor == nil && x.IsInt() {
			return string(figure.Elided(x.RatString(), digitsKept))
		}
		written = asLabel.signed(written, valueOf(p), p.before(asLabel, "1"))
	}
	return cmp.Or(strings.Join(written, ""), "0")
}

func (e *exact) termAt(n *big.Rat) string {
	return e.sumAt(func(p part) *big.Rat { return p.sequence.at(n).value })
}

// checkedSizes returns the first sizes of which the solution speaks.
func (e *exact) checkedSizes() (sizes []*big.Rat) {
	for k := range termsReported {
		sizes = append(sizes, e.size(e.first+k))
		if n := sum(sizes[0], whole(int64(k))); e.rounding != "" && e.parts[0].sequence.at(n) != nil {
			sizes = append(sizes, n)
		}
	}
	slices.SortFunc(sizes, (*big.Rat).Cmp)
	return slices.CompactFunc(sizes, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 })[:termsReported]
}

func (w *workings) values(checked bool) (state table.State) {
	e := w.exact
	for _, n := range e.checkedSizes() {
		cells := []string{string(figure.Elided(n.RatString(), 3)), e.termAt(n)}
		if checked {
			cells = append(cells, e.sumAt(func(p part) *big.Rat { return e.at(p, n) }))
		}
		state.Rows = append(state.Rows, table.Row{Status: draw.Settled, Cells: figure.Map(cells, inMaths)})
	}
	return state
}

// draw shows so many lines. One more than there are adds the check.
func (w *workings) draw(frame story.Frame, shown int) {
	pen, y := frame.Pen(w.panel), 20.0
	for i, line := range w.lines[:min(shown, len(w.lines))] {
		id, role := fmt.Sprint("line", i), scene.Label
		if i == shown-1 {
			role = scene.ActiveLabel
		} else if i == len(w.lines)-1 {
			role = scene.AnswerLabel
		}
		if line.left != "" {
			pen.Text(id, role, inMaths(line.left), scene.Pt(w.indent-4, y), draw.Right)
		}
		for _, row := range w.rows[i] {
			pen.Text(id, role, row, scene.Pt(w.indent, y), draw.Left)
			y += rowBreak
		}
		y += linePitch - rowBreak
	}
	if frame != story.Blank {
		w.checks.Draw(frame, w.values(shown > len(w.lines)))
	}
}
