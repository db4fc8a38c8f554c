package tromino

import (
	"errors"
	"math/bits"
	"slices"

	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/algos/tromino"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// Up to this k, each piece is a step.
const maxStepwiseK = 3

// A tiling is a checked run.
type tiling struct {
	problem
	pieces  []tromino.Piece
	squares []square // the one that each piece is the centre of, as deep as pieces are steps
	found   tromino.Piece
	descent []square // from the board down to the square of the piece found
}

// A square is a call of the recursion.
type square struct {
	corner, hole tromino.Cell
	side         int
	call         *story.Call
}

func solve(p problem) (*tiling, error) {
	t := &tiling{problem: p}
	tiled, looked := &trace.Recorder{MaxDepth: maxStepwiseK}, new(trace.Recorder)
	var err error
	if t.pieces, err = tromino.Tile(p.k, p.hole, tiled); err != nil {
		return nil, err
	}
	if p.query {
		if t.found, err = tromino.PieceAt(p.k, p.hole, p.cell, looked); err != nil {
			return nil, err
		}
		if !slices.Contains(t.pieces, t.found) {
			return nil, errors.New("the piece found is not in the tiling")
		}
	}
	t.squares, t.descent = squaresOf(tiled), squaresOf(looked)
	return t, tromino.Check(p.k, p.hole, t.pieces)
}

func squaresOf(rec *trace.Recorder) []square {
	return figure.Map(story.Replay(rec).Calls, squareOf)
}

func squareOf(call *story.Call) square {
	a := call.Args
	return square{corner: tromino.Cell{Row: a[0], Col: a[1]}, side: a[2], hole: tromino.Cell{Row: a[3], Col: a[4]}, call: call}
}

// height is 1 for the piece of a 2×2 square, 2 for the centre of a 4×4 square, and so on. The
// middle of a piece's box is the centre of its square, an odd multiple of half the side.
func height(piece tromino.Piece) int {
	cells := piece.Cells()
	return bits.TrailingZeros(uint(max(cells[0].Row, cells[1].Row))) + 1
}

func (t *tiling) partners() figure.Value {
	if !t.query {
		return figure.Null()
	}
	return figure.List(t.found.Partners(t.cell), t.value)
}

func (t *tiling) answer() figure.Message {
	partners := t.found.Partners(t.cell)
	return words.Say("partners", "cell", t.value(t.cell), "a", t.value(partners[0]), "b", t.value(partners[1]))
}
