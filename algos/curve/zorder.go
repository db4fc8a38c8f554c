package curve

import (
	"iter"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/trace"
)

// CountZOrder returns the 4^level − 1 segments of the Z-order curve, or ErrTooManySegments
// above level 11.
func CountZOrder(level int) (int, error) {
	const finest = 11
	if err := validateLevel(level); err != nil {
		return 0, err
	}
	if level > finest {
		return 0, ErrTooManySegments
	}
	return 1<<(2*level) - 1, nil
}

// ZOrder returns the segments of the curve that visits a square grid of side 2^level by
// quadrants: top left, top right, bottom left, bottom right (Morton, 1966). The cell in row r and
// column c, from 0, is the point (c, −r). The errors are those of CountZOrder.
//
// Each reading records "square" (top, left, side) on entering a square, "visit" once it has
// reached a cell, and "quarter" on dividing any larger square.
func ZOrder(level int, rec *trace.Recorder) (iter.Seq[Segment], error) {
	if _, err := CountZOrder(level); err != nil {
		return nil, err
	}
	return func(yield func(Segment) bool) {
		zOrder(0, 0, 1<<level, &tour{pen: pen{yield: yield}}, rec)
	}, nil
}

func zOrder(top, left, side int, t *tour, rec *trace.Recorder) {
	rec.Enter("square", top, left, side)
	defer rec.Leave()
	if side == 1 {
		t.visit(top, left) // join it to the cell before
		rec.Note("visit")
		return
	}
	// Take the quadrants in the order of the letter Z.
	half := side / 2
	rec.Note("quarter")
	zOrder(top, left, half, t, rec)
	zOrder(top, left+half, half, t, rec)
	zOrder(top+half, left, half, t, rec)
	zOrder(top+half, left+half, half, t, rec)
}

// A tour joins cells, starting from the origin.
type tour struct {
	pen
	at geom.Point
}

func (t *tour) visit(row, col int) {
	if to := (geom.Point{X: float64(col), Y: float64(-row)}); to != t.at {
		t.line(t.at, to)
		t.at = to
	}
}
