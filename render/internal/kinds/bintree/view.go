package bintree

import (
	"slices"

	"github.com/cleave/cleave/algos/bintree"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// A view is one algorithm, and the way to show it.
type view struct {
	name     string
	function string // as the listing calls it
	code     *figure.Listing
	run      func(rec *trace.Recorder)
	steps    func(p *picture, opening story.Step)
	result   figure.Message

	order []*bintree.Node // a traversal's output
	visit station         // where a traversal visits a node; none for other views
}

func (t *tree) view(name string) view {
	var v view
	switch name {
	case "height":
		v = view{function: "Height", code: heightCode, steps: (*picture).tellHeights}
		v.result = words.Say("height-result", "height", t.Height)
		v.run = func(rec *trace.Recorder) { bintree.Height(t.root, rec) }
	case "diameter":
		v = view{function: "measure", code: diameterCode, steps: (*picture).tellDiameter, result: t.diameterResult()}
		v.run = func(rec *trace.Recorder) { bintree.Diameter(t.root, rec) }
	case "extended":
		v = view{function: "Count", code: extendedCode, steps: (*picture).tellExtended}
		v.run = func(rec *trace.Recorder) { bintree.Count(t.root, rec) }
		v.result = words.Say("extended-result", "n", t.Internal, "x", t.External, "full", t.fullness(), "complete", t.completeness())
	case "preorder":
		v = t.traversal(name, view{function: "Preorder", code: preorderCode, order: t.Preorder, visit: onLeft}, bintree.Preorder)
	case "inorder":
		v = t.traversal(name, view{function: "Inorder", code: inorderCode, order: t.Inorder, visit: beneath}, bintree.Inorder)
	default:
		v = t.traversal(name, view{function: "Postorder", code: postorderCode, order: t.Postorder, visit: onRight}, bintree.Postorder)
	}
	if v.name = name; t.root == nil {
		v.result = words.Say("empty-" + v.topic())
	}
	return v
}

// topic is the view's name, but the same for the three traversals.
func (v view) topic() string {
	if v.visit != none {
		return "traversal"
	}
	return v.name
}

func (t *tree) traversal(name string, v view, walk func(*bintree.Node, []*bintree.Node, *trace.Recorder) []*bintree.Node) view {
	v.run, v.steps = func(rec *trace.Recorder) { walk(t.root, nil, rec) }, (*picture).tellTraversal
	v.result = words.Say("traversal-result", "order", words.Say(name), "keys", t.recite(v.order))
	return v
}

// recite lists the nodes' keys for a sentence, or the two ends of a long list.
func (t *tree) recite(nodes []*bintree.Node) figure.Message {
	const atEachEnd = 5
	if len(nodes) <= mostWhole {
		return words.Say("keys", "keys", t.list(nodes))
	}
	return words.Say("keys-ends", "first", t.list(nodes[:atEachEnd]), "last", t.list(nodes[len(nodes)-atEachEnd:]))
}

// leftArm returns the edges in the left arm of Path, which is also the index of its highest node.
func (t *tree) leftArm() int {
	i := 0
	for i+1 < len(t.Path) && (t.Path[i+1].Left == t.Path[i] || t.Path[i+1].Right == t.Path[i]) {
		i++
	}
	return i
}

func (t *tree) diameterResult() figure.Message {
	if t.Diameter == 0 {
		return words.Say("diameter-single")
	}
	id := "diameter-off-root"
	if slices.Contains(t.Path, t.root) {
		id = "diameter-at-root"
	}
	return words.Say(id, "d", t.Diameter, "from", t.name(t.Path[0]), "to", t.name(t.Path[t.Diameter]), "top", t.name(t.Path[t.leftArm()]))
}

func (t *tree) heightSum() figure.Message {
	left, right := heightsBelow(t.root)
	return words.Say("height-sum", "left", left, "right", right, "height", t.Height)
}

func (t *tree) diameterSum() figure.Message {
	left := t.leftArm()
	return words.Say("diameter-sum", "left", left, "right", t.Diameter-left, "d", t.Diameter, "top", t.name(t.Path[left]))
}

func (t *tree) fullness() figure.Message {
	if t.Lone == nil {
		return words.Say("full")
	}
	return words.Say("not-full", "node", t.name(t.Lone))
}

func (t *tree) completeness() figure.Message {
	if t.Stray == nil {
		return words.Say("complete")
	}
	side := "left"
	if t.Gap.Left != nil {
		side = "right"
	}
	return words.Say("not-complete", "node", t.name(t.Stray), "gap", t.name(t.Gap), "side", words.Say(side))
}
