package chart

import (
	"cmp"
	"math"
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/text"
)

// Room for labels, in units.
const (
	NameWidth  = 104
	MathsWidth = 124
	// TopWidth is shared by the labels of the curves that leave through the top.
	TopWidth = 320

	labelGap  = 16 // from a curve's end, with room for a leader
	labelPad  = 5  // between labels
	nameLines = draw.Leading * draw.SmallSize
)

// An endLabel stands to the right of its curve, or above it if the curve leaves through the top.
type endLabel struct {
	above       bool
	size        scene.Point
	nameHeight  float64
	mathsMiddle float64 // below the name
	end, corner scene.Point
}

func measure(setter typesetter, curve Curve, above bool) endLabel {
	l := endLabel{above: above, size: scene.Pt(setter.width(curve.Maths), 0)}
	// The canvas reports malformed markup when it is drawn.
	if name, _ := text.Parse(curve.Name); len(name) > 0 {
		for _, line := range text.Wrap(name, draw.SmallSize, NameWidth) {
			l.size.X, l.nameHeight = max(l.size.X, scene.Snap(line.Width)), l.nameHeight+nameLines
		}
	}
	maths, _ := text.Parse(curve.Maths)
	ink := text.Set(maths, draw.SmallSize).Ink().Snap()
	const ascent, descent = 11, 4 // of a line without tall scripts
	rise := max(-ink.Min.Y, ascent)
	l.mathsMiddle = rise - descent
	l.size.Y = l.nameHeight + rise + max(ink.Max.Y, descent)
	return l
}

// labelRoom returns the height that labels need above the plot, and their size beside it.
func (c *Chart) labelRoom() (above float64, beside scene.Point) {
	for _, curve := range c.curves {
		if l := curve.label; l.above {
			above = max(above, l.size.Y+labelGap/2)
		} else {
			beside = scene.Pt(max(beside.X, l.size.X+labelGap), beside.Y+l.size.Y+labelPad)
		}
	}
	return above, beside
}

func (c *Chart) placeLabels() {
	area := c.Area()
	var above, beside []slot
	for i := range c.curves {
		l, piece := &c.curves[i].label, c.curves[i].pieces[len(c.curves[i].pieces)-1]
		l.end = c.Place(piece.XY(len(piece) - 1))
		if l.above {
			l.corner.Y = area.Min.Y - labelGap/2 - l.size.Y
			above = append(above, slot{&l.corner.X, l.end.X, l.size.X, 2 * labelPad})
		} else {
			l.corner.X = area.Max.X + labelGap
			beside = append(beside, slot{&l.corner.Y, l.end.Y, l.size.Y, labelPad})
		}
	}
	spread(above, margin, c.Panel.Width-margin)
	spread(beside, area.Min.Y-labelPad, area.Max.Y+labelPad)
}

// A slot is a label's place along one direction.
type slot struct {
	start             *float64
	centre, size, gap float64
}

// spread sets the slots in the order of their centres, between low and high, and as near to
// their centres as they can be without touching: those that would touch move as one block.
func spread(slots []slot, low, high float64) {
	slices.SortStableFunc(slots, func(a, b slot) int { return cmp.Compare(a.centre, b.centre) })
	pack := func(block []slot) {
		length, wanted := 0.0, 0.0
		for _, s := range block {
			wanted += s.centre - float64(s.size/2) - length
			length += s.size + s.gap
		}
		at := max(min(wanted/float64(len(block)), high-length+block[0].gap), low)
		for _, s := range block {
			*s.start, at = at, at+s.size+s.gap
		}
	}
	var firsts []int
	for i := range slots {
		first := i
		pack(slots[first : i+1])
		for first > 0 && *slots[first-1].start+slots[first-1].size+slots[first].gap > *slots[first].start {
			first, firsts = firsts[len(firsts)-1], firsts[:len(firsts)-1]
			pack(slots[first : i+1])
		}
		firsts = append(firsts, first)
	}
}

// Name writes a curve's name at its end, with a leader if it had to move away.
func (c *Chart) Name(pen draw.Pen, curve int, role scene.Role) {
	id, l := c.curves[curve].ID, c.curves[curve].label
	pen.Small().Paragraph(id, role, c.curves[curve].Name, l.corner.Shift(0, nameLines/2-1), draw.Left, NameWidth)
	c.lead(pen, curve)
}

// Maths writes the line beneath a curve's name.
func (c *Chart) Maths(pen draw.Pen, curve int, role scene.Role) {
	id, l := c.curves[curve].ID, c.curves[curve].label
	pen.Small().Text(id, role, c.curves[curve].Maths, l.corner.Shift(0, l.nameHeight+l.mathsMiddle), draw.Left)
	c.lead(pen, curve)
}

func (c *Chart) lead(pen draw.Pen, curve int) {
	const near = 5
	l := c.curves[curve].label
	offset := l.corner.Add(l.size.Scale(0.5)).Sub(l.end).Snap()
	switch id := c.curves[curve].ID; {
	case l.above && math.Abs(offset.X) > near:
		pen.Line(id, scene.Rule, l.end.Shift(0, -2), scene.Pt(l.end.X+offset.X, l.corner.Y+l.size.Y))
	case !l.above && math.Abs(offset.Y) > near:
		pen.Line(id, scene.Rule, l.end.Shift(5, 0), scene.Pt(l.corner.X-3, l.end.Y+offset.Y))
	}
}
