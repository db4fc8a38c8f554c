package kindtest

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/theme"
)

// Audit lists what a publisher would reject in any step: text over other text or over a point,
// type that is too small, and anything outside its panel. It measures the glyphs' own outlines,
// so it does not rely on what label placement believes.
func Audit(s *scene.Scene) []string {
	var faults []string
	for _, panel := range s.Panels {
		report := func(item *scene.Item, format string, args ...any) {
			faults = append(faults, fmt.Sprintf("panel %s, steps %v: %s ", panel.ID, item.When, name(item))+fmt.Sprintf(format, args...))
		}
		inks := make([]scene.Rect, len(panel.Items))
		for i := range panel.Items {
			item := &panel.Items[i]
			inks[i] = Ink(item)
			if !scene.Box(0, 0, panel.Width, panel.Height).Contains(inks[i]) {
				report(item, "leaves the frame: %v", inks[i])
			}
			if item.Text == nil {
				continue
			}
			if size := largestSize(item.Text); size < draw.SmallSize*0.75 {
				report(item, "is set at size %v", size)
			}
			for j := range i { // text is painted last, so every mark comes before it
				if other := &panel.Items[j]; inks[i].Overlaps(inks[j]) && item.When.Shared(other.When) > 0 && collides(inks[i], other) {
					report(item, "overlaps %s (steps %v)", name(other), other.When)
				}
			}
		}
	}
	return faults
}

func name(item *scene.Item) string {
	if item.Text != nil {
		return fmt.Sprintf("%q", item.Text.Plain)
	}
	return fmt.Sprint(item.Role, " ", item.ID)
}

func largestSize(text *scene.Text) (size float64) {
	for _, run := range text.Runs {
		size = max(size, run.Size)
	}
	return size
}

// Ink returns the bounds of what an item paints.
func Ink(item *scene.Item) scene.Rect {
	if item.Text == nil {
		return item.Path.Bounds().Inset(-theme.Of(item).Width / 2)
	}
	var boxes []scene.Rect
	if len(item.Path.Verbs) > 0 {
		boxes = append(boxes, item.Path.Bounds())
	}
	for _, run := range item.Text.Runs {
		for _, glyph := range run.Glyphs {
			box := glyph.Outline.Path.Bounds().Move(scene.Pt(float64(glyph.Offset), 0))
			boxes = append(boxes, scene.Rect{Min: box.Min.Scale(run.Size / 1000), Max: box.Max.Scale(run.Size / 1000)}.Move(run.Origin))
		}
	}
	all := boxes[0]
	for _, box := range boxes {
		all = all.Union(box)
	}
	return all
}

// collides reports whether text that meets another item's bounds is a fault. Text may stand
// wholly inside a ring or a hollow node.
func collides(text scene.Rect, other *scene.Item) bool {
	style := theme.Of(other)
	if other.Text != nil || style.Layer < theme.Marks {
		return other.Text != nil
	}
	var piece scene.Path
	for verb, points := range other.Path.All() {
		if verb == scene.Circle {
			centre, radius := points[0].Point(), points[1].Point().X
			farthest := 0.0
			for _, corner := range text.Corners() {
				farthest = max(farthest, corner.Sub(centre).Length())
			}
			hollow := style.Fill == theme.None || style.Fill == theme.Paper
			if text.Distance(centre) < radius+style.Width/2 && (!hollow || farthest > radius) {
				return true
			}
			continue
		}
		if verb == scene.Move {
			piece = scene.Path{}
		}
		piece.Verbs, piece.Points = append(piece.Verbs, verb), append(piece.Points, points...)
		if len(piece.Points) > 1 && piece.Bounds().Overlaps(text) {
			return true
		}
	}
	return false
}
