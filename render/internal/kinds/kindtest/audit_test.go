package kindtest

import (
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

func TestAuditFindsEachFault(t *testing.T) {
	middle := scene.Pt(50, 50)
	for name, c := range map[string]struct {
		add  func(*draw.Panel)
		want string
	}{
		"text on text":    {func(p *draw.Panel) { p.At(1).Text("b", scene.Label, "8", middle.Shift(5, 5), draw.Centre) }, `overlaps "12"`},
		"text on a dot":   {func(p *draw.Panel) { p.At(1).Point("p", draw.Settled, middle) }, "overlaps settled-mark p"},
		"text on a cross": {func(p *draw.Panel) { p.At(1).Point("p", draw.Discarded, middle) }, "overlaps discarded-mark p"},
		"off the panel":   {func(p *draw.Panel) { p.At(2).Text("b", scene.Label, "wide", scene.Pt(90, 9), draw.Left) }, "leaves the frame"},
		"another step":    {func(p *draw.Panel) { p.At(2).Point("p", draw.Settled, middle) }, ""},
		"inside a ring":   {func(p *draw.Panel) { p.At(1).Circle("p", scene.AnswerRing, middle, 12) }, ""},
	} {
		var canvas draw.Canvas
		panel := canvas.Panel("main", 100, 100)
		panel.At(1).Text("a", scene.Label, "12", middle, draw.Centre)
		c.add(panel)
		s, err := canvas.Finish(2)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(Audit(s), "\n"); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
