package power

import (
	"fmt"
	"math/big"

	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/grid"
	"github.com/cleave/cleave/render/internal/view/table"
)

const (
	margin      = 22 // holds the arrows
	titleHeight = 44
	titleSize   = 17
	bitWidth    = 13
)

// The two sorts of product keep their tones from the chain to the tally.
var tones = map[string]scene.Role{"square": scene.Tone2, "extra": scene.Tone1}

// The chain's columns.
const (
	exponentColumn = iota
	bitsColumn
	squareColumn
	extraColumn
)

// A chain is the calls as rows: the exponent halves on the way down, and the power grows on the way up.
type chain struct {
	*solution
	canvas *figure.Canvas
	panel  *draw.Panel
	view   *table.View

	bits     int  // how many of each exponent's last bits show
	operands bool // products show what was multiplied
}

func (s *solution) draw(canvas *figure.Canvas) {
	script := s.script(canvas)
	states := script.States()
	c := &chain{solution: s, canvas: canvas}
	c.fit(states[len(states)-1])
	width := max(c.view.Width, canvas.TextWidth(c.title().Markup(), titleSize)) + 2*margin
	c.panel = canvas.Panel("chain", min(width, scene.MaxPanelWidth), titleHeight+c.view.Height+table.Margin)
	c.view.Place(c.panel, scene.Pt((c.panel.Width-c.view.Width)/2, titleHeight))
	c.show(story.Blank, states[0])
	script.Play(c.show)
}

func layout(canvas *figure.Canvas, bitsWidth, least float64) table.Layout {
	return table.Layout{ID: "call", Size: draw.TextSize, RowHeight: 28, Columns: []table.Column{
		{Heading: canvas.Say("exponent"), Align: draw.Right},
		{Heading: canvas.Say("bits"), Least: bitsWidth},
		{Heading: canvas.Say("squarings"), Align: draw.Right, Least: least},
		{Heading: canvas.Say("extras"), Align: draw.Right, Least: least},
	}}
}

// fit drops the products' operands, and then all but the last bits, until the finished chain fits a panel.
func (c *chain) fit(finished state) {
	const room = scene.MaxPanelWidth - 2*margin
	all := max(c.n.BitLen(), 1)
	for _, detail := range []chain{{bits: all, operands: true}, {bits: all}, {bits: 1, operands: true}, {bits: 1}} {
		c.bits, c.operands = detail.bits, detail.operands
		unbounded := layout(c.canvas, float64(c.bits*bitWidth), 0)
		unbounded.MaxWidth = 10 * room
		if c.view = table.Fit(c.canvas, unbounded, c.rows(finished)); c.view.Width <= room {
			return
		}
	}
}

func key(call *story.Call) string { return fmt.Sprint(call.Level) }

func (c *chain) rows(now state) (rows table.State) {
	for i, call := range c.shown() {
		row := table.Row{Key: "more", Status: draw.Discarded, Cells: make([]string, 4)}
		switch {
		case call == nil && now.HasBegun(c.run.Calls[i]):
			row.Cells[exponentColumn] = "⋮"
		case call != nil && now.HasBegun(call):
			row.Key, row.Status, row.Cells[exponentColumn] = key(call), draw.Settled, c.short(c.exponent(call)).Markup()
			if call == now.active && now.Fact == trace.Entered {
				row.Status = draw.Active
			}
			for _, m := range call.Moments {
				if m.Values != nil && m.Index <= now.Index {
					row.Cells[column(m)] = c.product(m)
				}
			}
		default:
			continue
		}
		rows.Rows = append(rows.Rows, row)
	}
	return rows
}

func column(m *story.Moment) int {
	if m.Label == "extra" {
		return extraColumn
	}
	return squareColumn
}

// product writes a cell. Without a modulus, what matters about a long number is its length.
func (c *chain) product(m *story.Moment) string {
	value, operands := number(m.Values), figure.Maths("")
	switch {
	case c.mod == nil && c.length(value) > wholeDigits:
		return c.canvas.Say("digits", "count", figure.Grouped(c.length(value)))
	case c.operands && m.Call == c.base():
		operands = c.raised(c.exponent(m.Call)) + c.equals()
	case c.operands && m.Label == "square":
		operands = c.factor(number(m.Call.Children[0].Result)) + "^2" + c.equals()
	case c.operands && m.Label == "extra":
		operands = `{}\times` + c.factor(number(c.base().Result)) + c.equals()
	}
	return (operands + c.short(value)).Markup()
}

// title returns the question with as much of the answer as fits.
func (c *chain) title() (title figure.Maths) {
	for _, kept := range []int{15, 8, 4} {
		title = c.question() + "=" + figure.Elided(c.decimal(c.Value), kept)
		if c.canvas.TextWidth(title.Markup(), titleSize) <= scene.MaxPanelWidth-margin {
			break
		}
	}
	return title
}

