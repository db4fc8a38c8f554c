package story

import (
	"slices"

	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/draw"
)

// A State is what each named structure holds.
type State map[string][]Slot

// A Slot is a place in a structure, such as a cell of an array or a height on a peg.
type Slot struct {
	// Item is the key of what stands there. It lasts as the item moves, so that a view can give it one id in all steps.
	Item   int
	Status draw.State // which moves with the item
}

// Empty is the Item of a slot that holds nothing.
const Empty = -1

// Items returns a structure of n pending items, whose keys are their places.
func Items(n int) []Slot {
	slots := make([]Slot, n)
	for i := range slots {
		slots[i].Item = i
	}
	return slots
}

// State returns the structures just after the moment. The caller may change them.
func (m *Moment) State() State {
	s := m.story
	if s.current == nil || s.next > m.Index+1 {
		s.current, s.next = s.start.clone(), 0
	}
	for ; s.next <= m.Index; s.next++ {
		s.current.apply(s.Moments[s.next].Event)
	}
	return s.current.clone()
}

func (s State) clone() State {
	copied := State{}
	for name, slots := range s {
		copied[name] = slices.Clone(slots)
	}
	return copied
}

func (s State) apply(event trace.Event) {
	slots := s[event.In]
	switch event.Fact {
	case trace.Swapped:
		i, j := event.Args[0], event.Args[1]
		slots[i], slots[j] = slots[j], slots[i]
	case trace.Moved:
		from, to := event.Args[0], event.Args[1]
		moving := slots[from]
		slots[from] = Slot{Item: Empty}
		for len(s[event.To]) <= to {
			s[event.To] = append(s[event.To], Slot{Item: Empty})
		}
		s[event.To][to] = moving
	case trace.Settled:
		mark(slots, event.Args[0], event.Args[1], draw.Settled)
	case trace.Discarded:
		mark(slots, event.Args[0], event.Args[1], draw.Discarded)
	case trace.Noted, trace.Entered, trace.Returned, trace.Compared: // they change nothing
	}
}

func mark(slots []Slot, first, last int, status draw.State) {
	for i := first; i <= last; i++ {
		slots[i].Status = status
	}
}
