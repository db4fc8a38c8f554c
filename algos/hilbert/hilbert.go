// Package hilbert finds houses in a city whose one road is a Hilbert curve (Hilbert, 1891).
//
// The city of level n is a square of 2^n × 2^n houses, numbered from 0 along the road. The road
// enters at the top left and leaves at the bottom left. Levels 1 and 2 are:
//
//	0 1     0  3  4  5
//	3 2     1  2  7  6
//	       14 13  8  9
//	       15 12 11 10
package hilbert

import (
	"fmt"

	"github.com/cleave/cleave/algos/trace"
)

// MaxLevel is the level of the largest city, which has 2^62 houses.
const MaxLevel = 31

// A Cell is the place of a house. Rows and columns count from 0, with row 0 on top.
type Cell struct{ Row, Col int }

// The quadrants, in the order in which the road visits them.
const (
	topLeft = iota
	topRight
	bottomRight
	bottomLeft
)

// CellOf returns where a house stands, in time proportional to the level.
//
// It records "locate" (level, the quadrant's place along the road from 0 to 3) on entering a
// city, and "place" (row, column) on leaving it. The quadrants are the house's base-4 digits.
// Its other events only mark how far a call has got.
func CellOf(level int, house int64, rec *trace.Recorder) (Cell, error) {
	if err := validateLevel(level, MaxLevel); err != nil {
		return Cell{}, err
	}
	if house < 0 || house >= houses(level) {
		return Cell{}, fmt.Errorf("hilbert: house %d is outside 0 to %d", house, houses(level)-1)
	}
	return cellOf(level, house, rec), nil
}

func cellOf(level int, house int64, rec *trace.Recorder) Cell {
	if level == 0 {
		return Cell{0, 0} // everything counts from 0
	}
	// The road fills one quadrant after another.
	quarter := houses(level - 1)
	quadrant := int(house / quarter)
	rec.Enter("locate", level, quadrant)
	defer rec.Leave()
	rec.Note("digit")
	inner := cellOf(level-1, house%quarter, rec)
	cell := place(inner, quadrant, 1<<(level-1), rec)
	rec.Note("place", cell.Row, cell.Col)
	return cell
}

// place moves a cell of the city of side half into one of the four copies that make the next.
func place(c Cell, quadrant, half int, rec *trace.Recorder) Cell {
	switch quadrant {
	case topLeft: // reflect in the main diagonal
		rec.Note("reflect-first")
		return Cell{c.Col, c.Row}
	case topRight:
		rec.Note("move")
		return Cell{c.Row, c.Col + half}
	case bottomRight:
		return Cell{c.Row + half, c.Col + half}
	default: // reflect in the other diagonal
		rec.Note("reflect-last")
		return Cell{2*half - 1 - c.Col, half - 1 - c.Row}
	}
}

func houses(level int) int64 { return 1 << (2 * level) }

func validateLevel(level, most int) error {
	if level < 0 || level > most {
		return fmt.Errorf("hilbert: level %d is outside 0 to %d", level, most)
	}
	return nil
}
