package hilbert

import (
	"fmt"

	"github.com/cleave/cleave/algos/trace"
)

// HouseAt returns the house that stands in a cell, in time proportional to the level.
//
// It records "number" where CellOf records "locate", with the same arguments.
func HouseAt(level int, cell Cell, rec *trace.Recorder) (int64, error) {
	if err := validateLevel(level, MaxLevel); err != nil {
		return 0, err
	}
	if !cell.inCity(level) {
		return 0, fmt.Errorf("hilbert: cell (%d, %d) is outside the city of level %d", cell.Row, cell.Col, level)
	}
	return houseAt(level, cell, rec), nil
}

func houseAt(level int, cell Cell, rec *trace.Recorder) int64 {
	if level == 0 {
		return 0 // everything counts from 0
	}
	inner, quadrant := unplace(cell, 1<<(level-1))
	rec.Enter("number", level, quadrant)
	defer rec.Leave()
	rec.Note("quadrant")
	// The earlier quadrants' houses come first.
	before := int64(quadrant) * houses(level-1)
	house := before + houseAt(level-1, inner, rec)
	rec.Note("add")
	return house
}

// unplace undoes place.
func unplace(c Cell, half int) (inner Cell, quadrant int) {
	switch {
	case c.Row < half && c.Col < half:
		return Cell{c.Col, c.Row}, topLeft
	case c.Row < half:
		return Cell{c.Row, c.Col - half}, topRight
	case c.Col >= half:
		return Cell{c.Row - half, c.Col - half}, bottomRight
	default:
		return Cell{half - 1 - c.Col, 2*half - 1 - c.Row}, bottomLeft
	}
}

func (c Cell) inCity(level int) bool { return c.Row>>level == 0 && c.Col>>level == 0 }
