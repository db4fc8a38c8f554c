package array

import (
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// DrawWrapped adds a panel with every item in a cell under its index, in as few lines as will hold them.
func DrawWrapped(canvas *figure.Canvas, frame story.Frame, options Options) {
	n := options.Items.Count
	across := n
	for lines := 2; across > 1 && options.detail(canvas, across) != Labels; lines++ {
		across = (n + lines - 1) / lines
	}
	var state State
	for first := 0; first < n; first += across {
		line := Run{Span{0, min(across, n-first) - 1}, func(i int) story.Slot { return story.Slot{Item: first + i} }}
		state.Rows = append(state.Rows, Row{Runs: []Run{line}})
	}
	options.Indices, options.wrap = true, across
	Fit(canvas, options, []State{state}).Draw(frame, state)
}
