package bintree

import (
	"fmt"
	"slices"
)

// Check returns nil if the facts are true of the tree. It uses no recursion and none of the
// algorithms that it checks, and takes linear time.
func Check(t *Node, f Facts) error {
	g := flatten(t)
	n, height, diameter := len(g), -1, 0
	if n > 0 {
		// The node farthest from any node is an end of a longest path.
		var end int
		end, height = g.farthest(0)
		_, diameter = g.farthest(end)
	}
	stray, gap := g.stray()
	for _, claim := range []struct {
		name  string
		holds bool
	}{
		{"height", f.Height == height},
		{"diameter", f.Diameter == diameter && len(f.Path) == min(n, diameter+1) && g.hasPath(f.Path)},
		{"traversal", g.hasOrders(f)},
		{"count of nodes", f.Internal == n && f.External == n+1},
		{"node with one child", f.Lone == g.lone()},
		{"node after a gap", f.Stray == stray && f.Gap == gap},
	} {
		if !claim.holds {
			return fmt.Errorf("bintree: the %s is wrong", claim.name)
		}
	}
	return nil
}

// A graph is a tree's nodes in level order.
type graph []vertex

type vertex struct {
	node                *Node
	parent, left, right int // -1 for none
}

func flatten(t *Node) graph {
	var g graph
	add := func(node *Node, parent int) int {
		if node == nil {
			return -1
		}
		g = append(g, vertex{node: node, parent: parent})
		return len(g) - 1
	}
	add(t, -1)
	for i := 0; i < len(g); i++ {
		left, right := add(g[i].node.Left, i), add(g[i].node.Right, i)
		g[i].left, g[i].right = left, right
	}
	return g
}

func (g graph) farthest(from int) (end, edges int) {
	type arrival struct{ at, from, edges int }
	queue := append(make([]arrival, 0, len(g)), arrival{from, -1, 0})
	for i := 0; i < len(queue); i++ {
		a := queue[i]
		for _, next := range [...]int{g[a.at].parent, g[a.at].left, g[a.at].right} {
			if next >= 0 && next != a.from {
				queue = append(queue, arrival{next, a.at, a.edges + 1})
			}
		}
	}
	return queue[len(queue)-1].at, queue[len(queue)-1].edges
}

// hasPath relies on there being no cycles: a walk that never turns straight back is a path.
func (g graph) hasPath(path []*Node) bool {
	if len(path) == 0 {
		return true
	}
	at, from := slices.IndexFunc(g, func(v vertex) bool { return v.node == path[0] }), -1
	for i := 1; i < len(path) && at >= 0; i++ {
		found := -1
		for _, next := range [...]int{g[at].parent, g[at].left, g[at].right} {
			if next >= 0 && next != from && g[next].node == path[i] {
				found = next
			}
		}
		at, from = found, at
	}
	return at >= 0
}

// hasOrders works out each node's place in the three orders from the sizes of the subtrees.
func (g graph) hasOrders(f Facts) bool {
	n := len(g)
	if len(f.Preorder) != n || len(f.Inorder) != n || len(f.Postorder) != n {
		return false
	}
	// Both are shifted by one, so that a missing child has the slot 0.
	size, start := make([]int, n+1), make([][3]int, n+1)
	for i, v := range slices.Backward(g) {
		size[i+1] = 1 + size[v.left+1] + size[v.right+1]
	}
	for i, v := range g {
		pre, in, post, left := start[i+1][0], start[i+1][1], start[i+1][2], size[v.left+1]
		if f.Preorder[pre] != v.node || f.Inorder[in+left] != v.node || f.Postorder[post+size[i+1]-1] != v.node {
			return false
		}
		start[v.left+1] = [3]int{pre + 1, in, post}
		start[v.right+1] = [3]int{pre + 1 + left, in + left + 1, post + left}
	}
	return true
}

func (g graph) lone() *Node {
	for _, v := range g {
		if min(v.left, v.right) < 0 && max(v.left, v.right) >= 0 {
			return v.node
		}
	}
	return nil
}

// stray finds the first node that is not where a binary heap would have it.
func (g graph) stray() (stray, gap *Node) {
	for i := 1; i < len(g); i++ {
		if parent := g[(i-1)/2]; [...]int{parent.left, parent.right}[(i-1)%2] != i {
			return g[i].node, parent.node
		}
	}
	return nil, nil
}
