// Package bintree is the kind that measures, traverses and rebuilds a binary tree.
package bintree

import (
	"context"
	_ "embed"
	"maps"
	"strings"

	"github.com/cleave/cleave/algos/bintree"
	"github.com/cleave/cleave/render/internal/figure"
)

const maxNodes = 200_000

//go:generate go run ../listing bintree heightCode=Height preorderCode=Preorder inorderCode=Inorder postorderCode=Postorder diameterCode=measure extendedCode=Count rebuildCode=rebuild

//go:embed doc.md
var doc string

var (
	keyList = keysType("KEY,…", false, maxNodes)

	treeOption = figure.Option[[]key]{
		Name: "tree", Type: keysType("KEY,null,…", true, 2*maxNodes+1),
		Help: "the tree in level order, with null for a missing child", Default: "an example, or one from the seed",
	}
	insertOption   = figure.Option[[]key]{Name: "insert", Type: keyList, Help: "keys to insert in turn into a search tree; a repeat is ignored"}
	preorderOption = figure.Option[[]key]{Name: "preorder", Type: keyList, Help: "distinct keys in preorder, to rebuild the tree from"}
	inorderOption  = figure.Option[[]key]{Name: "inorder", Type: keyList, Help: "the same keys in inorder"}
	viewOption     = figure.Option[string]{
		Name: "view", Type: figure.Choice("height", "preorder", "inorder", "postorder", "diameter", "extended"),
		Help: "what to work out step by step", Default: "height",
	}
)

// Kind declares the binary-tree figure.
func Kind() *figure.Kind {
	return &figure.Kind{
		Name:    "binary-tree",
		Summary: "Measure, traverse or rebuild a binary tree",
		Doc:     doc,
		Options: []figure.Spec{treeOption, insertOption, preorderOption, inorderOption, viewOption},
		Values: []figure.Term{
			{Name: "height", Help: "the edges on the longest path down from the root; -1 for the empty tree"},
			{Name: "diameter", Help: "the edges on the longest path between two nodes"},
			{Name: "preorder", Help: "the keys, each before its subtrees"},
			{Name: "inorder", Help: "the keys, each between its subtrees"},
			{Name: "postorder", Help: "the keys, each after its subtrees"},
			{Name: "internal", Help: "the number of nodes, leaves included"},
			{Name: "external", Help: "the number of empty subtrees"},
			{Name: "full", Help: "whether every node has 0 or 2 children"},
			{Name: "complete", Help: "whether the levels are filled in order, each from the left"},
		},
		Frames: []figure.Term{
			{Name: "orders", Help: "the two traversals to rebuild from"},
			{Name: "split", Help: "the root splitting inorder"},
			{Name: "tree", Help: "the tree, before any work on it"},
			{Name: "root", Help: "the step that deals with the root"},
			{Name: "extended", Help: "the external nodes added"},
			{Name: "full", Help: "whether the tree is full, in the extended view"},
			{Name: "complete", Help: "whether it is complete, in the extended view"},
		},
		Limits: []string{"A tree has at most 200,000 nodes, of any height.", "A key has at most 12 characters."},
		Examples: []figure.Example{
			{Shows: "a diameter that avoids the root", Block: "view: diameter"},
			{Shows: "a search tree, read in order", Block: "insert: 50, 30, 70, 20, 40, 80, 35\nview: inorder"},
			{Shows: "a tree that is complete but not full", Block: "tree: [1, 2, 3, 4, 5, 6]\nview: extended"},
			{Shows: "postorder from the other two traversals", Block: "preorder: A, B, D, E, G, C, F\ninorder: D, B, G, E, A, C, F\nview: postorder"},
		},
		Words: words, Changes: changes, Run: run, Sample: sample, Counter: counter(), Exercises: exercises(),
	}
}

func run(ctx context.Context, args *figure.Args) (*figure.Outcome, error) {
	t, err := read(args)
	if err != nil {
		return nil, err
	}
	v := t.view(viewOption.Or(args, "height"))
	outcome := &figure.Outcome{
		Inputs: figure.Values{"tree": t.list(bintree.LevelOrder(t.root)), "insert": figure.Null(), "view": figure.String(v.name)},
		Values: figure.Values{
			"height": figure.Int(t.Height), "diameter": figure.Int(t.Diameter),
			"preorder": t.list(t.Preorder), "inorder": t.list(t.Inorder), "postorder": t.list(t.Postorder),
			"internal": figure.Int(t.Internal), "external": figure.Int(t.External),
			"full": figure.Bool(t.Lone == nil), "complete": figure.Bool(t.Stray == nil),
		},
		Alt:     words.Say("alt", "n", t.Internal, "root", t.name(t.root), "result", v.result),
		Listing: v.code,
		Draw:    func(canvas *figure.Canvas) { newPicture(t, v, canvas).draw() },
		Worksheet: func(questions []string) (*figure.Worksheet, error) {
			return t.quiz(questions, viewOption.Or(args, "")).worksheet()
		},
	}
	if t.root == nil {
		outcome.Alt = v.result
	}
	if t.inserted {
		outcome.Inputs["insert"] = figure.List(t.keys, key.value)
	}
	if t.rebuilt {
		outcome.Listing = join(rebuildCode, v.code)
	}
	return outcome, ctx.Err()
}

// join sets one listing after another.
func join(first, second *figure.Listing) *figure.Listing {
	joined := &figure.Listing{Source: first.Source + "\n" + second.Source, Lines: maps.Clone(first.Lines)}
	for label, line := range second.Lines {
		joined.Lines[label] = strings.Count(first.Source, "\n") + 1 + line
	}
	return joined
}
