package bintree

import (
	"slices"
	"strconv"

	"github.com/cleave/cleave/algos/bintree"
	treeview "github.com/cleave/cleave/render/internal/view/tree"
)

const mostWhole = 31 // nodes in a tree that is drawn whole

// A subtree is what the drawing needs to know about a node.
type subtree struct {
	parent       *bintree.Node
	size, height int
}

// subtrees returns each node's, by ID.
func (t *tree) subtrees() []subtree {
	all := make([]subtree, len(t.keys))
	for _, node := range t.Postorder {
		own := &all[node.ID]
		own.size = 1
		for _, child := range children(node) {
			all[child.ID].parent = node
			own.size, own.height = own.size+all[child.ID].size, max(own.height, 1+all[child.ID].height)
		}
	}
	return all
}

func children(node *bintree.Node) []*bintree.Node {
	return slices.DeleteFunc([]*bintree.Node{node.Left, node.Right}, func(child *bintree.Node) bool { return child == nil })
}

// external returns the ID of the square for a node's empty subtree: on side 0 the left one, and on side 1 the right.
func (t *tree) external(node *bintree.Node, side int) int { return len(t.keys) + 2*node.ID + side }

// outline returns a subtree for the view, with its external nodes if they are to be drawn.
func (p *picture) outline(node *bintree.Node) *treeview.Node {
	top := &treeview.Node{ID: node.ID, Size: p.subtrees[node.ID].size, Children: make([]*treeview.Node, 2)}
	for side, child := range [...]*bintree.Node{node.Left, node.Right} {
		if child != nil {
			top.Children[side] = p.outline(child)
		} else if p.view.name == "extended" {
			top.Children[side] = &treeview.Node{ID: p.external(node, side), Boxed: true}
		}
	}
	return top
}

// fit lays the tree out. A traversal gives up its tour, and then its numbers, before it gives up any node.
func (p *picture) fit(row float64) {
	root := p.outline(p.root)
	try := func(padding float64, note string) *treeview.View {
		widest := func(id int) treeview.Look {
			return treeview.Look{Label: p.label(id), Note: note, Ringed: p.view.name == "diameter" && id == p.Path[p.leftArm()].ID}
		}
		return treeview.Fit(p.canvas, root, []treeview.State{widest}, treeview.Options{Most: mostWhole, Row: row, Padding: padding})
	}
	switch {
	case p.view.name == "extended":
		p.layout = try(0, "")
	case p.view.visit == none:
		p.layout = try(0, strconv.Itoa(p.Height))
	default:
		if p.layout = try(tourGap+2, ""); !p.layout.Cut() {
			p.toured = true
			return
		}
		p.layout, p.numbered = try(0, strconv.Itoa(p.Internal)), true
		if !p.layout.Cut() || p.Internal > mostWhole {
			return
		}
		bare := try(0, "")
		gains := func(node *bintree.Node) bool { return bare.Shows(node.ID) && !p.layout.Shows(node.ID) }
		if slices.ContainsFunc(p.Preorder, gains) {
			p.layout, p.numbered = bare, false
		}
	}
}

// shown lists the nodes of a subtree that are drawn, triangles among them, in the order of a traversal.
func (p *picture) shown(node *bintree.Node, visit station) []*bintree.Node {
	if node == nil || !p.layout.Shows(node.ID) {
		return nil
	}
	parts := [][]*bintree.Node{p.shown(node.Left, visit), p.shown(node.Right, visit)}
	return slices.Concat(slices.Insert(parts, int(visit-onLeft), []*bintree.Node{node})...)
}

// holder returns a node if it is drawn, or else the triangle that hides it.
func (p *picture) holder(node *bintree.Node) *bintree.Node {
	for !p.layout.Shows(node.ID) {
		node = p.subtrees[node.ID].parent
	}
	return node
}

// descent returns the leftmost longest way down from a node, as far as it is drawn.
func (p *picture) descent(node *bintree.Node) []*bintree.Node {
	if node == nil || !p.layout.Shows(node.ID) {
		return nil
	}
	next := node.Left
	if next == nil || node.Right != nil && p.subtrees[node.Right.ID].height > p.subtrees[next.ID].height {
		next = node.Right
	}
	return append([]*bintree.Node{node}, p.descent(next)...)
}
