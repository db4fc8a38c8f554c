package bintree

import (
	"errors"
	"slices"
	"unicode/utf8"

	"github.com/cleave/cleave/algos/bintree"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
)

// A tree is the input, built, described and checked.
type tree struct {
	bintree.Facts
	root     *bintree.Node
	keys     []key // by ID
	inserted bool
	rebuilt  bool
}

func (t *tree) key(node *bintree.Node) key {
	if node == nil {
		return key{}
	}
	return t.keys[node.ID]
}

func (t *tree) name(node *bintree.Node) figure.Value { return t.key(node).value() }

func (t *tree) list(nodes []*bintree.Node) figure.Value { return figure.List(nodes, t.name) }

// spells reports whether the nodes have just these keys.
func (t *tree) spells(nodes []*bintree.Node, keys []key) bool {
	return slices.EqualFunc(nodes, keys, func(node *bintree.Node, k key) bool { return t.key(node) == k })
}

func read(args *figure.Args) (*tree, error) {
	traversal, other := preorderOption, inorderOption
	if !args.Given(traversal) {
		traversal, other = other, traversal
	}
	args.AtMostOne(treeOption, insertOption, traversal)
	if args.Err() == nil && args.Given(traversal) && !args.Given(other) {
		args.Errorf(traversal, "%s alone does not determine a tree", traversal.Name).
			Hintf("add %s; or, for a search tree, give its preorder as insert", other.Name)
	}
	if err := args.Err(); err != nil {
		return nil, err
	}
	t := &tree{inserted: args.Given(insertOption), rebuilt: args.Given(preorderOption)}
	var err error
	option := treeOption
	switch {
	case t.inserted:
		t.keys, _ = insertOption.Get(args)
		t.root = bintree.FromInsertions(t.keys, key.compare)
	case t.rebuilt:
		option = preorderOption
		t.keys, _ = preorderOption.Get(args)
		t.root, err = bintree.Rebuild(t.keys, inorderOption.Or(args, nil), nil)
	default:
		t.keys = treeOption.Or(args, example(args))
		present := figure.Map(t.keys, func(k key) bool { return !k.null() })
		t.root, err = bintree.FromLevelOrder(present)
	}
	if fault := new(bintree.Fault); errors.As(err, &fault) {
		return nil, explain(fault, option, args)
	}
	if t.Facts = bintree.Describe(t.root); t.Internal > maxNodes {
		return nil, args.Pos(option).Errorf("this tree has %d nodes", t.Internal).Hintf("give at most %d", maxNodes)
	}
	if !t.agrees(args) {
		return nil, errors.New("the tree is not the one given")
	}
	return t, bintree.Check(t.root, t.Facts)
}

// agrees reports whether the tree gives its input back.
func (t *tree) agrees(args *figure.Args) bool {
	switch {
	case t.rebuilt:
		return t.spells(t.Preorder, t.keys) && t.spells(t.Inorder, inorderOption.Or(args, nil))
	case t.inserted:
		first := make(map[key]int, len(t.keys))
		for i, k := range slices.Backward(t.keys) {
			first[k] = i
		}
		older := func(child, parent *bintree.Node) bool { return child != nil && child.ID < parent.ID }
		for i, node := range t.Inorder {
			if first[t.key(node)] != node.ID || older(node.Left, node) || older(node.Right, node) ||
				i > 0 && t.key(t.Inorder[i-1]).compare(t.key(node)) >= 0 {
				return false
			}
		}
		return len(first) == t.Internal
	}
	level := bintree.LevelOrder(t.root)
	end := min(len(level), len(t.keys))
	return t.spells(level, t.keys[:end]) && !slices.ContainsFunc(t.keys[end:], func(k key) bool { return !k.null() })
}

// explain words a fault, at the item to blame. Items are counted, since a flag has no columns.
func explain(fault *bintree.Fault, option figure.Option[[]key], args *figure.Args) *diag.Diagnostic {
	other := inorderOption
	if fault.Inorder {
		option, other = inorderOption, preorderOption
	}
	keys := option.Or(args, nil)
	items, _ := args.Node(option).List() // it has been parsed as a list
	at, name, n := items[fault.Index].Pos, keys[fault.Index].text, fault.Index+1
	switch fault.Flaw {
	case bintree.Orphan:
		return at.Errorf("%s (item %d) has no parent: every place for a child is used up before it", name, n).
			Hintf("list the root, then the two children of each node in turn; a null has no children, so list none for it")
	case bintree.Repeated:
		return at.Errorf("%s has %s twice, as items %d and %d", option.Name, name, fault.Earlier[0]+1, n).
			Hintf("two traversals determine a tree only if its keys are distinct; rename one, or give the tree in level order as tree")
	case bintree.Unmatched:
		hint := "both traversals must list the same keys"
		if len(keys) == 1 && utf8.RuneCountInString(name) > 1 {
			hint += ", with commas between them"
		}
		return at.Errorf("%s (item %d of %s) is not in %s", name, n, option.Name, other.Name).Hintf("%s", hint)
	}
	a, b := keys[fault.Earlier[0]].text, keys[fault.Earlier[1]].text
	return at.Errorf("%s (item %d of preorder) contradicts inorder: "+
		"no tree has %s, %s, %[1]s in preorder and %[1]s, %[3]s, %[4]s in inorder", name, n, a, b).
		Hintf("inorder puts %s left of %s and %s right of it, and preorder finishes the left before the right; check both lists",
			name, a, b)
}
