package bintree

import (
	"fmt"

	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const leastWidth = 340.0 // for the sentences beneath a narrow tree

// A picture is a tree as drawn in one view.
type picture struct {
	*tree
	view   view
	canvas *figure.Canvas
	panel  *draw.Panel

	spacing
	top       *item
	ringed    *item   // the top of the diameter, if there is room to ring it
	items     []*item // in preorder
	rows      int     // beneath the root's
	cut       bool    // some subtrees are triangles
	toured    bool    // the Euler tour is drawn
	radii     scene.Point
	keyWidth  float64
	noteWidth float64

	shownAt int // the first step with the whole tree
	opening int // the step that states the view's problem
}

func newPicture(t *tree, v view, canvas *figure.Canvas) *picture {
	p := &picture{tree: t, view: v, canvas: canvas, shownAt: scene.Blank}
	width := leastWidth
	if t.root != nil {
		width = max(width, p.arrange()+2*margin)
		if t.rebuilt || v.visit != none {
			width = max(width, p.stripShape().width()+2*margin)
		}
	}
	p.panel = canvas.Panel("tree", width, margin)
	return p
}

func (p *picture) label(it *item) string {
	return p.canvas.Words(words.Say("keys", "keys", p.name(it.node)))
}

func (p *picture) draw() {
	if p.root == nil {
		p.view.steps(p)
		return
	}
	intro := words.Say("given", "n", p.Internal)
	if p.rebuilt {
		p.drawRebuilding()
		intro = words.Say("rebuilt")
	} else {
		p.panel.Height = p.place(p.panel.Width/2, margin) + 16
	}
	if p.inserted {
		intro = words.Say("inserted", "n", len(p.keys))
	}
	p.opening = p.canvas.KeyStep("tree", words.Say("both", "first", intro, "second", words.Say("about-"+p.view.name)))
	if p.rebuilt {
		p.shownAt = p.opening
	}
	for _, it := range p.top.keyed(onLeft) {
		p.edge(p.panel.From(p.shownAt), scene.Settled, it)
		p.caption(p.panel.From(p.shownAt), it)
	}
	p.view.steps(p)
	p.drawFootnotes()
}

func (p *picture) drawFootnotes() {
	if p.cut {
		p.footnote(min(p.shownAt, 1), words.Say("triangles"))
	}
	if repeats := len(p.keys) - p.Internal; p.inserted && repeats > 0 {
		p.footnote(1, words.Say("repeats", "n", repeats))
	}
}

func (p *picture) footnote(from int, note figure.Message) {
	p.panel.From(from).Footnote(p.canvas.Words(note))
}

// tally writes a running total where the conclusion will stand.
func (p *picture) tally(step int, line figure.Message) {
	p.panel.At(step).Text("summary", scene.Label, p.canvas.Words(line), p.foot(), draw.Centre)
}

func (p *picture) foot() scene.Point { return scene.Pt(p.panel.Width/2, p.panel.Height+9) }

// conclude writes a line at the foot of the panel, which grows to hold it.
func (p *picture) conclude(pen draw.Pen, role scene.Role, line figure.Message) {
	p.panel.Height = pen.Paragraph("summary", role, p.canvas.Words(line), p.foot(), draw.Centre, p.panel.Width-2*margin) - 7
}

// A moment is an event of the trace that concerns something drawn.
type moment struct {
	*item
	args []int // after the ID
}

// replay runs an algorithm again, no deeper than the picture goes, and keeps the events of one label.
func (p *picture) replay(run func(*trace.Recorder), label string) []moment {
	rec := &trace.Recorder{MaxDepth: p.rows + 1}
	run(rec)
	shown := map[int]*item{}
	for _, it := range p.top.keyed(onLeft) {
		shown[it.node.ID] = it
	}
	var moments []moment
	for _, event := range rec.Events {
		if event.Label == label && shown[event.Args[0]] != nil {
			moments = append(moments, moment{shown[event.Args[0]], event.Args[1:]})
		}
	}
	return moments
}

// calls returns the call stack when a function has reached an item.
func (p *picture) calls(function string, it *item) []string {
	if it == nil {
		return nil
	}
	return append(p.calls(function, it.parent), fmt.Sprintf("%s(%s)", function, p.key(it.node).text))
}

// work adds the step in which the view deals with the i-th of the moments, and shows that item
// as pending before it and active in it.
func (p *picture) work(moments []moment, i int, hook string, narration figure.Message) int {
	it, name, n := moments[i].item, "", len(moments)
	if it == p.top {
		name = "root"
	}
	step := p.canvas.KeyStepIf(i == 2*n/3 || i == n/3 && !p.rebuilt, name, narration)
	p.canvas.Running(hook, p.calls(p.view.function, it)...)
	p.shape(p.panel.During(p.shownAt, step-1), scene.Cell, it)
	p.shape(p.panel.At(step), scene.ActivePiece, it)
	p.shape(p.panel.From(step+1), scene.Tone1, it)
	return step
}

func (p *picture) drawEmpty() {
	const radius = 14
	p.canvas.KeyStep("tree", words.Say("empty"))
	last := p.canvas.KeyStep("", p.view.result)
	p.canvas.Running("empty", p.view.function+"(nil)")
	centre, until := scene.Pt(p.panel.Width/2, margin+radius), last
	if p.view.name == "extended" {
		p.shape(p.panel.At(last), scene.Solid, &item{at: centre})
		until--
	}
	p.panel.During(scene.Blank, until).Circle("empty", scene.Dotted, centre, radius)
	p.panel.Height = centre.Y + radius + 6
	p.conclude(p.panel.Always().Small(), scene.Note, words.Say("empty-label"))
	p.conclude(p.panel.At(last), scene.AnswerLabel, p.view.result)
}
