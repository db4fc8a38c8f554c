package record

import "strings"

// A Statement is one of the program's top level.
type Statement struct {
	Line, EndLine int // with the comments and blank lines above it
	Kind          StatementKind
	Sets, Uses    []string // global names. An import of * or from __future__ sets none
	Changes       []string // globals that it or a function in it may alter, and those that it calls only for their effect
	Checks        bool     // it asserts, raises or prints
	Remarks       []int    // the lines of its docstrings
}

// A StatementKind says what a statement is for.
type StatementKind string

// The kinds of statement.
const (
	Definition StatementKind = "definition" // a def or a class
	Import     StatementKind = "import"
	Assignment StatementKind = "assignment"
	Action     StatementKind = "action" // any other, such as a call or a loop
)

// A Function is one def of the program.
type Function struct {
	Name          string // without its class
	Class         string // "" unless it is a method
	Line, EndLine int
	Parameters    []string
	Generator     bool
	Indexes       []Index // every subscript in its body
}

// IsImplicit reports whether Python calls the function of its own accord, as it does a constructor or an operator.
func (f *Function) IsImplicit() bool {
	return strings.HasPrefix(f.Name, "__") && strings.HasSuffix(f.Name, "__") && f.Name != "__call__"
}

// An Index is a subscript as it is written. t[i][j+1] gives {t, 0, i} and {t, 1, j+1}; a[lo:mid] gives two.
type Index struct {
	Of    string // such as "a" or "self.data"
	Axis  int
	Text  string
	Bound bool // of a slice
}

// An EventKind says what happened.
type EventKind string

// The kinds of event.
const (
	Begin  EventKind = "begin"  // first, in frame 0: Variables are the inputs
	Call   EventKind = "call"   // a new frame: Variables are its parameters in order, then the outer variables that it uses
	Line   EventKind = "line"   // a statement has run, or a for loop has taken its next item
	Test   EventKind = "test"   // the test of an if or a while: see Text and Outcome
	Yield  EventKind = "yield"  // a generator gives Value. Its frame goes on later, so frames need not nest in time
	Return EventKind = "return" // the frame ends with Value
	Raise  EventKind = "raise"  // the frame ends with the exception that Text names
	Skip   EventKind = "skip"   // statements were left out: the frame's state before the next few, which are a sample
	End    EventKind = "end"    // last, in frame 0, unless the call raised or did not stop: Value is the result
)

// An Event is a moment of a run. Variables and Objects hold what has changed; the rest is what its frame did since its last event.
type Event struct {
	Kind  EventKind
	Frame int // calls are numbered from 1; frame 0 is Job.Call itself
	Line  int // in the program; 0 in frame 0

	// Of a Call.
	Function int // in Recording.Functions
	Parent   int
	Cached   bool // functools.cache answered, and the Return follows at once

	Value   Value
	Text    string
	Outcome bool
	Printed string // since the last event of any frame

	Variables     []Variable // of this frame, new or changed
	Objects       []Object   // new or changed, each in full; every Ref is described by this event or an earlier one
	Reads, Writes []Access
	Comparisons   []Comparison
}

// A Value is an object, if Ref is not 0, or else a plain value such as a number, a string, None or a function.
type Value struct {
	Ref  int
	Type string // such as "int", "float", "str", "bool", "NoneType", "function", "list" or "Node"
	Repr string // of a plain value
	More int    // characters left out of the middle of a long string, besides the one that "…" stands in for
}

// A Variable is a name in a frame. One that was deleted has the zero Value.
type Variable struct {
	Name  string
	Value Value
	Outer bool // a global, or a variable of an enclosing function
}

// A Shape is what an object is, whatever its class.
type Shape string

// The shapes of objects.
const (
	List     Shape = "list"
	Tuple    Shape = "tuple"
	Deque    Shape = "deque"
	Set      Shape = "set"
	Dict     Shape = "dict"
	Instance Shape = "instance"
)

// An Object is the state of a container or an instance. Its Ref stays the same for the whole run.
type Object struct {
	Ref    int
	Shape  Shape
	Type   string
	Items  []Value
	Keys   []Value  // of a Dict, one for each item
	Fields []string // of an Instance or a named tuple, one for each item
	More   int      // items left out of a very long object

	SliceOf, Offset int // it was made as a slice of that object, from that index on
}

// An Access is a subscript that was evaluated, or an append.
type Access struct {
	Of    Value  // an object or a string
	Text  string // such as "a[j + 1]"
	Index int    // from 0, also where it was written negative; -1 in a dict
	Count int    // 1, or the length of a slice
	Slice bool
	Key   Value // in a dict
	Value Value // read or written; zero for a slice that was written, or an item that was deleted
	From  Place // of a write: where this frame read the same value, if it did
}

// A Place is an item of an object. The zero Place is none.
type Place struct{ Ref, Index int }

// A Comparison is one use of a comparing operator.
type Comparison struct {
	Left, Right Operand
}

// An Operand is an expression and its value.
type Operand struct {
	Text  string
	Value Value
}
