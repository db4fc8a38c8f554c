package power

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/table"
)

// A chain of over mostCalls shows only so many at each end.
const mostCalls, endCalls = 17, 5

// namesBase reports whether the base is too long to write in every row, which has x for it.
func (s *solution) namesBase() bool { return s.length(s.x) > 3 }

func layout(canvas *figure.Canvas, least float64) table.Layout {
	return table.Layout{ID: "call", Size: 14, RowHeight: 26, MinWidth: 330, Columns: []table.Column{
		{Heading: canvas.Say("power"), Least: least / 2}, {Heading: canvas.Say("bits")},
		{Heading: canvas.Say("squarings"), Align: draw.Right, Least: least},
		{Heading: canvas.Say("extras"), Align: draw.Right, Least: least},
	}}
}

// rows gives each call that has begun a row: the exponent halves on the way down, and the power grows on the way up.
func (s *solution) rows(canvas *figure.Canvas, shown []*story.Call, now *story.Moment, role scene.Role) (state table.State) {
	const mostBits = 12
	for i, call := range slices.DeleteFunc(slices.Clone(shown), func(call *story.Call) bool { return !now.HasBegun(call) }) {
		if i > 0 && call.Parent != shown[i-1] {
			state.Rows = append(state.Rows, table.Row{Key: "more", Status: draw.Discarded, Cells: []string{"⋮"}})
		}
		n := s.exponent(call)
		name, bits := s.raised(n), n.Text(2)
		if s.namesBase() {
			name = "x^{" + s.short(n) + "}"
		}
		if len(bits) > mostBits {
			bits = "…" + bits[len(bits)-8:]
		}
		row := table.Row{Key: fmt.Sprint(call.Level), Cells: []string{name.Markup(), bits}, Boxes: make([]scene.Role, 2)}
		for _, m := range call.Moments {
			if m.Values != nil && m.Index <= now.Index {
				box := map[string]scene.Role{"square": scene.Tone2, "extra": scene.Tone1}[m.Label]
				if m == now {
					box = role
				}
				row.Cells, row.Boxes = append(row.Cells, s.product(canvas, m)), append(row.Boxes, box)
			}
		}
		if now == call.First {
			row.Status = draw.Active
		}
		state.Rows = append(state.Rows, row)
	}
	return state
}

// product writes a cell, with its operands if they are short. Without a modulus, what matters about a long number is its length.
func (s *solution) product(canvas *figure.Canvas, m *story.Moment) string {
	value, operands := number(m.Values), figure.Maths("")
	switch {
	case s.mod == nil && s.length(value) > wholeDigits:
		return canvas.Say("digits", "count", figure.Grouped(s.length(value)))
	case s.length(s.base()) > 3 || s.length(cmp.Or(s.mod, value)) > 7 || s.n.BitLen() > mostCalls:
	case m.Label == "square":
		operands = s.factor(number(m.Call.Children[0].Result)) + "^2" + s.equals()
	case m.Label == "extra":
		operands = `{}\times` + s.factor(s.base()) + s.equals()
	}
	return (operands + s.short(value)).Markup()
}

func (s *solution) tellChain(script *story.Script[table.State], shown []*story.Call) {
	rows := func(now *story.Moment, role scene.Role) table.State { return s.rows(script.Canvas, shown, now, role) }
	script.Add(story.Step{Name: "problem", Says: s.say("problem"), At: shown[0].First}, rows(shown[0].First, ""))
	names := map[string]string{"power": "halve", "zero": "base", "one": "base", "square": "square", "extra": "extra"}
	add := func(m, upTo *story.Moment) {
		name := names[m.Label]
		delete(names, m.Label) // only the first of each sort has the name
		step := story.Step{Name: name, Key: name != "", Says: s.tell(m), At: m}
		if m != upTo {
			step.Key, step.Hook = false, "halve"
		}
		script.Add(step, rows(upTo, scene.ActivePiece))
	}
	for _, call := range shown[1:] {
		add(call.Parent.First, call.First)
	}
	for _, call := range slices.Backward(shown) {
		for _, m := range call.Moments {
			if m.Values != nil {
				add(m, m)
			}
		}
	}
	script.Add(story.Step{Name: "value", Says: s.say("result")}, rows(shown[0].Last, scene.AnswerPiece))
}

func (s *solution) draw(canvas *figure.Canvas) {
	shown := s.run.Calls
	if len(shown) > mostCalls {
		shown = slices.Concat(shown[:endCalls], shown[len(shown)-endCalls:])
	}
	script := story.Script[table.State]{Canvas: canvas, NameCall: func(call *story.Call) string {
		return "power(x, " + figure.PlainText(s.short(s.exponent(call)).Markup()) + ")"
	}}
	s.tellChain(&script, shown)
	columns := layout(canvas, 0)
	if s.Multiplications == 0 { // the base case is all that there is
		columns.Columns, columns.MinWidth = append(columns.Columns[:2], table.Column{Heading: canvas.Say("value"), Align: draw.Right}), 220
	}
	view := table.Fit(canvas, columns, script.States()...)
	panel := view.AddPanel(0)
	view.Draw(story.Blank, script.States()[0])
	var last story.Frame
	script.Play(func(frame story.Frame, state table.State) { view.Draw(frame, state); last = frame })
	if s.namesBase() {
		story.Always.Pen(panel).Footnote(canvas.Say("note-base", "x", s.short(s.x)))
	}
	if s.mod != nil {
		story.Always.Pen(panel).Footnote(canvas.Say("note-mod", "mod", s.short(s.mod)))
	}
	if len(shown) < len(s.run.Calls) {
		story.EveryStep.Pen(panel).Footnote(canvas.Say("note-calls", "calls", figure.Grouped(len(s.run.Calls)), "ends", endCalls))
	}
	if s.Multiplications > 0 {
		share, _ := new(big.Rat).SetFrac(big.NewInt(int64(s.Multiplications)), s.oneAtATime()).Float64()
		tally := table.Tally{ID: "tally", Heading: canvas.Say("counter-unit"), Bars: []table.Bar{
			{Key: "squaring", Name: canvas.Say("counter-name"), Count: figure.Grouped(s.Multiplications).Markup()},
			{Key: "rival", Name: canvas.Say("rival-name"), Count: s.short(s.oneAtATime()).Markup()},
		}}
		tally.Bars[0].Parts = []table.Part{{Length: max(share, 1e-9), Role: scene.Tone2}} // or it would vanish against an RSA exponent
		tally.Bars[1].Parts = []table.Part{{Length: 1, Role: scene.Cell}}
		tally.Draw(canvas, last, panel, scene.Pt(table.Margin, panel.Height), view.Width)
		panel.Height += tally.Height() + 4
	}
}

// drawForm draws the chain with all its boxes empty, so that it does not tell which calls need an extra product.
func (s *solution) drawForm(canvas *figure.Canvas) {
	empty := table.Row{Boxes: slices.Repeat([]scene.Role{scene.Cell}, 4)}
	rows := table.State{Rows: slices.Repeat([]table.Row{empty}, s.n.BitLen())}
	view := table.Fit(canvas, layout(canvas, 95), rows)
	view.AddPanel(0)
	view.Draw(story.Always, rows)
}
