package draw_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func finish(t *testing.T, canvas *draw.Canvas, steps int) *scene.Scene {
	t.Helper()
	s, err := canvas.Finish(steps)
	if err != nil {
		t.Fatal(err)
	}
	if faults := kindtest.Audit(s); len(faults) > 0 {
		t.Fatal(faults)
	}
	return s
}

func TestCrowdedLabelsTakeLeadersAndThenAList(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var canvas draw.Canvas
	pen := canvas.Panel("main", 130, 100).Always()
	const n = 40
	for i := range n {
		at, id := scene.Pt(45+40*random.Float64(), 30+40*random.Float64()), fmt.Sprint("p", i)
		pen.Point(id, draw.Settled, at)
		pen.Label(draw.Label{ID: id, Role: scene.Label, Markup: id, At: at, Fallback: id + " is crowded"})
	}
	roles := map[scene.Role]int{}
	for _, item := range finish(t, &canvas, 1).Panels[0].Items {
		roles[item.Role]++
	}
	if roles[scene.Rule] == 0 || roles[scene.Note] == 0 || roles[scene.Label]+roles[scene.Note] != n {
		t.Errorf("got %v; want every point named, some by leaders and some in the list", roles)
	}
}

func TestALabelKeepsOnePlaceClearOfLaterLines(t *testing.T) {
	var canvas draw.Canvas
	panel, at := canvas.Panel("main", 100, 100), scene.Pt(50, 50)
	panel.At(1).Label(draw.Label{ID: "p", Role: scene.Label, Markup: "p", At: at})
	panel.At(2).Label(draw.Label{ID: "p", Role: scene.ActiveLabel, Markup: "p", At: at})
	panel.At(2).Line("edge", scene.Active, at, scene.Pt(90, 10)) // through the favourite corner
	items := finish(t, &canvas, 2).Panels[0].Items
	_, _, crossed := items[1].Text.Box.Clip(at, scene.Pt(90, 10))
	if items[1].Text.Box != items[2].Text.Box || crossed {
		t.Errorf("boxes %v and %v, crossed %v", items[1].Text.Box, items[2].Text.Box, crossed)
	}
}

func TestWhatRepeatsIsStoredOnce(t *testing.T) {
	var canvas draw.Canvas
	panel := canvas.Panel("main", 100, 100)
	for _, step := range []int{1, 2, 3, 7} {
		panel.At(step).Point("p", draw.Settled, scene.Pt(50, 50))
	}
	if items := finish(t, &canvas, 9).Panels[0].Items; len(items) != 1 || fmt.Sprint(items[0].When) != "[{1 3} {7 7}]" {
		t.Errorf("got %v", items)
	}
}
