package bintree

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Telling {
	return []figure.Telling{
		figure.TellSequence("insert", "insertion order", "key", "keys"), figure.TellSequence("tree", "tree", "node", "nodes").AsMinor(), figure.Tell("view", "view"),
		figure.Tell("height", "height"), figure.Tell("diameter", "diameter"), figure.Tell("full", "full"), figure.Tell("complete", "complete"),
		figure.TellSequence("preorder", "preorder", "key", "keys").AsMinor(),
		figure.TellSequence("inorder", "inorder", "key", "keys").AsMinor(),
		figure.TellSequence("postorder", "postorder", "key", "keys").AsMinor(),
		figure.Tell("internal", "nodes").AsMinor(), figure.Tell("external", "empty subtrees").AsMinor(),
	}
}
