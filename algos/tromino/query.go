package tromino

import (
	"errors"
	"slices"

	"github.com/cleave/cleave/algos/trace"
)

// PieceAt returns the piece that covers a cell in the tiling that Tile gives, for k from 1 to 30.
// It follows the one quadrant that holds the cell, so it takes O(k) time and tiles nothing.
//
// It records "look" (top, left, side, hole's row, hole's column) for each square that it enters,
// and "found" in the last.
func PieceAt(k int, hole, cell Cell, rec *trace.Recorder) (Piece, error) {
	if err := validate(k, maxQueried, hole, cell); err != nil {
		return Piece{}, err
	}
	if cell == hole {
		return Piece{}, errors.New("tromino: no piece covers the hole")
	}
	return pieceAt(square{side: 1 << k, hole: hole}, cell, rec), nil
}

// pieceAt ends at the latest in a 2×2 square, where the centre piece covers all but the hole.
func pieceAt(s square, cell Cell, rec *trace.Recorder) Piece {
	rec.Enter("look", s.top, s.left, s.side, s.hole.Row, s.hole.Col)
	defer rec.Leave()
	piece := s.centrePiece()
	cells := piece.Cells()
	if slices.Contains(cells[:], cell) {
		rec.Note("found")
		return piece
	}
	return pieceAt(s.quadrant(s.quadrantOf(cell)), cell, rec)
}

// Partners returns the piece's cells other than the given one, by row and then by column.
func (p Piece) Partners(cell Cell) []Cell {
	cells := p.Cells()
	partners := slices.DeleteFunc(cells[:], func(c Cell) bool { return c == cell })
	slices.SortFunc(partners, func(a, b Cell) int {
		if a.Row != b.Row {
			return a.Row - b.Row
		}
		return a.Col - b.Col
	})
	return partners
}
