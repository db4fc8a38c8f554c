package bintree

import (
	"github.com/cleave/cleave/algos/bintree"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// drawRebuilding sets the two traversals at the top, and grows the tree beneath them.
func (p *picture) drawRebuilding() {
	strips := []strip{p.addStrip(p.panel.Always(), "preorder", onLeft), p.addStrip(p.panel.Always(), "inorder", beneath)}
	p.panel.Height = p.place(p.panel.Width/2, p.panel.Height+8) + 16
	moments := p.replay(p.rebuildAgain, "split")
	last := len(moments) + p.canvas.KeyStep("orders", words.Say("orders", "n", p.Internal))
	for _, m := range moments {
		name := ""
		if m.item == p.top {
			name = "split"
		}
		step := p.canvas.KeyStepIf(m.item == p.top, name, p.narrateSplit(m))
		p.canvas.Running("split", p.calls("rebuild", m.item)...)
		p.shape(p.panel.At(step), scene.ActivePiece, m.item)
		p.shape(p.panel.During(step+1, last), scene.Cell, m.item)
		p.caption(p.panel.From(step), m.item)
		p.edge(p.panel.From(step), scene.Settled, m.item)
		for _, s := range strips {
			s.box(p.panel.During(scene.Blank, step-1), scene.Cell, m.item)
			s.box(p.panel.At(step), scene.ActivePiece, m.item)
			s.box(p.panel.From(step+1), scene.Tone1, m.item)
			p.fill(p.panel.Always(), s, m.item)
		}
		p.drawSides(m.item, step, strips)
	}
}

// drawSides shows the subtrees that a split leaves to be built: underlined in both strips, and
// as dashed edges until their turn comes.
func (p *picture) drawSides(it *item, step int, strips []strip) {
	turn := step + 1
	for _, child := range it.children() {
		side := child.keyed(onLeft)
		if len(side) == 0 {
			continue
		}
		p.edge(p.panel.During(step, turn-1), scene.Guide, child)
		turn += len(side)
		for _, s := range strips {
			s.underline(p.panel.At(step), child.keyed(s.order))
		}
	}
}

func (p *picture) rebuildAgain(rec *trace.Recorder) {
	preorder, inorder := make([]int, p.Internal), make([]int, p.Internal)
	for i, node := range p.Inorder {
		preorder[i], inorder[i] = i, node.ID
	}
	_, _ = bintree.Rebuild(preorder, inorder, rec) // these are the orders of a tree
}

func (p *picture) narrateSplit(m moment) figure.Message {
	place := words.Say("as-root")
	if m.parent != nil {
		side := "right"
		if m.isLeft() {
			side = "left"
		}
		place = words.Say("as-child", "side", words.Say(side), "parent", p.name(m.parent.node))
	}
	id := "split"
	if m.collapsed {
		id = "split-subtree"
	} else if m.size == 1 {
		id = "split-leaf"
	}
	return words.Say(id, "node", p.name(m.node), "place", place, "n", m.size, "left", m.args[0], "right", m.args[1])
}
