// Package pegs draws stacks of discs on pegs.
//
// Up to 12 discs are numbered. Up to 64 are drawn one by one, and beyond that a run of consecutive
// sizes is one tapered piece. A footnote says what was dropped.
package pegs

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

const (
	mostNumbered = 12
	mostSeparate = 64

	margin      = 6.0
	discHeight  = 18.0
	thinnest    = 3.0
	narrowest   = 26.0
	widestPitch = 136.0
	arrowRoom   = 36.0 // above the pegs
	pegTip      = 12.0 // above the tallest stack
	lineHeight  = 18.0 // of the names and notes
)

var words = figure.Catalog{
	"unnumbered": {EN: `The {{n}} disks are too thin to number.`, ZH: `{{n}} 个圆盘太薄，未标编号。`},
	"merged":     {EN: `Of the {{n}} disks, those of consecutive sizes are drawn as one.`, ZH: `共 {{n}} 个圆盘，大小相连的合画成一块。`},
}

// A Disc is known by its size, from 1, which is also its label.
type Disc struct {
	Size   int
	Status draw.State // Pending, Active or Settled
}

// A Move says that the top Count discs of the peg To have just come from the peg From.
// They are outlined as one block. The zero Move shows nothing.
type Move struct{ From, To, Count int }

// A State is what the pegs show in one step.
type State struct {
	Pegs  [][]Disc // each from the bottom
	Move  Move
	Notes []string // markup beneath each peg's name
}

func (s State) block() []Disc {
	arrived := s.Pegs[s.Move.To]
	return arrived[len(arrived)-s.Move.Count:]
}

// A View is a panel with room for all the states that it was fitted to.
type View struct {
	panel  *draw.Panel
	canvas *figure.Canvas
	names  []string
	discs  int
	pitch  float64 // from peg to peg
	unit   float64 // the height of a disc
	top    float64
	ground float64
}

// Fit adds a panel of pegs, whose names are plain text. Every state has the same discs, and at least one.
func Fit(canvas *figure.Canvas, id string, names []string, states []State) *View {
	v := &View{canvas: canvas, names: names, top: margin}
	for _, discs := range states[0].Pegs {
		v.discs += len(discs)
	}
	if slices.ContainsFunc(states, func(state State) bool { return state.Move.Count > 0 }) {
		v.top = arrowRoom
	}
	count, pegs := float64(v.discs), float64(len(names))
	v.unit = min(discHeight, mostSeparate*thinnest/count)
	v.pitch = min(widestPitch, 64+float64(14*count), (scene.MaxPanelWidth-2*margin)/pegs)
	tallest := 2 * discHeight
	for _, state := range states {
		for _, discs := range state.Pegs {
			tallest = max(tallest, v.summit(discs))
		}
		if move := state.Move; move.Count > 0 {
			tallest = max(tallest, v.summit(state.Pegs[move.From])+v.summit(state.block()))
		}
	}
	v.ground = scene.Snap(v.top + pegTip + tallest)
	v.panel = canvas.Panel(id, float64(pegs*v.pitch)+2*margin, v.ground+2*lineHeight+2*margin)
	return v
}

// tip returns the top of a peg.
func (v *View) tip(peg int) scene.Point {
	return scene.Pt(margin+float64((float64(peg)+0.5)*v.pitch), v.top)
}

// Draw draws a state.
func (v *View) Draw(frame story.Frame, state State) {
	pen := frame.Pen(v.panel)
	v.drawStand(pen, state.Notes)
	for peg, discs := range state.Pegs {
		for _, p := range v.pile(peg, 0, discs) {
			inBlock := state.Move.Count > 1 && peg == state.Move.To && slices.Contains(state.block(), p.discs[0])
			v.drawPiece(pen.Moving(scene.Motion{Over: v.top - 2}), p, inBlock)
		}
	}
	if state.Move.Count > 0 {
		v.drawMove(pen, state)
	}
	switch n := v.discs; {
	case n > mostSeparate:
		pen.Footnote(v.canvas.Words(words.Say("merged", "n", figure.Grouped(n))))
	case n > mostNumbered:
		pen.Footnote(v.canvas.Words(words.Say("unnumbered", "n", n)))
	}
}

func (v *View) drawStand(pen draw.Pen, notes []string) {
	pen.Rect("base", scene.Speck, scene.Box(margin, v.ground, v.panel.Width-2*margin, 3))
	for i, name := range v.names {
		id, tip := fmt.Sprint("peg-", i), v.tip(i)
		pen.Rect(id, scene.Speck, scene.Between(tip.Shift(-1.5, 0), scene.Pt(tip.X+1.5, v.ground)))
		pen.Text(id+"-name", scene.Label, text.Literal(name), scene.Pt(tip.X, v.ground+lineHeight-2), draw.Centre)
		pen.Small().Text(id+"-note", scene.Note, notes[i], scene.Pt(tip.X, v.ground+2*lineHeight-2), draw.Centre)
	}
}

func (v *View) drawPiece(pen draw.Pen, p piece, inBlock bool) {
	roles := [...]scene.Role{draw.Pending: scene.Cell, draw.Active: scene.ActivePiece, draw.Settled: scene.Tone3}
	disc := p.discs[0]
	id, outline := fmt.Sprint("disc-", disc.Size), pen
	if disc.Status == draw.Active && (inBlock || p.box.Height() < discHeight/2) {
		outline = pen.Thin(0.37)
	}
	outline.Polygon(id, roles[disc.Status], silhouette([]piece{p})...)
	label := figure.Int(disc.Size).Prose(figure.Auto)
	if v.discs <= mostNumbered && v.canvas.TextWidth(label, draw.SmallSize)+4 <= p.box.Width() {
		pen.Small().Text(id, scene.Label, label, p.box.Centre(), draw.Centre)
	}
}

// drawMove outlines the discs that moved, dots the place that they left, and joins the pegs by an arrow.
func (v *View) drawMove(pen draw.Pen, state State) {
	move, arrived := state.Move, state.Pegs[state.Move.To]
	on := func(peg int, beneath []Disc) []scene.Point {
		return silhouette(v.pile(peg, v.summit(beneath), state.block()))
	}
	if move.Count > 1 {
		pen.Polygon("block", scene.Active, on(move.To, arrived[:len(arrived)-move.Count])...)
	}
	pen.Thin(0.7).Polygon("vacated", scene.Dotted, on(move.From, state.Pegs[move.From])...)

	from, to := v.tip(move.From).Shift(0, -5), v.tip(move.To).Shift(0, -5)
	rising, falling := from.Toward(to, 0.15).Shift(0, -29), from.Toward(to, 0.85).Shift(0, -29)
	shaftEnd := to.Add(falling.Sub(to).Unit().Scale(7))
	pen.Thin(0.65).Path("move", scene.Active, new(scene.Path).MoveTo(from).CubicTo(rising, falling, shaftEnd))
	pen.Arrowhead("move", scene.Active, to, to.Sub(falling), 10)
}
