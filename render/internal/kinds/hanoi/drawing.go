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

const (
	mostStepwise = 6  // disks whose every move is a step
	mostCalls    = 15 // in the tree
	coarseLevels = 3  // of the recursion, for a taller tower
)

type shown struct {
	pegs  pegs.State
	calls tree.State
}

// A task is a call's arguments.
type task struct {
	disks    int
	from, to hanoi.Peg
}

// taskOf reads a call of a run in which disk 1 stood for so many more.
func taskOf(call *story.Call, more int) task {
	return task{call.Args[0] + more, hanoi.Peg(call.Args[1]), hanoi.Peg(call.Args[2])}
}

func (t task) spare() hanoi.Peg { return hanoi.Spare(t.from, t.to) }

func (t task) String() string { return fmt.Sprintf("%d, %v, %v, %v", t.disks, t.from, t.to, t.spare()) }

// stand returns the pegs with a task's roles beneath them, and the disks from first up where on has them.
func (t task) stand(canvas *figure.Canvas, on []hanoi.Peg, first int, status func(disk int) draw.State) pegs.State {
	state := pegs.State{Pegs: make([][]pegs.Disc, len(pegNames)), Notes: make([]string, len(pegNames))}
	for disk := len(on); disk >= first; disk-- {
		state.Pegs[on[disk-1]] = append(state.Pegs[on[disk-1]], pegs.Disc{Size: disk, Status: status(disk)})
	}
	for i, peg := range []hanoi.Peg{t.from, t.to, t.spare()} {
		state.Notes[peg] = canvas.Say([]string{"role-from", "role-to", "role-spare"}[i])
	}
	return state
}

func (t task) start(canvas *figure.Canvas) pegs.State {
	return t.stand(canvas, slices.Repeat([]hanoi.Peg{t.from}, t.disks), 1, func(int) draw.State { return draw.Pending })
}

// arrive makes a move whose largest disk is last, and returns the pegs. Disks that are home for good are settled.
func (s *solution) arrive(canvas *figure.Canvas, on []hanoi.Peg, roles task, move pegs.Move, last int) pegs.State {
	for i := last - move.Count; i < last; i++ {
		on[i] = hanoi.Peg(move.To)
	}
	away := len(on)
	for away > 0 && on[away-1] == s.to {
		away--
	}
	state := roles.stand(canvas, on, 1, func(disk int) draw.State {
		switch {
		case last-move.Count < disk && disk <= last:
			return draw.Active
		case disk > away:
			return draw.Settled
		}
		return draw.Pending
	})
	state.Move = move
	return state
}

func carry(count int, from, to hanoi.Peg) pegs.Move {
	return pegs.Move{From: int(from), To: int(to), Count: count}
}

// drawMoves tells the solution beside its calls. The top of a tall tower's recursion is the whole of
// a short one's, in which the smallest disk stands for a block.
func (s *solution) drawMoves(canvas *figure.Canvas) {
	more, rec := 0, new(trace.Recorder)
	if s.disks > mostStepwise {
		more = s.disks - coarseLevels
	}
	if _, err := solve(s.disks-more, s.from, s.to, rec); err != nil {
		panic(err)
	}
	calls := callTree(story.Replay(rec, nil), more)
	script := story.Script[shown]{Canvas: canvas}
	script.NameCall = func(call *story.Call) string { return fmt.Sprintf("tower(%v)", taskOf(call, more)) }
	script.Add(story.Step{Name: "start", Key: true, Says: s.say("start")}, shown{s.start(canvas), calls.At(nil)})
	on, made := slices.Repeat([]hanoi.Peg{s.from}, s.disks), 0
	for _, m := range calls.Story.Labelled("aside", "move", "back") {
		t, outermost := taskOf(m.Call, more), m.Call.Level == 0
		step, move, last := story.Step{At: m, Key: outermost}, carry(1, t.from, t.to), t.disks
		switch {
		case m.Label != "move" && (!outermost || t.disks == 1):
			continue
		case m.Label == "aside":
			step.Name, step.Says, move, last = m.Label, t.say("aside"), carry(t.disks-1, t.from, t.spare()), t.disks-1
		case m.Label == "back":
			step.Name, step.Says, move, last = m.Label, t.say("back"), carry(t.disks-1, t.spare(), t.to), t.disks-1
		case more > 0 && len(m.Call.Children) == 0:
			step.Says, step.Hook, move = t.say("block"), "tower", carry(t.disks, t.from, t.to)
		default:
			made++
			step.Says = t.sayMove(outermost, made, more == 0)
			if outermost {
				step.Name = "largest"
			}
		}
		script.Add(step, shown{s.arrive(canvas, on, t, move, last), calls.At(m)})
	}
	script.Add(story.Step{Name: "result", Says: s.say("result")}, shown{s.arrive(canvas, on, s.task, pegs.Move{}, 0), calls.Done()})

	stand := pegs.Fit(canvas, "pegs", pegNames, figure.Map(script.States(), func(state shown) pegs.State { return state.pegs }))
	routed := func(state shown) tree.State { return withRoutes(calls, state.calls) }
	view := tree.Fit(canvas, calls.Root(), figure.Map(script.States(), routed), tree.Options{Most: mostCalls})
	view.AddPanel("calls")
	show := func(frame story.Frame, state shown) {
		stand.Draw(frame, state.pegs)
		view.Draw(frame, routed(state))
	}
	show(story.Blank, script.States()[0])
	script.Play(show)
}

