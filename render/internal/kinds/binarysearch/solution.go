package binarysearch

import (
	"github.com/cleave/cleave/algos/search"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
)

// A span is an inclusive range of indices, counted from 0.
type span struct{ l, r int }

func (s span) length() int { return s.r - s.l + 1 }

// A probe is one comparison of the key with the middle of a span.
type probe struct {
	span
	m       int
	outcome string // its hook: "less", "equal" or "greater"
	kept    span   // what is left to search, unless the key is equal
}

// A path is the course of one search.
type path struct {
	probes []probe
	last   span // empty after a miss
	index  int
}

func follow(a []int, key int, midpoint search.Midpoint) path {
	rec := new(trace.Recorder)
	p := path{index: search.Binary(a, key, midpoint, rec)}
	for _, event := range rec.Events {
		switch latest := len(p.probes) - 1; event.Label {
		case "search":
			if p.last = (span{event.Args[0], event.Args[1]}); latest >= 0 {
				p.probes[latest].kept = p.last
			}
		case "probe":
			p.probes = append(p.probes, probe{span: p.last, m: event.Args[0]})
		case "less", "equal", "greater":
			p.probes[latest].outcome = event.Label
		}
	}
	return p
}

func (p path) found() bool { return p.index >= 0 }

// A solution is a checked run.
type solution struct {
	problem
	path
}

func solve(p problem) (*solution, error) {
	s := &solution{p, follow(p.ranks, p.keyRank, p.midpoint)}
	return s, search.Check(p.ranks, p.keyRank, s.index)
}

func (s *solution) probed() figure.Value {
	return figure.List(s.probes, func(at probe) figure.Value { return figure.Int(at.m + s.base) })
}

func (s *solution) verdict(key string) figure.Message {
	id := "absent"
	if s.found() {
		id = "found"
	}
	return words.Say(id, "key", key, "index", s.index+s.base, "probes", len(s.probes))
}

func (at probe) sign() string {
	return map[string]string{"less": " < ", "equal": " = ", "greater": " > "}[at.outcome]
}
