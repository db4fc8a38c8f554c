package bintree

import (
	"github.com/cleave/cleave/algos/bintree"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// rebuild sets the two traversals at the top, and grows the tree beneath them.
func (p *picture) rebuild() {
	given := []*strip{p.addStrip("preorder", onLeft, draw.Pending), p.addStrip("inorder", beneath, draw.Pending)}
	p.panel.Height += margin
	p.addTree()
	p.script.Add(story.Step{Name: "orders", Key: true, Says: words.Say("orders", "n", p.Internal)}, p.stays.next())
	for _, m := range p.replay(p.rebuildAgain, "split") {
		delete(p.stays.edges, m.node.ID)
		for _, child := range children(m.node) {
			p.stays.edges[child.ID] = scene.Guide // until its turn comes
		}
		s := p.stays.next()
		s.status[m.node.ID], p.stays.status[m.node.ID] = draw.Active, draw.Pending
		for _, strip := range given {
			s.cells[cell{strip, m.node}], p.stays.cells[cell{strip, m.node}] = draw.Active, draw.Settled
		}
		s.overlay = func(pen draw.Pen) {
			for _, strip := range given {
				strip.underline(pen, p.shown(m.node.Left, strip.order))
				strip.underline(pen, p.shown(m.node.Right, strip.order))
			}
		}
		step := story.Step{At: m.Moment, Says: p.saySplit(m)}
		if m.node == p.root {
			step.Name, step.Key = "split", true
		}
		p.script.Add(step, s)
	}
}

func (p *picture) rebuildAgain(rec *trace.Recorder) {
	preorder, inorder := make([]int, p.Internal), make([]int, p.Internal)
	for i, node := range p.Inorder {
		preorder[i], inorder[i] = i, node.ID
	}
	_, _ = bintree.Rebuild(preorder, inorder, rec) // these are the orders of a tree
}

func (p *picture) saySplit(m moment) figure.Message {
	place := words.Say("as-root")
	if parent := p.subtrees[m.node.ID].parent; parent != nil {
		side := "right"
		if parent.Left == m.node {
			side = "left"
		}
		place = words.Say("as-child", "side", words.Say(side), "parent", p.name(parent))
	}
	id := "split"
	if m.folded {
		id = "split-subtree"
	} else if m.size == 1 {
		id = "split-leaf"
	}
	return words.Say(id, "node", p.name(m.node), "place", place, "n", m.size, "left", m.Args[1], "right", m.Args[2])
}
