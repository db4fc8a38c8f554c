package hilbert

import (
	"fmt"

	"github.com/cleave/cleave/algos/hilbert"
	"github.com/cleave/cleave/render/internal/figure"
)

// generate draws the two houses and the cell, where they were not given.
func generate(args *figure.Args, random *figure.Random) map[string]string {
	const tries = 400
	p, _ := read(args) // the options are valid
	// Between them, the two houses are reflected at half of the levels where that can matter.
	more, fewer := p.level/2, (p.level-1)/2
	// The cell's house is reflected once more, so that no exercise names a house that another asks for.
	most := more + 1
	if random.ForPractice { // the houses and the cell change places
		if p.level < 3 {
			return nil
		}
		more, fewer, most = most, most, more
	}
	best := figure.Best(tries, func() (trio, int) {
		t := trio{p.randomHouse(more, random), p.randomHouse(fewer, random), p.randomHouse(most, random)}
		t.from, t.to = fromOption.Or(args, t.from+1)-1, toOption.Or(args, t.to+1)-1
		if p.at != nil {
			t.at, _ = hilbert.HouseAt(p.level, *p.at, nil) // read has checked it
		}
		return t, p.faults(t)
	})
	at := mustLocate(p.level, best.at)
	drawn := map[string]string{"from": fmt.Sprint(best.from + 1), "to": fmt.Sprint(best.to + 1), "at": fmt.Sprint(at.Row+1, ",", at.Col+1)}
	return args.LeftOut(drawn)
}

// A trio is the houses of an exercise, counted from 0.
type trio struct{ from, to, at int64 }

// randomHouse returns a house that lies in so many reflected copies. The last digit is free, since
// reflecting a single house changes nothing.
func (p problem) randomHouse(reflections int, random *figure.Random) (index int64) {
	for _, rank := range random.Perm(p.level - 1) {
		if rank < reflections {
			index = 4*index + figure.Pick[int64](random, 0, 3)
		} else {
			index = 4*index + figure.Pick[int64](random, 1, 2)
		}
	}
	return 4*index + random.Below(4)
}

// faults counts what would make a poor exercise. A house that is asked about twice outweighs the rest.
func (p problem) faults(t trio) (count int) {
	const grave = 100
	add := func(weight int, faults ...bool) {
		for _, fault := range faults {
			if fault {
				count += weight
			}
		}
	}
	quarter := houses(p.level - 1)
	for _, pair := range [][2]int64{{t.from, t.to}, {t.from, t.at}, {t.to, t.at}} {
		add(grave, pair[0] == pair[1])
		add(1, pair[0]/quarter == pair[1]/quarter)
	}
	a, b, c := mustLocate(p.level, t.from), mustLocate(p.level, t.to), mustLocate(p.level, t.at)
	add(1, a.Row == b.Row, a.Col == b.Col)
	if p.level == 1 {
		return count
	}
	// Level 2 has no room for a further reflection, so there the last digit keeps the two apart.
	if p.level == 2 {
		add(1, t.from%4 >= 2, t.at%4 < 2)
	}
	// Forgetting the reflections must give wrong answers. At level 2 the second house has none.
	x, y := p.unreflected(t.from), p.unreflected(t.to)
	add(1, a == x, b == y && p.level > 2, c == p.unreflected(t.at))
	add(1, hilbert.Distance(a, b, p.spacing).Cmp(hilbert.Distance(x, y, p.spacing)) == 0)
	return count
}

// unreflected returns where a house would stand if all four copies were only moved.
func (p problem) unreflected(index int64) (c hilbert.Cell) {
	for level := p.level; level > 0; level-- {
		q := quadrant(digitAt(index, level))
		c = hilbert.Cell{Row: 2*c.Row + q.Row, Col: 2*c.Col + q.Col}
	}
	return c
}

// digitAt returns which copy holds a house, counted from 0, within its city of some level.
func digitAt(index int64, level int) int { return int(index / houses(level-1) % 4) }
