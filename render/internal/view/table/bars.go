package table

import (
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// A Bar is a count to compare with others.
type Bar struct {
	Key         string
	Name, Count string // markup, before and after the bar
	Parts       []Part
}

// A Part is a stretch of a bar. Its length is in any unit that all the bars share.
type Part struct {
	Length float64
	Role   scene.Role
}

// A Tally is bars to one scale, under a ruled heading.
type Tally struct {
	ID, Heading string
	Bars        []Bar
}

const barPitch = 23

// Height returns the room that the tally takes.
func (t Tally) Height() float64 { return float64(barPitch * (len(t.Bars) + 1)) }

// Draw draws the tally from a top left corner, as wide as is given. No part that counts anything is too short to see.
func (t Tally) Draw(canvas *figure.Canvas, frame story.Frame, panel *draw.Panel, topLeft scene.Point, width float64) {
	const gap, thickness, shortest = 8, 12, 1.5
	var names, counts, longest float64
	for _, bar := range t.Bars {
		length := 0.0
		for _, part := range bar.Parts {
			length += part.Length
		}
		names, counts = max(names, canvas.TextWidth(bar.Name, draw.SmallSize)), max(counts, canvas.TextWidth(bar.Count, draw.SmallSize))
		longest = max(longest, length)
	}
	pen, room := frame.Pen(panel).Small(), width-names-counts-2*gap
	pen.Text(t.ID, scene.Note, t.Heading, topLeft.Shift(0, 9), draw.Left)
	pen.Line(t.ID, scene.Rule, topLeft.Shift(0, 20), topLeft.Shift(width, 20))
	for i, bar := range t.Bars {
		id, at := t.ID+"-"+bar.Key, topLeft.Shift(0, float64(12+barPitch*(i+1)))
		pen.Text(id, scene.Label, bar.Name, at, draw.Left)
		at.X += names + gap
		for _, part := range bar.Parts {
			if part.Length > 0 {
				length := scene.Snap(max(room*part.Length/longest, shortest))
				pen.Rect(id, part.Role, scene.Box(at.X, at.Y-thickness/2, length, thickness))
				at.X += length
			}
		}
		pen.Text(id, scene.Label, bar.Count, at.Shift(gap-2, 0), draw.Left)
	}
}
