package bintree

import (
	"slices"

	"github.com/cleave/cleave/algos/bintree"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

const (
	mostWhole  = 31 // nodes in a tree that is drawn whole
	mostOpened = 15 // nodes with children, in a tree that is not
	deepestRow = 7  // of such a tree
)

// An item is what is drawn in one place: a node, a triangle for a subtree, or an external node.
type item struct {
	node        *bintree.Node // nil for an external node
	size        int           // the nodes of its subtree
	collapsed   bool
	parent      *item
	left, right *item
	depth       int
	height      int // known once the replay has dealt with it

	at     scene.Point
	offset float64 // of each child, sideways
}

func (it *item) children() []*item {
	return slices.DeleteFunc([]*item{it.left, it.right}, func(child *item) bool { return child == nil })
}

// inOrder lists the items of a subtree as a traversal would.
func (it *item) inOrder(visit station) []*item {
	if it == nil {
		return nil
	}
	parts := [][]*item{it.left.inOrder(visit), it.right.inOrder(visit)}
	return slices.Concat(slices.Insert(parts, int(visit-onLeft), []*item{it})...)
}

// keyed is inOrder without the external nodes.
func (it *item) keyed(visit station) []*item {
	return slices.DeleteFunc(it.inOrder(visit), func(it *item) bool { return it.node == nil })
}

// sizes returns the number of nodes in each node's subtree, by ID.
func (t *tree) sizes() []int {
	sizes := make([]int, len(t.keys))
	for _, node := range t.Postorder {
		sizes[node.ID] = 1
		for _, child := range [...]*bintree.Node{node.Left, node.Right} {
			if child != nil {
				sizes[node.ID] += sizes[child.ID]
			}
		}
	}
	return sizes
}

// outline chooses what to draw: it opens the largest triangle, up to so many times.
func (t *tree) outline(sizes []int, openings int, extended bool) *item {
	var triangles []*item
	var add func(node *bintree.Node, parent *item, depth int) *item
	open := func(it *item) {
		it.collapsed, it.left, it.right = false, add(it.node.Left, it, it.depth+1), add(it.node.Right, it, it.depth+1)
	}
	add = func(node *bintree.Node, parent *item, depth int) *item {
		it := &item{node: node, parent: parent, depth: depth}
		if node == nil {
			if extended {
				return it
			}
			return nil
		}
		if it.size, it.collapsed = sizes[node.ID], true; it.size == 1 {
			open(it)
		} else if depth < deepestRow || t.Internal <= mostWhole {
			triangles = append(triangles, it)
		}
		return it
	}
	root := add(t.root, nil, 0)
	for ; openings > 0 && len(triangles) > 0; openings-- {
		slices.SortStableFunc(triangles, func(a, b *item) int { return b.size - a.size })
		largest := triangles[0]
		triangles = triangles[1:]
		open(largest)
	}
	return root
}
