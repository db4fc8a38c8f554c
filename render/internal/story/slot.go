package story

import "github.com/cleave/cleave/render/internal/draw"

// A Slot is a cell of an array.
type Slot struct {
	// Item is the key of what stands there. It lasts as the item moves, so that a view can give it one id in all steps.
	Item   int
	Status draw.State // which moves with the item
}

// Empty is the Item of a slot that holds nothing.
const Empty = -1
