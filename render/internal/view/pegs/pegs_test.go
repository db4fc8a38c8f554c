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

func play(t *testing.T, names []string, states ...State) (view *View, items []scene.Item) {
	t.Helper()
	canvas := &figure.Canvas{Canvas: new(draw.Canvas)}
	script := story.Script[State]{Canvas: canvas}
	for _, state := range states {
		script.Add(story.Step{Says: words.Say("merged", "n", 1)}, state)
	}
	view = Fit(canvas, "pegs", names, states)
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
		_, items := play(t, []string{"A", "B", "C"},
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
	large, small := Disc{Size: 70}, Disc{Size: -5}
	before, after := State{Pegs: [][]Disc{{large, small}, nil}}, State{Pegs: [][]Disc{{large}, {small}}, Move: Move{0, 1, 1}}
	view, items := play(t, []string{"$a", "b"}, before, after)
	from, to, still := view.Disc(before, -5), view.Disc(after, -5), view.Disc(after, 70)
	if from.Max.Y != still.Min.Y || to.Centre().X != view.Peg(1).X || from.Width() != to.Width() || to.Width() >= still.Width() {
		t.Errorf("the disc goes from %v to %v, beside %v", from, to, still)
	}
	for step, box := range []scene.Rect{from, to} {
		isIt := func(i scene.Item) bool { return i.ID == "disc--5" && i.When.Has(step+1) && i.Path.Bounds() == box }
		if !slices.ContainsFunc(items, isIt) {
			t.Errorf("step %d has no disc at %v", step+1, box)
		}
	}
}

func TestEmptyAndCrowdedStandsFit(t *testing.T) {
	play(t, nil, State{})
	upsideDown := []Disc{{3, draw.Discarded}, {9, draw.Answer}}
	play(t, strings.Fields("a b c d e f g h"), State{Pegs: [][]Disc{tower(9), upsideDown}, Notes: []string{"from"}})
}
