package kindtest

import (
	"testing"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

func TestLabelsAcrossLinesAreCounted(t *testing.T) {
	var canvas draw.Canvas
	panel := canvas.Panel("p", 300, 100)
	pen := panel.Always()
	pen.Line("edge", scene.Rule, scene.Pt(0, 50), scene.Pt(300, 50))
	pen.Text("bare", scene.Label, "1", scene.Pt(20, 50), draw.Centre)
	pen.Halo().Text("haloed", scene.Label, "2", scene.Pt(60, 50), draw.Centre)
	pen.Text("clear", scene.Label, "3", scene.Pt(100, 30), draw.Centre)
	pen.Circle("node", scene.PendingMark, scene.Pt(140, 50), 12)
	pen.Text("in a node", scene.Label, "4", scene.Pt(140, 50), draw.Centre)
	pen.Path("arc", scene.Active, new(scene.Path).MoveTo(scene.Pt(200, 40)).QuadTo(scene.Pt(220, 0), scene.Pt(240, 40)))
	pen.Text("on the arc", scene.Label, "5", scene.Pt(220, 20), draw.Centre)
	pen.Text("under the arc", scene.Label, "6", scene.Pt(220, 38), draw.Centre)
	drawn, err := canvas.Finish(1)
	if err != nil {
		t.Fatal(err)
	}
	if got := CountCrossings(drawn); got.Labels != 6 || got.Haloed != 1 || len(got.Bare) != 2 {
		t.Errorf("got %+v", got)
	}
}
