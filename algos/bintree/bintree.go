// Package bintree builds, measures and traverses binary trees. Each answer for a tree is put
// together from the answers for its two subtrees, in time proportional to the number of nodes.
package bintree

import "github.com/cleave/cleave/algos/trace"

// A Node is the root of a tree, and nil is the empty tree. Keys stay with the caller, so they
// may be of any type.
type Node struct {
	ID          int // the index of its key in the list that the tree was built from
	Left, Right *Node
}

// Height returns the number of edges on the longest path down from the root: 0 for one node,
// and -1 for the empty tree.
//
// It records "height" (ID) on entering a node, "combine" (ID, the left height, the right height,
// its own) on finishing it, and "empty" for each empty subtree.
func Height(t *Node, rec *trace.Recorder) int {
	if t == nil {
		rec.Note("empty")
		return -1 // so that a leaf has height 0
	}
	rec.Enter("height", t.ID)
	defer rec.Leave()
	left := Height(t.Left, rec)
	right := Height(t.Right, rec)
	height := 1 + max(left, right)
	rec.Note("combine", t.ID, left, right, height)
	return height
}

// Count returns the numbers of nodes in the extended tree, where an external node stands for
// each empty subtree. There is always one more external node than internal.
//
// It records "count" (ID) on entering a node, "combine" (ID, the external nodes on its left and
// on its right, its internal nodes) on finishing it, and "empty" for each empty subtree.
func Count(t *Node, rec *trace.Recorder) (internal, external int) {
	if t == nil {
		rec.Note("empty")
		return 0, 1 // an empty subtree is an external node
	}
	rec.Enter("count", t.ID)
	defer rec.Leave()
	inLeft, exLeft := Count(t.Left, rec)
	inRight, exRight := Count(t.Right, rec)
	internal, external = 1+inLeft+inRight, exLeft+exRight
	rec.Note("combine", t.ID, exLeft, exRight, internal)
	return internal, external
}
