package power

import (
	"slices"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// A chain of over mostCalls shows only so many at each end.
const mostCalls, endCalls = 17, 5

// A state is how far the run has got.
type state struct {
	*story.Moment
	active *story.Call // the call whose row has just gained something, if any
	done   bool
}

// shown returns the calls that have rows. A nil stands for those that are left out.
func (s *solution) shown() []*story.Call {
	calls := s.run.Calls
	if len(calls) <= mostCalls {
		return calls
	}
	return slices.Concat(calls[:endCalls], []*story.Call{nil}, calls[len(calls)-endCalls:])
}

func (s *solution) script(canvas *figure.Canvas) *story.Script[state] {
	script := &story.Script[state]{Canvas: canvas, NameCall: s.nameCall}
	first, shown := s.run.Moments[0], s.shown()
	script.Add(story.Step{Name: "problem", Says: s.say("problem"), At: first}, state{Moment: first})
	left := figure.Grouped(len(s.run.Calls) - 2*endCalls)
	for i, call := range shown[:len(shown)-1] {
		step := story.Step{Says: words.Say("skip-down", "left", left), Hook: "halve"}
		inner := shown[i+1]
		if call == nil {
			step.At = inner.Parent.First
		} else {
			step.Says, step.At = s.tell(call.First), call.First
			inner = call.Children[0]
		}
		if i == 0 {
			step.Name = "halve"
		}
		script.Add(step, state{Moment: inner.First, active: inner})
	}
	names := map[string]string{"zero": "base", "one": "base", "square": "square", "extra": "extra"}
	for i, call := range slices.Backward(shown) {
		if call == nil {
			last := shown[i-1].Children[0].Last
			script.Add(story.Step{Says: words.Say("skip-up", "left", left), At: last}, state{Moment: last})
			continue
		}
		for _, m := range call.Moments {
			if m.Values != nil {
				name := names[m.Label]
				delete(names, m.Label) // only the first of each sort has the name
				script.Add(story.Step{Name: name, Key: name != "", Says: s.tell(m), At: m}, state{Moment: m, active: call})
			}
		}
	}
	script.Add(story.Step{Name: "value", Says: s.conclusion()}, state{Moment: first.Call.Last, done: true})
	return script
}

func (s *solution) conclusion() figure.Message {
	if s.Multiplications == 0 {
		return s.say("result-free")
	}
	return s.say("result")
}
