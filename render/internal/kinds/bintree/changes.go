package bintree

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Field {
	return []figure.Field{
		figure.SequenceField("insert", "insertion order", "key", "keys"),
		figure.SequenceField("tree", "tree", "node", "nodes").AsMinor(),
		figure.PlainField("view", "view"),
		figure.PlainField("height", "height"),
		figure.PlainField("diameter", "diameter"),
		figure.PlainField("full", "full"),
		figure.PlainField("complete", "complete"),
		figure.SequenceField("preorder", "preorder", "key", "keys").AsMinor(),
		figure.SequenceField("inorder", "inorder", "key", "keys").AsMinor(),
		figure.SequenceField("postorder", "postorder", "key", "keys").AsMinor(),
		figure.PlainField("internal", "nodes").AsMinor(),
		figure.PlainField("external", "empty subtrees").AsMinor(),
	}
}