func callTree(told *story.Story, more int) tree.Calls {
	calls := tree.Calls{Story: told, Label: func(call *story.Call) string { return fmt.Sprint(taskOf(call, more).disks) }}
	if more > 0 {
		calls.Count = func(call *story.Call) string { return belowPower(taskOf(call, more).disks, 2, 16).Markup() }
	}
	return calls
}

// withRoutes writes each call's pegs beneath its number of disks.
func withRoutes(calls tree.Calls, state tree.State) tree.State {
	return func(id int) tree.Look {
		look, t := state(id), taskOf(calls.Story.Calls[id], 0)
		look.Result = fmt.Sprintf("%v→%v", t.from, t.to)
		return look
	}
}

// placings says, for each disk from the largest, where it stands after the move asked about, and why.
func (s *solution) placings() (moments []*story.Moment, sentences []figure.Message) {
	moments, k := story.Replay(&s.located, nil).Labelled("waits", "crossed"), uint64(s.move)
	for _, m := range moments {
		t := taskOf(m.Call, 0)
		middle, id := uint64(1)<<(t.disks-1), m.Label
		says := t.say(id, "k", figure.Grouped(int64(k)), "middle", belowPower(t.disks-1, 0, 30))
		if k %= middle; t.disks > 1 {
			says = figure.Then(says, t.say(id+"-next", "k", figure.Grouped(int64(k))))
		}
		sentences = append(sentences, says)
	}
	return moments, sentences
}

func (s *solution) drawPosition(canvas *figure.Canvas) {
	script := story.Script[pegs.State]{Canvas: canvas}
	script.NameCall = func(call *story.Call) string { return fmt.Sprintf("locate(%v)", taskOf(call, 0)) }
	script.Add(story.Step{Name: "start", Key: true, Says: s.say("start-move", "k", figure.Grouped(s.move))}, s.start(canvas))
	moments, sentences := s.placings()
	for i, m := range moments {
		t := taskOf(m.Call, 0)
		script.Add(story.Step{At: m, Key: true, Says: sentences[i]}, t.stand(canvas, s.after, t.disks, func(disk int) draw.State {
			if disk == t.disks {
				return draw.Active
			}
			return draw.Settled
		}))
	}
	last := s.stand(canvas, s.after, 1, func(disk int) draw.State {
		if disk == s.moved.Disk {
			return draw.Answer
		}
		return draw.Settled
	})
	last.Move, last.Notes = carry(1, s.moved.From, s.moved.To), nil
	script.Add(story.Step{Name: "result", Says: figure.Then(s.theMove(), s.position())}, last)
	stand := pegs.Fit(canvas, "pegs", pegNames, script.States())
	stand.Draw(story.Blank, s.start(canvas))
	script.Play(stand.Draw)
}
