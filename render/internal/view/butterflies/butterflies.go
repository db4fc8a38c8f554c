// Package butterflies draws a butterfly network: columns of values, and between each and the next a stage of crossed wires that
// turn two values into their weighted sum and difference. It leaves out the inner columns if there is no room for them.
package butterflies

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

const (
	margin     = 4.0
	leadIn     = 17.0 // of a wire, under its weight
	signRadius = 5.0
	leastGap   = 56.0
)

var words = figure.Catalog{
	"outer":   {EN: `Values between the stages are left out.`, ZH: `各级之间的值已略去。`},
	"rounded": {EN: `Decimals are rounded.`, ZH: `小数均为近似值。`},
}

// A Network is the same in all states. A butterfly is known by its stage, from 1, and its upper row.
type Network struct {
	Columns [][]string                  // markup; each has as many rows as 2 to the number of stages
	Weight  func(stage, row int) string // markup, on the butterfly's lower input
	Least   float64                     // the width of a column, as room to write in
}

// A State gives each butterfly's status. One that is pending has no results yet.
type State func(stage, row int) draw.State

// A View is a network fitted to a panel.
type View struct {
	Network
	panel      *draw.Panel
	widths     []float64
	gap, pitch float64
	footnote   string
	rounded    string // the footnote of a value that has decimals
}

// Fit adds a panel, or returns nil if even the outer columns leave no room for the wires.
func Fit(canvas *figure.Canvas, id string, network Network) *View {
	rows, last := len(network.Columns[0]), len(network.Columns)-1
	v := &View{Network: network, pitch: min(40, 14+112/float64(rows)), rounded: canvas.Words(words.Say("rounded"))}
	if !v.measure(canvas) && last > 1 {
		inner := slices.Repeat([][]string{make([]string, rows)}, last-1)
		v.Columns, v.footnote = slices.Concat(v.Columns[:1], inner, v.Columns[last:]), canvas.Words(words.Say("outer"))
	}
	if !v.measure(canvas) {
		return nil
	}
	corner := v.cell(last, rows-1).Max
	v.panel = canvas.Panel(id, min(corner.X+margin, scene.MaxPanelWidth), corner.Y+margin)
	return v
}

func (v *View) measure(canvas *figure.Canvas) (fits bool) {
	room := scene.MaxPanelWidth - 2*margin
	v.widths = nil
	for _, column := range v.Columns {
		width := max(v.Least, canvas.Widest(column, draw.SmallSize))
		v.widths, room = append(v.widths, width), room-width
	}
	v.gap = min(room/float64(max(len(v.Columns)-1, 1)), 100)
	return v.gap >= leastGap
}

func (v *View) cell(column, row int) scene.Rect {
	x := margin
	for _, width := range v.widths[:column] {
		x += width + v.gap
	}
	return scene.Box(x, margin+float64(float64(row)*v.pitch), v.widths[column], v.pitch)
}

// Draw draws a state.
func (v *View) Draw(frame story.Frame, status State) {
	pen := frame.Pen(v.panel).Small()
	for row := range v.Columns[0] {
		v.write(pen, 0, row, draw.Settled)
		for stage := 1; stage < len(v.Columns); stage++ {
			if half := 1 << (stage - 1); row&half == 0 {
				v.drawButterfly(pen, stage, row, row+half, status(stage, row))
			}
		}
	}
	if v.footnote != "" {
		pen.Footnote(v.footnote)
	}
}

func (v *View) write(pen draw.Pen, column, row int, status draw.State) {
	box, align := v.cell(column, row), draw.Centre
	if column == 0 || column == len(v.Columns)-1 {
		align = draw.Left
	}
	at := scene.Pt(box.Min.X+float64(float64(align)*box.Width()), box.Centre().Y)
	pen, value := pen.If(status != draw.Pending), v.Columns[column][row]
	pen.Text(fmt.Sprintf("value-%d-%d", column, row), status.LabelRole(), value, at, align)
	pen.If(strings.Contains(value, ".")).Footnote(v.rounded)
}

func (v *View) drawButterfly(pen draw.Pen, stage, upperRow, lowerRow int, status draw.State) {
	id, role, label := fmt.Sprintf("butterfly-%d-%d", stage, upperRow), scene.Settled, scene.Note
	switch status {
	case draw.Active:
		role, label = scene.Active, scene.ActiveLabel
	case draw.Pending:
		role = scene.Dotted
	}
	var wires, signs scene.Path
	left, right := v.cell(stage-1, upperRow).Max.X+7, v.cell(stage, upperRow).Min.X-5-signRadius
	upper, lower := v.cell(stage, upperRow).Centre().Y, v.cell(stage, lowerRow).Centre().Y
	for _, y := range []float64{upper, lower} {
		node, fork := scene.Pt(right, y), scene.Pt(left+leadIn, upper+lower-y)
		wires.Polyline(scene.Pt(left, y), node.Shift(-signRadius, 0)).Polyline(fork, node.Add(fork.Sub(node).Unit().Scale(signRadius)))
		signs.Circle(node, signRadius).Polyline(node.Shift(-3, 0), node.Shift(3, 0))
	}
	signs.Polyline(scene.Pt(right, upper-3), scene.Pt(right, upper+3))
	pen.Thin(0.65).Path(id, role, &wires)
	pen.Path(id+"-signs", scene.Rule, &signs)
	pen.Text(id+"-weight", label, v.Weight(stage, upperRow), scene.Pt(left+leadIn-1, lower-8), draw.Right)
	v.write(pen, stage, upperRow, status)
	v.write(pen, stage, lowerRow, status)
}
