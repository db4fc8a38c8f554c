package markdown

import (
	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
)

// Every node of ours has one of two kinds, and writes itself.
var (
	inlineKind = ast.NewNodeKind("CleaveInline")
	blockKind  = ast.NewNodeKind("CleaveBlock")
)

type selfWriting interface {
	write(w *Writer)
}

type inline struct {
	ast.BaseInline
	Span
}

func inlineAt(start, length int) inline { return inline{Span: Span{start, start + length}} }

func (*inline) Kind() ast.NodeKind { return inlineKind }
func (*inline) Dump([]byte, int)   {}

type block struct{ ast.BaseBlock }

func (*block) Kind() ast.NodeKind { return blockKind }
func (*block) Dump([]byte, int)   {}

// IsRaw keeps goldmark from reading a block's own lines as prose.
func (*block) IsRaw() bool { return true }

// A Target is something that is numbered, and that references can name if it has a label.
type Target struct {
	Label  string // "" if it has none
	Prefix string // what it is: "fig", "tbl", "thm" and so on
	Number string // "3", "2.1", or "3a" for a panel; "" if it is not numbered
	Letter string // of a panel
	Title  string // of a chapter, which is a page and has no number
	InExam bool   // its page has a cover above it
	isCell bool   // it is left to another publisher, which runs and numbers it
	Pos    diag.Pos
}

// A FigureBlock is a fenced block named for a kind.
type FigureBlock struct {
	Target
	Kind    string
	Entries []input.Entry

	Caption *Fragment
	// Series is what it is counted among if it has no label. A figure that only some builds have is counted apart, since an
	// exercise's instance follows its name.
	Series string
}

// IsExercise reports whether the block has the option `ask`.
func (f *FigureBlock) IsExercise() bool { return f.Prefix == "exr" }

// Walk visits the nodes below and at root in reading order.
func Walk(root ast.Node, visit func(ast.Node)) {
	visit(root)
	for child := root.FirstChild(); child != nil; child = child.NextSibling() {
		Walk(child, visit)
	}
}

func replace(old, with ast.Node) { old.Parent().ReplaceChild(old.Parent(), old, with) }

func remove(node ast.Node) { node.Parent().RemoveChild(node.Parent(), node) }

func moveChildren(from, to ast.Node) {
	for from.HasChildren() {
		to.AppendChild(to, from.FirstChild())
	}
}
