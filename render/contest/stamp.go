package contest

import (
	"strconv"

	"github.com/cleave/cleave/algos/tromino"
)

// stampK is that of the squares that are tiled once and then copied.
const stampK = 5

// A stamper writes the pieces of tromino.Tile, several times as fast. Every square but those round
// the real hole has its hole in a corner, so there are only five small tilings to work out.
type stamper struct {
	stamps  map[board][]tromino.Piece
	numbers []string // of each row or column, with the blank that follows
	text    []byte
}

func (b board) answer() []byte {
	s := stamper{stamps: map[board][]tromino.Piece{}, text: make([]byte, 0, b.pieces()*len("1024 1024 4\n"))}
	for i := range b.side() {
		s.numbers = append(s.numbers, strconv.Itoa(i+1)+" ")
	}
	s.tile(b, 0, 0)
	return s.text
}

func (s *stamper) tile(b board, top, left int) {
	if b.k <= stampK {
		s.stamp(b, top, left)
		return
	}
	half := b.side() / 2
	holed := tromino.Cell{Row: b.hole.Row / half, Col: b.hole.Col / half}
	s.stamp(board{1, holed}, top+half-1, left+half-1) // the centre piece
	for _, q := range [...]tromino.Cell{{}, {Col: 1}, {Row: 1}, {Row: 1, Col: 1}} {
		hole := tromino.Cell{Row: (1 - q.Row) * (half - 1), Col: (1 - q.Col) * (half - 1)}
		if q == holed {
			hole = tromino.Cell{Row: b.hole.Row % half, Col: b.hole.Col % half}
		}
		s.tile(board{b.k - 1, hole}, top+q.Row*half, left+q.Col*half)
	}
}

func (s *stamper) stamp(b board, top, left int) {
	if s.stamps[b] == nil {
		s.stamps[b], _ = tromino.Tile(b.k, b.hole, nil) // part of a valid board
	}
	for _, piece := range s.stamps[b] {
		s.text = append(append(s.text, s.numbers[top+piece.Elbow.Row]...), s.numbers[left+piece.Elbow.Col]...)
		s.text = append(s.text, '0'+byte(piece.Shape), '\n')
	}
}
