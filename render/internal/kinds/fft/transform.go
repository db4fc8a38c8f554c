package fft

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/cleave/cleave/algos/fft"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/butterflies"
	"github.com/cleave/cleave/render/internal/view/table"
	"github.com/cleave/cleave/render/internal/view/tree"
)

// Up to mostStepwise points each butterfly is a step, and up to mostWired they are drawn, which needs so deep a recording.
const mostStepwise, mostWired, deepestCall = 8, 16, 5

// A progress names the butterfly at work by its stage, from 1, and its upper row, which is -1 for the whole stage.
// Stage 0 is the split, and one past the last is the result.
type progress struct{ stage, row int }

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

// reversed turns a row of the network into the index of its coefficient, and back.
func (s *solution) reversed(j int) int { return int(bits.Reverse32(uint32(j)) >> (32 - s.stages())) }

// firstRow returns where a call's values start in the network.
func firstRow(call *story.Call) int {
	if call.Parent == nil {
		return 0
	}
	return firstRow(call.Parent) + slices.Index(call.Parent.Children, call)*call.Args[0]
}

func (s *solution) callLabel(call *story.Call) string {
	names := figure.Map([]int{0, 1, 2, call.Args[0] - 1}, func(j int) any { return s.reversed(firstRow(call)) + j<<call.Level })
	forms := []string{`$a_{%[1]d}$`, `$a_{%[1]d}\;a_{%[2]d}$`, `$a_{%d}\;a_{%d}\;a_{%d}\;a_{%d}$`, `$a_{%d}\;a_{%d}\cdots a_{%[4]d}$`}
	return fmt.Sprintf(forms[min(s.stages()-call.Level, 3)], names...)
}

func results(call *story.Call) []complex128 { return fft.Denoised(call.Result[0].([]complex128)) }

func (s *solution) tell(script *story.Script[progress], levels [][]*story.Call) {
	script.Add(story.Step{Name: "start", Says: s.say("start")}, progress{-1, 0})
	if s.n > 1 {
		script.Add(story.Step{Name: "split", At: levels[0][0].Find("split"), Key: true, Says: s.say("split")}, progress{0, -1})
		script.Add(story.Step{Name: "roots", Says: s.say("roots")}, progress{0, s.n})
	}
	for stage := 1; stage <= s.stages(); stage++ {
		if s.n > mostStepwise {
			says := s.say("stage", "stage", stage, "size", figure.Grouped(1<<stage))
			script.Add(story.Step{Key: stage == 1, Hook: "butterfly", Says: says}, progress{stage, -1})
			continue
		}
		for i, call := range levels[s.stages()-stage] {
			for k, m := range slices.DeleteFunc(slices.Clone(call.Moments), func(m *story.Moment) bool { return m.Label != "butterfly" }) {
				step := story.Step{At: m, Key: i == 0 && k == 1 && stage == 2, Says: s.butterfly(call, k)}
				script.Add(step, progress{stage, firstRow(call) + k})
			}
		}
	}
	script.Add(story.Step{Name: "result", Says: figure.Then(s.theValues(), s.say("cost"))}, progress{s.stages() + 1, 0})
}

func (s *solution) butterfly(call *story.Call, k int) figure.Message {
	size, y := call.Args[0], results(call)
	return words.Say("butterfly", "k", k*s.n/size, "equals", equals(fft.Roots(size, s.sign)[k]), "sum", written(y[k]),
		"even", written(results(call.Children[0])[k]), "odd", written(results(call.Children[1])[k]), "difference", written(y[k+size/2]))
}

// padded returns a coefficient for each point.
func (s *solution) padded() []int64 { return slices.Concat(s.a, make([]int64, s.n-len(s.a))) }

// network has the coefficients in the order of the tree's leaves, and then the values of the calls at each level above them.
func (s *solution) network(levels [][]*story.Call) butterflies.Network {
	columns, padded := make([][]string, s.stages()+1), s.padded()
	for row := range s.n {
		columns[0] = append(columns[0], fmt.Sprintf("$a_{%d}=%d$", s.reversed(row), padded[s.reversed(row)]))
		for stage := 1; stage <= s.stages(); stage++ {
			columns[stage] = append(columns[stage], written(results(levels[s.stages()-stage][row>>stage])[row%(1<<stage)]).Markup())
		}
	}
	weight := func(stage, row int) string { return fmt.Sprintf(`$\omega^{%d}$`, row%(1<<stage)*s.n>>stage) }
	return butterflies.Network{Columns: columns, Weight: weight}
}

