package array_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/array"
)

func numbers(n int, format string) array.Items {
	return array.Items{Count: n, Label: func(key int) string { return fmt.Sprintf(format, key) }, Rank: func(key int) int { return key }}
}

// play draws the states as steps, and fails on anything that a publisher would reject.
func play(t *testing.T, options array.Options, states ...array.State) (*array.View, []scene.Item) {
	t.Helper()
	canvas := &figure.Canvas{Canvas: new(draw.Canvas)}
	script := story.Script[array.State]{Canvas: canvas}
	for _, state := range states {
		script.Add(story.Step{Says: figure.Catalog{"step": {EN: "A step."}}.Say("step")}, state)
	}
	view := array.Fit(canvas, options, states)
	script.Play(view.Draw)
	drawn, err := canvas.Finish(len(states))
	if err != nil {
		t.Fatal(err)
	}
	for _, fault := range slices.Concat(kindtest.Audit(drawn), kindtest.CountCrossings(drawn).Bare) {
		t.Errorf("%d items: %s", options.Items.Count, fault)
	}
	return view, drawn.Panels[0].Items
}

func texts(items []scene.Item, id string) (found []*scene.Text) {
	for _, item := range items {
		if item.Text != nil && strings.HasPrefix(item.ID, id) {
			found = append(found, item.Text)
		}
	}
	return found
}

func busy(n int) array.State {
	all, half := array.Span{First: 0, Last: n - 1}, array.Span{First: 0, Last: n/2 - 1}
	return array.State{Heading: "heading", Summary: "summary", Rows: []array.Row{{
		Runs:     []array.Run{array.Unmoved(all).With(draw.Discarded, half).With(draw.Active, array.At(n-1))},
		Swaps:    []array.Span{{First: 0, Last: max(n-1, 0)}},
		Pointers: []array.Pointer{{At: -1, Name: "$i$"}, {At: n / 2, Name: "pivot"}, {At: n/2 + 1, Name: "finger"}, {At: n, Name: "$j$"}},
		Regions:  []array.Region{{Span: half, Label: "at most pivot"}, {Span: array.At(n / 2), Label: "above"}, {Span: all, Label: "all"}},
		Caption:  "caption", Remark: array.Text{Markup: "a remark"},
	}, {Runs: []array.Run{array.Unmoved(half).As(draw.Settled)}}}}
}

func TestDetailIsDroppedByRuleAndSaidSo(t *testing.T) {
	unordered := numbers(500, "%d")
	unordered.Rank = nil
	for _, c := range []struct {
		items  array.Items
		want   array.Detail
		notice string
	}{
		{numbers(0, "%d"), array.Labels, ""}, {numbers(1, "%d"), array.Labels, ""}, {numbers(20, "%d"), array.Labels, ""},
		{numbers(12, "%d.000001"), array.Ranks, "ranks"},
		{numbers(21, "%d"), array.Bars, "Height"}, {numbers(128, "%d"), array.Bars, "Height"},
		{numbers(1_000_000, "%d"), array.Sampled, "sample"}, {unordered, array.Strips, "to scale"},
	} {
		view, items := play(t, array.Options{Items: c.items, Indices: true}, busy(c.items.Count))
		notice := ""
		for _, line := range texts(items, "footnote") {
			notice += line.Plain + " "
		}
		if view.Detail != c.want || !strings.Contains(notice, c.notice) || (notice == "") != (c.notice == "") {
			t.Errorf("%d items have detail %d and the notice %q", c.items.Count, view.Detail, notice)
		}
	}
}

func TestAWrappedArrayNumbersEveryItem(t *testing.T) {
	canvas := &figure.Canvas{Canvas: new(draw.Canvas)}
	array.DrawWrapped(canvas, story.Always, array.Options{Items: array.Items{Count: 45, Label: numbers(45, "%d.5").Label}, Base: 1})
	drawn, err := canvas.Finish(1)
	if err != nil {
		t.Fatal(err)
	}
	items, indices := texts(drawn.Panels[0].Items, "item"), texts(drawn.Panels[0].Items, "index")
	if len(items) != 45 || len(indices) != 45 || items[44].Plain != "44.5" || indices[44].Plain != "45" {
		t.Fatalf("%d items and %d indices", len(items), len(indices))
	}
	if faults := kindtest.Audit(drawn); len(faults) > 0 {
		t.Error(faults)
	}
}

func TestAnItemKeepsItsIDAsItMoves(t *testing.T) {
	row := func(keys ...int) array.State {
		return array.State{Rows: []array.Row{{Runs: []array.Run{array.Keyed(keys, array.Span{First: 0, Last: 2})}}}}
	}
	view, items := play(t, array.Options{Items: numbers(3, "%d")}, row(0, 1, 2), row(2, 1, 0))
	moved, still := texts(items, "item-0"), texts(items, "item-1")
	if len(moved) != 2 || len(still) != 1 || !view.Cell(row(2, 1, 0), 0, 2).Contains(moved[1].Box) {
		t.Errorf("the item that moves is drawn %d times, and the other %d", len(moved), len(still))
	}
}

func TestEqualPointersAreMergedAndSlicesStandUnderTheirCells(t *testing.T) {
	state := array.State{Rows: []array.Row{{Runs: []array.Run{array.Unmoved(array.From(0, 5))}}, {
		Runs:     []array.Run{array.Unmoved(array.From(3, 5))},
		Pointers: []array.Pointer{{At: 3, Name: "l"}, {At: 5, Name: "r"}, {At: 3, Name: "m"}},
	}}}
	_, items := play(t, array.Options{Items: numbers(6, "%d"), Indices: true, Base: 1}, state)
	if pointers := texts(items, "pointer"); len(pointers) != 2 || pointers[0].Plain != "l,m" {
		t.Errorf("%d pointers, the first %q", len(pointers), pointers[0].Plain)
	}
	if copies := texts(items, "item-4"); copies[0].Box.Min.X != copies[1].Box.Min.X || texts(items, "index-0")[0].Plain != "1" {
		t.Errorf("item 4 is at %v and %v", copies[0].Box, copies[1].Box)
	}
}

func TestDiscardedNumbersBeneathAChartGoWhenCrowded(t *testing.T) {
	for count, want := range map[int]int{8: 2, 16: 1} {
		row := array.Row{Runs: []array.Run{array.Unmoved(array.From(0, count-1))}}
		row.Pointers = []array.Pointer{{At: 0, Name: "−19", Status: draw.Discarded}, {At: 1, Name: "−32"}}
		_, items := play(t, array.Options{Items: numbers(count, "%d"), Chart: true}, array.State{Rows: []array.Row{row}})
		if sums := texts(items, "pointer"); len(sums) != want {
			t.Errorf("under %d bars there are %d numbers", count, len(sums))
		}
	}
}
