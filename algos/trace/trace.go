// Package trace records what an algorithm does, so that it can be drawn and narrated.
//
// Every algorithm takes a *Recorder as its last parameter. A nil Recorder is valid and records
// nothing. Which events an algorithm records may change between releases.
package trace

import (
	"cmp"
	"fmt"
	"slices"
)

// defaultBudget bounds the memory of a Recorder that sets no Budget.
const defaultBudget = 10_000

// A Fact says what sort of thing happened.
type Fact int

// The facts, each named for the method that records it.
const (
	Noted Fact = iota
	Entered
	Returned
	Swapped
)

// An Event is one fact about a run.
type Event struct {
	Label string // names the line that recorded it
	Depth int    // calls entered and not yet left; the outermost call is at depth 1
	Args  []int  // ids, ranges and outcomes, as the algorithm documents them

	Fact   Fact
	Values []any // what a call returned, or a snapshot
}

// String shows an event as {label depth [args]}, followed by its values if it has any.
func (e Event) String() string {
	text := fmt.Sprint(e.Label, " ", e.Depth, " ", e.Args)
	if e.Values != nil {
		text += fmt.Sprint(" = ", e.Values)
	}
	return "{" + text + "}"
}

// A Recorder collects the events of one run. The zero value is ready to use.
type Recorder struct {
	Budget   int      // most events to keep; 0 means 10,000
	MaxDepth int      // events deeper than this are left out; 0 means no limit
	Omit     []string // events with these labels are left out

	Events    []Event
	Truncated bool // the budget ran out, so Events is incomplete

	depth int
}

// Enter records the start of a recursive call. Pair it with Leave.
func (r *Recorder) Enter(label string, args ...int) {
	if r != nil {
		r.enter(label, args)
	}
}

// Leave ends the call that the last Enter began.
func (r *Recorder) Leave() {
	if r != nil {
		r.depth--
	}
}

// Note records a fact within the current call.
func (r *Recorder) Note(label string, args ...int) {
	if r != nil {
		r.note(label, args)
	}
}

// Return records the result of the current call. The values must not change afterwards.
func (r *Recorder) Return(label string, values ...any) {
	if r != nil {
		r.record(Event{Fact: Returned, Label: label, Values: slices.Clone(values)}, nil)
	}
}

// Snapshot is a Note with a value that is costly to make, such as a copy of an array. It calls take only if the event is kept.
func (r *Recorder) Snapshot(label string, take func() any, args ...int) {
	if r != nil {
		r.snapshot(label, take, args)
	}
}

// Swap records that the items at i and j have changed places.
func (r *Recorder) Swap(label string, i, j int) {
	if r != nil {
		r.swap(label, i, j)
	}
}

// The work stays out of the exported methods so that they inline to a nil check.

func (r *Recorder) enter(label string, args []int) {
	r.depth++
	r.record(Event{Fact: Entered, Label: label}, args)
}

// Most hooks of a long run are too deep to keep, so note and swap see to that before they make an event.

func (r *Recorder) note(label string, args []int) {
	if !r.tooDeep() {
		r.record(Event{Label: label}, args)
	}
}

func (r *Recorder) snapshot(label string, take func() any, args []int) {
	kept := len(r.Events)
	if r.note(label, args); len(r.Events) > kept {
		r.Events[kept].Values = []any{take()}
	}
}

func (r *Recorder) swap(label string, i, j int) {
	if !r.tooDeep() {
		r.record(Event{Fact: Swapped, Label: label}, []int{i, j})
	}
}

func (r *Recorder) tooDeep() bool { return r.MaxDepth > 0 && r.depth > r.MaxDepth }

func (r *Recorder) record(event Event, args []int) {
	if r.tooDeep() || slices.Contains(r.Omit, event.Label) {
		return
	}
	if len(r.Events) >= cmp.Or(r.Budget, defaultBudget) {
		r.Truncated = true
		return
	}
	event.Depth, event.Args = r.depth, slices.Clone(args)
	r.Events = append(r.Events, event)
}
