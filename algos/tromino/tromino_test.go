package tromino

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/cleave/cleave/algos/trace"
)

func ExampleTile() {
	pieces, _ := Tile(2, Cell{Row: 0, Col: 0}, nil)
	fmt.Println(pieces)
	// Output: [{{2 2} 1} {{1 1} 1} {{0 3} 3} {{3 0} 2} {{3 3} 1}]
}

func TestEveryHoleIsTiledAndEveryQueryAgrees(t *testing.T) {
	for k := 1; k <= 4; k++ {
		side := 1 << k
		for i := range side * side {
			hole := Cell{i / side, i % side}
			pieces, _ := Tile(k, hole, nil)
			covered := map[Cell]bool{hole: true}
			for _, piece := range pieces {
				for _, c := range piece.Cells() {
					if covered[c] || min(c.Row, c.Col) < 0 || max(c.Row, c.Col) >= side {
						t.Fatalf("k %d, hole %v: %v is covered twice or off the board", k, hole, c)
					}
					covered[c] = true
					if found, err := PieceAt(k, hole, c, nil); found != piece {
						t.Fatalf("k %d, hole %v: PieceAt(%v) = %v, %v; want %v", k, hole, c, found, err, piece)
					}
				}
			}
			if err := Check(k, hole, pieces); err != nil || len(covered) != side*side {
				t.Fatalf("k %d, hole %v: %d cells covered, %v", k, hole, len(covered), err)
			}
		}
	}
}

func TestAQueryVisitsOneSquareALevel(t *testing.T) {
	rec := new(trace.Recorder)
	piece, err := PieceAt(30, Cell{5, 1 << 29}, Cell{}, rec)
	if want := []Cell{{0, 1}, {1, 0}}; err != nil || !slices.Equal(piece.Partners(Cell{}), want) || len(rec.Events) != 30+1 {
		t.Errorf("got %v, %v after %d events", piece, err, len(rec.Events))
	}
}

func TestCheckNamesTheFirstFault(t *testing.T) {
	good := Piece{Cell{1, 1}, TopLeft}
	for want, pieces := range map[Fault][]Piece{
		{BadShape, 0, Cell{1, 1}}:      {{Cell{1, 1}, 5}},
		{OffBoard, 0, Cell{2, 1}}:      {{Cell{1, 1}, BottomLeft}},
		{OnHole, 0, Cell{0, 0}}:        {{Cell{0, 1}, BottomLeft}},
		{CoveredTwice, 1, Cell{1, 1}}:  {good, good},
		{NeverCovered, -1, Cell{0, 1}}: nil,
	} {
		var got *Fault
		if err := Check(1, Cell{}, pieces); !errors.As(err, &got) || *got != want {
			t.Errorf("%v: got %v, want %v", pieces, err, &want)
		}
	}
}

func TestBadArguments(t *testing.T) {
	_, tooLarge := Tile(13, Cell{}, nil)
	_, offBoard := Tile(1, Cell{2, 0}, nil)
	_, onHole := PieceAt(2, Cell{1, 1}, Cell{1, 1}, nil)
	if tooLarge == nil || offBoard == nil || onHole == nil {
		t.Errorf("got %v, %v, %v", tooLarge, offBoard, onHole)
	}
}
