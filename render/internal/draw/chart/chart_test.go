package chart

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

func TestAxesThatWouldBreakGonumAreRefused(t *testing.T) {
	for _, bad := range []Axis{
		{}, {Min: 3, Max: 3}, {Min: 2, Max: 1}, {Max: 5, Log: true}, {Min: -1, Max: 5, Log: true},
		{Max: math.Inf(1)}, {Max: math.NaN()}, {Min: -1e308, Max: 1e308}, {Min: 1e20, Max: 1e20 + 1e5},
	} {
		if _, err := New(new(draw.Canvas), "c", Axis{Max: 1}, bad, nil); err == nil {
			t.Errorf("%+v was accepted", bad)
		}
	}
}

func TestTicks(t *testing.T) {
	for want, axis := range map[string]Axis{
		"0 5 10 15 20":              {Max: 20},
		"0 0.2 0.4 0.6 0.8 1":       {Max: 1},
		"-1 0 1":                    {Min: -1, Max: 1, Whole: true},
		"4 16 64":                   {Min: 3, Max: 64, Log: true, Doublings: 2},
		"1 2 5 10 20":               {Min: 1, Max: 30, Log: true},
		"1 10^{20} 10^{40} 10^{60}": {Min: 1, Max: 1e66, Log: true},
		`0 10^{6} 2{\times}10^{6} 3{\times}10^{6}`: {Max: 3.5e6},
	} {
		var labels []string
		length := 300.0
		if axis.Max > 1e60 {
			length = 132
		}
		for _, tick := range axis.ticks(length, func(string) float64 { return 39 }) {
			labels = append(labels, strings.Trim(tick.Label, "$"))
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("%+v has ticks %s, want %s", axis, got, want)
		}
	}
}

func TestACurveBreaksAtAPoleAndEndsOnTheEdge(t *testing.T) {
	pieces := trace(Curve{At: func(x float64) float64 { return 1 / (x - 3.3) }}, Axis{Max: 10}, Axis{Min: -4, Max: 4})
	if len(pieces) != 2 {
		t.Fatalf("%d pieces", len(pieces))
	}
	if leaves, enters := pieces[0][len(pieces[0])-1], pieces[1][0]; math.Abs(leaves.X-3.05) > 1e-9 || math.Abs(enters.X-3.55) > 1e-9 {
		t.Errorf("it leaves at %v and enters at %v", leaves, enters)
	}
}

func TestAPowerIsStraightOnLogAxesAndMeetsItsDots(t *testing.T) {
	canvas := new(draw.Canvas)
	c, err := New(canvas, "c", Axis{Min: 1, Max: 100, Log: true}, Axis{Min: 1, Max: 1e4, Log: true},
		[]Curve{{ID: "square", At: func(x float64) float64 { return x * x }, Maths: "$x^2$"}})
	if err != nil {
		t.Fatal(err)
	}
	c.Line(c.Panel.At(1), 0, scene.Settled)
	c.Dots(c.Panel.At(1), "dots", scene.SettledMark, []scene.Point{{X: 10, Y: 100}, {X: 10, Y: 0}})
	s, err := canvas.Finish(1)
	if err != nil {
		t.Fatal(err)
	}
	drawn := map[string][]scene.Fixed{}
	for _, item := range s.Panels[0].Items {
		drawn[item.ID] = append(drawn[item.ID], item.Path.Points...)
	}
	corners := c.Area().Corners()
	if line := drawn["square"]; len(line) != 2 || line[0].Point() != corners[3] || line[1].Point() != corners[1] {
		t.Errorf("the line is %v in %v", line, c.Area())
	}
	if dots := drawn["dots"]; len(dots) != 2 || dots[0].Point().Sub(c.Area().Centre()).Length() > 0.02 {
		t.Errorf("the dots are %v in %v", dots, c.Area())
	}
}

func TestSpreadKeepsLabelsInOrderApartAndInside(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		slots := make([]slot, 1+random.IntN(6))
		for i := range slots {
			slots[i] = slot{new(float64), 300 * random.Float64() * random.Float64(), 10 + 35*random.Float64(), 5}
		}
		spread(slots, 0, 300)
		end := -5.0
		for i, s := range slots {
			if *s.start < end+5-1e-9 || *s.start+s.size > 300+1e-9 || i > 0 && s.centre < slots[i-1].centre {
				t.Fatalf("slot %d of %v starts at %v after %v", i, slots, *s.start, end)
			}
			end = *s.start + s.size
		}
	}
}
