package tromino

import "fmt"

// A Flaw is a way in which pieces fail to tile a board.
type Flaw int

// The flaws.
const (
	BadShape Flaw = 1 + iota
	OffBoard
	OnHole
	CoveredTwice
	NeverCovered
)

// A Fault is the first flaw that Check finds.
type Fault struct {
	Flaw  Flaw
	Piece int  // its index; -1 for NeverCovered
	Cell  Cell // the piece's elbow, for BadShape
}

func (f *Fault) Error() string {
	flaw := map[Flaw]string{
		BadShape: "has a piece of no known shape", OffBoard: "is off the board", OnHole: "is the hole, yet covered",
		CoveredTwice: "is covered twice", NeverCovered: "is never covered",
	}[f.Flaw]
	return fmt.Sprintf("tromino: cell (%d, %d) %s", f.Cell.Row, f.Cell.Col, flaw)
}

// Check returns nil if the pieces, in any order, cover every cell but the hole exactly once, and
// otherwise a *Fault. Other errors mean that k or the hole is out of range.
func Check(k int, hole Cell, pieces []Piece) error {
	if err := validate(k, maxTiled, hole); err != nil {
		return err
	}
	side := 1 << k
	covered := make([]bool, side*side)
	for i, piece := range pieces {
		if piece.Shape < TopLeft || piece.Shape > BottomRight {
			return &Fault{BadShape, i, piece.Elbow}
		}
		for _, c := range piece.Cells() {
			switch {
			case !c.onBoard(side):
				return &Fault{OffBoard, i, c}
			case c == hole:
				return &Fault{OnHole, i, c}
			case covered[c.Row*side+c.Col]:
				return &Fault{CoveredTwice, i, c}
			}
			covered[c.Row*side+c.Col] = true
		}
	}
	for i, done := range covered {
		if c := (Cell{i / side, i % side}); !done && c != hole {
			return &Fault{NeverCovered, -1, c}
		}
	}
	return nil
}
