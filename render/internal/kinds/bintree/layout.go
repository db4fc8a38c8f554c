package bintree

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

const (
	margin     = 8.0
	squareSide = 8.0
	tourGap    = 6.0   // between a node and the tour
	treeHeight = 340.0 // rows close up to stay within it
	tallTree   = 400.0 // beyond it, only a tight spacing will do
)

// A spacing is one way to set a tree. The roomiest that fits is used.
type spacing struct {
	radius, textSize float64
	gap              float64 // between neighbours in a row
	lean             float64 // the least that a child stands to one side
	row              float64 // the most from one row to the next
	tight            bool    // leaves have their numbers beneath, and there is no room for a tour
	bare             bool    // nor for numbering the visits of a traversal
}

func spacings() []spacing {
	return []spacing{
		{radius: 14, textSize: draw.TextSize, gap: 34, lean: 36, row: 56},
		{radius: 14, textSize: draw.TextSize, gap: 20, lean: 28, row: 56},
		{radius: 12, textSize: draw.SmallSize, gap: 8, lean: 22, row: 52},
		{radius: 11, textSize: draw.SmallSize, gap: 4, lean: 19, row: 48},
		{radius: 11, textSize: draw.SmallSize, gap: 6, lean: 15, row: 50, tight: true},
		{radius: 10.5, textSize: draw.SmallSize, gap: 3, lean: 12, row: 50, tight: true},
		{radius: 10.5, textSize: draw.SmallSize, gap: 3, lean: 12, row: 50, tight: true, bare: true},
	}
}

// A span is how far a row of a subtree reaches on either side of the subtree's root.
type span struct{ left, right float64 }

// arrange shows as much of the tree as fits a panel, and returns its width.
func (p *picture) arrange() float64 {
	sizes, openings, choices := p.sizes(), mostWhole, spacings()
	if p.Internal > mostWhole {
		openings, choices = mostOpened, choices[1:4]
	}
	for ; ; openings-- {
		p.top = p.outline(sizes, openings, p.view.name == "extended")
		p.items, p.cut, p.rows = p.top.inOrder(onLeft), false, 0
		for _, it := range p.items {
			p.cut, p.rows = p.cut || it.collapsed, max(p.rows, it.depth)
		}
		for _, p.spacing = range choices {
			if p.measure(); !p.tight && p.Internal <= mostWhole && scene.Snap(p.row*float64(p.rows)) > tallTree {
				continue
			}
			var whole span
			for _, row := range p.contour(p.top) {
				whole = span{min(whole.left, row.left), max(whole.right, row.right)}
			}
			if width := scene.Snap(whole.right - whole.left); width <= scene.MaxPanelWidth-2*margin || openings == 0 {
				p.top.at.X = -(whole.left + whole.right) / 2
				return width
			}
		}
	}
}

// measure sets the sizes that follow from the spacing and the keys shown.
func (p *picture) measure() {
	p.keyWidth = 0
	for _, it := range p.items {
		if it.node != nil && !it.collapsed {
			p.keyWidth = max(p.keyWidth, p.canvas.TextWidth(p.label(it), p.textSize))
		}
	}
	p.radii = scene.Pt(max(p.radius, float64(0.54*p.keyWidth)+3), p.radius)
	if p.radii.X < p.radius+4 {
		p.radii.Y = p.radii.X
	}
	p.toured = p.view.visit != none && !p.tight && !p.cut
	least := 2*p.radii.Y + 6
	if p.toured || p.cut || p.view.name == "extended" && !p.tight {
		least += 2 * tourGap
	}
	p.row = scene.Snap(max(least, min(p.row, treeHeight/float64(max(p.rows, 1)))))

	largest := p.Height
	if p.view.visit != none {
		largest = p.Internal
	}
	if p.noteWidth = 0; !p.toured && p.view.name != "extended" && (!p.bare || p.view.visit == none) {
		p.noteWidth = p.canvas.TextWidth(fmt.Sprint(largest), draw.SmallSize) + 4
	}
}

// notedBeneath reports whether an item's number goes beneath it rather than on its outer side.
func (p *picture) notedBeneath(it *item) bool { return p.tight && p.noteWidth > 0 && it.size == 1 }

func (it *item) isLeft() bool { return it.parent != nil && it.parent.left == it }

// footprint returns the room that an item needs in its own row and, if any, in the next.
func (p *picture) footprint(it *item) []span {
	half, under := p.radii.X, 0.0
	switch {
	case it.node == nil:
		return []span{{-squareSide / 2, squareSide / 2}}
	case it.collapsed:
		under = p.canvas.TextWidth(fmt.Sprint(it.size), draw.SmallSize) / 2
		half = max(p.radii.Y+2, under)
	case p.notedBeneath(it):
		return []span{{-half, half}, {-p.noteWidth / 2, p.noteWidth / 2}}
	case p.toured:
		half += tourGap + 2
	}
	rows := []span{{-half, half + p.noteWidth}}
	if it.isLeft() {
		rows[0] = span{-half - p.noteWidth, half}
	}
	if under > 0 {
		rows = append(rows, span{-under, under})
	}
	return rows
}

// contour pushes each pair of subtrees as close as their rows allow, with the parent midway
// (Reingold and Tilford, 1981), and returns the reach of each row.
func (p *picture) contour(it *item) []span {
	if it == nil {
		return nil
	}
	left, right := p.contour(it.left), p.contour(it.right)
	it.offset = p.lean + (p.radii.X-p.radii.Y)/2
	if it.size == 1 {
		it.offset = min(it.offset, p.lean/2) // its children can only be small squares
	}
	for i := range min(len(left), len(right)) {
		gap := p.gap
		if i == 0 && it.size == 1 {
			gap = min(gap, squareSide)
		}
		it.offset = max(it.offset, (left[i].right-right[i].left+gap)/2)
	}
	rows := p.footprint(it)
	for i := range max(len(left), len(right)) {
		switch {
		case i >= len(right):
			rows = append(rows, span{left[i].left - it.offset, left[i].right - it.offset})
		case i >= len(left):
			rows = append(rows, span{right[i].left + it.offset, right[i].right + it.offset})
		default:
			rows = append(rows, span{left[i].left - it.offset, right[i].right + it.offset})
		}
	}
	return rows
}

// place sets the tree down with its middle at x and its top at y, and returns its bottom.
func (p *picture) place(x, y float64) (bottom float64) {
	if p.toured {
		y += tourGap + 12
	}
	p.top.at = scene.Pt(x+p.top.at.X, y+p.radii.Y).Snap()
	for _, it := range p.items {
		if it.isLeft() {
			it.at = it.parent.at.Shift(-it.parent.offset, p.row).Snap()
		} else if it.parent != nil {
			it.at = it.parent.at.Shift(it.parent.offset, p.row).Snap()
		}
		reach := p.radii.Y
		switch {
		case it.node == nil:
			reach = squareSide
		case it.collapsed || p.notedBeneath(it):
			reach += 16
		case p.toured:
			reach += tourGap
		}
		bottom = max(bottom, it.at.Y+reach)
	}
	return bottom
}
