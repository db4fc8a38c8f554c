package tromino

import (
	"fmt"

	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/algos/tromino"
	"github.com/cleave/cleave/render/internal/figure"
)

// Nearly all pieces lie the same way wherever the hole is. Those that turn are the centre pieces of
// the squares that hold it, and the smallest of these that is not simply the rest of the hole's
// 2×2 square belongs to a square of this side.
const askedSide = 4

// generate draws the hole and the cell, where they were not given.
func generate(args *figure.Args, random *figure.Random) map[string]string {
	p, _ := read(args) // the options are valid
	flag := func(c tromino.Cell) string { return fmt.Sprint(c.Row+p.base, ",", c.Col+p.base) }
	drawn := map[string]string{}
	switch {
	case random.ForPractice && (args.Given(holeOption) || p.query || p.side() <= askedSide):
		return nil
	case random.ForPractice:
		hole, cell := p.indecisiveHole(random)
		drawn["hole"], drawn["cell"] = flag(hole), flag(cell)
	case !args.Given(holeOption):
		if !p.query {
			p.cell = p.centralCell(random)
			drawn["cell"] = flag(p.cell)
		}
		drawn["hole"] = flag(p.decisiveHole(random))
	case !p.query:
		drawn["cell"] = flag(p.deepCell(random))
	}
	return drawn
}

// centralCell returns one of the four middle cells of any 4×4 square.
func (p problem) centralCell(random *figure.Random) tromino.Cell {
	side := min(askedSide, p.side())
	block, within := randomCell(p.side()/side, random), randomCell(2, random)
	return tromino.Cell{Row: block.Row*side + side/2 - 1 + within.Row, Col: block.Col*side + side/2 - 1 + within.Col}
}

// decisiveHole returns one of the holes in the cell's 4×4 square that make the best question.
func (p problem) decisiveHole(random *figure.Random) (best tromino.Cell) {
	side, highest := min(askedSide, p.side()), -1
	for _, i := range random.Perm(side * side) {
		p.hole = tromino.Cell{Row: p.cell.Row/side*side + i/side, Col: p.cell.Col/side*side + i%side}
		if p.hole == p.cell {
			continue
		}
		if merit := p.merit(); merit > highest {
			best, highest = p.hole, merit
		}
	}
	return best
}

// indecisiveHole returns a hole that decisiveHole gives for no central cell, and a cell in the centre piece of its 4×4 square.
func (p problem) indecisiveHole(random *figure.Random) (hole, cell tromino.Cell) {
	for { // 3 in 16 will do
		p.cell = p.centralCell(random)
		within := randomCell(askedSide, random)
		p.hole = tromino.Cell{Row: p.cell.Row/askedSide*askedSide + within.Row, Col: p.cell.Col/askedSide*askedSide + within.Col}
		if piece, _ := p.lookUp(); p.hole != p.cell && 1<<height(piece) == askedSide && !p.decides(piece) {
			return p.hole, p.cell
		}
	}
}

// merit ranks first a piece that the hole decides, then the centre piece of a
// 4×4 square, then the longer search. So holes of equal merit take equal work.
func (p problem) merit() int {
	piece, merit := p.lookUp()
	if 1<<height(piece) == askedSide {
		merit += MaxK
	}
	if p.decides(piece) {
		merit += 2 * MaxK
	}
	return merit
}

// decides reports whether a hole across the board would give the cell another piece.
func (p problem) decides(piece tromino.Piece) bool {
	p.hole = tromino.Cell{Row: p.side() - 1 - p.hole.Row, Col: p.side() - 1 - p.hole.Col}
	other, _ := p.lookUp()
	return other != piece
}

// lookUp returns the cell's piece and the squares entered to find it, or zeros for the hole.
func (p problem) lookUp() (piece tromino.Piece, depth int) {
	rec := new(trace.Recorder)
	piece, _ = tromino.PieceAt(p.k, p.hole, p.cell, rec)
	return piece, len(squaresOf(rec))
}

// deepCell is for a class that shares a hole, and so a tiling. It returns any cell that takes a
// search to the last level, other than those beside the hole.
func (p problem) deepCell(random *figure.Random) tromino.Cell {
	for { // over half of all cells will do
		p.cell = randomCell(p.side(), random)
		beside := p.k > 1 && p.cell.Row/2 == p.hole.Row/2 && p.cell.Col/2 == p.hole.Col/2
		if _, depth := p.lookUp(); depth == p.k && !beside {
			return p.cell
		}
	}
}
