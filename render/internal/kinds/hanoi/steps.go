package hanoi

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/algos/hanoi"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/pegs"
	"github.com/cleave/cleave/render/internal/view/tree"
)

type shown struct {
	pegs  pegs.State
	calls tree.State
}

// replay records the run. The top three levels of a tall tower's recursion are the whole of a short
// one's, in which the smallest disk stands for so many more.
func (s *solution) replay() (told *story.Story, taskOf func(*story.Call) task) {
	short, rec := s.task, new(trace.Recorder)
	if s.disks > mostStepwise {
		short.disks = 3
	}
	if _, err := short.solve(rec); err != nil {
		panic(err)
	}
	return story.Replay(rec), func(call *story.Call) task {
		return task{call.Args[0] + s.disks - short.disks, hanoi.Peg(call.Args[1]), hanoi.Peg(call.Args[2])}
	}
}

func (t task) spare() hanoi.Peg { return hanoi.Spare(t.from, t.to) }

// arrive moves so many disks, of which the largest is last, and returns the pegs with a call's roles beneath them.
// On is the peg of each disk, from the smallest. Disks that are home for good are settled.
func (s *solution) arrive(canvas *figure.Canvas, on []hanoi.Peg, call task, move pegs.Move, last int) pegs.State {
	state := pegs.State{Pegs: make([][]pegs.Disc, len(pegNames)), Notes: make([]string, len(pegNames)), Move: move}
	state.Notes[call.from], state.Notes[call.to], state.Notes[call.spare()] = canvas.Say("from"), canvas.Say("to"), canvas.Say("spare")
	for disk, home := len(on), true; disk >= 1; disk-- {
		status := draw.Pending
		if last-move.Count < disk && disk <= last {
			on[disk-1], status = hanoi.Peg(move.To), draw.Active
		} else if home = home && on[disk-1] == s.to; home && disk > last {
			status = draw.Settled
		}
		state.Pegs[on[disk-1]] = append(state.Pegs[on[disk-1]], pegs.Disc{Size: disk, Status: status})
	}
	return state
}

func carry(count int, from, to hanoi.Peg) pegs.Move {
	return pegs.Move{From: int(from), To: int(to), Count: count}
}

func (s *solution) tell(script *story.Script[shown], calls tree.Calls, taskOf func(*story.Call) task) {
	on, made := slices.Repeat([]hanoi.Peg{s.from}, s.disks), 0
	still := func() pegs.State { return s.arrive(script.Canvas, on, s.task, pegs.Move{}, 0) }
	script.Add(story.Step{Name: "start", Key: true, Says: s.say("start")}, shown{still(), calls.At(nil)})
	for _, m := range calls.Story.Labelled("aside", "move", "back") {
		t, outermost := taskOf(m.Call), m.Call.Level == 0
		step, move, last := story.Step{At: m, Key: outermost}, carry(1, t.from, t.to), t.disks
		switch {
		case m.Label != "move" && (!outermost || t.disks == 1):
			continue
		case m.Label == "aside":
			step.Name, step.Says, move, last = m.Label, t.say("aside"), carry(t.disks-1, t.from, t.spare()), t.disks-1
		case m.Label == "back":
			step.Name, step.Says, move, last = m.Label, t.say("back"), carry(t.disks-1, t.spare(), t.to), t.disks-1
		case outermost:
			step.Name, step.Says = "largest", t.say("largest")
		case len(m.Call.Children) > 0:
			step.Says = t.say("free")
		default:
			step.Says, move = t.say("leaf"), carry(t.disks, t.from, t.to)
		}
		if m.Label == "move" && s.disks <= mostStepwise {
			made++
			step.Says = figure.Then(words.Say("number", "k", made), step.Says)
		}
		script.Add(step, shown{s.arrive(script.Canvas, on, t, move, last), calls.At(m)})
		if s.stops() && made == s.stop {
			script.Add(story.Step{Name: "result", Says: s.conclusion()}, shown{still(), calls.At(m)})
			return
		}
	}
	script.Add(story.Step{Name: "result", Says: s.conclusion()}, shown{still(), calls.Done()})
}

func (s *solution) draw(canvas *figure.Canvas) {
	told, taskOf := s.replay()
	calls := tree.Calls{Story: told, Label: func(call *story.Call) string { return fmt.Sprint(taskOf(call).disks) }}
	calls.Detail = func(call *story.Call) string { return fmt.Sprintf("%v→%v", taskOf(call).from, taskOf(call).to) }
	if s.disks > mostStepwise {
		calls.Count = func(call *story.Call) string { return belowPower(taskOf(call).disks, 2).Markup() }
	}
	script := story.Script[shown]{Canvas: canvas, NameCall: func(call *story.Call) string {
		t := taskOf(call)
		return fmt.Sprintf("tower(%d, %v, %v, %v)", t.disks, t.from, t.to, t.spare())
	}}
	s.tell(&script, calls, taskOf)

	states := script.States()
	stand := pegs.Fit(canvas, "pegs", pegNames, figure.Map(states, func(state shown) pegs.State { return state.pegs }))
	view := tree.Fit(canvas, calls.Root(), figure.Map(states, func(state shown) tree.State { return state.calls }), tree.Options{Most: 15})
	view.AddPanel("calls")
	show := func(frame story.Frame, state shown) {
		stand.Draw(frame, state.pegs)
		view.Draw(frame, state.calls)
	}
	show(story.Blank, states[0])
	script.Play(show)
}

func (s *solution) drawBlank(canvas *figure.Canvas) {
	start := s.arrive(canvas, slices.Repeat([]hanoi.Peg{s.from}, s.disks), s.task, pegs.Move{}, 0)
	pegs.Fit(canvas, "pegs", pegNames, []pegs.State{start}).Draw(story.Always, start)
}
