package plane

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// Blank returns an exercise's figure: the points at some indices, which come in x order, on
// squared paper beside a table of their coordinates. They must be Askable.
func (p *Points) Blank(order []int) func(*figure.Canvas) {
	return func(canvas *figure.Canvas) {
		view := NewView(p.Points, scene.Pt(AxisLeft, 4), scene.MaxPanelWidth-AxisLeft-4, 160, 272, 22)
		panel := canvas.Panel("plane", scene.MaxPanelWidth, view.Frame.Max.Y+AxisBottom)
		view.Frame = p.drawGrid(panel.Always(), view)
		p.DrawAxes(canvas, panel.Always(), view)
		names := p.Named(order)
		for rank, index := range order {
			if rank > 0 && p.Points[index] == p.Points[order[rank-1]] {
				continue // only the table shows a repeat
			}
			id, at := fmt.Sprint("p", rank+1), view.At(p.Points[index])
			panel.Always().Point(id, draw.Settled, at)
			panel.Always().Halo().Label(draw.Label{ID: id, Role: scene.Label, Markup: names[index].Markup(), At: at})
		}
		p.drawCoordinates(canvas, order, view.Frame)
	}
}

// drawGrid rules a view, and returns its frame trimmed to whole squares where the points leave room.
func (p *Points) drawGrid(pen draw.Pen, view View) scene.Rect {
	const finest = 8
	step, pitch := p.roundStep(view, finest)
	across, up := p.ticksWithin(view.Frame, view, step, pitch)
	frame, needed := view.Frame, view.Extent.Inset(1-finest)
	for _, t := range across {
		if t.at <= needed.Min.X && t.at-pitch < view.Frame.Min.X {
			frame.Min.X = t.at
		} else if t.at >= needed.Max.X {
			frame.Max.X = t.at
		}
	}
	for _, t := range up {
		if -t.at >= needed.Max.Y && pitch-t.at > view.Frame.Max.Y {
			frame.Max.Y = -t.at
		} else if -t.at <= needed.Min.Y {
			frame.Min.Y = -t.at
		}
	}
	lines := scene.Path{Fine: true} // a texture, which labels may cross
	for _, t := range across {
		lines.Polyline(scene.Pt(t.at, frame.Min.Y), scene.Pt(t.at, frame.Max.Y))
	}
	for _, t := range up {
		lines.Polyline(scene.Pt(frame.Min.X, -t.at), scene.Pt(frame.Max.X, -t.at))
	}
	pen.Thin(0.45).Path("grid", scene.Ghost, &lines) // solid lines print so dark that a pen would not show
	return frame
}

// drawCoordinates adds the table, in two blocks if it is long and they fit.
func (p *Points) drawCoordinates(canvas *figure.Canvas, order []int, beside scene.Rect) {
	const margin, gap, mostRows, widest = 10, 18, 13, 290
	columns := []draw.Column{{Heading: canvas.Words(words.Say("point"))}, {Heading: "$x$", Align: draw.Right}, {Heading: "$y$", Align: draw.Right}}
	rows := make([]draw.Row, len(order))
	for rank, index := range order {
		at := p.Value(p.Points[index])
		rows[rank] = draw.Row{Role: scene.Label, Cells: []string{p.Name(index, rank+1).Markup(), at.At(0).Prose(figure.Auto), at.At(1).Prose(figure.Auto)}}
	}
	width := 0.0
	for i := range columns {
		column := &columns[i]
		column.Width = canvas.TextWidth(column.Heading, draw.SmallSize)
		for _, row := range rows {
			column.Width = max(column.Width, canvas.TextWidth(row.Cells[i], draw.SmallSize))
		}
		if i > 0 {
			column.Width += gap
		}
		width += column.Width
	}
	perBlock := len(rows)
	if perBlock > mostRows && 2*width+gap <= widest {
		perBlock = (perBlock + 1) / 2
	}
	height := float64(draw.RowHeight*draw.SmallSize*float64(perBlock+1)) + 3
	at := scene.Pt(margin, max(beside.Centre().Y-height/2, 4))
	panel := canvas.Panel("coordinates", 0, at.Y+height+4)
	for block := range slices.Chunk(rows, perBlock) {
		panel.Always().Small().Table("coordinates", at, columns, block)
		panel.Width, at = float64(scene.Round(at.X+width+margin)), at.Shift(width+gap, 0)
	}
}
