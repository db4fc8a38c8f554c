// Package record runs a user's Python program in their own CPython, and reports what it did.
//
// The recorder, in cleave_recorder, rewrites the program with Python's ast module, and prints facts as JSON. Its limits guard against
// accidents. They are no sandbox.
package record

import (
	"fmt"
	"time"
)

// A Job is a program and what to do with it.
type Job struct {
	Python string `json:"-"` // as Find returns it

	Source []byte // the program as it was saved: Python itself decodes it
	Name   string // its file's base name, or "" for a program in a block
	Folder string // the absolute folder that it may import from, or "" for none

	Path []string // if set, sys.path

	Given, Call, Against string
	Draw

	MaxSteps int           // calls and turns of loops in one run; 0 means 2,000,000
	Timeout  time.Duration `json:"-"` // for the whole job; 0 means 30 seconds
}

// A Draw chooses one input: Given runs with the size N, after random.seed(Seed).
type Draw struct {
	N       int
	Seed    uint64
	Chance  uint64 // if not 0, it seeds the program's own random choices, so that they are the same whatever was drawn before
	Written string // if set, it stands for Job.Call
}

// A Recording is the answer to a Job.
type Recording struct {
	Runs       []Run // one from Trace, and one for each draw from Batch
	Search     *Search
	Lines      []string       // the program, decoded
	Comments   map[int]string // trailing comments by line, without the #
	Functions  []Function
	Statements []Statement
	Files      []string // absolute paths of what the program imported or read, apart from Python's own library
	Path       []string // sys.path as the program left it; not from a search
}

// A Search says how much was tried against Job.Against.
type Search struct {
	Tried   int  // different inputs
	Largest int  // the largest size tried
	Found   bool // the run is the smallest failure, and its Written is the counterexample
}

// A Run is one evaluation of Job.Call.
type Run struct {
	N        int
	Written  string  // the call with its inputs written out
	Inputs   []Input // the variables of Given before the call, and n if the call names it
	Globals  []Input // the variables that Given left changed, and that a function of the program may read
	Result   string  // a repr; empty if the call raised or did not stop
	Changed  bool    // the call left a list that it was given different
	InPlace  bool    // the call returned None, and Result is the list that it was given
	Expected string  // a repr; empty without Job.Against
	Output   string  // what the program printed, from its loading on
	Failure  *Failure

	Calls       int // of the program's named functions; an answer from functools.cache is none
	Depth       int // the outermost call has depth 1
	Comparisons int // with an item of the data on either side, by an operator or within sorted, sort, min or max
	Steps       int // calls and turns of loops
	Writes      int // assignments to items of lists, and calls of their methods that change them

	Uncounted string // the first thing, such as "heappush" or "in", to make comparisons that are not in Comparisons

	Events []Event // those of a run that never stops are only its first
	// A run that is too long for an event a statement is Coarse. It has events only for calls down to ShownDepth, which is 0 if not
	// even the outermost calls fit. If those calls are few, it also has samples of their statements, each after a Skip.
	Coarse     bool
	ShownDepth int
}

// An Input is a variable and its repr.
type Input struct{ Name, Repr string }

// A Cause is a way to fail.
type Cause string

// The causes of a Failure.
const (
	Wrong   Cause = "wrong"   // the result is not the expected one
	Raised  Cause = "raised"  // an exception
	Endless Cause = "endless" // the limit on steps, depth, memory or output
	Invalid Cause = "invalid" // a syntax error, the time limit, a crash, or a job that cannot be done
)

// A Part is a piece of a Job that holds Python.
type Part string

// The parts of a job.
const (
	InProgram Part = "program"
	InGiven   Part = "given"
	InCall    Part = "call"
	InAgainst Part = "against"
	InFile    Part = "file" // a file beside the program
)

// A Failure is what went wrong, at the innermost line of the user's own code.
type Failure struct {
	Cause        Cause
	Part         Part
	File         string // the absolute path, for InFile
	Line, Column int    // from 1, within the part; 0 if unknown. Columns count characters
	Source       string // the text of that line
	Message      string // such as "IndexError: list index out of range"
	Hint         string
}

func (f *Failure) Error() string { return fmt.Sprintf("%s:%d: %s", f.Part, f.Line, f.Message) }
