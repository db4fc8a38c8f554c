package bintree

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func Example() {
	preorder := []string{"A", "B", "D", "C"}
	tree, _ := Rebuild(preorder, []string{"D", "B", "A", "C"}, nil)
	for _, node := range Postorder(tree, nil, nil) {
		fmt.Print(preorder[node.ID], " ")
	}
	fmt.Println("height", Height(tree, nil))
	// Output: D B C A height 2
}

func insertEach(keys []int) (root *Node) {
	for i, key := range keys {
		at := &root
		for *at != nil && keys[(*at).ID] != key {
			if key < keys[(*at).ID] {
				at = &(*at).Left
			} else {
				at = &(*at).Right
			}
		}
		if *at == nil {
			*at = &Node{ID: i}
		}
	}
	return root
}

func eachTree(test func(keys []int, tree *Node)) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		keys := make([]int, random.IntN(1+random.IntN(40)))
		for i := range keys {
			keys[i] = random.IntN(40)
		}
		test(keys, insertEach(keys))
	}
}

func ids(nodes []*Node) []int {
	var all []int
	for _, node := range nodes {
		all = append(all, node.ID)
	}
	return all
}

func sameShape(a, b *Node) bool {
	if a == nil || b == nil {
		return a == b
	}
	return sameShape(a.Left, b.Left) && sameShape(a.Right, b.Right)
}

func TestFromInsertionsMatchesRealInsertions(t *testing.T) {
	eachTree(func(keys []int, want *Node) {
		if !reflect.DeepEqual(FromInsertions(keys, cmp.Compare[int]), want) {
			t.Fatal(keys)
		}
	})
}

func TestFactsMatchSearchesFromEveryNodeAndHeapNumbers(t *testing.T) {
	eachTree(func(keys []int, tree *Node) {
		neighbours, lastInHeap, full := map[*Node][]*Node{}, 0, true
		var link func(node, parent *Node, number int)
		link = func(node, parent *Node, number int) {
			if node == nil {
				return
			}
			neighbours[node], lastInHeap, full = nil, max(lastInHeap, number), full && (node.Left == nil) == (node.Right == nil)
			if parent != nil {
				neighbours[node], neighbours[parent] = []*Node{parent}, append(neighbours[parent], node)
			}
			link(node.Left, node, 2*number)
			link(node.Right, node, 2*number+1)
		}
		link(tree, nil, 1)
		height, diameter := -1, 0
		for start := range neighbours {
			distance := map[*Node]int{start: 1}
			for queue := []*Node{start}; len(queue) > 0; queue = queue[1:] {
				if diameter = max(diameter, distance[queue[0]]-1); start == tree {
					height = distance[queue[0]] - 1
				}
				for _, next := range neighbours[queue[0]] {
					if distance[next] == 0 {
						distance[next], queue = distance[queue[0]]+1, append(queue, next)
					}
				}
			}
		}
		f, n := Describe(tree), len(neighbours)
		if err := Check(tree, f); err != nil || f.Height != height || f.Diameter != diameter || f.Internal != n ||
			(f.Lone == nil) != full || (f.Stray == nil) != (lastInHeap == n) {
			t.Fatalf("%v: %+v, %v; want height %d, diameter %d", keys, f, err, height, diameter)
		}
	})
}

func TestRoundTrips(t *testing.T) {
	eachTree(func(keys []int, tree *Node) {
		rebuilt, err := Rebuild(ids(Preorder(tree, nil, nil)), ids(Inorder(tree, nil, nil)), nil)
		if err != nil || !sameShape(rebuilt, tree) {
			t.Fatalf("%v through its traversals: %v", keys, err)
		}
		var present []bool
		for _, node := range LevelOrder(tree) {
			present = append(present, node != nil)
		}
		if read, err := FromLevelOrder(present); err != nil || !sameShape(read, tree) {
			t.Fatalf("%v through level order: %v", keys, err)
		}
	})
}

func TestRebuildAcceptsOneOrderForEachShape(t *testing.T) {
	const catalan = 132 // the shapes of six nodes
	preorder, accepted := []int{0, 1, 2, 3, 4, 5}, 0
	for code := range 6 * 6 * 6 * 6 * 6 * 6 {
		var inorder []int
		for range preorder {
			inorder, code = append(inorder, code%6), code/6
		}
		tree, err := Rebuild(preorder, inorder, nil)
		var fault *Fault
		if !errors.As(err, &fault) {
			if accepted++; !slices.Equal(ids(Inorder(tree, nil, nil)), inorder) {
				t.Fatalf("%v is not given back", inorder)
			}
		} else if at := func(key int) int { return slices.Index(inorder, key) }; fault.Flaw == Crossed {
			if a, b, c := fault.Earlier[0], fault.Earlier[1], fault.Index; a >= b || b >= c || at(c) >= at(a) || at(a) >= at(b) {
				t.Fatalf("%v: %+v blames keys that agree", inorder, fault)
			}
		}
	}
	if accepted != catalan {
		t.Errorf("%d orders accepted", accepted)
	}
}

func TestCheckRejectsEachWrongFact(t *testing.T) {
	tree := insertEach([]int{7, 3, 8, 2, 4, 1, 5, 0, 6})
	for i, spoil := range []func(*Facts){
		func(f *Facts) { f.Height++ },
		func(f *Facts) { f.Diameter, f.Path = f.Diameter-1, f.Path[1:] },
		func(f *Facts) { f.Path[0] = f.Path[2] },
		func(f *Facts) { f.Path[0] = new(Node) },
		func(f *Facts) { f.Preorder = f.Inorder },
		func(f *Facts) { f.Inorder = f.Inorder[1:] },
		func(f *Facts) { slices.Reverse(f.Postorder) },
		func(f *Facts) { f.External-- },
		func(f *Facts) { f.Lone = nil },
		func(f *Facts) { f.Stray = f.Lone },
		func(f *Facts) { f.Gap = tree },
	} {
		f := Describe(tree)
		if spoil(&f); Check(tree, f) == nil {
			t.Errorf("spoiling %d went unnoticed", i)
		}
	}
}
