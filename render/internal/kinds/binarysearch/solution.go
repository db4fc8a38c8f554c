package binarysearch

import (
	"github.com/cleave/cleave/algos/search"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	view "github.com/cleave/cleave/render/internal/view/array"
)

// A probe is one comparison of the key with the middle of a span.
type probe struct {
	view.Span
	m       int
	outcome string    // its hook: "less", "equal" or "greater"
	kept    view.Span // what is left to search, unless the key is equal
}

// A path is the course of one search.
type path struct {
	calls  []*story.Call // one for each probe, and one more after a miss
	probes []probe
	last   view.Span // empty after a miss
	index  int
}

func follow(a []int, key int, midpoint search.Midpoint) path {
	rec := new(trace.Recorder)
	p := path{index: search.Binary(a, key, midpoint, rec)}
	p.calls = story.Replay(rec).Calls
	within := func(call *story.Call) view.Span { return view.From(call.Args[0], call.Args[1]) }
	for _, call := range p.calls {
		p.last = within(call)
		if probed := call.Find("probe"); probed != nil {
			at := probe{Span: p.last, m: probed.Args[0], outcome: call.Moments[len(call.Moments)-1].Label}
			if len(call.Children) > 0 {
				at.kept = within(call.Children[0])
			}
			p.probes = append(p.probes, at)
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

// place returns the key's index from the base, or -1.
func (s *solution) place() figure.Value {
	if !s.found() {
		return figure.Int(-1)
	}
	return figure.Int(s.index + s.base)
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
