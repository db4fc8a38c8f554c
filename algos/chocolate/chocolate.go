// Package chocolate breaks a bar into its squares, one piece at a time and along its grooves.
// Each break adds one piece, so every strategy takes rows × cols − 1 breaks.
package chocolate

import (
	"fmt"

	"github.com/cleave/cleave/algos/trace"
)

// A Piece is a rectangle of squares. Rows and columns count from 0, with row 0 on top.
type Piece struct{ Top, Left, Rows, Cols int }

// Squares returns the piece's area.
func (p Piece) Squares() int { return p.Rows * p.Cols }

// A Break snaps a piece in two. A piece's grooves are numbered from 0: first the Rows − 1 that
// run across it, from the top, then the Cols − 1 that run down it, from the left.
type Break struct {
	Piece  Piece
	Groove int
}

// Parts returns what the break leaves, the top or left part first.
func (b Break) Parts() (first, second Piece) {
	first, second = b.Piece, b.Piece
	if above := b.Groove + 1; above < b.Piece.Rows {
		first.Rows, second.Top, second.Rows = above, second.Top+above, second.Rows-above
	} else {
		beside := above - b.Piece.Rows + 1
		first.Cols, second.Left, second.Cols = beside, second.Left+beside, second.Cols-beside
	}
	return first, second
}

// A Strategy chooses a groove of a piece that has at least one. Any number is valid: it is taken
// modulo the number of grooves.
type Strategy func(Piece) int

// Halves breaks the longer side in the middle, leaving the larger part on the top or left. A
// square piece is broken into left and right.
func Halves(p Piece) int {
	if p.Rows > p.Cols {
		return (p.Rows - 1) / 2
	}
	return p.Rows - 1 + (p.Cols-1)/2
}

// Rows snaps off the top row, or from a single row the leftmost square.
func Rows(Piece) int { return 0 }

// Random chooses every groove equally often, if below(n) is uniform from 0 to n − 1.
func Random(below func(n int) int) Strategy {
	return func(p Piece) int { return below(p.grooves()) }
}

func (p Piece) grooves() int { return p.Rows + p.Cols - 2 }

func (s Strategy) choose(p Piece) Break {
	n := p.grooves()
	return Break{p, (s(p)%n + n) % n}
}

const maxSide = 2000

func validate(rows, cols int) error {
	if min(rows, cols) < 1 || max(rows, cols) > maxSide {
		return fmt.Errorf("chocolate: the bar is %d×%d, but sides run from 1 to %d", rows, cols, maxSide)
	}
	return nil
}

// Split breaks a bar with sides from 1 to 2000 into single squares, and returns the breaks in
// the order made: a piece's own, then all of its first part's, then all of its second's. A nil
// strategy means Halves. It takes constant time a break.
//
// It records "split" (top, left, rows, cols) on entering a piece, "square" if that is a single
// square, and otherwise "break" (the break's index).
func Split(rows, cols int, strategy Strategy, rec *trace.Recorder) ([]Break, error) {
	if err := validate(rows, cols); err != nil {
		return nil, err
	}
	if strategy == nil {
		strategy = Halves
	}
	return split(Piece{Rows: rows, Cols: cols}, strategy, make([]Break, 0, rows*cols-1), rec), nil
}

// split appends the breaks that reduce p to squares.
func split(p Piece, s Strategy, made []Break, rec *trace.Recorder) []Break {
	rec.Enter("split", p.Top, p.Left, p.Rows, p.Cols)
	defer rec.Leave()
	if p.Squares() == 1 {
		rec.Note("square")
		return made // nothing to break
	}
	// Whichever groove is chosen, one piece becomes two.
	snap := s.choose(p)
	made = append(made, snap)
	rec.Note("break", len(made)-1)
	first, second := snap.Parts()
	made = split(first, s, made, rec)
	return split(second, s, made, rec)
}
