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
	"github.com/cleave/cleave/render/internal/story"
)

func TestProjectionsKeepShapeAtEveryMagnitude(t *testing.T) {
	for _, k := range []float64{1, 0x1p-1074, 0x1p-1000, 0x1p1000, 0x1.8p1022} {
		a, b, c := geom.Point{X: -2 * k, Y: -k}, geom.Point{X: 2 * k, Y: -k}, geom.Point{X: 2 * k, Y: 2 * k}
		whole := project([]geom.Point{a, b, c}, scene.Pt(axisLeft, 8), 376, 120, 330, 20)
		near := CloseUp(scene.Box(0, 0, 100, 100), a, scene.Pt(10, 90), a, c, 50)
		got := whole.Place(c).Sub(whole.Place(a)).Snap()
		if got != scene.Pt(336, -252) || scene.Snap(whole.Distance(a, c)) != 420 || !whole.Shows(b, 19) {
			t.Errorf("at %g the hypotenuse is drawn as %v", k, got)
		}
		if got := near.Place(c).Snap(); got != scene.Pt(50, 60) || near.Shows(b, 11) {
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

// drawn returns the view and the items of one step that shows a state.
func drawn(t *testing.T, set *points.Set, layout Layout, state State) (*View, []scene.Item) {
	t.Helper()
	canvas := &figure.Canvas{Canvas: new(draw.Canvas)}
	view := Fit(canvas, Cloud{Set: set}, layout)
	view.Draw(story.Always, state)
	finished, err := canvas.Finish(1)
	if err != nil {
		t.Fatal(err)
	}
	if faults := kindtest.Audit(finished); len(faults) > 0 {
		t.Error(faults)
	}
	return view, finished.Panels[0].Items
}

// written returns the text of the items whose ids lack or have a prefix.
func written(items []scene.Item, prefix string, has bool) string {
	var texts []string
	for _, item := range items {
		if item.Text != nil && strings.HasPrefix(item.ID, prefix) == has {
			texts = append(texts, item.Text.Plain)
		}
	}
	return strings.Join(texts, " ")
}

// lattice returns n points in rows of a given length.
func lattice(n, row int) *points.Set {
	set := new(points.Set)
	for i := range n {
		set.Points = append(set.Points, geom.Point{X: float64(i % row), Y: float64(i / row)})
	}
	return set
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
		_, items := drawn(t, set, Layout{}, State{})
		if got := written(items, "point", false); got != c.want {
			t.Errorf("from %g with %d decimals: got %q, want %q", c.from, c.decimals, got, c.want)
		}
	}
}

func TestDetailFallsAsPointsGrowMany(t *testing.T) {
	state := State{}.With(draw.Settled, 0, 1).Naming(draw.Active, 1)
	for _, c := range []struct{ n, marks, names int }{{20, 20, 20}, {21, 21, 1}, {120, 120, 1}, {121, 2, 1}} {
		_, items := drawn(t, lattice(c.n, 6), Layout{}, state)
		marks := 0
		for _, item := range items {
			if strings.HasPrefix(item.ID, "point-") && strings.HasSuffix(string(item.Role), "-mark") {
				marks++
			}
		}
		if names := strings.Fields(written(items, "point-", true)); marks != c.marks || len(names) != c.names {
			t.Errorf("%d points have %d marks, and the names %v", c.n, marks, names)
		}
	}
}

func TestPointsAreNumberedFromTheLeftAndShareAPlace(t *testing.T) {
	set := &points.Set{Points: []geom.Point{{X: 9}, {X: 1}, {X: 5, Y: 3}, {X: 1}}, Names: []string{"", "", "$x", ""}}
	if _, items := drawn(t, set, Layout{}, State{}); written(items, "point-", true) != "p₁ = p₂ $x p₄" {
		t.Errorf("the names are %q", written(items, "point-", true))
	}
	if got := (Cloud{Set: set, Distinct: true}).Name(0); got != "p_{3}" {
		t.Errorf("without repeats, the last is %s", got)
	}
}

func TestAStateIsNotChangedByThoseMadeFromIt(t *testing.T) {
	start := State{Rest: draw.Discarded}.With(draw.Settled, 0).With(draw.Settled, 1).With(draw.Settled, 2)
	first, second := start.With(draw.Active, 0), start.With(draw.Answer, 0)
	got := []draw.State{start.Status(0), first.Status(0), second.Status(0), second.Status(3)}
	if !slices.Equal(got, []draw.State{draw.Settled, draw.Active, draw.Answer, draw.Discarded}) {
		t.Errorf("the statuses are %v", got)
	}
}

func TestNamesStandOutsideAPolygon(t *testing.T) {
	corners := []int{0, 1, 3, 2}
	square := State{}.Enclosing(Polygon{ID: "square", Corners: corners, Fill: scene.AnswerArea, Edge: scene.Answer, Directed: true})
	view, items := drawn(t, lattice(4, 2), Layout{Around: corners}, square)
	heads := 0
	for _, item := range items {
		if item.ID == "square-direction" {
			heads++
		}
		if item.Text != nil && view.Extent.Overlaps(item.Text.Box) {
			t.Errorf("%s is inside", item.Text.Plain)
		}
	}
	if heads != 4 {
		t.Errorf("%d edges have arrowheads", heads)
	}
}

func TestAThinnedCrowdKeepsItsOutliersAndSaysSo(t *testing.T) {
	set := lattice(50_000, 223)
	set.Points[1] = geom.Point{X: -200}
	view, items := drawn(t, set, Layout{}, State{}.With(draw.Settled, Cloud{Set: set}.InOrder()...))
	specks := items[slices.IndexFunc(items, func(item scene.Item) bool { return item.Role == scene.Speck })].Path.Points
	isSecond := func(at scene.Fixed) bool { return at.Point().Sub(view.At(1)).Length() < 0.1 }
	if len(specks)/2 > 5000 || !slices.ContainsFunc(specks, isSecond) {
		t.Errorf("%d specks; want few, the outlier among them", len(specks)/2)
	}
	notes := written(items, "footnote", true)
	if !strings.Contains(notes, "points are drawn") || !strings.Contains(notes, "too many to mark") {
		t.Errorf("the footnotes are %q", notes)
	}
}