func (s *solution) drawTransform(canvas *figure.Canvas) {
	told := story.Replay(s.rec)
	name := func(call *story.Call) string { return "fft(" + figure.PlainText(s.callLabel(call)) + ")" }
	script := story.Script[progress]{Canvas: canvas, NameCall: name}
	s.tell(&script, told.Levels())
	halves := func(p progress) tree.State {
		return func(id int) tree.Look {
			call := told.Calls[id]
			row := min(max(p.row, firstRow(call)), firstRow(call)+call.Args[0]-1) // the call's nearest to the one at work
			return tree.Look{Hidden: p.stage < 0 && id > 0, Label: s.callLabel(call), Status: s.status(p, s.stages()-call.Level, row)}
		}
	}
	calls, options := tree.Calls{Story: told}, tree.Options{Width: 300, Row: 38, Most: 15}
	if s.n > mostStepwise {
		calls.Count, options = func(call *story.Call) string { return figure.Grouped(2*call.Args[0] - 2).Markup() }, tree.Options{Most: 7}
	}
	view := tree.Fit(canvas, calls.Root(), figure.Map(script.States(), halves), options)
	panel := canvas.Panel("halves", max(view.Size().X+8, 160), view.Size().Y+148)
	view.Place(panel, scene.Pt(panel.Width/2, 4))
	drawValues := s.fitValues(canvas, told.Levels())
	show := func(frame story.Frame, p progress) {
		view.Draw(frame, halves(p))
		s.drawRoots(frame.Pen(panel), scene.Pt(panel.Width/2, panel.Height-66), p)
		frame.Pen(panel).If(s.n > mostStepwise).Footnote(canvas.Words(s.say("few-roots")))
		drawValues(frame, p)
	}
	show(story.Blank, script.States()[0])
	script.Play(show)
}

// fitValues adds the butterflies or, if there are none or no room for them, a table of the coefficients and the values.
func (s *solution) fitValues(canvas *figure.Canvas, levels [][]*story.Call) func(story.Frame, progress) {
	if 1 < s.n && s.n <= mostWired {
		if wired := butterflies.Fit(canvas, "butterflies", s.network(levels)); wired != nil {
			return func(frame story.Frame, p progress) {
				wired.Draw(frame, func(stage, row int) draw.State { return s.status(p, stage, row) })
			}
		}
	}
	values := table.Series{ID: "values", Index: "$k$"}
	values.Add("$a_k$", whole(s.a), -1, draw.Settled)
	values.Add(`$A(\omega^k)$`, table.Numbers(s.transform, written), s.stages()+1, draw.Answer)
	show := table.FitSeries(canvas, values)
	return func(frame story.Frame, p progress) { show(frame, p.stage) }
}

// drawRoots draws the roots of unity, or eight of many, and joins the opposite two of the butterfly at work.
func (s *solution) drawRoots(pen draw.Pen, centre scene.Point, p progress) {
	const radius = 42
	pen.Circle("circle", scene.Rule, centre, radius)
	roots := fft.Roots(min(s.n, mostStepwise), s.sign)
	for j, root := range roots {
		k, status, outward := j*s.n/len(roots), draw.Settled, scene.Pt(real(root), -imag(root))
		id, at := fmt.Sprint("root-", k), centre.Add(outward.Scale(radius))
		if 0 < p.stage && p.stage <= s.stages() && p.row >= 0 && k%(s.n/2) == p.row%(1<<p.stage)*s.n>>p.stage {
			status = draw.Active
			pen.Line(id+"-radius", scene.ActiveRule, centre, at)
		}
		pen.Point(id, status, at)
		name, facing := fmt.Sprintf(`$\omega^{%d}$`, k), draw.Align((1-math.Round(outward.X))/2)
		pen.Small().Text(id, status.LabelRole(), name, at.Shift(float64(7*outward.X), float64(14*outward.Y)), facing)
	}
}
