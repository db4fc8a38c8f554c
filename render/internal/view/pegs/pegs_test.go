package pegs

import (
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
	"github.com/cleave/cleave/render/internal/story"
)

func play(t *testing.T, states ...State) (view *View, items []scene.Item) {
	t.Helper()
	canvas := &figure.Canvas{Canvas: new(draw.Canvas)}
	script := story.Script[State]{Canvas: canvas}
	for _, state := range states {
		state.Notes = []string{"from", "spare", "to"}
		script.Add(story.Step{Says: words.Say("merged", "n", 1)}, state)
	}
	view = Fit(canvas, "pegs", []string{"A", "B", "C"}, script.States())
	script.Play(view.Draw)
	finished, err := canvas.Finish(len(states))
	if err != nil {
		t.Fatal(err)
	}
	if faults := append(kindtest.Audit(finished), kindtest.CountCrossings(finished).Bare...); len(faults) > 0 {
		t.Error(faults)
	}
	return view, finished.Panels[0].Items
}

func tower(n int) (discs []Disc) {
	for size := n; size >= 1; size-- {
		discs = append(discs, Disc{Size: size})
	}
	return discs
}

func TestDetailIsDroppedByRuleAndSaidSo(t *testing.T) {
	for _, c := range []struct {
		n, shapes, labels int
		footnote          string
	}{{2, 2, 2, ""}, {12, 12, 12, ""}, {13, 13, 0, "too thin"}, {64, 64, 0, "too thin"}, {10_000, 2, 0, "as one"}} {
		discs := tower(c.n)
		_, items := play(t,
			State{Pegs: [][]Disc{discs, nil, nil}}, State{Pegs: [][]Disc{discs[:1], nil, discs[1:]}, Move: Move{0, 2, c.n - 1}})
		shapes, labels, footnote := 0, 0, ""
		for _, item := range items {
			switch {
			case item.ID == "footnote":
				footnote += item.Text.Plain
			case !item.When.Has(2) || !strings.HasPrefix(item.ID, "disc-"):
			case item.Text != nil:
				labels++
			default:
				shapes++
			}
		}
		if shapes != c.shapes || labels != c.labels || !strings.Contains(footnote, c.footnote) || (footnote == "") != (c.footnote == "") {
			t.Errorf("%d discs: %d shapes, %d labels, footnote %q", c.n, shapes, labels, footnote)
		}
	}
}

func TestADiscKeepsItsIDAndWidthAsItMoves(t *testing.T) {
	large, small := Disc{Size: 2}, Disc{Size: 1}
	view, items := play(t, State{Pegs: [][]Disc{{large, small}, nil, nil}}, State{Pegs: [][]Disc{{large}, {small}, nil}, Move: Move{0, 1, 1}})
	box := func(id string, step int) scene.Rect {
		return items[slices.IndexFunc(items, func(i scene.Item) bool { return i.ID == id && i.Text == nil && i.When.Has(step) })].Path.Bounds()
	}
	from, to, still := box("disc-1", 1), box("disc-1", 2), box("disc-2", 2)
	if from.Max.Y != still.Min.Y || to.Centre().X != view.tip(1).X || from.Width() != to.Width() || to.Width() >= still.Width() {
		t.Errorf("the disc goes from %v to %v, beside %v", from, to, still)
	}
}
