package fft

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/table"
)

const tableGap = 16

// A detail is how the values between butterflies are written.
type detail int

const (
	exact detail = iota
	rough
	outer // not at all, and the results roughly
)

// fitValues adds the butterflies in the most detail that has room, or else a table. It returns what draws them.
func (s *solution) fitValues(canvas *figure.Canvas, levels [][]*story.Call) func(story.Frame, progress) {
	finest := exact
	if s.n > mostNumbered {
		finest = outer
	}
	for d := finest; d <= outer && 1 < s.n && s.n <= mostWired; d++ {
		columns, listed, rounded := s.columns(levels, d)
		if wired, fits := fitNetwork(canvas, columns, listed, 0); fits {
			wired.addPanel(canvas)
			return func(frame story.Frame, p progress) {
				wired.draw(frame, func(stage, row int) draw.State { return s.status(p, stage, row) })
				if rounded && p.stage >= s.stages() {
					frame.Pen(wired.panel).Footnote(canvas.Say("rounded"))
				}
				if d == outer {
					frame.Pen(wired.panel).Footnote(canvas.Say("outer"))
				}
			}
		}
	}
	values, rounded := roughly(s.transform, mostRows)
	given := make([]figure.Maths, len(values))
	for j := range given {
		given[j] = figure.Maths(fmt.Sprint(coefficient(s.a, j)))
	}
	drawTable := s.fitTables(canvas, []string{"$a_k$", "$y_k$"}, [][]figure.Maths{given, values}, rounded)
	return func(frame story.Frame, p progress) {
		if p.stage < max(s.stages(), 1) {
			drawTable(frame, 1)
		} else {
			drawTable(frame, 2)
		}
	}
}

// columns returns the values before the first stage and after each. Results that hold √2 or worse are long, so are listed apart.
func (s *solution) columns(levels [][]*story.Call, d detail) (columns [][]string, listed []string, rounded bool) {
	write := func(y []complex128) []figure.Maths {
		if d == exact {
			return exactly(y)
		}
		values, isRounded := roughly(y, s.n)
		rounded = rounded || isRounded
		return values
	}
	columns = [][]string{s.inputs()}
	for level := s.stages() - 1; level > 0; level-- {
		column := make([]string, s.n)
		for i := 0; i < len(levels[level]) && d != outer; i++ {
			copy(column[i*s.n>>level:], markups(write(results(levels[level][i]))))
		}
		columns = append(columns, column)
	}
	var names []string
	for k, value := range write(s.transform) {
		names, listed = append(names, fmt.Sprintf("$y_{%d}$", k)), append(listed, fmt.Sprintf("$y_{%d}=%s$", k, value))
	}
	if s.n < mostNumbered {
		return append(columns, listed), nil, rounded
	}
	return append(columns, names), listed, rounded
}

// inputs returns the coefficients in the order of the tree's leaves, which is that of their indices' bits reversed.
func (s *solution) inputs() []string {
	column := make([]string, s.n)
	for row := range column {
		j := int(bits.Reverse32(uint32(row)) >> (32 - s.stages()))
		column[row] = fmt.Sprintf("$a_{%d}=%d$", j, coefficient(s.a, j))
	}
	return column
}

func coefficient(a []int64, j int) int64 {
	if j < len(a) {
		return a[j]
	}
	return 0
}

// fitTables adds as many tables as the columns need. It returns what draws the first so many columns.
func (s *solution) fitTables(canvas *figure.Canvas, headings []string, columns [][]figure.Maths, rounded bool) func(story.Frame, int) {
	const room = scene.MaxPanelWidth - 40 // less the margins and the column of k
	var tables []func(story.Frame, int)
	for first, end := 0, 0; first < len(columns); first = end {
		for width := 0.0; end < len(columns); end++ {
			width += tableGap + canvas.Widest(append(markups(columns[end]), headings[end]), draw.SmallSize)
			if width > room && end > first {
				break
			}
		}
		id := "values" + strings.Repeat("-more", len(tables))
		show, count := s.fitTable(canvas, id, headings[first:end], columns[first:end], rounded), end-first
		tables = append(tables, func(frame story.Frame, filled int) { show(frame, min(max(filled-first, 0), count)) })
	}
	return func(frame story.Frame, filled int) {
		for _, show := range tables {
			show(frame, filled)
		}
	}
}

// fitTable adds a panel with a row for each of the first points.
func (s *solution) fitTable(
	canvas *figure.Canvas, id string, headings []string, columns [][]figure.Maths, rounded bool,
) func(story.Frame, int) {
	layout := table.Layout{ID: id, Columns: []table.Column{{Heading: "$k$", Align: draw.Right}}, MinWidth: 220, Gap: tableGap}
	for _, heading := range headings {
		layout.Columns = append(layout.Columns, table.Column{Heading: heading, Align: draw.Right})
	}
	state := func(filled int) (state table.State) {
		for k := range columns[0] {
			row := table.Row{Key: fmt.Sprint(k), Cells: []string{fmt.Sprint(k)}}
			for _, column := range columns[:filled] {
				row.Cells = append(row.Cells, column[k].Markup())
			}
			state.Rows = append(state.Rows, row)
		}
		return state
	}
	view := table.Fit(canvas, layout, state(len(columns)))
	panel := view.AddPanel(0)
	return func(frame story.Frame, filled int) {
		view.Draw(frame, state(filled))
		if s.n > mostRows {
			frame.Pen(panel).Footnote(canvas.Words(s.say("few-rows", "drawn", mostRows)))
		}
		if rounded && filled > 0 {
			frame.Pen(panel).Footnote(canvas.Say("rounded"))
		}
	}
}
