// Package tex parses TeX maths into a tree, which sets both figure labels and MathML.
package tex

// A Node is one element of a formula.
type Node interface{ node() }

// A Class decides the space around an atom, as in TeX.
type Class uint8

// The classes of atoms.
const (
	Ordinary Class = iota
	Operator       // \sum, \log
	Binary         // +
	Relation       // =
	Open
	Close
	Punctuation
	Inner
)

// A Variant is the style of a letter. Other alphabets (\mathbb) are resolved to Unicode letters.
type Variant uint8

// The variants.
const (
	Upright Variant = iota
	Italic
	Bold
	BoldItalic
)

// A Row is a sequence of nodes: a whole formula, or a group in braces.
type Row []Node

// An Atom is a letter, a number, a symbol or the name of a function.
type Atom struct {
	Text    string // Unicode, with "−" for a minus
	Class   Class  // after TeX's rule that makes a sign with no left operand ordinary
	Variant Variant
}

// Text is prose inside a formula.
type Text struct {
	Text    string
	Variant Variant
}

// A Space is a gap, in ems.
type Space struct{ Em float64 }

// Scripts attaches a subscript, a superscript or both; the other is nil.
type Scripts struct{ Base, Sub, Sup Node }

// A Fraction stacks two nodes.
type Fraction struct{ Numerator, Denominator Node }

// A Root is a radical. Index is nil for a square root.
type Root struct{ Body, Index Node }

// Fenced is a body between delimiters that grow with it. Either may be empty.
type Fenced struct {
	Open, Close string
	Body        Node
}

func (Row) node()      {}
func (Atom) node()     {}
func (Text) node()     {}
func (Space) node()    {}
func (Scripts) node()  {}
func (Fraction) node() {}
func (Root) node()     {}
func (Fenced) node()   {}
