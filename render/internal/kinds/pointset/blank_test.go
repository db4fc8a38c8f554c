package pointset

import (
	"fmt"
	"testing"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/points"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
	"github.com/cleave/cleave/render/internal/view/plane"
)

func blankOf(t *testing.T, set *points.Set) *scene.Scene {
	t.Helper()
	p, canvas := &Input{Cloud: plane.Cloud{Set: set}}, &figure.Canvas{Canvas: new(draw.Canvas)}
	if err := p.Askable(); err != nil {
		t.Fatal(err)
	}
	p.Blank(canvas)
	drawn, err := canvas.Finish(1)
	if err != nil {
		t.Fatal(err)
	}
	return drawn
}

func TestBlanksAreLaidOutCleanly(t *testing.T) {
	sets := []*points.Set{
		{Points: []geom.Point{{X: 1, Y: 1}, {X: 1, Y: 1}}},
		{Points: []geom.Point{{X: 0, Y: -5}, {X: 0, Y: 900}}},
		{Points: []geom.Point{{X: -12345678901, Y: 1}, {X: 123456789012, Y: -12345678901}}, Names: []string{"北京市海淀区中关村南大街五号", ""}},
		{Points: []geom.Point{{X: 1, Y: 2}, {X: 35, Y: 2}}, Decimals: 3},
	}
	for n := 1; n <= plane.MostNamed; n++ {
		shape := []string{"square", "disk", "circle", "grid", "clusters"}[n%5]
		sets = append(sets, &points.Set{Points: Generate(n, shape, figure.NewRandom(1))})
	}
	for _, set := range sets {
		drawn := blankOf(t, set)
		for _, fault := range kindtest.Audit(drawn) {
			t.Errorf("%v: %s", set.Points, fault)
		}
		for _, panel := range drawn.Panels {
			if panel.Height > 300 {
				t.Errorf("%v: %s is %v tall", set.Points, panel.ID, panel.Height)
			}
		}
	}
}

func TestTheBlankDoesNotShowTheInputOrder(t *testing.T) {
	a, b, c := geom.Point{X: 1, Y: 9}, geom.Point{X: 4, Y: 2}, geom.Point{X: 7, Y: 5}
	describe := func(all ...geom.Point) (text string) {
		for _, panel := range blankOf(t, &points.Set{Points: all}).Panels {
			for _, item := range panel.Items {
				if text += fmt.Sprintln(item.ID, item.Path); item.Text != nil {
					text += fmt.Sprintln(item.Text.Plain, item.Text.Box)
				}
			}
		}
		return text
	}
	if sorted, shuffled := describe(a, b, c), describe(c, a, b); sorted != shuffled {
		t.Errorf("%s\ndiffers from\n%s", shuffled, sorted)
	}
}
