package hilbert

import (
	"github.com/cleave/cleave/algos/hilbert"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

const (
	zoomTop       = 32.0
	zoomSize      = 84.0
	zoomPitch     = 104.0
	zoomRowHeight = zoomSize + 30
	zoomsInARow   = 4
	levelsInAZoom = 4
)

// A stage is the digits that one zoom reads: those after the first depth, up to end.
type stage struct{ depth, end int }

// mapDepth returns how many digits are followed on the map itself. It leaves the first zoom
// enough levels to show a stretch of road.
func (c *city) mapDepth() int {
	if !c.coarse() {
		return c.level
	}
	return min(c.drawn.level, c.level-3)
}

// A zoomStrip is a panel of ever closer views of one house, each of a square of the one before.
type zoomStrip struct {
	address
	stages []stage
	panel  *draw.Panel
	left   float64
}

func (c *city) newZoomStrip(a address, title string, first bool) zoomStrip {
	z := zoomStrip{address: a}
	start := c.mapDepth()
	left := c.level - start
	count := (left + levelsInAZoom - 1) / levelsInAZoom
	for i := range count {
		z.stages = append(z.stages, stage{start + left*i/count, start + left*(i+1)/count})
	}
	used := float64(min(count, zoomsInARow)) * zoomPitch
	width := max(used, c.sheet.TextWidth(title, draw.SmallSize)+16)
	z.left = (width - used + zoomPitch - zoomSize) / 2
	z.panel = c.sheet.Panel("zoom-"+string(a.name), width, zoomTop+float64((count+zoomsInARow-1)/zoomsInARow)*zoomRowHeight)
	z.panel.Below = first && (count > 1 || len(c.addresses) > 1) // a lone zoom fits beside the rest
	z.panel.Always().Small().Text("title", scene.Label, title, scene.Pt(width/2, 16), draw.Centre)
	for i := range count {
		z.panel.Always().Rect("zoom", scene.Grid, z.frame(i))
	}
	return z
}

func (z zoomStrip) frame(i int) scene.Rect {
	return scene.Box(z.left+float64(i%zoomsInARow)*zoomPitch, zoomTop+float64(i/zoomsInARow)*zoomRowHeight, zoomSize, zoomSize)
}

// draw fills the ith zoom from a step on, and captions it at the left and the right.
func (z zoomStrip) draw(i, step int, left, right string) {
	s, pen, frame := z.stages[i], z.panel.From(step), z.frame(i)
	within := func(depth int) scene.Rect {
		square, side := z.square(depth), 1<<(depth-s.depth)
		return grid{frame, depth - s.depth}.box(hilbert.Cell{Row: square.Row % side, Col: square.Col % side})
	}
	for depth := s.depth + 1; depth <= s.end; depth++ {
		pen.Thin(0.6).Rect("square", scene.Tone(depth-s.depth), within(depth))
	}
	grid{frame, s.end - s.depth}.road(pen, "road", scene.Rule, roadWithin(z.address, s.depth, s.end-s.depth))
	if last := within(s.end); i+1 == len(z.stages) {
		pen.Point("house", draw.Answer, last.Centre())
	} else {
		pen.Thin(0.6).Rect("next", scene.Active, last)
	}
	if i > 0 {
		pen.Arrow("closer", scene.Rule, scene.Pt(frame.Min.X-min(16, frame.Min.X-1), frame.Centre().Y), scene.Pt(frame.Min.X-2, frame.Centre().Y))
	}
	y := frame.Max.Y + 13
	pen.Small().Text("caption", scene.Label, left, scene.Pt(frame.Min.X, y), draw.Left)
	pen.Small().Text("caption", scene.Note, right, scene.Pt(frame.Max.X, y), draw.Right)
}
