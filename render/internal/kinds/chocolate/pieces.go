package chocolate

import (
	"fmt"

	"github.com/cleave/cleave/algos/chocolate"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

func (s *story) drawPieces() {
	s.drawWhole(s.panel.At(scene.Blank), s.whole, scene.Tone1)
	drawn := make([]bool, s.whole.Squares())
	for i, made := range s.made {
		step, loose := i+1, &scene.Path{Fine: s.bar.side() < 4}
		var done []chocolate.Piece
		survey(s.whole, s.breaks, made, func(p chocolate.Piece, finished bool) {
			switch next := step - 2; {
			case finished && s.coarse:
				done = join(done, p)
			case finished:
				s.addSquares(loose, p, drawn)
			case next >= 0 && next < s.dashed && p == s.breaks[next].Piece:
				s.drawWhole(s.panel.At(step), p, scene.ActiveArea)
			default:
				s.drawWhole(s.panel.At(step), p, scene.Tone1)
			}
		})
		for _, p := range done {
			loose.Rect(s.bar.box(p))
		}
		if s.coarse { // drawBreaks has the lines that are worth showing
			s.panel.At(step).Thin(0).Path("squares", scene.Tone3, loose)
		} else {
			s.bar.pen(s.panel.From(step)).Path("squares", scene.Tone3, loose)
		}
	}
	switch {
	case s.coarse:
		s.panel.Always().Rect("bar", scene.Rule, s.bar.frame())
		s.bar.drawBreaks(s.panel, s.breaks, s.made, lineSpacing)
	case s.bar.side() >= numberedSide:
		s.numberBreaks()
	case s.bar.side() >= linedSide:
		s.bar.drawBreaks(s.panel, s.breaks, s.made, lineSpacing)
	}
}

// join appends a piece, or grows the last one if the two make a rectangle.
func join(pieces []chocolate.Piece, p chocolate.Piece) []chocolate.Piece {
	if len(pieces) == 0 {
		return append(pieces, p)
	}
	switch last := &pieces[len(pieces)-1]; p {
	case chocolate.Piece{Top: last.Top + last.Rows, Left: last.Left, Rows: p.Rows, Cols: last.Cols}:
		last.Rows += p.Rows
	case chocolate.Piece{Top: last.Top, Left: last.Left + last.Cols, Rows: last.Rows, Cols: p.Cols}:
		last.Cols += p.Cols
	default:
		return append(pieces, p)
	}
	return pieces
}

// addSquares adds those squares of a piece that no earlier step has drawn.
func (s *story) addSquares(path *scene.Path, p chocolate.Piece, drawn []bool) {
	for i := range p.Squares() {
		square := chocolate.Piece{Top: p.Top + i/p.Cols, Left: p.Left + i%p.Cols, Rows: 1, Cols: 1}
		if index := square.Top*s.whole.Cols + square.Left; !drawn[index] {
			drawn[index] = true
			path.Rect(s.bar.face(square))
		}
	}
}

func (s *story) drawWhole(pen draw.Pen, p chocolate.Piece, role scene.Role) {
	id := fmt.Sprintf("piece%d-%d", p.Top+1, p.Left+1)
	if s.coarse {
		pen.Rect(id, role, s.bar.box(p))
		return
	}
	s.bar.pen(pen).Rect(id, role, s.bar.face(p))
	pen.Thin(min(0.55, s.bar.side()/20)).Path(id, scene.Rule, s.bar.grooves(p, s.bar.margin()))
}

// numberBreaks runs a numbered line along each gap, so that the last step still shows the order.
func (s *story) numberBreaks() {
	const radius = 9.5
	for i, snap := range s.breaks {
		pen, id, at := s.panel.From(stepOf(s.made, i)), fmt.Sprint("break", i+1), s.bar.badge(snap)
		pen.Line(id, scene.Settled, pair(s.bar.crack(snap, s.bar.margin()))...)
		pen.Circle(id, scene.PendingMark, at, radius)
		pen.Small().Text(id, scene.Label, fmt.Sprint(i+1), at, draw.Centre)
	}
}

// drawBreaks draws the legible breaks as lines, each from the step that makes it. A line stops
// short of those made before it, which shows their order.
func (b bar) drawBreaks(panel *draw.Panel, breaks []chocolate.Break, made []int, spacing float64) {
	paths := make([]scene.Path, len(made)+1)
	short := max(b.margin(), 0.22*spacing)
	for _, i := range b.legible(breaks, spacing) {
		paths[stepOf(made, i)].Polyline(b.crack(breaks[i], short))
	}
	for step := range paths {
		panel.From(step).Thin(max(b.side()/24, 0.65)).Path("breaks", scene.Settled, &paths[step])
	}
}
