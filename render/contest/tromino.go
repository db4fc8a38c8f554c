package contest

import (
	"cmp"
	"context"

	"github.com/cleave/cleave/algos/tromino"
	trominokind "github.com/cleave/cleave/render/internal/kinds/tromino"
)

// A board is the input of the tromino problem. Its hole counts from 0.
type board struct {
	k    int
	hole tromino.Cell
}

func (b board) side() int { return 1 << b.k }

func (b board) pieces() int { return b.side() * b.side() / 3 }

func solveTromino(_ context.Context, r *reader) ([]byte, error) {
	b, err := r.board()
	if err != nil {
		return nil, err
	}
	return b.answer(), nil
}

func (r *reader) board() (board, error) {
	const form = "the input is three numbers: k, then the hole's row and column, counted from 1"
	values, most := [3]int64{}, int64(trominokind.MaxK)
	for i, name := range []string{"k", "the hole's row", "the hole's column"} {
		w := r.next()
		if w.text == "" {
			r.errorf(w.offset, "the input ends where %s should be", name).Hintf(form)
			break
		}
		values[i], _ = r.between(w, name, 1, most)
		if i == 0 {
			most = 1 << cmp.Or(values[0], most)
		}
	}
	if w := r.next(); w.text != "" {
		r.errorf(w.offset, "unexpected %q after the hole", w.brief()).Hintf(form)
	}
	return board{int(values[0]), tromino.Cell{Row: int(values[1] - 1), Col: int(values[2] - 1)}}, r.problems.Err()
}

// tiling reads pieces up to the first malformed one, and the first word of each. It also stops
// once there are plainly too many, since a fault must then be among them.
func (r *reader) tiling(b board) (pieces []tromino.Piece, starts []word) {
	for !r.done() && len(pieces) <= 2*b.pieces() {
		words, _ := r.triple("row col shape")
		var values [3]int
		for i, name := range [...]string{"row", "col", "shape"} {
			if len(r.problems) == 0 {
				values[i] = r.small(words[i], name)
			}
		}
		if len(r.problems) > 0 {
			break
		}
		piece := tromino.Piece{Elbow: tromino.Cell{Row: values[0] - 1, Col: values[1] - 1}, Shape: tromino.Shape(values[2])}
		pieces, starts = append(pieces, piece), append(starts, words[0])
	}
	return pieces, starts
}

// small returns a number that is safe to calculate with, though it may be far off the board.
func (r *reader) small(w word, name string) int {
	const most = 1_000_000_000
	n, _ := r.integer(w, name)
	if n < -most || n > most {
		r.errorf(w.offset, "%s is %s, which is far out of range", name, w.brief()).
			Hintf("rows and columns count from 1, and shapes are 1 to 4")
	}
	return int(n)
}