func (c *chain) show(frame story.Frame, now state) {
	pen, rows := frame.Pen(c.panel), c.rows(now)
	title, role := c.question(), scene.Label
	if now.done {
		title, role = c.title(), scene.AnswerLabel
	}
	left := (c.panel.Width - c.canvas.TextWidth(c.title().Markup(), titleSize)) / 2
	pen.Size(titleSize).Text("power", role, title.Markup(), scene.Pt(left, titleHeight/2), draw.Left)
	c.view.Draw(frame, rows)
	c.drawArrows(pen, rows, now)
	for _, call := range c.shown() {
		if call != nil && now.HasBegun(call) {
			c.drawRow(pen, rows, call, now)
		}
	}
	if now.done && c.Multiplications > 0 {
		c.drawTally(frame)
	}
	if len(c.run.Calls) > mostCalls {
		pen.Footnote(c.canvas.Say("note-calls", "calls", figure.Grouped(len(c.run.Calls)), "ends", endCalls))
	}
	if c.bits < c.n.BitLen() {
		pen.Footnote(c.canvas.Say("note-bits"))
	}
}

// drawArrows shows how far the calls have gone down, on the left, and how far they have come back, on the right.
func (c *chain) drawArrows(pen draw.Pen, rows table.State, now state) {
	top, _ := c.view.Row(rows, "0")
	bottom, _ := c.view.Row(rows, rows.Rows[len(rows.Rows)-1].Key)
	left, right := top.Min.X-margin+9, top.Max.X+margin-8
	if bottom != top {
		pen.Arrow("down", scene.Rule, scene.Pt(left, top.Min.Y+5), scene.Pt(left, bottom.Max.Y-5))
	}
	if reached, shown := c.view.Row(rows, key(now.Call)); shown && now.Values != nil && reached != bottom {
		pen.Arrow("up", scene.Rule, scene.Pt(right, bottom.Max.Y-5), scene.Pt(right, reached.Min.Y+5))
	}
}

// drawRow adds to a call's row its bits, and the boxes of its products.
func (c *chain) drawRow(pen draw.Pen, rows table.State, call *story.Call, now state) {
	id, bits := "call-"+key(call), c.exponent(call).Text(2)
	bits = bits[max(len(bits)-c.bits, 0):]
	room, _ := c.view.Cell(rows, key(call), bitsColumn)
	cells := grid.Over(scene.Box(room.Min.X, room.Centre().Y-9, float64(len(bits)*bitWidth), 18), 1, len(bits))
	last, tone := len(bits)-1, scene.Cell
	for i := range last {
		pen.Text(id+"-bits", scene.Note, bits[i:i+1], cells.Centre(0, i), draw.Centre)
	}
	if call.Find("extra") != nil {
		tone = tones["extra"]
	}
	pen.Rect(id+"-bit", tone, cells.Cell(0, last))
	pen.Text(id+"-bit", scene.Label, bits[last:], cells.Centre(0, last), draw.Centre)
	for _, m := range call.Moments {
		tone := tones[m.Label]
		if m == now.Moment && call == now.active && m.Values != nil {
			tone = scene.ActivePiece
		}
		if box, _ := c.view.Cell(rows, key(call), column(m)); tone != "" && m.Index <= now.Index {
			pen.Rect(id+"-"+m.Label, tone, field(box))
		}
	}
}

// field returns the box round a cell's text.
func field(cell scene.Rect) scene.Rect {
	return scene.Around(cell.Centre(), cell.Width()+8, cell.Height()-4)
}

func (c *chain) drawTally(frame story.Frame) {
	say := func(id string) string { return c.canvas.Words(c.say(id)) }
	share := func(count int) float64 {
		share, _ := new(big.Rat).SetFrac(big.NewInt(int64(count)), c.oneAtATime()).Float64()
		return max(share, float64(min(count, 1))/1e9) // which would otherwise vanish against an RSA exponent
	}
	tally := table.Tally{ID: "tally", Heading: say("multiplications"), Bars: []table.Bar{
		{Key: "squaring", Name: say("squaring"), Count: say("sum"), Parts: []table.Part{
			{Length: share(c.squarings()), Role: tones["square"]}, {Length: share(c.extras()), Role: tones["extra"]},
		}},
		{Key: "rival", Name: say("one-at-a-time"), Count: say("rival"), Parts: []table.Part{{Length: 1, Role: scene.Cell}}},
	}}
	tally.Draw(c.canvas, frame, c.panel, scene.Pt(margin, c.panel.Height), c.panel.Width-2*margin)
	c.panel.Height += tally.Height() + 4
}
