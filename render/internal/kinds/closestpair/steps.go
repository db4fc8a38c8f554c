package closestpair

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// running ties the step just added to a line of the outermost call, or of a function that it calls.
func (p *picture) running(label string, inner ...string) {
	p.canvas.Running(label, append([]string{fmt.Sprintf("solve(1..%d)", p.n())}, inner...)...)
}

// drawDirect shows two or three points, whose pairs are all measured. Their lengths are written
// beside them, unless one is too short for that.
func (p *picture) drawDirect() {
	last, tabled := len(p.direct)+2, p.drawnLength(p.Pair) < shortestSeen
	if tabled {
		p.addSide(make([]string, len(p.direct))...)
	}
	for row, q := range p.direct {
		a, b := p.ends(q)
		step := p.canvas.KeyStep("", words.Say("direct", "a", p.name(a), "b", p.name(b), "length", p.spelt(q)))
		p.running([]string{"first", "second", "third"}[row], fmt.Sprintf("solveDirectly(1..%d)", p.n()))
		p.drawPoints(p.plot.At(step), cast{a: draw.Active, b: draw.Active}, all(draw.Pending))
		p.join(p.plot.At(step), "pair", scene.Active, q)
		write := func(first, last int, role scene.Role) {
			if tabled {
				p.writeLength(p.side.During(first, last), row, role, "", q)
			} else if first <= last {
				p.plot.During(first, last).Label(p.beside(q, "length", role, p.brief(q).Markup()))
			}
		}
		write(step, step, scene.ActiveLabel)
		if ascending(q) == p.Pair {
			p.join(p.plot.During(step+1, last-1), "pair", scene.Guide, q)
			write(step+1, last-1, scene.Label)
			write(last, last, scene.AnswerLabel)
		} else {
			p.join(p.plot.From(step+1), "pair", scene.Guide, q)
			write(step+1, last, scene.Label)
		}
	}
	if p.drawAnswer(words.Say("remark-direct")); p.needsMagnifying() {
		p.magnify(last)
	}
}

// beside returns a label for the middle of a pair, on the side away from the centre.
func (p *picture) beside(q pair, id string, role scene.Role, markup string) draw.Label {
	a, b := p.ends(q)
	middle, side := p.at(a).Toward(p.at(b), 0.5), p.at(b).Sub(p.at(a)).Left()
	if scene.Snap(side.Dot(middle.Sub(p.view.Frame.Centre()))) < 0 {
		side = side.Scale(-1)
	}
	return draw.Label{ID: id, Role: role, Markup: markup, At: middle, Clear: 5, Toward: side}
}

// drawSplit shows the outermost call, which is the whole argument.
func (p *picture) drawSplit() {
	p.addSide("$d_l$", "$d_r$", "$d$")
	split := p.Split
	left := (p.n() + 1) / 2
	median := p.canvas.Step("median", words.Say("median", "m", p.m(), "point", p.name(split.Median), "left", figure.Grouped(left), "right", figure.Grouped(p.n()-left)))
	p.running("median")
	p.drawMedian(median)
	p.drawHalf("left", split.Left, 0)
	p.drawHalf("right", split.Right, 1)
	chosen := p.canvas.KeyStep("d", words.Say("d", "relation", p.equals(p.d())))
	p.running("d")
	p.join(p.plot.At(chosen), "d", scene.Active, p.d())
	p.drawPoints(p.plot.At(chosen), cast{p.d()[0]: draw.Active, p.d()[1]: draw.Active}, all(draw.Settled))
	p.writeD(p.side.At(chosen), scene.ActiveLabel)
	p.writeD(p.side.From(chosen+1), scene.Label)

	scan := newScan(p)
	scan.drawStrip()
	scan.drawSteps()
	last := p.drawAnswer(p.remark())
	scan.drawLast(last)
}

func (p *picture) drawMedian(step int) {
	frame, x := p.view.Frame, p.at(p.Split.Median).X
	top, bottom := scene.Pt(x, 21), scene.Pt(x, frame.Max.Y)
	p.plot.At(step).Line("median", scene.ActiveDashed, top, bottom)
	p.plot.From(step+1).Line("median", scene.Rule, top, bottom)
	markup := p.canvas.Words(words.Say("line", "m", p.m()))
	room := p.canvas.TextWidth(markup, draw.TextSize)/2 + 2
	at := scene.Pt(min(max(x, room), plotWidth-room), 11)
	p.plot.At(step).Text("median", scene.ActiveLabel, markup, at, draw.Centre)
	p.plot.From(step+1).Text("median", scene.Label, markup, at, draw.Centre)
	p.drawPoints(p.plot.At(step), cast{p.Split.Median: draw.Active}, all(draw.Pending))
}

// drawHalf shows what the recursion returns for the left (row 0) or the right (row 1).
func (p *picture) drawHalf(name string, q pair, row int) {
	a, b := p.ends(q)
	step := p.canvas.Step(name, words.Say(name, "a", p.name(a), "b", p.name(b), "relation", p.equals(q)))
	p.running(name)
	area, symbol := p.view.Frame, "$d_l$"
	if row == 0 {
		area.Max.X = p.at(p.Split.Median).X
	} else {
		area.Min.X, symbol = p.at(p.Split.Median).X, "$d_r$"
	}
	now, later := p.plot.At(step), p.plot.From(step+1)
	now.Rect("half", scene.ActiveArea, area)
	p.drawPoints(now, cast{a: draw.Active, b: draw.Active}, func(i int) draw.State {
		if row == 0 && !p.onLeft(i) {
			return draw.Pending
		}
		return draw.Settled
	})
	p.join(now, name, scene.Active, q)
	p.join(later, name, scene.Settled, q)
	if p.crowded {
		now, later = now.Halo(), later.Halo()
		if p.drawnLength(q) < shortestSeen {
			later.Circle(name, scene.SettledMark, p.at(a), 2.4)
			later.Circle(name, scene.SettledMark, p.at(b), 2.4)
		}
	}
	if p.crowded || p.drawnLength(q) >= shortestSeen {
		label := p.beside(q, name, scene.Label, symbol)
		label.Toward = label.Toward.Scale(-1) // the points' own names tend to take the outside
		later.Label(label)
		label.Role = scene.ActiveLabel
		now.Label(label)
	}
	p.writeLength(p.side.At(step), row, scene.ActiveLabel, symbol, q)
	p.writeLength(p.side.From(step+1), row, scene.Label, symbol, q)
}

// remark says where the answer came from and what it cost.
func (p *picture) remark() figure.Message {
	where := "across"
	switch a, b := p.onLeft(p.Pair[0]), p.onLeft(p.Pair[1]); {
	case p.tied():
		where = "tied"
	case a && b:
		where = "in-left"
	case !a && !b:
		where = "in-right"
	}
	return words.Say("remark", "where", words.Say(where), "count", figure.Grouped(p.Comparisons), "pairs", p.allPairs())
}

// tied reports whether the steps show another pair as close as the answer.
func (p *picture) tied() bool {
	shown := []pair{p.Split.Left, p.Split.Right}
	for _, v := range p.visits {
		for _, q := range v.candidates {
			shown = append(shown, ascending(pair{v.point, q}))
		}
	}
	for _, q := range shown {
		if q != p.Pair && !p.shorter(p.Pair, q) {
			return true
		}
	}
	return false
}
