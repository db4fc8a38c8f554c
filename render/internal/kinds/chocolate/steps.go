package chocolate

import (
	"fmt"

	"github.com/cleave/cleave/algos/chocolate"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// Up to this many breaks, each is a step.
const maxStepwise = 35

// A stage is how far the breaking has got.
type stage struct {
	before, made int  // the breaks made by the step before, and by this one
	dashed       bool // the next break is about to be made
	last         bool
}

func (s *solution) script(canvas *figure.Canvas) *story.Script[stage] {
	const opening, stages = 3, 8
	script, shown := &story.Script[stage]{Canvas: canvas, NameCall: nameCall}, stage{}
	add := func(step story.Step, made int, dashed bool) {
		shown = stage{before: shown.made, made: made, dashed: dashed, last: step.Name == "squares"}
		script.Add(step, shown)
	}
	rows, cols, squares := s.whole.Rows, s.whole.Cols, figure.Grouped(s.whole.Squares())
	outermost, total := s.run.Calls[0], len(s.breaks)
	question := words.Say("bar", "rows", rows, "cols", cols, "squares", squares)
	add(story.Step{Name: "bar", Key: true, Says: question, At: outermost.First}, 0, false)
	if total == 0 {
		add(story.Step{Name: "squares", Says: words.Say("single"), At: outermost.Last}, 0, false)
		return script
	}
	singly := total
	if total > maxStepwise {
		singly = opening
	}
	for i, moment := range s.run.Labelled("break")[:singly] {
		step := story.Step{Key: i == 0 || i == total/2, Says: s.explainBreak(i), At: moment}
		if i == 0 {
			step.Name, step.Says = "first", words.Say("first", "how", words.Say("how-"+s.strategy), "break", step.Says)
		}
		add(step, i, true)
	}
	for i := 1; i < stages && singly < total; i++ {
		made := total * i / stages
		says := words.Say("stage", "breaks", figure.Grouped(made), "pieces", figure.Grouped(made+1), "left", figure.Grouped(total-made))
		add(story.Step{Key: i == stages/2, Says: says, Hook: "break"}, made, false)
	}
	result := words.Say("squares", "rows", rows, "cols", cols, "squares", squares, "breaks", figure.Grouped(total))
	add(story.Step{Name: "squares", Says: result}, total, false)
	return script
}

func (s *solution) explainBreak(i int) figure.Message {
	first, second := s.breaks[i].Parts()
	return words.Say("break", "n", i+1, "piece", sizeOf(s.breaks[i].Piece), "a", sizeOf(first), "b", sizeOf(second),
		"before", i+1, "after", i+2)
}

func nameCall(call *story.Call) string {
	top, left, rows, cols := call.Args[0], call.Args[1], call.Args[2], call.Args[3]
	return fmt.Sprintf("split(%d×%d @ (%d, %d))", rows, cols, top+1, left+1)
}

func sizeOf(p chocolate.Piece) figure.Maths {
	return figure.Maths(fmt.Sprintf(`%d\times%d`, p.Rows, p.Cols))
}
