package selection

import (
	"slices"

	"github.com/cleave/cleave/algos/selection"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	view "github.com/cleave/cleave/render/internal/view/array"
)

const mostColumns = 15

// A stage is how the first round's groups stand, a column each, with its least item at the top.
type stage int

const (
	uncut   stage = iota // so there is nothing to draw
	sorted               // as they come
	ordered              // from left to right by their medians, which only the picture does
)

func (s *solution) groupsFit() bool { return s.Len() <= mostColumns*s.group && s.Len() < 100 }

func median(group []int) int { return group[(len(group)-1)/2] }

// columns returns the first round's groups.
func (s *solution) columns(at stage) [][]int {
	top := s.Parts[0]
	columns := slices.Collect(slices.Chunk(top.Before, s.group))
	if at == ordered {
		slices.SortStableFunc(columns, func(a, b []int) int { return s.Compare(median(a), median(b)) })
		// Of equal medians, the pivot is the one in the middle.
		own, middle := slices.IndexFunc(columns, func(column []int) bool { return median(column) == top.Pivot }), (len(columns)-1)/2
		columns[own], columns[middle] = columns[middle], columns[own]
	}
	return columns
}

func (s *solution) addGroups(add func(story.Step, state)) {
	top, columns := s.Parts[0], s.columns(ordered)
	says := words.Say("groups", "groups", figure.Grouped(len(columns)), "size", s.group)
	add(story.Step{Name: "medians", Key: s.groupsFit(), Says: says, At: top.Call.Find("grouped")}, state{s.groupedRows(sorted), sorted})
	low, high := selection.Bounded(columns)
	says = words.Say("median", "pivot", s.Label(top.Pivot), "low", figure.Grouped(low), "high", figure.Grouped(high))
	if s.groupsFit() {
		says = figure.Then(says, words.Say("quarters"))
	}
	add(story.Step{Name: "pivot", Key: true, Says: says, At: top.Call.Find("median")}, state{s.groupedRows(ordered), ordered})
}

// groupedRows returns the input above the array with its groups sorted, which is what the first round partitions.
func (s *solution) groupedRows(at stage) view.State {
	top := s.Parts[0]
	row := view.Row{Runs: []view.Run{view.Keyed(top.Before, s.All())}}
	for first := 0; first < s.Len() && s.groupsFit(); first += s.group {
		group := view.From(first, min(first+s.group, s.Len())-1)
		row.Mark(draw.Settled, view.At(median(group.Places())))
		row.Regions = append(row.Regions, view.Region{Span: group})
	}
	if pivot := slices.Index(top.Before, top.Pivot); at == ordered {
		row.Mark(draw.Active, view.At(pivot))
		row.Pointers = []view.Pointer{{At: pivot, Name: "$x$"}}
	}
	return view.State{Rows: []view.Row{s.Given(), row}}
}

// grid lays the columns out with their medians in one row.
func (s *solution) grid(at stage) view.State {
	rows, columns, middle := make([]view.Row, s.group), s.columns(at), (s.group-1)/2
	for c, column := range columns {
		for i, key := range column {
			r, slot := middle-(len(column)-1)/2+i, story.Slot{Item: key}
			switch {
			case at == ordered && key == s.Parts[0].Pivot:
				slot.Status = draw.Active
			case r == middle:
				slot.Status = draw.Settled
			}
			rows[r].Runs = append(rows[r].Runs, view.Run{Span: view.At(c), Slot: func(int) story.Slot { return slot }})
		}
	}
	return view.State{Rows: rows}
}

// fitGroups adds the panel of the columns, and returns what draws it.
func (s *solution) fitGroups(canvas *figure.Canvas) func(story.Frame, stage) {
	const clear = 3.5
	options := s.View()
	options.ID, options.Indices, options.Spread = "groups", false, true
	grids := []view.State{uncut: {}, sorted: s.grid(sorted), ordered: s.grid(ordered)}
	grids[ordered].Heading = " " // room for a label
	drawn := view.Fit(canvas, options, grids)
	drawn.Panel.Height += 20
	corner := func(row, column int) scene.Rect {
		return drawn.Cell(view.State{Rows: make([]view.Row, s.group)}, row, column)
	}
	last := len(s.columns(sorted)) - 1
	pivot := corner((s.group-1)/2, last/2)
	low, high := pivot.Union(corner(0, 0)).Inset(-clear), pivot.Union(corner(s.group-1, last)).Inset(-clear)
	return func(frame story.Frame, at stage) {
		drawn.Draw(frame, grids[at])
		if pen := frame.Pen(drawn.Panel); at == ordered {
			pen.Rect("low-quarter", scene.Settled, low)
			pen.Text("low-quarter", scene.Label, `$\le x$`, scene.Pt(low.Centre().X, low.Min.Y-12), draw.Centre)
			pen.Rect("high-quarter", scene.Provisional, high)
			pen.Text("high-quarter", scene.Label, `$\ge x$`, scene.Pt(high.Centre().X, high.Max.Y+13), draw.Centre)
		}
	}
}
