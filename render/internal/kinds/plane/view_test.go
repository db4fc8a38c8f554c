package plane

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/points"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func viewOf(all []geom.Point) View { return NewView(all, scene.Pt(AxisLeft, 8), 376, 120, 330, 20) }

func TestViewsKeepShapeAtEveryMagnitude(t *testing.T) {
	for _, k := range []float64{1, 0x1p-1074, 0x1p-1000, 0x1p1000, 0x1.8p1022} {
		a, b, c := geom.Point{X: -2 * k, Y: -k}, geom.Point{X: 2 * k, Y: -k}, geom.Point{X: 2 * k, Y: 2 * k}
		whole := viewOf([]geom.Point{a, b, c})
		near := CloseUp(scene.Box(0, 0, 100, 100), a, scene.Pt(10, 90), a, c, 50)
		if got := whole.At(c).Sub(whole.At(a)).Snap(); got != scene.Pt(336, -252) || scene.Snap(whole.Distance(a, c)) != 420 || !whole.Shows(b, 19) {
			t.Errorf("at %g the hypotenuse is drawn as %v", k, got)
		}
		if got := near.At(c).Snap(); got != scene.Pt(50, 60) || near.Shows(b, 11) {
			t.Errorf("at %g the close-up puts the far corner at %v", k, got)
		}
		if got := ratFloat(whole.Magnification(near)); math.Abs(got-8.4) > 0.01 {
			t.Errorf("at %g the magnification is %v", k, got)
		}
		if got := whole.Stored(84); got != k {
			t.Errorf("84 units stand for %g, want %g", got, k)
		}
	}
}

// drawnOn returns the items of a panel that shows the points.
func drawnOn(t *testing.T, set *points.Set, with func(*Points, *figure.Canvas, draw.Pen, View)) []scene.Item {
	t.Helper()
	canvas, view := &figure.Canvas{Canvas: new(draw.Canvas)}, viewOf(set.Points)
	with(&Points{Set: set}, canvas, canvas.Panel("plane", 420, view.Frame.Max.Y+AxisBottom).Always(), view)
	finished, err := canvas.Finish(1)
	if err != nil {
		t.Fatal(err)
	}
	if faults := kindtest.Audit(finished); len(faults) > 0 {
		t.Error(faults)
	}
	return finished.Panels[0].Items
}

func TestAxesAreWrittenAsBrieflyAsTheyCanBe(t *testing.T) {
	for _, c := range []struct {
		from     float64
		decimals int
		want     string
	}{
		{0, 0, "0 5 10 15 20 0 5"},
		{-10, 1, "−1 −0.5 0 0.5 1 −1 −0.5"},
		{0, -300, "×10³⁰⁰ 0 5 10 15 20 0 5"},
		{0, 300, "×10⁻³⁰⁰ 0 5 10 15 20 0 5"},
		{1e9, 0, "5"},
		{1e9, 9, "5 × 10⁻⁹"},
	} {
		set := &points.Set{Points: []geom.Point{{X: c.from, Y: c.from}, {X: c.from + 20, Y: c.from + 8}}, Decimals: c.decimals}
		var written []string
		for _, item := range drawnOn(t, set, (*Points).DrawAxes) {
			if item.Text != nil {
				written = append(written, item.Text.Plain)
			}
		}
		if got := strings.Join(written, " "); got != c.want {
			t.Errorf("from %g with %d decimals: got %q, want %q", c.from, c.decimals, got, c.want)
		}
	}
}

func TestAThinnedCrowdKeepsItsOutliersAndSaysSo(t *testing.T) {
	all := Generate(50_000, "disk", figure.NewRandom(0))
	all[1] = geom.Point{X: -1e6}
	items := drawnOn(t, &points.Set{Points: all}, func(p *Points, canvas *figure.Canvas, pen draw.Pen, view View) { p.DrawCrowd(canvas, pen, view, 1) })
	specks, outlier := items[0].Path.Points, viewOf(all).At(all[1])
	if len(specks)/2 > 5000 || !slices.ContainsFunc(specks, func(at scene.Fixed) bool { return at.Point().Sub(outlier).Length() < 0.1 }) {
		t.Errorf("%d specks; want few, the outlier among them", len(specks)/2)
	}
	if note := items[len(items)-1].Text; note == nil || !strings.Contains(note.Plain, "points are drawn") {
		t.Errorf("the footnote is %v", note)
	}
}
