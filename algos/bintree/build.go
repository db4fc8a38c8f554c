package bintree

import (
	"fmt"
	"slices"
)

// A Flaw is a way in which lists fail to describe a tree.
type Flaw int

// The flaws.
const (
	Orphan    Flaw = 1 + iota // every place for a child is used up before the item
	Repeated                  // its list has the same key earlier
	Unmatched                 // the other traversal lacks its key
	Crossed                   // it follows two keys in preorder, yet precedes both in inorder, where they keep their order
)

// A Fault is the first item that keeps a tree from being built.
type Fault struct {
	Flaw    Flaw
	Index   int
	Inorder bool  // the item is in inorder, rather than in preorder or level order
	Earlier []int // in the same list: the first use of a Repeated key, or the two keys that are Crossed
}

func (f *Fault) Error() string {
	flaw := map[Flaw]string{
		Orphan: "has no parent", Repeated: "repeats a key", Unmatched: "is not in the other traversal", Crossed: "contradicts inorder",
	}[f.Flaw]
	if f.Inorder {
		return fmt.Sprintf("bintree: item %d of inorder %s", f.Index, flaw)
	}
	return fmt.Sprintf("bintree: item %d %s", f.Index, flaw)
}

// FromLevelOrder builds a tree from a list in LeetCode's form: the root, then the left and right
// child of each node in turn, where present is false for a null. Nulls at the end may be left out
// or be too many. An error is a *Fault.
func FromLevelOrder(present []bool) (*Node, error) {
	var root *Node
	places := []**Node{&root}
	for i, here := range present {
		if !here {
			continue
		}
		if i >= len(places) {
			return nil, &Fault{Flaw: Orphan, Index: i}
		}
		node := &Node{ID: i}
		*places[i] = node
		places = append(places, &node.Left, &node.Right)
	}
	return root, nil
}

// LevelOrder lists a tree in the form that FromLevelOrder reads, with nil for a null and none at the end.
func LevelOrder(t *Node) []*Node {
	list, end := []*Node{t}, 0
	for i := 0; i < len(list); i++ {
		if node := list[i]; node != nil {
			list, end = append(list, node.Left, node.Right), i+1
		}
	}
	return list[:end]
}

// FromInsertions returns the search tree that inserting the keys in turn gives, without
// balancing. A key that is in the tree already is ignored.
//
// It takes O(n log n) time even for sorted keys, where real insertions would take n²/2: the tree
// is the only one that has its keys sorted from left to right and every parent older than its children.
func FromInsertions[K any](keys []K, compare func(a, b K) int) *Node {
	sorted := make([]*Node, len(keys))
	for i := range keys {
		sorted[i] = &Node{ID: i}
	}
	slices.SortStableFunc(sorted, func(a, b *Node) int { return compare(keys[a.ID], keys[b.ID]) })
	sorted = slices.CompactFunc(sorted, func(a, b *Node) bool { return compare(keys[a.ID], keys[b.ID]) == 0 })

	above := &Node{ID: -1} // older than every node, so the root is its right child
	spine := []*Node{above}
	for _, node := range sorted {
		// The largest key so far joins the right spine, and the younger nodes there go to its left.
		for spine[len(spine)-1].ID > node.ID {
			node.Left, spine = spine[len(spine)-1], spine[:len(spine)-1]
		}
		spine[len(spine)-1].Right = node
		spine = append(spine, node)
	}
	return above.Right
}
