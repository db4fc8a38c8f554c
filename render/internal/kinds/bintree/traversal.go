package bintree

import (
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

func (p *picture) drawTraversal() {
	moments := p.replay(p.view.run, "visit")
	output := p.addStrip(p.panel.From(p.shownAt), p.view.name, p.view.visit)
	first, last, visited := p.opening+1, p.opening+len(moments)+1, 0
	for i, m := range moments {
		count := 1
		if m.collapsed {
			count = m.size
		}
		step := p.work(moments, i, "visit", p.narrateVisit(m.item, visited, count))
		visited += count
		output.box(p.panel.During(p.shownAt, step-1), scene.Cell, m.item)
		output.box(p.panel.At(step), scene.ActivePiece, m.item)
		output.box(p.panel.During(step+1, last-1), scene.Tone1, m.item)
		output.box(p.panel.At(last), scene.AnswerArea, m.item)
		p.fill(p.panel.From(step), output, m.item)
		if p.noteWidth > 0 && !m.collapsed {
			p.note(p.panel.At(step), scene.ActiveLabel, m.item, visited)
			p.note(p.panel.From(step+1), scene.AnswerLabel, m.item, visited)
		}
	}
	p.canvas.KeyStep("", p.view.result)
	switch {
	case p.toured:
		p.drawTour(moments, first)
		p.footnote(p.opening, words.Say("tour-"+p.view.name))
	case p.noteWidth > 0:
		p.footnote(first, words.Say("ranks", "order", words.Say(p.view.name)))
	default:
		p.footnote(first, words.Say("no-tour"))
	}
}

func (p *picture) narrateVisit(it *item, before, count int) figure.Message {
	id := "visit-" + p.view.name
	switch {
	case it.collapsed:
		id = "visit-subtree"
	case it.size == 1:
		id = "visit-leaf"
	case p.view.visit == beneath && it.left == nil:
		id = "visit-no-left"
	}
	return words.Say(id, "node", p.name(it.node), "k", before+1, "n", count, "last", before+count)
}

// drawTour follows the tour from visit to visit, a step each from the first.
func (p *picture) drawTour(moments []moment, first int) {
	last := first + len(moments)
	for i, stretch := range p.stretches() {
		step := first + i
		p.panel.During(p.opening, step-1).Thin(0.65).Path("tour", scene.Ghost, stretch)
		p.panel.From(min(step+1, last)).Thin(0.4).Path("tour", scene.Answer, stretch)
		if step < last {
			it := moments[i].item
			spot := p.spot(stop{it, p.view.visit})
			p.panel.At(step).Thin(0.7).Path("tour", scene.Active, stretch)
			p.panel.During(p.opening, step-1).Circle(it.id()+"-visit", scene.PendingMark, spot, 2.7)
			p.panel.At(step).Circle(it.id()+"-visit", scene.ActiveMark, spot, 3.8)
			p.panel.From(step+1).Circle(it.id()+"-visit", scene.AnswerMark, spot, 3.2)
		}
	}
	start, finish := p.tourEnds()
	arrows := func(pen draw.Pen, role scene.Role) {
		pen.Arrowhead("tour-start", role, start.Shift(0, 14), scene.Pt(0, 1), 8)
		pen.Arrowhead("tour-finish", role, finish, scene.Pt(0, -1), 8)
	}
	arrows(p.panel.During(p.opening, last-1), scene.Rule)
	arrows(p.panel.At(last), scene.Answer)
}
