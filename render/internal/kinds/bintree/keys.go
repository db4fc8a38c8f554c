package bintree

import (
	"slices"

	"github.com/cleave/cleave/algos/bintree"
	"github.com/cleave/cleave/render/internal/answer"
	"github.com/cleave/cleave/render/internal/figure"
)

func (t *tree) typed(nodes []*bintree.Node) answer.Value { return t.list(nodes).Typed() }

// keyOf returns the key of an answer that is made of the nodes.
func (t *tree) keyOf(right answer.Value) answer.Key {
	var names []string
	for _, k := range t.keys {
		if k.word {
			names = append(names, k.text)
		}
	}
	return figure.KeyAmong(names, right)
}

func (t *tree) byLevel() []*bintree.Node { return withoutNulls(bintree.LevelOrder(t.root)) }

func withoutNulls(nodes []*bintree.Node) []*bintree.Node {
	return slices.DeleteFunc(nodes, func(node *bintree.Node) bool { return node == nil })
}

func (t *tree) preorderBackwards() []*bintree.Node {
	nodes := slices.Clone(t.Preorder)
	slices.Reverse(nodes)
	return nodes
}

// orderKey knows each of the other orders for a mistake. The one asked for is dropped, since it is right.
func (t *tree) orderKey(key answer.Key) answer.Key {
	return key.With(
		words.Mistake("preorder", t.typed(t.Preorder)), words.Mistake("inorder", t.typed(t.Inorder)),
		words.Mistake("postorder", t.typed(t.Postorder)), words.Mistake("level-order", t.typed(t.byLevel())),
		words.Mistake("preorder-backwards", t.typed(t.preorderBackwards())))
}

func (t *tree) traversalsKey() answer.Key {
	typed := func(pre, in, post []*bintree.Node) answer.Value {
		return answer.Fields(t.typed(pre).Labelled("preorder", "先序", "pre", "pre-order", "前序", "先序遍历", "前序遍历"),
			t.typed(in).Labelled("inorder", "中序", "in", "in-order", "中序遍历"),
			t.typed(post).Labelled("postorder", "后序", "post", "post-order", "后序遍历"))
	}
	return t.keyOf(typed(t.Preorder, t.Inorder, t.Postorder)).With(
		words.Mistake("postorder-backwards", typed(t.Preorder, t.Inorder, t.preorderBackwards())),
		words.Mistake("preorder-by-level", typed(t.byLevel(), t.Inorder, t.Postorder)))
}

// rebuildKey asks for the level order, which with the inorder determines the tree. It may have brackets round each level,
// or nulls as the option tree does, with or without all those at the end.
func (t *tree) rebuildKey() answer.Key {
	var levels []answer.Value
	for level := []*bintree.Node{t.root}; len(level) > 0; {
		var below []*bintree.Node
		for _, node := range level {
			below = append(below, node.Left, node.Right)
		}
		levels, level = append(levels, t.typed(level)), withoutNulls(below)
	}
	withNulls := bintree.LevelOrder(t.root)
	withAllNulls := slices.Concat(withNulls, make([]*bintree.Node, 2*t.Internal+1-len(withNulls)))
	form := func(items []answer.Value) answer.Value { return answer.Fields(items...).Earning(answer.AllOrNothing) }
	return t.orderKey(t.keyOf(t.typed(t.byLevel())).Or(form(levels), form(t.typed(withNulls).Items), form(t.typed(withAllNulls).Items)))
}

func (t *tree) heightKey() answer.Key {
	return answer.New(answer.Int(t.Height), words.Slip("in-nodes", answer.Int(t.Height+1)))
}

func (t *tree) diameterKey() answer.Key {
	left, right := heightsBelow(t.root)
	return answer.New(answer.Int(t.Diameter),
		words.Mistake("through-root", answer.Int(left+right+2)), words.Slip("in-nodes", answer.Int(t.Diameter+1)))
}

// visitStep shows a traversal step by step, which the key's figure does not.
func (t *tree) visitStep(order string, nth int) figure.Place {
	built := *t
	built.rebuilt = false
	return figure.Place{Draw: func(canvas *figure.Canvas) { built.draw(built.view(order), canvas) }, Marks: []string{"visit"}, Nth: nth}
}
