package bintree

import "github.com/cleave/cleave/algos/trace"

// Rebuild returns the only tree that has these two traversals, in linear time. Keys must be
// distinct, and IDs are indices in preorder. An error is a *Fault.
//
// It records "rebuild" (ID) on entering a subtree, and "split" (ID, the sizes of its left and
// right subtrees) on finding its root in inorder.
func Rebuild[K comparable](preorder, inorder []K, rec *trace.Recorder) (*Node, error) {
	place, fault := match(preorder, inorder)
	if fault == nil {
		fault = findCrossing(place)
	}
	if fault != nil {
		return nil, fault
	}
	return rebuild(place, 0, 0, len(place), rec), nil
}

func rebuild(place []int, first, lo, hi int, rec *trace.Recorder) *Node {
	if lo == hi {
		return nil // inorder[lo:hi] is empty
	}
	rec.Enter("rebuild", first)
	defer rec.Leave()
	t := &Node{ID: first} // preorder starts with the root
	mid := place[first]   // where it stands in inorder
	rec.Note("split", first, mid-lo, hi-mid-1)
	t.Left = rebuild(place, first+1, lo, mid, rec)
	t.Right = rebuild(place, first+1+mid-lo, mid+1, hi, rec)
	return t
}

// match returns the place in inorder of each key of preorder.
func match[K comparable](preorder, inorder []K) ([]int, *Fault) {
	lists := [2][]K{preorder, inorder}
	var index [2]map[K]int
	for which, list := range lists {
		index[which] = make(map[K]int, len(list))
		for i, key := range list {
			if first, seen := index[which][key]; seen {
				return nil, &Fault{Flaw: Repeated, Index: i, Inorder: which == 1, Earlier: []int{first}}
			}
			index[which][key] = i
		}
	}
	// Inorder is read against preorder, so a key that differs is blamed on inorder.
	place := make([]int, len(preorder))
	for i, key := range inorder {
		at, found := index[0][key]
		if !found {
			return nil, &Fault{Flaw: Unmatched, Index: i, Inorder: true}
		}
		place[at] = i
	}
	for i, key := range preorder {
		if _, found := index[1][key]; !found {
			return nil, &Fault{Flaw: Unmatched, Index: i}
		}
	}
	return place, nil
}

// findCrossing uses the fact that once preorder has passed to the right of a node, it never
// returns to its left. Any two orders that obey this belong to a tree.
func findCrossing(place []int) *Fault {
	var open []int // nodes that preorder has not yet passed to the right of
	passed, by := -1, -1
	for i, at := range place {
		if passed >= 0 && at < place[passed] {
			return &Fault{Flaw: Crossed, Index: i, Earlier: []int{passed, by}}
		}
		for len(open) > 0 && place[open[len(open)-1]] < at {
			passed, by, open = open[len(open)-1], i, open[:len(open)-1]
		}
		open = append(open, i)
	}
	return nil
}
