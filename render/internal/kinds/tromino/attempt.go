package tromino

import (
	"context"
	"slices"

	"github.com/cleave/cleave/algos/tromino"
	"github.com/cleave/cleave/render/internal/figure"
)

// An Attempt is someone else's tiling, as judged. Its cells count from 0.
type Attempt struct {
	K      int
	Hole   tromino.Cell
	Pieces []tromino.Piece
	Lines  []int // of the answer, one for each piece

	// At most one of these is set, and neither if the tiling is right.
	Fault  *tromino.Fault
	Unread int // the line that could not be read
}

// Kind returns a kind of one figure: the attempt, with its fault marked.
func (a *Attempt) Kind() *figure.Kind {
	return &figure.Kind{Name: "tromino", Words: words, Run: func(context.Context, *figure.Args) (*figure.Outcome, error) {
		return &figure.Outcome{Alt: a.verdict(), Draw: a.draw}, nil
	}}
}

// Overlapped returns the index of the first piece on the faulty cell.
func (a *Attempt) Overlapped() int {
	return slices.IndexFunc(a.Pieces, func(piece tromino.Piece) bool {
		cells := piece.Cells()
		return slices.Contains(cells[:], a.Fault.Cell)
	})
}

// culprit returns the index of the faulty piece, or the number of pieces if none is at fault.
func (a *Attempt) culprit() int {
	if a.Fault == nil || a.Fault.Piece < 0 {
		return len(a.Pieces)
	}
	return a.Fault.Piece
}

// focus returns the cell that the picture is about, which may be off the board.
func (a *Attempt) focus() tromino.Cell {
	switch {
	case a.Fault != nil:
		return a.Fault.Cell
	case a.Unread > 0 && len(a.Pieces) > 0:
		return a.Pieces[len(a.Pieces)-1].Elbow
	}
	return a.Hole
}

func (a *Attempt) verdict() figure.Message {
	switch {
	case a.Unread > 0:
		return words.Say("unread", "line", a.Unread)
	case a.Fault == nil:
		return words.Say("accepted", "count", len(a.Pieces))
	}
	cell := problem{base: 1}.value(a.Fault.Cell)
	if a.Fault.Flaw == tromino.NeverCovered {
		return words.Say("never-covered", "cell", cell)
	}
	switch line := a.Lines[a.Fault.Piece]; a.Fault.Flaw {
	case tromino.BadShape:
		return words.Say("bad-shape", "line", line, "cell", cell, "shape", int(a.Pieces[a.Fault.Piece].Shape))
	case tromino.OffBoard:
		return words.Say("off-board", "line", line, "cell", cell)
	case tromino.OnHole:
		return words.Say("on-hole", "line", line, "cell", cell)
	default:
		return words.Say("covered-twice", "line", line, "cell", cell, "other", a.Lines[a.Overlapped()])
	}
}
