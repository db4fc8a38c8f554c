package kindtest

import (
	"fmt"
	"iter"
	"math"
	"strings"

	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/theme"
)

// Crossings counts a scene's labels, and those that lie across a line or an outline in some step.
type Crossings struct {
	Labels int
	Haloed int      // the line passes behind a halo, so the label can be read
	Bare   []string // the line runs through the letters
}

// CountCrossings overlooks faint grids and textures, and lines whose id says that they strike something out.
func CountCrossings(s *scene.Scene) (c Crossings) {
	for _, panel := range s.Panels {
		bounds := make([]scene.Rect, len(panel.Items))
		for i := range panel.Items {
			label := &panel.Items[i]
			if bounds[i] = Ink(label); label.Text == nil {
				continue
			}
			c.Labels++
			for j := i - 1; j >= 0; j-- { // from the top down, since a filled shape hides what is beneath it
				other := &panel.Items[j]
				if other.Text != nil || !bounds[i].Overlaps(bounds[j]) || label.When.Shared(other.When) == 0 {
					continue
				}
				if !crosses(other, bounds[i]) {
					if hides(other, label, bounds[i]) {
						break
					}
					continue
				}
				if label.Text.Halo {
					c.Haloed++
				} else {
					c.Bare = append(c.Bare, fmt.Sprintf("panel %s, steps %v: %s lies across %s", panel.ID, label.When, name(label),
						name(other)))
				}
				break
			}
		}
	}
	return c
}

// hides reports whether a filled shape lies under the whole label in all its steps.
func hides(shape, label *scene.Item, ink scene.Rect) bool {
	if theme.Of(shape).Fill == theme.None || shape.When.Shared(label.When) < label.When.Shared(label.When) {
		return false
	}
	centre, inside := ink.Centre(), false
	for from, to := range segments(&shape.Path) {
		if (from.Y > centre.Y) != (to.Y > centre.Y) && centre.X < from.Toward(to, (centre.Y-from.Y)/(to.Y-from.Y)).X {
			inside = !inside
		}
	}
	return inside
}

func crosses(line *scene.Item, ink scene.Rect) bool {
	const graze = 1 // a corner of the box holds no ink
	faint := line.Role == scene.Grid || line.Role == scene.Ghost || line.Path.Fine
	if faint || theme.Of(line).Stroke == theme.None || strings.Contains(line.ID, "strike") {
		return false
	}
	core := ink.Inset(min(graze, ink.Width()/2, ink.Height()/2))
	for from, to := range segments(&line.Path) {
		if _, _, meets := core.Clip(from, to); meets {
			return true
		}
	}
	return false
}

// segments yields a path as straight pieces.
func segments(path *scene.Path) iter.Seq2[scene.Point, scene.Point] {
	const pieces = 16 // of a curve
	return func(yield func(from, to scene.Point) bool) {
		var start, at scene.Point
		for verb, fixed := range path.All() {
			var next []scene.Point
			switch verb {
			case scene.Move:
				start, at = fixed[0].Point(), fixed[0].Point()
			case scene.Close:
				next = []scene.Point{start}
			case scene.Line:
				next = []scene.Point{fixed[0].Point()}
			case scene.Circle:
				for i := range 2*pieces + 1 {
					sin, cos := math.Sincos(math.Pi * float64(i) / pieces)
					next = append(next, fixed[0].Point().Add(scene.Pt(cos, sin).Scale(fixed[1].Point().X)))
				}
				at = next[0]
			default:
				for i := 1; i <= pieces; i++ {
					next = append(next, along(at, fixed, float64(i)/pieces))
				}
			}
			for _, to := range next {
				if !yield(at, to) {
					return
				}
				at = to
			}
		}
	}
}

// along returns a point of a Bézier curve, by de Casteljau's construction.
func along(start scene.Point, controls []scene.Fixed, t float64) scene.Point {
	points := []scene.Point{start}
	for _, control := range controls {
		points = append(points, control.Point())
	}
	for ; len(points) > 1; points = points[:len(points)-1] {
		for i := range len(points) - 1 {
			points[i] = points[i].Toward(points[i+1], t)
		}
	}
	return points[0]
}
