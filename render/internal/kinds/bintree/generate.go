package bintree

import (
	"slices"

	"github.com/cleave/cleave/algos/bintree"
	"github.com/cleave/cleave/render/internal/figure"
)

const nodesAsked = 11

func generate(args *figure.Args, random *figure.Random) map[string]string {
	if args.Given(treeOption) || args.Given(insertOption) || args.Given(preorderOption) {
		return nil
	}
	// Few random trees have a diameter off the root, so start from its arms. These make the
	// heights 4 and 5, and the diameters 5 to 8, equally likely.
	arms := figure.Pick(random, [2]int{3, 2}, [2]int{3, 3}, [2]int{4, 3}, [2]int{4, 4})
	root := growTree(arms, random)
	for try := 1; try < 100 && !leansBothWays(root); try++ {
		root = growTree(arms, random)
	}
	// Letters in any regular order would give a traversal, or the tree to rebuild, away.
	letters, first := random.Perm(nodesAsked), 'A'
	if random.ForPractice {
		first = 'P'
	}
	letter := func(id int) string { return string(first + rune(letters[id])) }
	return map[string]string{"tree": "[" + spell(bintree.LevelOrder(root), ",", "null", letter) + "]"}
}

// growTree hangs two arms from a child of the root, then adds leaves wherever the arms remain
// the diameter and the way down to the deepest node.
func growTree(arms [2]int, random *figure.Random) *bintree.Node {
	var nodes []*bintree.Node
	add := func(place **bintree.Node) *bintree.Node {
		*place = &bintree.Node{ID: len(nodes)}
		nodes = append(nodes, *place)
		return *place
	}
	root := add(new(*bintree.Node))
	side, longer := random.Between(0, 1), random.Between(0, 1)
	top := add(child(root, side))
	for i, length := range arms {
		node := add(child(top, (longer+i)%2))
		for range length - 1 {
			node = add(child(node, random.Between(0, 1)))
		}
	}
	places := []int{1 - side} // the root's other child has the first turn
	for len(nodes) < nodesAsked {
		if len(places) == 0 {
			places = random.Perm(2 * len(nodes))
		}
		place := child(nodes[places[0]/2], places[0]%2)
		if places = places[1:]; *place != nil {
			continue
		}
		add(place)
		path := bintree.Diameter(root, nil)
		if len(path)-1 != arms[0]+arms[1] || slices.Contains(path, root) || bintree.Height(root, nil) != arms[0]+1 {
			*place, nodes = nil, nodes[:len(nodes)-1]
		}
	}
	return root
}

// child returns the place of a node's left child for side 0, and of its right for 1.
func child(node *bintree.Node, side int) **bintree.Node {
	if side == 0 {
		return &node.Left
	}
	return &node.Right
}

// leansBothWays reports whether some node has only a left child and another only a right.
func leansBothWays(root *bintree.Node) bool {
	var left, right bool
	for _, node := range bintree.Preorder(root, nil, nil) {
		left, right = left || node.Left != nil && node.Right == nil, right || node.Left == nil && node.Right != nil
	}
	return left && right
}
