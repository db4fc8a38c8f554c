package bintree

import (
	"slices"

	"github.com/cleave/cleave/algos/bintree"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/story"
)

// squares returns the IDs of the external nodes that are drawn beneath some nodes.
func (p *picture) squares(nodes ...*bintree.Node) (ids []int) {
	for _, node := range nodes {
		ids = append(ids, p.external(node, 0), p.external(node, 1))
	}
	return slices.DeleteFunc(ids, func(id int) bool { return !p.layout.Shows(id) })
}

func (p *picture) tellExtended(opening story.Step) {
	p.script.Add(opening, p.stays.next())
	for _, id := range p.squares(p.shown(p.root, onLeft)...) {
		p.stays.status[id] = draw.Pending
	}
	p.script.Add(story.Step{Name: "extended", Says: words.Say("extend"), Hook: "empty"}, p.stays.next())
	moments := p.replay(p.view.run, "combine")
	for i, m := range moments {
		id := "count-node"
		if m.folded {
			id = "count-subtree"
		}
		left, right, internal := m.Args[1], m.Args[2], m.Args[3]
		step, s := p.work(moments, i)
		step.Says = words.Say(id, "node", p.name(m.node), "left", left, "right", right, "x", left+right, "n", internal)
		s.lines = []line{{role: scene.Label, says: words.Say("count-tally", "n", internal, "x", left+right)}}
		for _, id := range p.squares(p.shown(m.node, onLeft)...) {
			s.status[id], p.stays.status[id] = draw.Active, draw.Settled
		}
		p.script.Add(step, s)
	}
	p.conclude(words.Say("extended-sum", "n", p.Internal, "x", p.External))
	p.stays.lines = append(p.stays.lines, line{scene.Label, p.fullness(), true})
	full := p.stays.next()
	p.stays.lines = append(p.stays.lines, line{scene.Label, p.completeness(), true})
	complete, last := p.stays.next(), p.stays
	if p.Lone != nil {
		id := p.holder(p.Lone).ID
		full.status[id], last.status[id] = draw.Active, draw.Answer
	}
	if p.Stray != nil {
		id := p.holder(p.Stray).ID
		complete.status[id], last.status[id] = draw.Active, draw.Answer
		complete.overlay, last.overlay = p.ringGap(scene.ActiveRing), p.ringGap(scene.AnswerRing)
	}
	p.script.Add(story.Step{Name: "full", Says: both(words.Say("about-full"), p.fullness())}, full)
	p.script.Add(story.Step{Name: "complete", Says: both(words.Say("about-complete"), p.completeness())}, complete)
	p.script.Add(story.Step{Says: p.view.result}, last)
}

// ringGap rings the square that keeps the tree from being complete.
func (p *picture) ringGap(role scene.Role) func(draw.Pen) {
	return func(pen draw.Pen) {
		if squares := p.squares(p.Gap); len(squares) > 0 {
			pen.Circle("gap", role, p.layout.Node(squares[0]).Centre(), 8)
		}
	}
}
