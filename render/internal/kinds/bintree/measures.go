package bintree

import (
	"github.com/cleave/cleave/algos/bintree"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

// descent returns the items on the leftmost longest way down from it.
func (it *item) descent() []*item {
	if it == nil {
		return nil
	}
	next := it.left
	if next == nil || it.right != nil && it.right.height > next.height {
		next = it.right
	}
	return append([]*item{it}, next.descent()...)
}

// noteHeight writes an item's height in the step that finds it, and leaves it there.
func (p *picture) noteHeight(step int, it *item, height int) {
	it.height = height
	p.note(p.panel.At(step), scene.ActiveLabel, it, height)
	p.note(p.panel.From(step+1), scene.Note, it, height)
}

// markPath draws the answer: a path whose items are all shown.
func (p *picture) markPath(step int, top *item, arms ...[]*item) {
	pen := p.panel.At(step)
	p.shape(pen, scene.AnswerPiece, top)
	for _, arm := range arms {
		for _, it := range arm {
			p.edge(pen, scene.Answer, it)
			p.shape(pen, scene.AnswerPiece, it)
		}
	}
}

func (p *picture) drawHeights() {
	moments := p.replay(p.view.run, "combine")
	for i, m := range moments {
		id := "height-node"
		switch {
		case m.collapsed:
			id = "height-subtree"
		case m.size == 1:
			id = "height-leaf"
		case len(m.children()) == 1:
			id = "height-lone"
		}
		step := p.work(moments, i, "combine", words.Say(id, "node", p.name(m.node), "n", m.size, "left", m.args[0], "right", m.args[1], "height", m.args[2]))
		p.noteHeight(step, m.item, m.args[2])
		for _, child := range m.children() {
			p.edge(p.panel.At(step), scene.Active, child)
		}
	}
	last := p.canvas.KeyStep("", p.view.result)
	p.markPath(last, p.top, p.top.descent()[1:])
	p.conclude(p.panel.At(last), scene.AnswerLabel, p.heightSum())
	p.footnote(p.opening+1, words.Say("height-note"))
}

func (p *picture) drawDiameter() {
	moments, top := p.replay(p.view.run, "combine"), p.holder(p.Path[p.leftArm()])
	if !top.collapsed && p.gap > 2*ringGap {
		p.ringed = top
	}
	for i, m := range moments {
		left, right, best := m.args[0], m.args[1], m.args[2]
		id, verdict, hook := "arms", "arms-shorter", "combine"
		switch {
		case left+right > best:
			verdict, hook = "arms-longer", "record"
		case left+right == best:
			verdict, hook = "arms-equal", "record"
		}
		if m.collapsed {
			id = "arms-subtree"
		} else if m.size == 1 {
			id = "arms-leaf"
		}
		step := p.work(moments, i, hook, words.Say(id, "node", p.name(m.node), "n", m.size, "left", left, "right", right, "sum", left+right,
			"verdict", words.Say(verdict, "best", best), "height", max(left, right), "best", max(best, left+right)))
		p.noteHeight(step, m.item, max(left, right))
		for _, it := range append(m.left.descent(), m.right.descent()...) {
			p.edge(p.panel.At(step), scene.Active, it)
		}
		p.tally(step, words.Say("arms-best", "best", max(best, left+right)))
	}
	last := p.canvas.KeyStep("", p.view.result)
	p.markPath(last, top, top.left.descent(), top.right.descent())
	if p.ringed != nil {
		p.panel.At(last).Thin(0.5).Path("top", scene.Answer, p.oval(top, ringGap).path())
	}
	p.conclude(p.panel.At(last), scene.AnswerLabel, p.diameterSum())
	p.footnote(p.opening+1, words.Say("diameter-note"))
}

// holder returns the item that shows a node, or the triangle that hides it.
func (p *picture) holder(node *bintree.Node) *item {
	items, next := p.top.keyed(onLeft), 0
	for _, it := range items {
		covered := 1
		if it.collapsed {
			covered = it.size
		}
		for _, held := range p.Preorder[next : next+covered] {
			if held == node {
				return it
			}
		}
		next += covered
	}
	return nil
}
