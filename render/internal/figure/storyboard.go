package figure

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/text"
)

// Storyboard returns a scene of one step that shows the given steps side by side.
func (d *Drawing) Storyboard(steps []int) *scene.Scene {
	board := &scene.Scene{Steps: 1}
	for i, step := range steps {
		board.Panels = append(board.Panels, d.still(step, i+1))
	}
	return board
}

// still returns all the panels of one step as a single panel, above its numbered sentence.
func (d *Drawing) still(step, number int) scene.Panel {
	const margin = 14
	origins, size := d.Scene.Layout()
	still := scene.Panel{ID: fmt.Sprint("step-", step), Width: size.X, Height: size.Y}
	add := func(item scene.Item) {
		item.When = scene.Steps{{First: 1, Last: 1}}
		still.Items = append(still.Items, item)
	}
	for i, panel := range d.Scene.Panels {
		for _, item := range panel.Items {
			if item.When.Has(step) {
				add(item.Moved(origins[i]))
			}
		}
	}
	sentence := slices.Concat([]text.Part{{Prose: fmt.Sprintf("(%d) ", number)}}, d.Steps[step-1].Narration)
	for _, line := range text.Wrap(sentence, draw.TextSize, size.X-2*margin) {
		still.Height += draw.Leading * draw.TextSize
		item := line.Item(scene.Pt(margin, still.Height))
		item.ID, item.Role = "narration", scene.Label
		add(item)
	}
	still.Height += 2 * margin
	return still
}
