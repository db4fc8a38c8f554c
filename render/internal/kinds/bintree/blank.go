package bintree

import (
	"github.com/cleave/cleave/algos/bintree"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// drawOrders sets two traversals, with room to sketch their tree if no question has any. It sees
// nothing of that tree.
func drawOrders(canvas *figure.Canvas, preorder, inorder figure.Value, sketched bool) {
	const room = 215
	n, _ := preorder.Len()
	label := func(key figure.Value) string { return canvas.Words(words.Say("keys", "keys", key)) }
	var keyWidth float64
	for i := range n {
		keyWidth = max(keyWidth, canvas.TextWidth(label(preorder.At(i)), draw.TextSize))
	}
	panel, shape := canvas.Panel("blank", scene.MaxPanelWidth, margin), shapeStrip(n, keyWidth)
	pen := panel.Always()
	for i, keys := range []figure.Value{preorder, inorder} {
		name := orders()[i]
		for k, cell := range shape.add(canvas, panel, pen, name) {
			pen.Rect(name, scene.Cell, cell)
			pen.Text(name, scene.Label, label(keys.At(k)), cell.Centre(), draw.Centre)
		}
	}
	if sketched {
		pen.Rect("room", scene.Guide, scene.Box(margin, panel.Height, panel.Width-2*margin, room))
		panel.Height += room + margin
	}
}

// drawBare draws the tree alone.
func (t *tree) drawBare(canvas *figure.Canvas) {
	p := newPicture(t, t.view("height"), canvas)
	p.drawStill(scene.Cell)
	p.panel.Height -= margin
}

// drawStill adds the tree to the foot of the panel, with its rows close enough to share a page.
func (p *picture) drawStill(role scene.Role) {
	const closeRows = 44
	p.row = min(p.row, max(closeRows, 2*p.radii.Y+6))
	p.panel.Height = p.place(p.panel.Width/2, p.panel.Height) + 16
	for _, it := range p.items {
		p.edge(p.panel.Always(), scene.Settled, it)
		p.shape(p.panel.Always(), role, it)
		p.caption(p.panel.Always(), it)
	}
}

// drawSolved shows every answer on one tree.
func (q quiz) drawSolved(canvas *figure.Canvas) {
	p := newPicture(q.tree, q.view("height"), canvas)
	p.panel.Width = max(p.panel.Width, p.stripShape().width()+2*margin)
	step, pen := canvas.KeyStep("", words.Say("given", "n", q.Internal)), p.panel.Always()
	drawStrip := func(order string, role scene.Role) {
		s := p.addStrip(pen, order, q.view(order).visit)
		for _, it := range p.items {
			s.box(pen, role, it)
			p.fill(pen, s, it)
		}
	}
	if q.hidden {
		drawStrip("preorder", scene.Cell)
		drawStrip("inorder", scene.Cell)
	}
	p.drawStill(scene.Tone1)
	for _, order := range orders() {
		if q.asks(order) {
			drawStrip(order, scene.AnswerArea)
		}
	}
	if q.asks("height") || q.asks("diameter") {
		q.drawMeasures(p, step)
	}
}

// drawMeasures writes the heights, and marks the diameter if it is asked, or else the way down.
func (q quiz) drawMeasures(p *picture, step int) {
	pen := p.panel.At(step)
	for _, it := range p.items {
		it.height = bintree.Height(it.node, nil)
		p.note(pen, scene.Note, it, it.height)
	}
	if q.asks("height") {
		p.conclude(pen, scene.AnswerLabel, q.heightSum())
	}
	if top := p.holder(q.Path[q.leftArm()]); q.asks("diameter") {
		p.markPath(step, top, top.left.descent(), top.right.descent())
		p.conclude(pen, scene.AnswerLabel, q.diameterSum())
	} else {
		p.markPath(step, p.top, p.top.descent()[1:])
	}
	p.footnote(step, words.Say("height-note"))
}
