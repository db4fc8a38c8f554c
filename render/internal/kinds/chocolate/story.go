package chocolate

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/algos/chocolate"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	maxStepwise  = 35  // up to this many breaks, each is a step
	fewestPixels = 5.0 // across a square that is drawn
	numberedSide = 48.0
	linedSide    = 24.0
	lineSpacing  = 12.0 // between the breaks drawn where squares are not
)

// A story is one run as drawn.
type story struct {
	problem
	bar    bar
	breaks []chocolate.Break
	made   []int // how many breaks each step shows as made
	coarse bool  // single squares are too small to draw
	dashed int   // so many breaks have a step of their own, from step 2 on

	canvas *figure.Canvas
	panel  *draw.Panel
}

func newStory(p problem, breaks []chocolate.Break, canvas *figure.Canvas) *story {
	s := &story{problem: p, breaks: breaks, canvas: canvas, bar: fit(p.whole, scene.Pt(368, 340), 84, 24)}
	size := s.bar.frame().Max
	width := max(size.X+32, 270)
	s.bar.origin = scene.Pt((width-size.X)/2, 36)
	s.panel = canvas.Panel("bar", width, s.bar.frame().Max.Y+42)
	s.coarse = s.bar.side()*canvas.Resolution(width+scene.Gap+rivalsWidth) < fewestPixels
	return s
}

// tell adds the steps and draws them. stacks are the calls under way at the first breaks.
func (s *story) tell(stacks [][]string) {
	rows, cols, total := s.whole.Rows, s.whole.Cols, len(s.breaks)
	s.step(0, true, "bar", words.Say("bar", "rows", rows, "cols", cols, "squares", figure.Grouped(s.whole.Squares())))
	s.canvas.Running("split", fmt.Sprintf("split(%d×%d @ (1, 1))", rows, cols))
	if total == 0 {
		s.step(0, true, "squares", words.Say("single"))
		s.canvas.Running("square", "split(1×1 @ (1, 1))")
	} else {
		s.tellBreaks(stacks)
		s.step(total, true, "squares", words.Say("squares", "rows", rows, "cols", cols, "squares", figure.Grouped(total+1), "breaks", figure.Grouped(total)))
	}
	s.drawPieces()
	s.drawCaptions()
	if total > 0 {
		s.drawRivals()
	}
}

func (s *story) step(made int, key bool, name string, narration figure.Message) int {
	s.made = append(s.made, made)
	return s.canvas.KeyStepIf(key, name, narration)
}

func (s *story) tellBreaks(stacks [][]string) {
	const opening, stages = 3, 8
	total, singly := len(s.breaks), len(s.breaks)
	if total > maxStepwise {
		singly = opening
	}
	for i, snap := range s.breaks[:singly] {
		first, second := snap.Parts()
		name, sentence := "", words.Say("break", "n", i+1, "piece", sizeOf(snap.Piece), "a", sizeOf(first), "b", sizeOf(second), "before", i+1, "after", i+2)
		if i == 0 {
			name, sentence = "first", words.Say("first", "how", words.Say("how-"+s.strategy), "break", sentence)
		}
		step := s.step(i, i == 0 || i == total/2, name, sentence)
		s.canvas.Running("break", stacks[i]...)
		s.panel.At(step).Line("next", scene.ActiveDashed, pair(s.bar.crack(snap, -4))...)
	}
	for stage := 1; stage < stages && singly < total; stage++ {
		made := total * stage / stages
		s.step(made, stage == stages/2, "", words.Say("stage", "breaks", figure.Grouped(made), "pieces", figure.Grouped(made+1), "left", figure.Grouped(total-made)))
		s.canvas.Running("break")
	}
	s.dashed = singly
}

func pair(from, to scene.Point) []scene.Point { return []scene.Point{from, to} }

func sizeOf(p chocolate.Piece) figure.Maths {
	return figure.Maths(fmt.Sprintf(`%d\times%d`, p.Rows, p.Cols))
}

// stepOf returns the first step that shows a break as made.
func stepOf(made []int, index int) int {
	step, _ := slices.BinarySearch(made, index+1)
	return step + 1
}

func (s *story) drawCaptions() {
	frame, last := s.bar.frame(), len(s.made)
	s.panel.Always().Text("title", scene.Label, s.canvas.Words(words.Say("title", "size", sizeOf(s.whole))), scene.Pt(frame.Centre().X, 17), draw.Centre)
	at := scene.Pt(frame.Centre().X, frame.Max.Y+22)
	for i, made := range s.made {
		role := scene.Label
		if i+1 == last {
			role = scene.AnswerLabel
		}
		s.panel.At(i+1).Text("counter", role, s.canvas.Words(words.Say("tally", "breaks", figure.Grouped(made), "pieces", figure.Grouped(made+1))), at, draw.Centre)
	}
	if s.bar.cell.X != s.bar.cell.Y {
		s.panel.Always().Footnote(s.canvas.Words(words.Say("stretched")))
	}
	if s.coarse {
		s.panel.From(1).Footnote(s.canvas.Words(words.Say("coarse")))
	}
}
