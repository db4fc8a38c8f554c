package pointset

import (
	"strconv"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/points"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/plane"
	"github.com/cleave/cleave/render/internal/view/table"
)

// Blank draws an exercise's figure: the points on squared paper, beside a table of their coordinates. They must be Askable.
func (p *Input) Blank(canvas *figure.Canvas) {
	sorted := p.sorted()
	view := plane.Fit(canvas, sorted, plane.Layout{MinHeight: 160, MaxHeight: 272, Squared: true})
	view.Draw(story.Always, plane.State{Rest: draw.Settled})

	var rows []table.Row
	for i, point := range sorted.Points {
		at := p.Value(point)
		cells := []string{view.Name(i).Markup(), at.At(0).Prose(figure.Auto), at.At(1).Prose(figure.Auto)}
		rows = append(rows, table.Row{Key: strconv.Itoa(i + 1), Cells: cells})
	}
	drawCoordinates(canvas, rows, view.Frame.Centre().Y)
}

// sorted returns the points in x order, so that not even an id shows the order of the input.
func (p *Input) sorted() plane.Cloud {
	set := &points.Set{Decimals: p.Decimals}
	for _, i := range p.InOrder() {
		set.Points, set.Names = append(set.Points, p.Points[i]), append(set.Names, p.GivenName(i))
	}
	return plane.Cloud{Set: set}
}

// drawCoordinates adds the table, in two blocks if it is long and they fit.
func drawCoordinates(canvas *figure.Canvas, rows []table.Row, middle float64) {
	const gap, mostRows, widest = 18, 13, 290
	layout := table.Layout{ID: "coordinates", Gap: gap, Columns: []table.Column{
		{Heading: canvas.Words(words.Say("point"))}, {Heading: "$x$", Align: draw.Right}, {Heading: "$y$", Align: draw.Right},
	}}
	blocks := []table.State{{Rows: rows}}
	if half := (len(rows) + 1) / 2; len(rows) > mostRows && 2*table.Fit(canvas, layout, blocks...).Width+gap <= widest {
		blocks = []table.State{{Rows: rows[:half]}, {Rows: rows[half:]}}
	}
	view := table.Fit(canvas, layout, blocks...)
	panel := view.AddPanel(middle)
	view.Draw(story.Always, blocks[0])
	if len(blocks) == 2 {
		view.Place(panel, view.Bounds().Min.Shift(view.Width+gap, 0))
		view.Draw(story.Always, blocks[1])
		panel.Width += view.Width + gap
	}
}
