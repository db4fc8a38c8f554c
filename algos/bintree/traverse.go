package bintree

import "github.com/cleave/cleave/algos/trace"

// Preorder appends the nodes to out, each before its left and right subtrees.
//
// Like Inorder and Postorder, it records "walk" (ID) on entering a node, "visit" (ID) on
// appending it, and "empty" for each empty subtree.
func Preorder(t *Node, out []*Node, rec *trace.Recorder) []*Node {
	if t == nil {
		rec.Note("empty")
		return out
	}
	rec.Enter("walk", t.ID)
	defer rec.Leave()
	out = append(out, t) // visit
	rec.Note("visit", t.ID)
	out = Preorder(t.Left, out, rec)
	out = Preorder(t.Right, out, rec)
	return out
}

// Inorder appends the nodes to out, each between its left and right subtrees.
func Inorder(t *Node, out []*Node, rec *trace.Recorder) []*Node {
	if t == nil {
		rec.Note("empty")
		return out
	}
	rec.Enter("walk", t.ID)
	defer rec.Leave()
	out = Inorder(t.Left, out, rec)
	out = append(out, t) // visit
	rec.Note("visit", t.ID)
	out = Inorder(t.Right, out, rec)
	return out
}

// Postorder appends the nodes to out, each after its left and right subtrees.
func Postorder(t *Node, out []*Node, rec *trace.Recorder) []*Node {
	if t == nil {
		rec.Note("empty")
		return out
	}
	rec.Enter("walk", t.ID)
	defer rec.Leave()
	out = Postorder(t.Left, out, rec)
	out = Postorder(t.Right, out, rec)
	out = append(out, t) // visit
	rec.Note("visit", t.ID)
	return out
}
