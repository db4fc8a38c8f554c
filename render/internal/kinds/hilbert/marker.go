package hilbert

import (
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

const (
	upright  = 1  // a quadrant whose copy is not reflected
	noHouses = -1 // the level of a box that has none for the marker to avoid
)

// drawMarker draws an F on a copy, as it lies in the qth quadrant. Having no symmetry, it shows a
// reflection that the road alone would hide.
func drawMarker(pen draw.Pen, frame scene.Rect, level, q int) {
	// In 160ths of the frame from its centre.
	outline := []scene.Point{
		{X: -36, Y: -54}, {X: 38, Y: -54}, {X: 38, Y: -36}, {X: -18, Y: -36}, {X: -18, Y: -10},
		{X: 20, Y: -10}, {X: 20, Y: 8}, {X: -18, Y: 8}, {X: -18, Y: 54}, {X: -36, Y: 54},
	}
	// Numbered houses would hide it, so it keeps to the room that they leave.
	scale, offset := 1.0, scene.Point{}
	switch level {
	case 0:
		scale, offset = 0.42, scene.Pt(0, -48)
	case 1:
		scale = 0.46
	case 2:
		outline = []scene.Point{
			{X: -46, Y: -46}, {X: 46, Y: -46}, {X: 46, Y: -34}, {X: -34, Y: -34}, {X: -34, Y: -6},
			{X: 12, Y: -6}, {X: 12, Y: 6}, {X: -34, Y: 6}, {X: -34, Y: 70}, {X: -46, Y: 70},
		}
	}
	for i, p := range outline {
		switch p = p.Scale(scale).Add(offset); q {
		case 0:
			p = scene.Pt(p.Y, p.X)
		case 3:
			p = scene.Pt(-p.Y, -p.X)
		}
		outline[i] = frame.Centre().Add(p.Scale(frame.Width() / 160))
	}
	pen.Thin(0.7).Polygon("marker", scene.Tone2, outline...)
}

// drawAxis draws the diagonal in which the first or the last copy is reflected.
func drawAxis(pen draw.Pen, role scene.Role, box scene.Rect, q int) {
	corners := box.Corners()
	pen.Line("axis", role, corners[q], corners[(q+2)%4])
}
