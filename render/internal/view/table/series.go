package table

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// A Series is columns of numbers beside their index from 0. The columns appear one by one, as a run gets further.
// A number that has decimals is said to be rounded.
type Series struct {
	ID, Index string // the index's heading is markup

	columns []seriesColumn
}

type seriesColumn struct {
	NumberList
	heading string
	from    int
	status  draw.State
}

// A NumberList is the first few of some numbers, as markup.
type NumberList struct {
	cells  []string
	length int
}

// Numbers writes as many of some numbers as a series shows.
func Numbers[T any](numbers []T, write func(T) figure.Maths) NumberList {
	const mostRows = 16
	return NumberList{figure.Map(numbers[:min(len(numbers), mostRows)], func(x T) string { return write(x).Markup() }), len(numbers)}
}

// Add appends a column that shows from some point in the run. It is boxed if it is the answer or active.
func (s *Series) Add(heading string, numbers NumberList, from int, status draw.State) {
	s.columns = append(s.columns, seriesColumn{numbers, heading, from, status})
}

// FitSeries adds tables side by side, and returns what draws them as far as the run has got. Columns that would be too wide
// together stand in further panels.
func FitSeries(canvas *figure.Canvas, all ...Series) func(frame story.Frame, reached int) {
	var parts []Series
	for _, series := range all {
		parts = append(parts, series.split(canvas)...)
	}
	views := figure.Map(parts, func(part Series) *View {
		view := Fit(canvas, part.layout(), part.state(math.MaxInt))
		view.AddPanel(0)
		return view
	})
	return func(frame story.Frame, reached int) {
		for i, view := range views {
			state := parts[i].state(reached)
			view.Draw(frame, state)
			if slices.ContainsFunc(state.Rows, Row.hasDecimals) {
				frame.Pen(view.panel).Footnote(canvas.Words(words.Say("rounded")))
			}
		}
	}
}

func (r Row) hasDecimals() bool { return strings.Contains(strings.Join(r.Cells, ""), ".") }

func (s Series) split(canvas *figure.Canvas) (parts []Series) {
	const room = scene.MaxPanelWidth - 2*Margin - 20 // less the index
	width := 0.0
	for _, column := range s.columns {
		own := defaultGap + max(canvas.Widest(column.cells, draw.SmallSize), canvas.TextWidth(column.heading, draw.SmallSize))
		if width += own; parts == nil || width > room {
			parts, width = append(parts, Series{ID: fmt.Sprint(s.ID, "-", len(parts)+1), Index: s.Index}), own
		}
		last := &parts[len(parts)-1]
		last.columns = append(last.columns, column)
	}
	return parts
}

func (s Series) layout() Layout {
	layout := Layout{ID: s.ID, RowHeight: 23, MinWidth: 150, Columns: []Column{{Heading: s.Index, Align: draw.Right}}}
	for _, column := range s.columns {
		layout.Columns = append(layout.Columns, Column{Heading: column.heading, Align: draw.Right})
	}
	return layout
}

func (s Series) state(reached int) (state State) {
	boxes, length := map[draw.State]scene.Role{draw.Answer: scene.Tone2, draw.Active: scene.ActiveArea}, 0
	for i, column := range s.columns {
		length = max(length, column.length)
		for j, cell := range column.cells {
			if j == len(state.Rows) {
				row := Row{Cells: make([]string, len(s.columns)+1), Boxes: make([]scene.Role, len(s.columns)+1)}
				row.Cells[0], state.Rows = fmt.Sprint(j), append(state.Rows, row)
			}
			if column.from <= reached {
				state.Rows[j].Cells[i+1], state.Rows[j].Boxes[i+1] = cell, boxes[column.status]
			}
		}
	}
	state.Unlisted = length - len(state.Rows)
	return state
}
