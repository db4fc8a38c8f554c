package recurrence

import (
	"fmt"
	"math"
	"slices"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

const (
	mostInRow  = 16
	nodeRadius = 4.0
	boxHeight  = 20.0
	boxPadding = 4.0
	leafSide   = 7.0
)

// A node is a subproblem that is drawn.
type node struct {
	size   size
	stride float64 // summed from the root
	parent int     // in the row above
	x      float64
}

// A row is a level's nodes or, if it is elided, equally many from each end.
type row struct {
	nodes  []node
	elided bool
	boxed  bool // its nodes have room to show their sizes
}

func (r row) reach() float64 {
	if r.boxed {
		return boxHeight / 2
	}
	return nodeRadius
}

type tree struct {
	*picture
	panel       *draw.Panel
	left, width float64 // of the room between the arrows
	fan         int     // children of a node
	rows        []row
}

func children(call recurrence.Call) int { return int(math.Ceil(toFloat(call.Count))) }

func (p *picture) drawTree(tableWidth float64) {
	const figureWidth, chainWidth = 700, 70
	t := &tree{picture: p, left: p.gutter(p.smallest())}
	for _, call := range p.Calls {
		t.fan += children(call)
	}
	gutters := t.left + margin
	if p.uneven() {
		gutters = t.left + p.gutter(p.largest())
	}
	t.width = min(max(figureWidth-tableWidth-gutters, 230), 300, scene.MaxPanelWidth-gutters)
	if t.fan == 1 {
		t.width = max(chainWidth, p.canvas.TextWidth(inMaths(sizeAt(p.largest(), anyLevel-1)), draw.SmallSize)+4*boxPadding)
	}
	t.panel = p.canvas.Panel("tree", t.width+gutters, p.bottom()+20)
	t.panel.Below = true
	t.addRow([]node{{size: size{fraction: whole(1)}}}, false)
	for range anyLevel - 1 {
		t.grow()
	}
	for level := range t.rows {
		t.drawRow(level)
	}
	t.drawLeaves()
	t.drawDepth("first", p.smallest(), t.left/2, rowY(leafLevel))
	if p.uneven() {
		t.drawDepth("last", p.largest(), (t.left+t.width+t.panel.Width)/2, p.bottom())
	}
}

func (p *picture) gutter(call recurrence.Call) float64 {
	return max(p.canvas.TextWidth(inMaths(depth(call)), draw.SmallSize), 16) + 14
}

// child returns the jth child of a node in the last row.
func (t *tree) child(parent, j int) node {
	from := t.rows[len(t.rows)-1].nodes[parent]
	i := 0
	for ; j >= children(t.Calls[i]); i++ {
		j -= children(t.Calls[i])
	}
	return node{size: sizeOf(t.Calls[i]).within(from.size), stride: from.stride + stride(t.Calls[i]), parent: parent}
}

func (t *tree) grow() {
	above := t.rows[len(t.rows)-1]
	count := len(above.nodes) * t.fan
	elided, atEachEnd := above.elided || count > mostInRow, count
	if elided {
		const most = mostInRow / 2
		if atEachEnd = most / t.fan * t.fan; atEachEnd == 0 { // whole families where they fit
			atEachEnd = most / 2
		}
	}
	var nodes []node
	for i := 0; i < count; i++ {
		if i == atEachEnd {
			i = count - atEachEnd
		}
		nodes = append(nodes, t.child(i/t.fan, i%t.fan))
	}
	t.addRow(nodes, elided)
}

func (t *tree) addRow(nodes []node, elided bool) {
	r := row{nodes: nodes, elided: elided, boxed: !elided && (len(t.rows) == 0 || t.rows[len(t.rows)-1].boxed)}
	for i := range nodes {
		nodes[i].x = t.slot(i, len(nodes), elided)
		r.boxed = r.boxed && t.box(nodes[i], 0).Width()+3.5 <= t.width/float64(len(nodes))
	}
	t.rows = append(t.rows, r)
}

// slot returns the x of the ith of count things in a row. An elided row is packed at both ends.
func (t *tree) slot(i, count int, elided bool) float64 {
	pitch := t.width / float64(count)
	if elided {
		pitch = min(t.width/float64(count+3), 14)
		if 2*i >= count {
			return t.left + t.width - float64((float64(count-i)-0.5)*pitch)
		}
	}
	return t.left + float64((float64(i)+0.5)*pitch)
}

func (t *tree) box(n node, y float64) scene.Rect {
	width := t.canvas.TextWidth(inMaths(n.size.tex()), draw.SmallSize) + 2*boxPadding
	return scene.Around(scene.Pt(n.x, y), max(width, boxHeight+2), boxHeight)
}

func (t *tree) drawRow(level int) {
	r, y, id := t.rows[level], rowY(level), fmt.Sprint("level", level)
	shown := t.panel.From(t.shownAt[level])
	if level == 0 {
		shown = t.panel.Always()
	}
	var shapes scene.Path
	for _, n := range r.nodes {
		if r.boxed {
			shapes.Rect(t.box(n, y))
			shown.Small().Text(id, scene.Label, inMaths(n.size.tex()), scene.Pt(n.x, y), draw.Centre)
		} else {
			shapes.Circle(scene.Pt(n.x, y), nodeRadius)
		}
	}
	t.drawShapes(id, level, &shapes)
	if level == 0 {
		t.panel.At(scene.Blank).Path(id, scene.Cell, &shapes)
		return
	}
	shown.Path(id+"-edges", scene.Rule, t.edges(level))
	if r.elided {
		t.drawGap(shown, y)
	}
}

func (t *tree) drawShapes(id string, level int, shapes *scene.Path) {
	t.active(t.panel, level).Thin(0.6).Path(id, scene.ActivePiece, shapes)
	t.settled(t.panel, level).Path(id, scene.Tone1, shapes)
}

func (t *tree) drawGap(pen draw.Pen, y float64) {
	pen.Text("gap", scene.Note, `$\cdots$`, scene.Pt(t.left+t.width/2, y), draw.Centre)
}

// edges joins a row to the one above, and gives stubs to parents whose children are not drawn.
func (t *tree) edges(level int) *scene.Path {
	above, below, edges := t.rows[level-1], t.rows[level], new(scene.Path)
	join := func(from, to scene.Point, toBox bool) {
		along := to.Sub(from).Unit().Scale(nodeRadius)
		if !above.boxed {
			from = from.Add(along)
		}
		if !toBox {
			to = to.Sub(along)
		}
		edges.Polyline(from, to)
	}
	for i, parent := range above.nodes {
		from := scene.Pt(parent.x, rowY(level-1))
		if above.boxed {
			from.Y += boxHeight / 2
		}
		if !above.elided && !slices.ContainsFunc(below.nodes, func(n node) bool { return n.parent == i }) {
			join(from, from.Shift(-3.5, 12), true)
			join(from, from.Shift(3.5, 12), true)
		}
		for _, n := range below.nodes {
			if to := scene.Pt(n.x, rowY(level)); n.parent == i && below.boxed {
				join(from, to.Shift(0, -boxHeight/2), true)
			} else if n.parent == i {
				join(from, to, false)
			}
		}
	}
	return edges
}

// leafY returns where the branch ends that keeps repeating the calls that led to a node.
func (t *tree) leafY(n node) float64 {
	shortest, longest := 1/stride(t.smallest()), 1/stride(t.largest())
	if longest-shortest < 1e-9 {
		return t.bottom()
	}
	share := ((anyLevel-1)/n.stride - shortest) / (longest - shortest)
	return rowY(leafLevel) + float64(min(max(share, 0), 1)*raggedDrop)
}

// drawLeaves hangs a dotted line from each node of the last row, down to the leaves.
func (t *tree) drawLeaves() {
	last := t.rows[anyLevel-1]
	var upper, lower, leaves scene.Path
	for _, n := range last.nodes {
		y := t.leafY(n)
		upper.Polyline(scene.Pt(n.x, rowY(anyLevel-1)+last.reach()+4), scene.Pt(n.x, rowY(anyLevel)+8))
		lower.Polyline(scene.Pt(n.x, rowY(anyLevel)+10.5), scene.Pt(n.x, y-leafSide/2-4))
		if t.uneven() || t.fan == 1 {
			leaves.Rect(scene.Around(scene.Pt(n.x, y), leafSide, leafSide))
		}
	}
	shown := t.panel.From(t.shownAt[leafLevel])
	if len(leaves.Verbs) == 0 {
		for i := range mostInRow {
			leaves.Rect(scene.Around(scene.Pt(t.slot(i, mostInRow, true), t.bottom()), leafSide, leafSide))
		}
	}
	if last.elided || !t.uneven() && t.fan > 1 {
		t.drawGap(shown, (rowY(leafLevel)+t.bottom())/2)
	}
	t.panel.From(t.shownAt[anyLevel]).Thin(0.65).Path("onward", scene.Dotted, &upper)
	shown.Thin(0.65).Path("onward", scene.Dotted, &lower)
	t.drawShapes("leaves", leafLevel, &leaves)
}

// drawDepth draws an arrow from the root's row to a leaf's, broken by its label.
func (t *tree) drawDepth(id string, call recurrence.Call, x, bottom float64) {
	const clearance = 13
	pen, middle := t.panel.From(t.shownAt[leafLevel]), (rowY(0)+rowY(leafLevel))/2
	pen.Small().Text(id, scene.Label, inMaths(depth(call)), scene.Pt(x, middle), draw.Centre)
	pen.Arrow(id, scene.Rule, scene.Pt(x, middle-clearance), scene.Pt(x, rowY(0)))
	pen.Arrow(id, scene.Rule, scene.Pt(x, middle+clearance), scene.Pt(x, bottom))
	for _, y := range []float64{rowY(0), bottom} {
		pen.Line(id, scene.Rule, scene.Pt(x-6, y), scene.Pt(x+6, y))
	}
}
