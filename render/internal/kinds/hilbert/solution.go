package hilbert

import (
	"errors"
	"math/big"
	"strconv"

	"github.com/cleave/cleave/algos/hilbert"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// A solution is a checked run.
type solution struct {
	problem
	addresses []address // of from, to and at, where asked
	distance  *big.Int  // nil unless both from and to were asked
}

// An address is a house, its cell, and the way from one to the other.
type address struct {
	name   figure.Maths
	value  string // which of the kind's values it answers
	index  int64  // the house's number less one
	cell   hilbert.Cell
	digits string // the quadrant taken at each level: the index in base 4
	run    *story.Story
}

func (a address) house() int64 { return a.index + 1 }

// byCell reports whether the cell was given and the house sought.
func (a address) byCell() bool { return a.value == "house" }

// square returns the square that the first digits lead to, as a cell of the city of that level.
func (a address) square(depth int) hilbert.Cell {
	shift := len(a.digits) - depth
	return hilbert.Cell{Row: a.cell.Row >> shift, Col: a.cell.Col >> shift}
}

// block returns the place of that square along the road.
func (a address) block(depth int) int64 { return a.index / houses(len(a.digits)-depth) }

func solve(p problem) (*solution, error) {
	s := &solution{problem: p}
	var err error
	if p.from != 0 {
		err = s.find(address{value: "from_cell", index: p.from - 1})
	}
	if p.to != 0 {
		err = errors.Join(err, s.find(address{value: "to_cell", index: p.to - 1}))
	}
	if p.at != nil {
		err = errors.Join(err, s.find(address{value: "house", cell: *p.at}))
	}
	if p.from != 0 && p.to != 0 {
		a, b := s.addresses[0].cell, s.addresses[1].cell
		s.distance = hilbert.Distance(a, b, p.spacing)
		err = errors.Join(err, hilbert.CheckDistance(a, b, p.spacing, s.distance))
	}
	return s, err
}

// find completes an address and adds it.
func (s *solution) find(a address) (err error) {
	rec := new(trace.Recorder)
	if a.byCell() {
		a.index, err = hilbert.HouseAt(s.level, a.cell, rec)
	} else {
		a.cell, err = hilbert.CellOf(s.level, a.index, rec)
	}
	a.name, a.run = figure.Maths(rune('A'+len(s.addresses))), story.Replay(rec)
	for _, call := range a.run.Calls {
		a.digits += strconv.Itoa(call.Args[1])
	}
	s.addresses = append(s.addresses, a)
	return errors.Join(err, hilbert.Check(s.level, a.index, a.cell))
}

// mustLocate is for houses that are known to exist.
func mustLocate(level int, index int64) hilbert.Cell {
	cell, err := hilbert.CellOf(level, index, nil)
	if err != nil {
		panic(err)
	}
	return cell
}

// blocks returns the length of the road between the two houses, in blocks.
func (s *solution) blocks() int64 { return max(s.from-s.to, s.to-s.from) }

// legs returns how many rows and columns apart the two houses are.
func (s *solution) legs() (rows, cols int64) {
	a, b := s.addresses[0].cell, s.addresses[1].cell
	return int64(max(a.Row-b.Row, b.Row-a.Row)), int64(max(a.Col-b.Col, b.Col-a.Col))
}

func (s *solution) alt() figure.Message {
	alt := words.Say("alt", "level", s.level, "side", s.side())
	if len(s.addresses) == 0 {
		return figure.Then(alt, words.Say("alt-copies", "previous", s.level-1))
	}
	for _, a := range s.addresses {
		alt = figure.Then(alt, words.Say("stands", "house", a.house(), "cell", cellValue(a.cell)))
	}
	if s.distance != nil {
		alt = figure.Then(alt, s.comparison())
	}
	return alt
}

func (s *solution) comparison() figure.Message {
	return words.Say("compare", "from", s.from, "to", s.to, "distance", s.distance.Int64(), "road", s.metres(s.blocks()))
}
