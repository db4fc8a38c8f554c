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
	case trace.Discarded:
		for i := event.Args[0]; i <= event.Args[1]; i++ {
			slots[i].Status = draw.Discarded
		}
	case trace.Noted, trace.Entered, trace.Returned: // they change nothing
	}
}
