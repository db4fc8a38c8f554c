package hilbert

import (
	"fmt"

	"github.com/cleave/cleave/algos/trace"
)

// HouseAt returns the house that stands in a cell, in time proportional to the level.
//
// It records "locate" as CellOf does.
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
		return 0
	}
	inner, quadrant := unplace(cell, 1<<(level-1))
	rec.Enter("locate", level, quadrant)
	defer rec.Leave()
	// Every house of the earlier quadrants comes first.
	return int64(quadrant)*houses(level-1) + houseAt(level-1, inner, rec)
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
