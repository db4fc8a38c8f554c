package bintree

import (
	"slices"

	"github.com/cleave/cleave/algos/trace"
)

// A bend is a path, known by its highest node.
type bend struct {
	top   *Node
	edges int
}

// Diameter returns the nodes of a longest path, from its left end to its right. The path need not
// pass through the root, and its length in edges is one less than its number of nodes. Of equally
// long paths it takes the one whose top is last in postorder, so the root wins a tie, and its arms
// go left where they have the choice.
//
// It records "measure" (ID) on entering a node, "combine" (ID, the edges of its left and right
// arms, the longest path before it) once both arms are known, "record" when its path is the
// longest so far, and "empty" for each empty subtree.
func Diameter(t *Node, rec *trace.Recorder) []*Node {
	var best bend
	if measure(t, &best, rec); best.top == nil {
		return nil
	}
	right := climb(best.top.Right)
	slices.Reverse(right)
	return slices.Concat(climb(best.top.Left), []*Node{best.top}, right)
}

// measure returns the height of t, and keeps the longest path that it meets in best.
func measure(t *Node, best *bend, rec *trace.Recorder) (height int) {
	if t == nil {
		rec.Note("empty")
		return -1
	}
	rec.Enter("measure", t.ID)
	defer rec.Leave()
	// An arm is the longest way down on one side.
	left := 1 + measure(t.Left, best, rec)
	right := 1 + measure(t.Right, best, rec)
	through := left + right
	rec.Note("combine", t.ID, left, right, best.edges)
	if through >= best.edges {
		*best = bend{top: t, edges: through}
		rec.Note("record")
	}
	return max(left, right)
}

// climb returns the nodes from the leftmost deepest leaf up to t.
func climb(t *Node) []*Node {
	if t == nil {
		return nil
	}
	left, right := climb(t.Left), climb(t.Right)
	if len(right) > len(left) {
		return append(right, t)
	}
	return append(left, t)
}
