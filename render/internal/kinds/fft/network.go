package fft

import (
	"fmt"

	"github.com/cleave/cleave/algos/fft"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

const (
	margin       = 4.0
	leadIn       = 17.0 // of a wire, under its power of ω
	signRadius   = 5.0
	leastGap     = 56.0
	listPitch    = 22.0
	circleRadius = 58.0
	circleHeight = 2 * (circleRadius + 28)
	mostRoots    = 64
)

// A network is columns of values, with a stage of butterflies between each and the next.
type network struct {
	panel      *draw.Panel
	columns    [][]string // markup
	listed     []string   // the results, if they stand beneath and not in the last column
	widths     []float64
	gap, pitch float64
}

// fitNetwork reports whether there is room for the columns, each at least so wide, and for the results listed.
func fitNetwork(canvas *figure.Canvas, columns [][]string, listed []string, least float64) (*network, bool) {
	w := &network{columns: columns, listed: listed, pitch: min(40, 14+144/float64(len(columns[0])))}
	room := scene.MaxPanelWidth - 2*margin
	for _, column := range columns {
		width := max(least, canvas.Widest(column, draw.SmallSize))
		w.widths, room = append(w.widths, width), room-width
	}
	w.gap = min(room/float64(max(len(columns)-1, 1)), 100)
	return w, w.gap >= leastGap && canvas.Widest(listed, draw.SmallSize) < scene.MaxPanelWidth/2-5*margin
}

func (w *network) addPanel(canvas *figure.Canvas) {
	last := w.cell(len(w.columns)-1, len(w.columns[0])-1)
	height := last.Max.Y + float64(listPitch*float64(len(w.listed)/2)) + 3*margin
	w.panel = canvas.Panel("butterflies", max(min(last.Max.X+margin, scene.MaxPanelWidth), 120), height)
}

func (w *network) cell(column, row int) scene.Rect {
	x := margin
	for _, width := range w.widths[:column] {
		x += width + w.gap
	}
	return scene.Box(x, margin+float64(float64(row)*w.pitch), w.widths[column], w.pitch)
}

// draw shows the inputs, and each butterfly as status has it. A butterfly is known by its stage, from 1, and its upper row.
func (w *network) draw(frame story.Frame, status func(stage, row int) draw.State) {
	pen, n := frame.Pen(w.panel).Small(), len(w.columns[0])
	write := func(column, row int, status draw.State) {
		box, align := w.cell(column, row), draw.Centre
		if column == 0 || column == len(w.columns)-1 {
			align = draw.Left
		}
		at := scene.Pt(box.Min.X+float64(float64(align)*box.Width()), box.Centre().Y)
		pen.Text(fmt.Sprintf("value-%d-%d", column, row), status.LabelRole(), w.columns[column][row], at, align)
		if w.listed != nil && column == len(w.columns)-1 { // the two results of a butterfly stand side by side
			corner := scene.Pt(4*margin, w.cell(0, n).Min.Y+listPitch*0.7)
			at = corner.Shift(float64(float64(row/(n/2))*(w.panel.Width/2-2*margin)), float64(float64(row%(n/2))*listPitch))
			pen.Text(fmt.Sprint("result-", row), status.LabelRole(), w.listed[row], at, draw.Left)
		}
	}
	for row := range n {
		write(0, row, draw.Settled)
	}
	for stage := 1; stage < len(w.columns); stage++ {
		half := 1 << (stage - 1)
		for row := range n {
			if row&half != 0 {
				continue
			}
			state := status(stage, row)
			w.drawButterfly(pen, stage, row, half, state)
			if state != draw.Pending {
				write(stage, row, state)
				write(stage, row+half, state)
			}
		}
	}
}

func (w *network) drawButterfly(pen draw.Pen, stage, row, half int, state draw.State) {
	id, wire, label := fmt.Sprintf("butterfly-%d-%d", stage, row), pen.Thin(0.65), scene.Note
	role := scene.Settled
	switch state {
	case draw.Active:
		role, label = scene.Active, scene.ActiveLabel
	case draw.Pending:
		role = scene.Dotted
	}
	var wires, signs scene.Path
	left, right := w.cell(stage-1, row).Max.X+7, w.cell(stage, row).Min.X-5-signRadius
	upper, lower := w.cell(stage, row).Centre().Y, w.cell(stage, row+half).Centre().Y
	for _, y := range []float64{upper, lower} {
		node, fork := scene.Pt(right, y), scene.Pt(left+leadIn, upper+lower-y)
		wires.Polyline(scene.Pt(left, y), node.Shift(-signRadius, 0)).Polyline(fork, node.Add(fork.Sub(node).Unit().Scale(signRadius)))
		signs.Circle(node, signRadius).Polyline(node.Shift(-3, 0), node.Shift(3, 0))
	}
	signs.Polyline(scene.Pt(right, upper-3), scene.Pt(right, upper+3))
	wire.Path(id, role, &wires)
	pen.Path(id+"-signs", scene.Rule, &signs)
	power := row % half * len(w.columns[0]) / (2 * half)
	pen.Text(id+"-root", label, rootName(power).Markup(), scene.Pt(left+leadIn-1, lower-8), draw.Right)
}

func rootName(k int) figure.Maths { return figure.Maths(fmt.Sprintf(`\omega^{%d}`, k)) }

// drawCircle draws the n-th roots of unity round a centre. Those of a lesser order are solid, and the active one
// and its opposite are joined; -1 means none.
func drawCircle(pen draw.Pen, centre scene.Point, n int, sign fft.Sign, order, active int) {
	const mostNamed = 16
	pen.Path("axes", scene.Grid, new(scene.Path).
		Polyline(centre.Shift(-circleRadius, 0), centre.Shift(circleRadius, 0)).
		Polyline(centre.Shift(0, -circleRadius), centre.Shift(0, circleRadius)))
	pen.Circle("circle", scene.Rule, centre, circleRadius)
	roots := fft.Roots(min(n, mostRoots), sign)
	for j, root := range roots {
		k, state := j*n/len(roots), draw.Pending
		id, outward := fmt.Sprint("root-", k), scene.Pt(real(root), -imag(root))
		at := centre.Add(outward.Scale(circleRadius))
		switch {
		case active >= 0 && k%(n/2) == active:
			state = draw.Active
			pen.Line(id+"-radius", scene.ActiveRule, centre, at)
		case order > 0 && k%(n/order) == 0:
			state = draw.Settled
		}
		if n <= mostNamed*2 {
			pen.Point(id, state, at)
		} else {
			pen.Circle(id, scene.SettledMark, at, 1.6)
		}
		if n <= mostNamed || k%(n/4) == 0 {
			facing := draw.Align(scene.Snap((1 - outward.X) / 2))
			pen.Small().Text(id, state.LabelRole(), rootName(k).Markup(), at.Shift(float64(9*outward.X), float64(14*outward.Y)), facing)
		}
	}
}
