package chocolate

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cleave/cleave/algos/trace"
)

func ExampleSplit() {
	breaks, _ := Split(3, 4, Halves, nil)
	first, second := breaks[0].Parts()
	fmt.Println(len(breaks), first, second)
	// Output: 11 {0 0 3 2} {0 2 3 2}
}

func coversExactly(rows, cols int, pieces []Piece) bool {
	covered := map[[2]int]bool{}
	for _, p := range pieces {
		for i := range p.Squares() {
			row, col := p.Top+i/p.Cols, p.Left+i%p.Cols
			if covered[[2]int{row, col}] || row >= rows || col >= cols {
				return false
			}
			covered[[2]int{row, col}] = true
		}
	}
	return len(covered) == rows*cols
}

func TestPiecesCoverTheBarExactlyAfterEveryBreak(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	wild := func(Piece) int { return random.IntN(200) - 100 }
	for _, strategy := range []Strategy{nil, Halves, Rows, Random(random.IntN), wild} {
		for size := range 64 {
			rows, cols := size/8+1, size%8+1
			breaks, _ := Split(rows, cols, strategy, nil)
			if err := Check(rows, cols, breaks); err != nil || len(breaks) != rows*cols-1 {
				t.Fatalf("%d×%d: %d breaks, %v", rows, cols, len(breaks), err)
			}
			pieces := []Piece{{Rows: rows, Cols: cols}}
			for _, b := range breaks {
				first, second := b.Parts()
				pieces[slices.Index(pieces, b.Piece)] = first
				if pieces = append(pieces, second); second.Squares() < 1 || !coversExactly(rows, cols, pieces) {
					t.Fatalf("%d×%d: %v leaves %v", rows, cols, b, pieces)
				}
			}
		}
	}
}

func TestStrategiesChooseAsDocumented(t *testing.T) {
	for _, c := range []struct {
		strategy     Strategy
		piece, first Piece
	}{
		{Halves, Piece{0, 0, 5, 3}, Piece{0, 0, 3, 3}},
		{Halves, Piece{1, 2, 4, 4}, Piece{1, 2, 4, 2}},
		{Rows, Piece{0, 0, 3, 9}, Piece{0, 0, 1, 9}},
		{Rows, Piece{2, 0, 1, 9}, Piece{2, 0, 1, 1}},
	} {
		if first, _ := c.strategy.choose(c.piece).Parts(); first != c.first {
			t.Errorf("%v gives %v first, want %v", c.piece, first, c.first)
		}
	}
}

func TestCheckRejectsWrongBreaks(t *testing.T) {
	good, _ := Split(2, 3, Halves, nil)
	for name, breaks := range map[string][]Break{
		"unfinished":   good[:4],
		"out of order": slices.Concat(good[1:], good[:1]),
		"repeated":     slices.Concat(good, good[4:]),
		"no groove":    {{Piece{0, 0, 2, 3}, 3}},
		"off the bar":  {{Piece{5, 0, 2, 3}, 0}},
		"empty piece":  {{Piece{1, 1, 0, 0}, 0}},
	} {
		if Check(2, 3, breaks) == nil {
			t.Errorf("%s: accepted", name)
		}
	}
	if _, err := Split(0, 3, nil, nil); err == nil || Check(1, maxSide+1, nil) == nil {
		t.Error("a bar out of range was accepted")
	}
}

func TestTraceFollowsTheRecursion(t *testing.T) {
	rec := new(trace.Recorder)
	_, _ = Split(1, 2, Rows, rec)
	want := "[{split 1 [0 0 1 2]} {break 1 [0]} {split 2 [0 0 1 1]} {square 2 []} {split 2 [0 1 1 1]} {square 2 []}]"
	if got := fmt.Sprint(rec.Events); got != want {
		t.Error(got)
	}
}
