// Package story stands between an algorithm and its picture. Replay turns a run's facts into its
// moments and calls. A Script turns the moments that a kind chooses into a figure's steps.
package story

import (
	"slices"

	"github.com/cleave/cleave/algos/trace"
)

// A Story is one run, as far as it was recorded.
type Story struct {
	Moments []*Moment
	Calls   []*Call // in the order that they began
}

// A Moment is one fact, in its place in the run.
type Moment struct {
	trace.Event
	Index int   // in the story's Moments
	Call  *Call // the innermost under way, which for trace.Entered is the new one; nil outside all calls
}

// A Call is a node of the call tree.
type Call struct {
	Label  string
	Args   []int
	Result []any // nil unless it recorded one

	Index    int // in the story's Calls
	Level    int // 0 for an outermost call
	Parent   *Call
	Children []*Call

	Moments     []*Moment // its own, from its beginning
	First, Last *Moment   // Last may be that of a call within it
}

// Replay reads what a recorder holds.
func Replay(rec *trace.Recorder) *Story {
	s := new(Story)
	type open struct {
		*Call
		depth int // which is more than its level + 1 where calls were left out
	}
	var stack []open
	for i, event := range rec.Events {
		m := &Moment{Event: event, Index: i}
		s.Moments = append(s.Moments, m)
		deepest := event.Depth
		if event.Fact == trace.Entered {
			deepest--
		}
		for len(stack) > 0 && stack[len(stack)-1].depth > deepest {
			stack = stack[:len(stack)-1]
		}
		if len(stack) > 0 {
			m.Call = stack[len(stack)-1].Call
		}
		if event.Fact == trace.Entered {
			m.Call = s.begin(m, m.Call)
			stack = append(stack, open{m.Call, event.Depth})
		}
		if m.Call != nil {
			m.Call.add(m)
		}
	}
	for _, call := range slices.Backward(s.Calls) {
		if parent := call.Parent; parent != nil && call.Last.Index > parent.Last.Index {
			parent.Last = call.Last
		}
	}
	return s
}

func (s *Story) begin(m *Moment, parent *Call) *Call {
	call := &Call{Label: m.Label, Args: m.Args, Index: len(s.Calls), Parent: parent, First: m}
	if parent != nil {
		call.Level, parent.Children = parent.Level+1, append(parent.Children, call)
	}
	s.Calls = append(s.Calls, call)
	return call
}

func (c *Call) add(m *Moment) {
	c.Moments, c.Last = append(c.Moments, m), m
	if m.Fact == trace.Returned {
		c.Result = m.Values
	}
}

// Labelled returns the moments that have any of the labels.
func (s *Story) Labelled(labels ...string) []*Moment {
	return slices.DeleteFunc(slices.Clone(s.Moments), func(m *Moment) bool { return !slices.Contains(labels, m.Label) })
}

// Levels returns the calls by their level, each level's from the left.
func (s *Story) Levels() (levels [][]*Call) {
	for _, call := range s.Calls {
		if call.Level == len(levels) {
			levels = append(levels, nil)
		}
		levels[call.Level] = append(levels[call.Level], call)
	}
	return levels
}

// Find returns the call's own first moment with a label, or nil.
func (c *Call) Find(label string) *Moment {
	if i := slices.IndexFunc(c.Moments, func(m *Moment) bool { return m.Label == label }); i >= 0 {
		return c.Moments[i]
	}
	return nil
}

// Stack returns the calls under way, outermost first.
func (m *Moment) Stack() (calls []*Call) {
	for call := m.Call; call != nil; call = call.Parent {
		calls = append(calls, call)
	}
	slices.Reverse(calls)
	return calls
}

// HasBegun reports whether a call began at or before the moment.
func (m *Moment) HasBegun(c *Call) bool { return c.First.Index <= m.Index }

// HasEnded reports whether the last thing that a call did was at or before the moment.
func (m *Moment) HasEnded(c *Call) bool { return c.Last.Index <= m.Index }
