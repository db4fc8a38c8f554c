package contest

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/cleave/cleave/algos/tromino"
	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/internal/diag"
	trominokind "github.com/cleave/cleave/render/internal/kinds/tromino"
)

// A Verdict is the judgement of an answer.
type Verdict struct {
	Accepted bool
	// Fault is the first one in a rejected answer: "malformed", "bad shape", "off the board",
	// "on the hole", "covered twice" or "never covered".
	Fault string
	// Line is that of the answer, from 1. It is 0 for "never covered", which is no line's fault.
	Line int
	// Row and Col are those of the faulty cell, from 1. They are 0 for "malformed".
	Row, Col int

	text string
}

// String returns the verdict as the command prints it. It starts with "accepted" or "rejected".
func (v Verdict) String() string { return v.text }

// Check judges the answer in one file to the input in another, for the problem "tromino". It
// accepts any valid tiling in any order.
//
// A wrong, malformed or empty answer is a Verdict. The error is for a faulty input or option, and
// for a file that cannot be read or written.
func Check(ctx context.Context, problem, inputFile, answerFile string, opts Options) (Verdict, error) {
	if problem != "tromino" {
		return Verdict{}, diag.Pos{}.Errorf("there is no checker for %q", problem).
			Hintf("only tromino has one; for hilbert, compare with the output of cleave solve")
	}
	if inputFile == "-" && answerFile == "-" {
		return Verdict{}, diag.Pos{}.Errorf("the input and the answer cannot both be stdin").Hintf("save one of them in a file")
	}
	var problems diag.List
	style := opts.style(&problems)
	b, err := opts.readBoard(ctx, inputFile)
	problems.Add(err)
	answer, err := opts.open(ctx, answerFile)
	if answer == nil {
		problems.Add(err)
	}
	if answer == nil || problems.Failed() {
		return Verdict{}, cmp.Or(ctx.Err(), problems.Err())
	}
	answer.problems.Add(err)
	verdict, attempt := judge(b, answer)
	if opts.Picture != "" {
		problems.Add(opts.draw(ctx, attempt, style))
	}
	if err := cmp.Or(ctx.Err(), problems.Err()); err != nil {
		return Verdict{}, err
	}
	for _, warning := range render.Diagnostics(problems) {
		if opts.Warn != nil {
			opts.Warn(warning)
		}
	}
	return verdict, nil
}

func (o Options) readBoard(ctx context.Context, name string) (board, error) {
	r, err := o.open(ctx, name)
	if err != nil {
		return board{}, err
	}
	r.lenient = true
	return r.board()
}

func judge(b board, r *reader) (Verdict, *trominokind.Attempt) {
	if r.done() && len(r.problems) == 0 {
		r.errorf(0, "the answer is empty").Hintf("give a line for each piece: row col shape")
	}
	pieces, starts := r.tiling(b)
	a := &trominokind.Attempt{K: b.k, Hole: b.hole, Pieces: pieces, Lines: make([]int, len(pieces))}
	for i, start := range starts {
		a.Lines[i] = start.line
	}
	faulty := errors.As(tromino.Check(b.k, b.hole, pieces), &a.Fault)
	switch {
	case faulty && a.Fault.Piece >= 0:
		return rejection(a, r.at(starts[a.Fault.Piece].offset)), a
	case len(r.problems) > 0:
		problem := *r.problems[0]
		problem.Message = "malformed: " + problem.Message
		a.Fault, a.Unread = nil, max(problem.Line, 1)
		return Verdict{Fault: "malformed", Line: a.Unread, text: "rejected: " + problem.Error()}, a
	case faulty:
		return rejection(a, r.at(r.offset)), a
	}
	text := fmt.Sprintf("accepted: the %d×%[1]d board is tiled, all but its hole %s", b.side(), place(b.hole))
	return Verdict{Accepted: true, text: text}, a
}

// rejection words the attempt's fault, which is at pos.
func rejection(a *trominokind.Attempt, pos diag.Pos) Verdict {
	cell, b := a.Fault.Cell, board{a.K, a.Hole}
	v := Verdict{Line: pos.Line, Row: cell.Row + 1, Col: cell.Col + 1}
	var detail, hint string
	switch a.Fault.Flaw {
	case tromino.BadShape:
		v.Fault, detail = "bad shape", fmt.Sprint("has a piece of shape ", int(a.Pieces[a.Fault.Piece].Shape))
		hint = "a shape is the cell missing from the piece's 2×2 box: 1 top left, 2 top right, 3 bottom left, 4 bottom right"
	case tromino.OffBoard:
		v.Fault, detail = "off the board", fmt.Sprintf("is outside rows and columns 1 to %d", b.side())
	case tromino.OnHole:
		v.Fault, detail = "on the hole", "must stay uncovered"
	case tromino.CoveredTwice:
		v.Fault, detail = "covered twice", fmt.Sprint("is already under the piece of line ", a.Lines[a.Overlapped()])
	case tromino.NeverCovered:
		v.Fault = "never covered"
		detail = fmt.Sprintf("is still bare when the answer ends, with %d of %d pieces", len(a.Pieces), b.pieces())
		v.Line, pos.Source = 0, ""
	}
	if hint == "" && a.Fault.Piece >= 0 {
		cells := a.Pieces[a.Fault.Piece].Cells()
		hint = fmt.Sprintf("this piece covers %s, %s and %s", place(cells[0]), place(cells[1]), place(cells[2]))
	}
	v.text = "rejected: " + pos.Errorf("%s: cell %s %s", v.Fault, place(cell), detail).Hintf("%s", hint).Error()
	return v
}

func place(c tromino.Cell) string { return fmt.Sprintf("(%d, %d)", c.Row+1, c.Col+1) }
