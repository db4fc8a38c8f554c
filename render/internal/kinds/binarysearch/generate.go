package binarysearch

import (
	"hash/fnv"
	"slices"
	"strings"

	"github.com/cleave/cleave/algos/search"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
)

// A search's merit as an exercise is a sum of these. Each outweighs all before it together.
const (
	tidy        = 1 << iota // the array has no negative numbers that it could do without
	catchesSlip             // see slips
	otherHalf               // than the first search of the same array
	turnsBothWays
	perProbe

	ideal = 4*perProbe + turnsBothWays + catchesSlip + tidy // for 12 to 15 items
)

func generate(args *figure.Args, random *figure.Random) map[string]string {
	p := problem{midpoint: midpointOf(args)}
	key, keyed := keyOption.Get(args)
	if list, typed := arrayOption.Get(args); typed {
		if p.items = list.Items; keyed || random.ForPractice || array.Askable(p.items, 1, mostAsked) != nil {
			return nil
		}
		return map[string]string{"key": p.best(p.items, random, "").key.Flag()}
	}
	best, most := p, -1
	for try := 0; try < 60 && most < ideal; try++ {
		p.items, key = drawArray(key, keyed, random)
		s := p.lookFor(key)
		merit := s.merit()
		// Beneath a small key, insisting on positive numbers would fix its index.
		first, _ := p.items[0].Floor()
		if floor, numeric := key.Floor(); first > 0 || !numeric || floor < 40 {
			merit += tidy
		}
		if merit > most {
			best, most = s.problem, merit
		}
	}
	if keyed {
		return map[string]string{"array": array.Flag(best.items)}
	}
	return map[string]string{"array": array.Flag(best.items), "key": best.key.Flag()}
}

// drawArray returns 12 to 15 items, or fewer for practice, and a key among them, which is the one given if keyed.
// Numbers are at least 2 apart, so that every gap has a whole number to miss.
func drawArray(key array.Item, keyed bool, random *figure.Random) ([]array.Item, array.Item) {
	n := random.Between(12, 15)
	if random.ForPractice {
		n = random.Between(10, 11)
	}
	if keyed && key.IsWord() {
		return drawWords(n, key, random), key
	}
	values, at := ascending(n, random.Between(0, 20), 2, random), random.Between(0, n-1)
	if !keyed {
		return figure.Map(values, array.Int), array.Int(values[at])
	}
	floor, small := key.Floor()
	if !small {
		return figure.Map(values, array.Int), key
	}
	items := figure.Map(values, func(value int) array.Item { return array.Int(value - values[at] + floor) })
	items[at] = key
	return items, key
}

func drawWords(n int, key array.Item, random *figure.Random) []array.Item {
	pool := strings.Fields("ant ape bat bee cat cod cow dog eel elk emu fly fox gnu hen jay kid koi owl pig pug ram rat roe sow yak")
	pool = slices.DeleteFunc(pool, func(word string) bool { return word == key.String() })
	chosen := append(figure.Map(random.Perm(len(pool))[:n-1], func(i int) string { return pool[i] }), key.Label())
	slices.Sort(chosen)
	return figure.Map(chosen, array.Word)
}

// lookFor searches the same array for another key.
func (p problem) lookFor(key array.Item) *solution {
	p.setKey(key)
	return &solution{p, follow(p.ranks, p.keyRank, p.midpoint)}
}

// best returns the search for one of the keys, at random among those of most merit. It prefers
// one whose first comparison has another outcome than taken.
func (p problem) best(keys []array.Item, random *figure.Random, taken string) *solution {
	var best []*solution
	most := -1
	for _, key := range keys {
		s := p.lookFor(key)
		merit := s.merit()
		if s.probes[0].outcome != taken {
			merit += otherHalf
		}
		if merit > most {
			best, most = nil, merit
		}
		if merit == most {
			best = append(best, s)
		}
	}
	return figure.Pick(random, best...)
}

// opposite returns a miss if the search is a hit, and a hit if it is a miss. It depends on the
// instance alone, and is nil if no absent key can be made up.
func (s *solution) opposite() *solution {
	keys := s.items
	if s.found() {
		keys = nil
		for i := range s.items {
			if key, exists := array.Absent(s.items, i); exists {
				keys = append(keys, key)
			}
		}
	}
	if len(keys) == 0 {
		return nil
	}
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(array.Flag(s.items) + s.key.Flag())) // a hash never fails
	return s.best(keys, figure.NewRandom(hash.Sum64()), s.probes[0].outcome)
}

func (s *solution) merit() int {
	merit, outcomes := perProbe*len(s.probes), figure.Map(s.probes, func(at probe) string { return at.outcome })
	// Only a turn that leads to a further probe shows in the answer.
	if turns := outcomes[:len(outcomes)-1]; slices.Contains(turns, "less") && slices.Contains(turns, "greater") {
		merit += turnsBothWays
	}
	if s.slips() {
		merit += catchesSlip
	}
	return merit
}

// slips reports whether a student probes elsewhere who rounds the wrong way or, where nothing
// needs rounding, leaves m in the range.
func (s *solution) slips() bool {
	l, r := 0, len(s.items)-1
	for _, at := range s.probes {
		m := (l + r) / 2
		if s.midpoint == search.Ceil {
			m = (l + r + 1) / 2
		}
		if at.Len()%2 == 0 || m != at.m {
			return true
		}
		if at.outcome == "less" {
			r = m
		} else {
			l = m
		}
	}
	return false
}
