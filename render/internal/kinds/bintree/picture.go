package bintree

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/algos/bintree"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	treeview "github.com/cleave/cleave/render/internal/view/tree"
)

const (
	margin     = 8.0
	leastWidth = 340.0 // for the sentences beneath a narrow tree
)

// A picture is a tree as drawn in one view.
type picture struct {
	*tree
	view     view
	subtrees []subtree
	labels   map[int]string // as they are needed; an external node has none
	canvas   *figure.Canvas
	panel    *draw.Panel

	layout   *treeview.View
	toured   bool // the Euler tour is drawn
	numbered bool // the visits are numbered instead
	strips   []*strip
	foot     float64 // of the tree and the strips

	script story.Script[state]
	stays  state // what the steps so far have left
}

// newPicture fits a tree that is not empty, with its rows at most so far apart, or 0 for the usual.
func newPicture(t *tree, v view, canvas *figure.Canvas, row float64) *picture {
	p := &picture{tree: t, view: v, subtrees: t.subtrees(), labels: map[int]string{}, canvas: canvas, stays: newState()}
	p.script = story.Script[state]{Canvas: canvas, NameCall: p.nameCall}
	p.fit(row)
	p.panel = canvas.Panel("tree", max(leastWidth, p.layout.Size().X+2*margin), margin)
	return p
}

func (p *picture) label(id int) string {
	if id < len(p.keys) && p.labels[id] == "" {
		p.labels[id] = p.canvas.Say("keys", "keys", p.keys[id].value())
	}
	return p.labels[id]
}

func (p *picture) nameCall(call *story.Call) string {
	function := p.view.function
	if call.Label == "rebuild" {
		function = call.Label
	}
	return fmt.Sprintf("%s(%s)", function, p.keys[call.Args[0]].text)
}

// addTree sets the tree at the foot of the panel.
func (p *picture) addTree() {
	if p.toured {
		p.panel.Height += 10 // for its ends
	}
	p.layout.Place(p.panel, scene.Pt(p.panel.Width/2, p.panel.Height))
	p.panel.Height += p.layout.Size().Y + 16
	p.foot = p.panel.Height
}

func (p *picture) setAll(status draw.State) {
	for _, node := range p.shown(p.root, onLeft) {
		p.stays.status[node.ID] = status
	}
}

func (t *tree) draw(v view, canvas *figure.Canvas) {
	if t.root == nil {
		drawEmpty(v, canvas)
		return
	}
	p := newPicture(t, v, canvas, 0)
	if p.rebuilt || v.visit != none {
		p.widenForStrips()
	}
	intro := words.Say("given", "n", p.Internal)
	switch {
	case p.rebuilt:
		intro = words.Say("rebuilt")
		p.rebuild()
	case p.inserted:
		intro = words.Say("inserted", "n", len(p.keys))
		p.addTree()
	default:
		p.addTree()
	}
	p.setAll(draw.Pending)
	if v.visit != none {
		p.addStrip(v.name, v.visit, draw.Pending).output = true
	}
	blank := p.stays.next()
	if p.rebuilt {
		blank = p.script.States()[0]
	}
	if repeats := len(p.keys) - p.Internal; p.inserted && repeats > 0 {
		p.notice(words.Say("repeats", "n", repeats))
	}
	v.steps(p, story.Step{Name: "tree", Key: true, Says: both(intro, words.Say("about-"+v.name))})
	p.show(story.Blank, blank)
	p.script.Play(p.show)
}

// note and notice add a footnote to the steps to come.
func (p *picture) note(says figure.Message)   { p.stays.notes = append(p.stays.notes, says) }
func (p *picture) notice(says figure.Message) { p.stays.notices = append(p.stays.notices, says) }

// A moment is a fact about a node that is drawn. Its Args start with the node's ID.
type moment struct {
	*story.Moment
	node   *bintree.Node
	size   int
	folded bool
}

// replay runs an algorithm again, no deeper than the picture goes, and keeps the moments of one label.
func (p *picture) replay(run func(*trace.Recorder), label string) (moments []moment) {
	rec := &trace.Recorder{MaxDepth: p.layout.Depth() + 1}
	run(rec)
	shown := p.shown(p.root, onLeft)
	for _, m := range story.Replay(rec).Labelled(label) {
		if i := slices.IndexFunc(shown, func(node *bintree.Node) bool { return node.ID == m.Args[0] }); i >= 0 {
			moments = append(moments, moment{m, shown[i], p.subtrees[m.Args[0]].size, p.layout.Folded(m.Args[0])})
		}
	}
	return moments
}

// work returns the step in which the view deals with the i-th of the moments. That node is active in it, and settled afterwards.
func (p *picture) work(moments []moment, i int) (story.Step, state) {
	m, n, s := moments[i], len(moments), p.stays.next()
	step := story.Step{At: m.Moment, Key: i == 2*n/3 || i == n/3 && !p.rebuilt}
	if m.node == p.root {
		step.Name = "root"
	}
	s.status[m.node.ID], p.stays.status[m.node.ID] = draw.Active, draw.Settled
	return step, s
}

func drawEmpty(v view, canvas *figure.Canvas) {
	const radius, square = 14, 8
	script := story.Script[bool]{Canvas: canvas}
	script.Add(story.Step{Name: "tree", Key: true, Says: words.Say("empty")}, false)
	script.Add(story.Step{Says: v.result, Hook: "empty", Calls: []string{v.function + "(nil)"}}, true)
	panel := canvas.Panel("tree", leastWidth, 0)
	show := func(frame story.Frame, solved bool) {
		pen, centre := frame.Pen(panel), scene.Pt(panel.Width/2, margin+radius)
		if solved && v.name == "extended" {
			pen.Rect("empty", scene.Solid, scene.Around(centre, square, square))
		} else {
			pen.Circle("empty", scene.Dotted, centre, radius)
		}
		pen.Small().Text("summary", scene.Note, canvas.Say("empty-label"), centre.Shift(0, radius+15), draw.Centre)
		if at := centre.Shift(0, radius+35); solved {
			panel.Height = pen.Paragraph("summary", scene.AnswerLabel, canvas.Words(v.result), at, draw.Centre, panel.Width-2*margin) - 7
		}
	}
	show(story.Blank, false)
	script.Play(show)
}
