package closestpair

import (
	"math/big"
	"slices"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/plane"
)

// drawCells shows a 2d × d box as eight cells, with the points of a visit if there is one.
func (s *scan) drawCells(pen draw.Pen, v *visit, answered bool) {
	const cell = 42
	box := scene.Box(sideLeft+34, s.insetTop+28, 4*cell, 2*cell)
	pen = pen.Small()
	role := scene.Tint
	if v != nil {
		role = scene.ActiveArea
	}
	pen.Rect("cells", role, box)
	var lines scene.Path
	for _, x := range []float64{box.Min.X + cell, box.Max.X - cell} {
		lines.Polyline(scene.Pt(x, box.Min.Y), scene.Pt(x, box.Max.Y))
	}
	middle := box.Centre()
	pen.Path("cells", scene.Guide, lines.Polyline(scene.Pt(box.Min.X, middle.Y), scene.Pt(box.Max.X, middle.Y)))
	pen.Line("cells", scene.Rule, scene.Pt(middle.X, box.Min.Y-4), scene.Pt(middle.X, box.Max.Y+4))
	pen.Dimension("cells", scene.Rule, box.Min.Shift(0, -8), box.Min.Shift(cell, -8))
	pen.Text("cells", scene.Label, "$d/2$", box.Min.Shift(cell/2, -19), draw.Centre)
	pen.Text("cells", scene.Label, "$m$", scene.Pt(middle.X, box.Min.Y-13), draw.Centre)
	pen.Dimension("cells", scene.Rule, box.Min.Shift(-10, 0), box.Min.Shift(-10, 2*cell))
	pen.Text("cells", scene.Label, "$d$", box.Min.Shift(-16, cell), draw.Right)
	s.caption(pen, words.Say("cells"), box.Max.Y+32)
	if v == nil {
		return
	}
	d, anchor := s.d(), geom.Point{X: s.point(s.Split.Median).X, Y: s.point(v.point).Y}
	view := plane.CloseUp(box, anchor, scene.Pt(middle.X, box.Max.Y), s.point(d[0]), s.point(d[1]), 2*cell)
	shown := append([]int{v.point}, v.candidates...)
	slices.SortFunc(shown, s.order)
	s.markPoints(pen, view, shown, func(i int) draw.State {
		switch {
		case answered && slices.Contains(s.Pair[:], i):
			return draw.Answer
		case i == v.point:
			return draw.Active
		}
		return draw.Settled
	})
}

func (p *picture) caption(pen draw.Pen, message figure.Message, y float64) {
	end := pen.Small().Paragraph("caption", scene.Note, p.sheet.Words(message), scene.Pt(sideLeft+tableWidth/2, y), draw.Centre, tableWidth)
	p.side.Height = max(p.side.Height, end)
}

func (p *picture) needsMagnifying() bool {
	return p.crowded || p.drawnLength(p.Pair) < shortestSeen && !p.coincide(p.Pair)
}

// magnify shows the answer among its neighbours, and frames that place in the plane.
func (p *picture) magnify(step int) {
	const leastHeight, mostHeight = 124, 190
	height := min(max(p.plot.Height-p.insetTop-48, leastHeight), mostHeight)
	frame, pen := scene.Box(sideLeft, p.insetTop+6, tableWidth, height), p.side.At(step).Small()
	a, b := p.ends(p.Pair)
	view, enlarged := p.closeUp(frame, a, b)
	if !enlarged {
		return
	}
	pen.Rect("lens", scene.Rule, frame)
	if x := view.At(p.point(p.median())).X; p.Split != nil && x > frame.Min.X && x < frame.Max.X {
		pen.Line("lens", scene.Guide, scene.Pt(x, frame.Min.Y), scene.Pt(x, frame.Max.Y))
	}
	p.drawNeighbours(pen, view)
	if !p.coincide(p.Pair) {
		pen.Line("answer", scene.Answer, view.At(p.point(a)), view.At(p.point(b)))
	}
	p.markPoints(pen, view, []int{a, b}, all(draw.Answer))
	factor := view.Magnification(p.view)
	p.caption(pen, words.Say("magnified", "factor", roughly(factor), "at", p.value(a).Short(longestNumber)), frame.Max.Y+14)
}

// median returns a point on the dividing line, or any point if there is none.
func (p *picture) median() int {
	if p.Split == nil {
		return 0
	}
	return p.Split.Median
}

// closeUp centres a pair in a frame. If its points coincide, the nearest other point sets the
// scale; it reports false if there is none, or if the plane is already drawn larger.
func (p *picture) closeUp(frame scene.Rect, a, b int) (plane.View, bool) {
	ruler, length := pair{a, b}, 0.4*frame.Height()
	for i := 0; i < p.n() && p.coincide(p.Pair); i++ {
		if q := (pair{a, i}); !p.coincide(q) && (p.coincide(ruler) || p.shorter(q, ruler)) {
			ruler = q
		}
	}
	if p.coincide(ruler) {
		return plane.View{}, false
	}
	centred := func(at scene.Point) plane.View {
		return plane.CloseUp(frame, p.point(a), at, p.point(ruler[0]), p.point(ruler[1]), length)
	}
	run := centred(scene.Point{}).At(p.point(b))
	return centred(frame.Centre().Sub(run.Scale(0.5))), p.drawnLength(ruler) < length/1.5
}

func (p *picture) drawNeighbours(pen draw.Pen, view plane.View) {
	const apart = 3 // points nearer than this to one drawn would add nothing
	drawn := map[[2]int]bool{}
	var specks scene.Path
	for _, q := range p.input.Points {
		if !view.Shows(q, 5) {
			continue
		}
		at := view.At(q)
		if square := [2]int{scene.Round(at.X / apart), scene.Round(at.Y / apart)}; !drawn[square] {
			drawn[square] = true
			specks.Circle(at, 2.6)
		}
	}
	pen.Path("neighbours", scene.Speck, &specks)
}

// roughly returns a number to two significant digits.
func roughly(r *big.Rat) figure.Value {
	const mostWritten = 1_000_000
	digits := new(big.Float).SetPrec(64).SetRat(r).Text('e', 1)
	if rounded, _ := new(big.Rat).SetString(digits); rounded.Cmp(big.NewRat(mostWritten, 1)) < 0 {
		return figure.Exact(rounded)
	}
	return figure.Decimal(digits)
}
