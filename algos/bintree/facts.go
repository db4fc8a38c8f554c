package bintree

// Facts are all that this package can tell of a tree.
type Facts struct {
	Height                       int
	Diameter                     int     // in edges; 0 for the empty tree
	Path                         []*Node // as Diameter returns it
	Preorder, Inorder, Postorder []*Node
	Internal, External           int

	// Lone is the first node in level order that has just one child. It is nil if the tree is full.
	Lone *Node
	// Stray is the first node in level order that comes after an empty place, and Gap is the
	// parent of the first such place. Both are nil if the tree is complete.
	Stray, Gap *Node
}

// Describe runs every algorithm on a tree.
func Describe(t *Node) Facts {
	f := Facts{
		Height: Height(t, nil), Path: Diameter(t, nil),
		Preorder: Preorder(t, nil, nil), Inorder: Inorder(t, nil, nil), Postorder: Postorder(t, nil, nil),
	}
	f.Diameter = max(len(f.Path)-1, 0)
	f.Internal, f.External = Count(t, nil)
	var gap *Node
	for _, node := range LevelOrder(t) {
		if node == nil {
			continue
		}
		if f.Lone == nil && (node.Left == nil) != (node.Right == nil) {
			f.Lone = node
		}
		for _, child := range [...]*Node{node.Left, node.Right} {
			if child == nil && gap == nil {
				gap = node
			} else if child != nil && gap != nil && f.Stray == nil {
				f.Stray, f.Gap = child, gap
			}
		}
	}
	return f
}
