package array

import (
	"cmp"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/story"
)

const mostApart = 64 // bars that each have an outline

func (v *View) value(key int) float64 {
	switch items := v.options.Items; {
	case items.Value != nil:
		return items.Value(key)
	case items.Rank != nil:
		return float64(items.Rank(key) + 1)
	}
	return 1
}

func (v *View) fitValues() {
	for key := range v.options.Items.Count {
		v.low, v.high = min(v.low, v.value(key)), max(v.high, v.value(key))
	}
}

// y returns the height in a row's box that stands for a value.
func (v *View) y(box scene.Rect, value float64) float64 {
	return box.Max.Y - float64(box.Height()*((value-v.low)/cmp.Or(v.high-v.low, 1)))
}

// drawBars draws a run as bars. Many bars of one status are joined into one shape.
func (v *View) drawBars(pen draw.Pen, box scene.Rect, r int, run Run) {
	count, labelled := run.Len(), v.Detail.InCells()
	if labelled {
		box = v.withinLabels(box)
	}
	if v.n > mostBars && v.Detail != Strips {
		count = max(1, (count*mostBars+v.n/2)/v.n)
	}
	count = min(count, mostBars)
	sample := func(k int) story.Slot { return run.Slot(run.First + (2*k+1)*run.Len()/(2*count)) }
	x := func(k int) float64 { return box.Min.X + box.Width()*float64(k)/float64(count) }
	floor, apart := v.y(box, 0), v.n <= mostApart && v.Detail != Strips
	var skyline []scene.Point
	for k := range count {
		slot, top := sample(k), floor
		if slot.Item != story.Empty {
			top = v.y(box, v.value(slot.Item))
		}
		if apart {
			bar := scene.Between(scene.Pt(x(k), floor), scene.Pt(x(k+1), top))
			v.barPen(pen, slot).Rect(itemID(slot, r), v.barRole(slot), bar)
			if labelled && slot.Item != story.Empty {
				v.labelBar(pen, bar, r, slot)
			}
			continue
		}
		if len(skyline) == 0 {
			skyline = []scene.Point{scene.Pt(x(k), floor)}
		}
		if last := &skyline[len(skyline)-1]; len(skyline) > 1 && last.Y == top {
			last.X = x(k + 1)
		} else {
			skyline = append(skyline, scene.Pt(x(k), top), scene.Pt(x(k+1), top))
		}
		if k+1 == count || sample(k+1).Status != slot.Status {
			v.barPen(pen, slot).Polygon(id("bars", r), v.barRole(slot), append(skyline, scene.Pt(x(k+1), floor))...)
			skyline = nil
		}
	}
}

// withinLabels leaves room for labels above the bars and, if any is negative, beneath them.
func (v *View) withinLabels(box scene.Rect) scene.Rect {
	box.Min.Y += lineHeight + 2
	if v.low < 0 {
		box.Max.Y -= lineHeight + 2
	}
	return box
}

func (v *View) labelBar(pen draw.Pen, bar scene.Rect, r int, slot story.Slot) {
	tip := scene.Pt(bar.Centre().X, bar.Min.Y-10)
	if v.value(slot.Item) < 0 {
		tip.Y = bar.Max.Y + 10
	}
	pen.Size(v.textSize).Text(itemID(slot, r), slot.Status.LabelRole(), v.options.label(v.Detail, slot.Item), tip, draw.Centre)
}

// barPen thins the heavy outlines, which would fill a narrow bar.
func (v *View) barPen(pen draw.Pen, slot story.Slot) draw.Pen {
	if heavy := slot.Status == draw.Active || slot.Status == draw.Answer; heavy && !v.Detail.InCells() {
		return pen.Thin(0.6)
	}
	if slot.Status == draw.Discarded {
		return pen.Thin(0.5)
	}
	return pen
}

// barRole tones bars more than cells, since they have no text to carry them.
func (v *View) barRole(slot story.Slot) scene.Role {
	switch {
	case slot.Item == story.Empty:
		return scene.Grid
	case slot.Status == draw.Pending && !v.options.Chart:
		return scene.Tone1
	case slot.Status == draw.Settled:
		return scene.Tone3
	case slot.Status == draw.Discarded:
		return scene.Dotted
	}
	return pieces[slot.Status]
}
