// Package tromino tiles a 2^k × 2^k board that has one cell missing with L-shaped pieces of
// three cells (Golomb, 1954).
package tromino

import (
	"fmt"

	"github.com/cleave/cleave/algos/trace"
)

// A Cell is a square of the board. Rows and columns count from 0, with row 0 on top.
type Cell struct{ Row, Col int }

// A Shape names the cell that is missing from a piece's 2×2 box.
type Shape int

// The shapes. The same four values name the quadrants of a square.
const (
	TopLeft Shape = 1 + iota
	TopRight
	BottomLeft
	BottomRight
)

// A Piece is an L, given by its corner cell and its shape.
type Piece struct {
	Elbow Cell
	Shape Shape
}

// Cells returns the elbow, the cell above or below it, and the cell beside it.
func (p Piece) Cells() [3]Cell {
	down, right := p.Shape.offset()
	return [3]Cell{p.Elbow, {p.Elbow.Row + 2*down - 1, p.Elbow.Col}, {p.Elbow.Row, p.Elbow.Col + 2*right - 1}}
}

// offset returns the row and column, each 0 or 1, of the shape's place in a 2×2 box.
func (s Shape) offset() (down, right int) { return int(s-1) / 2, int(s-1) % 2 }

const (
	maxTiled   = 12 // a larger board has over 22 million pieces
	maxQueried = 30
)

func validate(k, most int, cells ...Cell) error {
	if k < 1 || k > most {
		return fmt.Errorf("tromino: k is %d, outside 1 to %d", k, most)
	}
	for _, c := range cells {
		if !c.onBoard(1 << k) {
			return fmt.Errorf("tromino: cell (%d, %d) is off the board of side %d", c.Row, c.Col, 1<<k)
		}
	}
	return nil
}

func (c Cell) onBoard(side int) bool { return c.Row >= 0 && c.Row < side && c.Col >= 0 && c.Col < side }

// Tile covers the board of side 2^k, for k from 1 to 12, leaving only the hole. It returns the
// (4^k - 1)/3 pieces in the order placed: the centre piece, then the top left, top right, bottom
// left and bottom right quadrants. It takes constant time a piece.
//
// It records "tile" (top, left, side, hole's row, hole's column) on entering a square,
// "place" (the piece's index), and "quadrant" (which one) on finishing it.
func Tile(k int, hole Cell, rec *trace.Recorder) ([]Piece, error) {
	if err := validate(k, maxTiled, hole); err != nil {
		return nil, err
	}
	return tile(square{side: 1 << k, hole: hole}, make([]Piece, 0, (1<<(2*k))/3), rec), nil
}

// tile appends the pieces that cover s, apart from its hole.
func tile(s square, pieces []Piece, rec *trace.Recorder) []Piece {
	if s.side == 1 {
		return pieces // the only cell is the hole
	}
	rec.Enter("tile", s.top, s.left, s.side, s.hole.Row, s.hole.Col)
	defer rec.Leave()
	// Take a cell from each quadrant that lacks a hole.
	pieces = append(pieces, s.centrePiece())
	rec.Note("place", len(pieces)-1)
	// Now all four are smaller copies of the problem.
	for q := TopLeft; q <= BottomRight; q++ {
		pieces = tile(s.quadrant(q), pieces, rec)
		rec.Note("quadrant", int(q))
	}
	return pieces
}

// A square is a part of the board with exactly one cell that needs no covering.
type square struct {
	top, left, side int
	hole            Cell
}

func (s square) quadrantOf(c Cell) Shape {
	q := TopLeft
	if c.Row >= s.top+s.side/2 {
		q += 2
	}
	if c.Col >= s.left+s.side/2 {
		q++
	}
	return q
}

// centreCell returns the cell of a quadrant that touches the square's centre.
func (s square) centreCell(q Shape) Cell {
	down, right := q.offset()
	return Cell{s.top + s.side/2 - 1 + down, s.left + s.side/2 - 1 + right}
}

// centrePiece opens towards the hole, so its elbow is in the opposite quadrant.
func (s square) centrePiece() Piece {
	q := s.quadrantOf(s.hole)
	return Piece{Elbow: s.centreCell(TopLeft + BottomRight - q), Shape: q}
}

// quadrant returns a quarter of s, whose hole is that of s or else a cell of the centre piece.
func (s square) quadrant(q Shape) square {
	down, right := q.offset()
	half := s.side / 2
	quarter := square{s.top + down*half, s.left + right*half, half, s.hole}
	if q != s.quadrantOf(s.hole) {
		quarter.hole = s.centreCell(q)
	}
	return quarter
}
