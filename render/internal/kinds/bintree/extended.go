package bintree

import (
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

func (p *picture) drawExtended() {
	added := p.canvas.Step("extended", words.Say("extend"))
	p.canvas.Running("empty")
	moments := p.replay(p.view.run, "combine")
	for i, m := range moments {
		id := "count-node"
		if m.collapsed {
			id = "count-subtree"
		}
		step := p.work(moments, i, "combine", words.Say(id, "node", p.name(m.node), "left", m.args[0], "right", m.args[1], "x", m.args[0]+m.args[1], "n", m.args[2]))
		p.tally(step, words.Say("count-tally", "n", m.args[2], "x", m.args[0]+m.args[1]))
		for _, it := range m.inOrder(onLeft) {
			if it.node == nil {
				p.shape(p.panel.At(step).Thin(0.6), scene.ActivePiece, it)
			}
		}
		for _, child := range m.children() {
			if child.node == nil {
				p.edge(p.panel.From(added), scene.Rule, child)
				p.shape(p.panel.During(added, step-1), scene.Cell, child)
				p.shape(p.panel.From(step+1), scene.Solid, child)
			}
		}
	}
	full := p.canvas.Step("full", words.Say("both", "first", words.Say("about-full"), "second", p.fullness()))
	complete := p.canvas.Step("complete", words.Say("both", "first", words.Say("about-complete"), "second", p.completeness()))
	last := p.canvas.KeyStep("", p.view.result)
	if p.Lone != nil {
		p.shape(p.panel.At(full), scene.ActivePiece, p.holder(p.Lone))
		p.shape(p.panel.At(last), scene.AnswerPiece, p.holder(p.Lone))
	}
	if p.Stray != nil {
		p.markStray(p.panel.At(complete), scene.ActivePiece, scene.ActiveRing)
		p.markStray(p.panel.At(last), scene.AnswerPiece, scene.AnswerRing)
	}
	p.conclude(p.panel.From(full), scene.AnswerLabel, words.Say("extended-sum", "n", p.Internal, "x", p.External))
	p.conclude(p.panel.From(full).Small(), scene.Label, p.fullness())
	p.conclude(p.panel.From(complete).Small(), scene.Label, p.completeness())
}

// markStray marks the node that keeps the tree from being complete, and rings the gap before it.
func (p *picture) markStray(pen draw.Pen, piece, ring scene.Role) {
	p.shape(pen, piece, p.holder(p.Stray))
	for _, child := range p.holder(p.Gap).children() {
		if child.node == nil {
			pen.Circle("gap", ring, child.at, min(squareSide+1, squareSide/2+p.gap))
			return
		}
	}
}
