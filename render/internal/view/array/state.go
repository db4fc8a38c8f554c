// Package array draws rows of cells, one beneath another, in shared columns.
//
//	array.Play(script, array.Options{Items: items, Indices: true})
//
// A figure that has other views too calls Fit, and then Draw in each step.
// All text is markup, and all places count from 0 whatever the base.
package array

import (
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/story"
)

// A State is all that one step shows.
type State struct {
	Heading  string // above the rows
	Rows     []Row  // a row keeps its height in every state, and may be left empty
	Summary  string // beneath them, as the answer
	Footnote string
}

// A Row is some runs of cells, and what is said about them.
type Row struct {
	Runs     []Run
	Outlines []Outline
	Cuts     []Outline // an upright line through the middle of each, or through the gap that an empty one is
	Swaps    []Span    // an arc above joins the two ends of each
	Copies   []Span    // an arrow above runs from First to Last, whichever is greater
	Pointers []Pointer // beneath; those at one place are merged
	Notes    []Region  // among the pointers, each centred on its cells, with no bracket
	Regions  []Region  // bracketed beneath the pointers
	Range    []Span    // bracketed just beneath the cells, above the pointers
	Links    []Link    // lines to the next row
	Name     string    // just left of its first run
	Caption  string    // above, on the left
	Remark   Text      // in the right margin, or beneath if there is no room

	// Of a line that Wrap made: the place that it begins with, and whether it is part of the first row.
	first    int
	numbered bool
}

// Mark gives a status to the items in some places, whichever runs they are in.
func (r *Row) Mark(status draw.State, places Span) {
	r.Runs = slices.Clone(r.Runs)
	for i, run := range r.Runs {
		r.Runs[i] = run.With(status, places)
	}
}

// A Span is the places from First to Last. It is empty if Last is less.
type Span struct{ First, Last int }

// At returns the span of one place.
func At(i int) Span { return Span{i, i} }

// From returns the span from first to last.
func From(first, last int) Span { return Span{first, last} }

// Len returns the number of places.
func (s Span) Len() int { return max(s.Last-s.First+1, 0) }

// Has reports whether the span holds a place.
func (s Span) Has(i int) bool { return s.First <= i && i <= s.Last }

// A Run is cells side by side. Of a long one, only a sample is ever asked for.
type Run struct {
	Span
	Slot func(place int) story.Slot
}

// Room returns a run of empty cells.
func Room(span Span) Run {
	return Run{span, func(int) story.Slot { return story.Slot{Item: story.Empty} }}
}

// Whole returns a run of all the slots.
func Whole(slots []story.Slot) Run {
	return Run{Span{0, len(slots) - 1}, func(i int) story.Slot { return slots[i] }}
}

// Unmoved returns a run of items whose keys are their places.
func Unmoved(span Span) Run { return Run{span, func(i int) story.Slot { return story.Slot{Item: i} }} }

// Keyed returns a run with the item keys[i] at each place i.
func Keyed(keys []int, span Span) Run {
	return Run{span, func(i int) story.Slot { return story.Slot{Item: keys[i]} }}
}

// With returns the run with another status in some of its places.
func (r Run) With(status draw.State, places Span) Run {
	return Run{r.Span, func(i int) story.Slot {
		slot := r.Slot(i)
		if places.Has(i) {
			slot.Status = status
		}
		return slot
	}}
}

// Without returns the run with some of its places empty.
func (r Run) Without(places Span) Run {
	return Run{r.Span, func(i int) story.Slot {
		if places.Has(i) {
			return story.Slot{Item: story.Empty}
		}
		return r.Slot(i)
	}}
}

// As returns the run with one status throughout.
func (r Run) As(status draw.State) Run { return r.With(status, r.Span) }

// A Text is markup, coloured by its status.
type Text struct {
	Markup string
	Status draw.State
}

// A Pointer is a name, such as "$i$", or a number under a place. It may stand one place off either end.
type Pointer struct {
	At     int
	Name   string
	Status draw.State
}

// A Region is a bracketed span. An empty one is not drawn.
type Region struct {
	Span
	Label  string
	Status draw.State
}

// An Outline is a frame round some cells, or an area behind them.
type Outline struct {
	Span
	Role scene.Role
}

// A Link joins cells to those of the next row that they move to.
type Link struct {
	From, To Span
	Role     scene.Role // scene.Rule if empty
}

// Halves splits a span with the greater half on the left. A single place stays whole.
func (s Span) Halves() []Span {
	if s.Len() < 2 {
		return []Span{s}
	}
	middle := (s.First + s.Last) / 2
	return []Span{{s.First, middle}, {middle + 1, s.Last}}
}

// Halved returns the parts that are left after so many rounds of Halves.
func (s Span) Halved(rounds int) []Span {
	parts := []Span{s}
	for range rounds {
		var halves []Span
		for _, part := range parts {
			halves = append(halves, part.Halves()...)
		}
		parts = halves
	}
	return parts
}
