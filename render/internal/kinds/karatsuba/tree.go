package karatsuba

import (
	"fmt"
	"math/bits"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	treeWidth  = 316.0
	nodeWidth  = 92.0
	nodePitch  = 102.0
	levelPitch = 82.0
	barPitch   = 23.0
)

// branch returns the calls that the tree expands. It follows the sums, where overflow shows.
func (c *call) branch() []*call {
	var calls []*call
	for ; len(c.children) > 0; c = c.children[2] {
		calls = append(calls, c)
	}
	return calls
}

// A tree is the panel of the recursion.
type tree struct {
	*picture
	panel *draw.Panel
}

func (p *picture) drawTree() {
	t := tree{p, p.canvas.Panel("tree", treeWidth, panelHeight)}
	parent := t.box(p.root, scene.Pt(treeWidth/2, xTop+boxHeight/2))
	t.panel.Always().Rect("call", scene.Cell, parent)
	t.label(t.panel.Always(), "call", p.root, parent)
	for level, c := range p.root.branch() {
		parent = t.drawLevel(level, c, parent)
	}
	t.drawTally(parent.Max.Y)
}

func (t tree) box(c *call, centre scene.Point) scene.Rect {
	if c.length() == 1 {
		return scene.Around(centre, nodeWidth/2+4, boxHeight)
	}
	return scene.Around(centre, nodeWidth, boxHeight)
}

func (t tree) label(pen draw.Pen, id string, c *call, box scene.Rect) {
	markup := c.factors().Markup()
	if !c.whole() {
		markup = t.canvas.Words(words.Say("long-node", "n", figure.Grouped(c.length())))
	}
	if t.canvas.TextWidth(markup, draw.TextSize) > box.Width()-8 {
		pen = pen.Small()
	}
	pen.Text(id, scene.Label, markup, box.Centre(), draw.Centre)
}

// drawLevel draws a call's children, the sums in the middle, and returns the box of that one.
func (t tree) drawLevel(level int, c *call, parent scene.Rect) (sums scene.Rect) {
	step, foot := t.at.levels[level], scene.Pt(parent.Centre().X, parent.Max.Y)
	for i, child := range c.children {
		id, shown, side := fmt.Sprint("call", level+1, "-", i+1), step, []float64{-1, 1, 0}[i]
		if level == 0 {
			shown = []int{t.at.high, t.at.low, t.at.product}[i]
		}
		box := t.box(child, parent.Centre().Shift(side*nodePitch, levelPitch))
		head, settled := scene.Pt(box.Centre().X, box.Min.Y), scene.Cell
		if child.length() == 1 {
			settled = scene.Tone3
		}
		pen := t.panel.From(shown)
		pen.Line(id, scene.Rule, foot, head)
		t.panel.At(shown).Rect(id, scene.ActivePiece, box)
		t.panel.From(shown+1).Rect(id, settled, box)
		t.label(pen, id, child, box)
		if level == 0 {
			pen.Text(id, scene.Label, []string{"$z_2$", "$z_0$", "$p$"}[i], head.Shift([]float64{-4, 4, -10}[i], -14), draw.Centre)
		}
		if i == 2 && c.overflows() {
			pen.Small().Text(id, scene.Note, t.words("overflowed"), head.Shift(5, -11), draw.Left)
		}
		if expanded := i == 2 && len(child.children) > 0; !expanded && child.length() > 1 {
			t.drawWedge(t.panel.From(step), id, child, box)
		}
		sums = box
	}
	return sums
}

// drawWedge stands for a subtree, and holds its count of single-digit products.
func (t tree) drawWedge(pen draw.Pen, id string, c *call, box scene.Rect) {
	count, top := figure.Grouped(c.products).Markup(), scene.Pt(box.Centre().X, box.Max.Y)
	const height = 20 // shallow enough to clear the next level's edges
	shoulder := t.canvas.TextWidth(count, draw.SmallSize) / 2
	foot := shoulder + 10
	pen.Polygon(id+"-rest", scene.Tone3, top.Shift(-shoulder, 0), top.Shift(shoulder, 0), top.Shift(foot, height), top.Shift(-foot, height))
	pen.Small().Text(id+"-rest", scene.Label, count, top.Shift(0, height-9), draw.Centre)
}

// A bar is a count of single-digit products.
type bar struct {
	id, formula string
	count       int64
	role        scene.Role
}

func (t tree) bars() []bar {
	bars := []bar{{"this-run", "", t.Multiplications, scene.Tone3}, {"schoolbook", "", t.schoolbook(), scene.Cell}}
	if len(t.absX) != len(t.absY) || bits.OnesCount(uint(t.n)) != 1 {
		return bars
	}
	k, ideal := bits.TrailingZeros(uint(t.n)), int64(1)
	for range k {
		ideal *= 3
	}
	bars[1].formula = fmt.Sprintf("$4^{%d}=$ ", k)
	return append([]bar{{"theory", fmt.Sprintf("$3^{%d}=$ ", k), ideal, scene.Cell}}, bars...)
}

// drawTally compares the run's count with long multiplication's, beneath the tree.
func (t tree) drawTally(treeBottom float64) {
	const barLeft, beneathTree = 88.0, 60.0
	bars, pen := t.bars(), t.panel.At(t.at.result).Small()
	most, widest := int64(0), 0.0
	for _, b := range bars {
		most, widest = max(most, b.count), max(widest, t.canvas.TextWidth(b.formula+figure.Grouped(b.count).Markup(), draw.SmallSize))
	}
	y := min(treeBottom+beneathTree, sumTop+98-float64(len(bars))*barPitch)
	pen.Text("tally", scene.Note, t.words("tally"), scene.Pt(margin, y-3), draw.Left)
	pen.Line("tally", scene.Rule, scene.Pt(margin, y+8), scene.Pt(treeWidth-margin, y+8))
	room := treeWidth - margin - barLeft - widest - 6
	for _, b := range bars {
		y += barPitch
		length := scene.Snap(max(room*float64(b.count)/float64(most), 1))
		pen.Text(b.id, scene.Label, t.words("bar-"+b.id), scene.Pt(margin, y), draw.Left)
		pen.Rect(b.id, b.role, scene.Box(barLeft, y-6, length, 12))
		pen.Text(b.id, scene.Label, b.formula+figure.Grouped(b.count).Markup(), scene.Pt(barLeft+length+6, y), draw.Left)
	}
	t.panel.Height = y + 22
}
