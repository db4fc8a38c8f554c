package table

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
	"github.com/cleave/cleave/render/internal/story"
)

func newCanvas() *figure.Canvas { return &figure.Canvas{Canvas: new(draw.Canvas)} }

// drawn fits a table to the states, draws the first, and returns its text.
func drawn(t *testing.T, layout Layout, states ...State) (view *View, texts []*scene.Text, plain string) {
	t.Helper()
	canvas := newCanvas()
	view = Fit(canvas, layout, states...)
	view.AddPanel(0)
	view.Draw(story.Always, states[0])
	finished, err := canvas.Finish(1)
	if err != nil {
		t.Fatal(err)
	}
	for _, fault := range kindtest.Audit(finished) {
		t.Error(fault)
	}
	for _, item := range finished.Panels[0].Items {
		if item.Text != nil {
			texts, plain = append(texts, item.Text), plain+item.Text.Plain+"|"
		}
	}
	return view, texts, plain
}

func TestColumnsStandStillAndAnchorsHoldTheirCells(t *testing.T) {
	layout := Layout{ID: "t", Columns: []Column{{Heading: "name"}, {Heading: "$n$", Align: draw.Right}}}
	narrow := State{Rows: []Row{{Key: "a", Cells: []string{"a", "1"}}}}
	wide := State{Rows: []Row{{Key: "b", Cells: []string{"a far longer name"}}, {Key: "a", Cells: []string{"a", "1000000"}}}}
	view, before, _ := drawn(t, layout, narrow, wide)
	_, after, _ := drawn(t, layout, wide, narrow)
	if before[1].Box != after[1].Box {
		t.Errorf("a heading moves from %v to %v", before[1].Box, after[1].Box)
	}
	if box, shown := view.Cell(wide, "a", 1); !shown || !box.Inset(-1).Contains(after[4].Box) {
		t.Errorf("the cell %v does not hold its text %v", box, after[4].Box)
	}
	if _, shown := view.Row(narrow, "b"); shown {
		t.Error("an absent row has a place")
	}
}

func TestLongTablesShowTheFocusOrTheirEnds(t *testing.T) {
	for focus, want := range map[string]string{
		"":   "r1|r2|… 7 more rows|r10|",
		"5":  "r4|r5|r6|rows 4–6 of 10|",
		"10": "r8|r9|r10|rows 8–10 of 10|",
	} {
		state := State{Focus: focus}
		for i := range 10 {
			state.Rows = append(state.Rows, Row{Cells: []string{fmt.Sprint("r", i+1)}})
		}
		if _, _, got := drawn(t, Layout{ID: "t", Columns: []Column{{}}, MostRows: 3}, state); got != want {
			t.Errorf("with the focus on %q: got %q, want %q", focus, got, want)
		}
	}
}

func TestUnlistedRowsAreCounted(t *testing.T) {
	state := State{Rows: []Row{{Cells: []string{"a"}}, {Cells: []string{"b"}}}, Unlisted: 998}
	if _, _, got := drawn(t, Layout{ID: "t", Columns: []Column{{}}}, state); got != "a|b|rows 1–2 of 1000|" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyTheWidestColumnsAreCutShort(t *testing.T) {
	long := strings.Repeat("12345, ", 40)
	layout := Layout{ID: "t", Columns: make([]Column, 3), MaxWidth: 200}
	view, _, got := drawn(t, layout, State{Rows: []Row{{Cells: []string{long, "ok", long}}}})
	if want := "12345, …|ok|12345, …|"; got != want || view.Width > 200 {
		t.Errorf("got %q in %v units, want %q", got, view.Width, want)
	}
}

func TestShorteningKeepsMarkupWhole(t *testing.T) {
	for _, markup := range []string{`$p_1$, $p_2$, $p_{30}$`, `a\$b\\c $x\$y$ 北京、上海`} {
		canvas := newCanvas()
		pen := canvas.Panel("p", 400, 40).Always()
		for width := 0.0; width < 160; width++ {
			short := Shorten(canvas, markup, draw.SmallSize, width)
			pen.Text("t", scene.Label, short, scene.Pt(0, 20), draw.Left)
			if canvas.TextWidth(short, draw.SmallSize) > width || !strings.HasPrefix(markup, strings.TrimSuffix(short, "…")) {
				t.Errorf("%q in %v units is %q", markup, width, short)
			}
		}
		if _, err := canvas.Finish(1); err != nil {
			t.Error(err)
		}
	}
}

func TestBarsAreToOneScaleAndNoneVanishes(t *testing.T) {
	tally := Tally{ID: "t", Heading: "counts", Bars: []Bar{
		{Key: "parts", Name: "a", Count: "1 + 2", Parts: []Part{{1, scene.Tone1}, {0, scene.Tone2}, {2, scene.Tone3}}},
		{Key: "long", Name: "a longer name", Count: "8", Parts: []Part{{8, scene.Cell}}},
		{Key: "tiny", Name: "c", Count: "few", Parts: []Part{{1e-9, scene.Solid}}},
	}}
	canvas := newCanvas()
	tally.Draw(canvas, story.Always, canvas.Panel("p", 300, tally.Height()), scene.Pt(Margin, 0), 300-2*Margin)
	finished, err := canvas.Finish(1)
	if faults := kindtest.Audit(finished); err != nil || faults != nil {
		t.Fatal(err, faults)
	}
	widths := map[scene.Role]int{}
	for _, item := range finished.Panels[0].Items {
		if item.Text == nil {
			widths[item.Role] = scene.Round(item.Path.Bounds().Width())
		}
	}
	eighth := float64(widths[scene.Cell]) / 8
	if widths[scene.Tone1] != scene.Round(eighth) || widths[scene.Tone2] != 0 || widths[scene.Solid] == 0 {
		t.Errorf("the widths are %v", widths)
	}
}
