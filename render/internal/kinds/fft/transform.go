package fft

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/tree"
)

const (
	mostWired   = 16 // points
	deepestCall = 5  // which is a leaf's for that many
	mostRows    = 16
)

// A progress is how far the transform has got.
type progress struct {
	splits int // the levels of the tree that show beneath the first
	order  int // of the roots in use, or 0
	stage  int // from 1, or 0 before the butterflies; one past the last for the result
	row    int // the upper one of the butterfly at work, or -1 for the whole stage
}

func (s *solution) stages() int { return bits.Len(uint(s.n)) - 1 }

func (s *solution) status(p progress, stage, row int) draw.State {
	switch {
	case p.stage > s.stages() && stage == s.stages():
		return draw.Answer
	case stage < p.stage || stage == p.stage && row < p.row:
		return draw.Settled
	case stage == p.stage && (p.row < 0 || row == p.row):
		return draw.Active
	}
	return draw.Pending
}

// firstIndex returns the place in a of a call's first coefficient. The others follow at steps of 2 to its level.
func firstIndex(call *story.Call) (index int) {
	for ; call.Parent != nil; call = call.Parent {
		index += slices.Index(call.Parent.Children, call) << call.Parent.Level
	}
	return index
}

func callLabel(call *story.Call) string {
	name := func(j int) string { return fmt.Sprintf(`a_{%d}`, firstIndex(call)+j<<call.Level) }
	size := call.Args[0]
	if size > 4 {
		return "$" + name(0) + `\;` + name(1) + `\cdots ` + name(size-1) + "$"
	}
	return "$" + strings.Join(figure.Map([]int{0, 1, 2, 3}[:size], name), `\;`) + "$"
}

func results(call *story.Call) []complex128 { return call.Result[0].([]complex128) }

// tell adds the splits level by level, and then the butterflies stage by stage.
func (s *solution) tell(script *story.Script[progress], levels [][]*story.Call) {
	script.Add(story.Step{Name: "start", Key: true, Says: s.say("start")}, progress{})
	stages := s.stages()
	for level := range min(stages, 3) {
		step, size := story.Step{At: levels[level][0].Find("split"), Name: "split", Says: s.say("split")}, s.n>>level
		if level > 0 {
			step.Name, step.Says = "", s.say("split-again", "calls", 2<<level, "size", figure.Grouped(size/2))
		}
		script.Add(step, progress{splits: level + 1})
	}
	if stages > 0 {
		script.Add(story.Step{Name: "roots", Key: true, Says: s.say("roots")}, progress{splits: stages, order: s.n})
	}
	for stage := 1; stage <= stages; stage++ {
		p := progress{splits: stages, order: 1 << stage, stage: stage, row: -1}
		if s.n > mostNumbered {
			says := s.say("stage", "stage", stage, "size", figure.Grouped(p.order), "parts", figure.Grouped(p.order/2))
			script.Add(story.Step{Key: stage == 1 || stage == stages, Hook: "butterfly", Says: says}, p)
			continue
		}
		for i, call := range levels[stages-stage] {
			for _, m := range call.Moments {
				if m.Label == "butterfly" {
					p.row = i*p.order + m.Args[0]
					isKey := i == 0 && m.Args[0] == min(1, p.order/2-1)
					script.Add(story.Step{At: m, Key: isKey, Says: s.butterfly(call, m.Args[0])}, p)
				}
			}
		}
	}
	result := figure.Then(s.theValues(s.transform, "y"), s.say("cost"))
	script.Add(story.Step{Name: "result", Says: result}, progress{splits: stages, order: s.n, stage: stages + 1})
}

func (s *solution) butterfly(call *story.Call, k int) figure.Message {
	size, y := call.Args[0], exactly(results(call))
	even, odd := exactly(results(call.Children[0]))[k], exactly(results(call.Children[1]))[k]
	return words.Say("butterfly", "stage", bits.Len(uint(size))-1, "root", rootName(k*s.n/size), "w", s.root(k*s.n/size),
		"even", even, "odd", odd, "sum", y[k], "difference", y[k+size/2])
}

func (s *solution) treeState(p progress, calls []*story.Call, canvas *figure.Canvas) tree.State {
	return func(id int) tree.Look {
		call := calls[id]
		look, stage := tree.Look{Hidden: call.Level > p.splits, Label: callLabel(call)}, s.stages()-call.Level
		if call.Level == 1 {
			look.Branch = canvas.Say([]string{"even", "odd"}[firstIndex(call)])
		}
		// A call's first row is its first index with the bits reversed.
		first := int(bits.Reverse32(uint32(firstIndex(call))) >> (32 - s.stages()))
		switch within := first <= p.row && p.row < first+call.Args[0]; {
		case p.order == 0 && call.Level == p.splits && p.splits > 0, p.stage == stage && stage > 0 && within:
			look.Status = draw.Active
		case p.stage > 0:
			look.Status = s.status(p, stage, first)
		}
		return look
	}
}

func (s *solution) drawTransform(canvas *figure.Canvas) {
	told := story.Replay(s.rec, nil)
	script := story.Script[progress]{Canvas: canvas, NameCall: func(call *story.Call) string {
		return "fft(" + figure.PlainText(callLabel(call)) + ")"
	}}
	s.tell(&script, told.Levels())

	calls, options := tree.Calls{Story: told}, tree.Options{Width: 330, Row: 44, Most: 15}
	if s.n > mostNumbered {
		calls.Count = func(call *story.Call) string { return figure.Grouped(2*call.Args[0] - 2).Markup() }
		options.Width, options.Most = 0, 7
	}
	states := figure.Map(script.States(), func(p progress) tree.State { return s.treeState(p, told.Calls, canvas) })
	view := tree.Fit(canvas, calls.Root(), states, options)
	panel := canvas.Panel("halves", min(max(view.Size().X+2*margin, 230), scene.MaxPanelWidth), view.Size().Y+2*margin+circleHeight)
	view.Place(panel, scene.Pt(panel.Width/2, margin))
	drawValues := s.fitValues(canvas, told.Levels())
	show := func(frame story.Frame, p progress) {
		view.Draw(frame, s.treeState(p, told.Calls, canvas))
		active := -1
		if p.stage > 0 && p.stage <= s.stages() && p.row >= 0 {
			active = p.row % p.order * s.n / p.order
		}
		drawCircle(frame.Pen(panel), scene.Pt(panel.Width/2, panel.Height-circleHeight/2), s.n, s.sign, p.order, active)
		if s.n > mostRoots {
			frame.Pen(panel).Footnote(canvas.Words(s.say("few-roots", "drawn", mostRoots)))
		}
		drawValues(frame, p)
	}
	show(story.Blank, progress{})
	script.Play(show)
}
