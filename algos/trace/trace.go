// Package trace records what an algorithm does, so that it can be drawn and narrated.
//
// Every algorithm takes a *Recorder as its last parameter. A nil Recorder is valid and records
// nothing. Which events an algorithm records may change between releases.
package trace

import "slices"

// defaultBudget bounds the memory of a Recorder that sets no Budget.
const defaultBudget = 10_000

// An Event is one fact about a run.
type Event struct {
	Label string // names the line that recorded it
	Depth int    // calls entered and not yet left; the outermost call is at depth 1
	Args  []int  // ids, ranges and outcomes, as the algorithm documents them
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
		r.record(label, args)
	}
}

// The work stays out of the exported methods so that they inline to a nil check.

func (r *Recorder) enter(label string, args []int) {
	r.depth++
	r.record(label, args)
}

func (r *Recorder) record(label string, args []int) {
	if r.MaxDepth > 0 && r.depth > r.MaxDepth || slices.Contains(r.Omit, label) {
		return
	}
	budget := r.Budget
	if budget == 0 {
		budget = defaultBudget
	}
	if len(r.Events) >= budget {
		r.Truncated = true
		return
	}
	r.Events = append(r.Events, Event{Label: label, Depth: r.depth, Args: slices.Clone(args)})
}
