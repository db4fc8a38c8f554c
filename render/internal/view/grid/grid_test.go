package grid

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func randomState(random *rand.Rand, rows, cols, digits int) State {
	state := State{Entries: make([][]Entry, rows)}
	for i := range state.Entries {
		for range cols - i%2*random.IntN(cols+1) {
			text := strings.Repeat("8", 1+random.IntN(digits))
			state.Entries[i] = append(state.Entries[i], Entry{Text: text, Status: draw.State(random.IntN(5))})
		}
	}
	return state
}

// drawn fits a view to the states, and draws each as a step.
func drawn(t *testing.T, options Options, states ...State) (View, *scene.Scene) {
	t.Helper()
	canvas := &figure.Canvas{Canvas: new(draw.Canvas)}
	view := Fit(canvas, options, states...).At(scene.Pt(10, 10))
	panel := canvas.Panel("grid", scene.MaxPanelWidth, view.Bounds().Max.Y+10)
	for i, state := range states {
		view.Draw(panel.At(i+1), state)
	}
	finished, err := canvas.Finish(len(states))
	if err != nil {
		t.Fatal(err)
	}
	return view, finished
}

func TestAnyRowsFitCleanlyOrSayWhatWasDropped(t *testing.T) {
	random, legible := rand.New(rand.NewPCG(1, 2)), map[bool]int{}
	sides := []int{0, 1, 2, 3, 5, 9, 17, 40, 150}
	for trial := range 80 {
		rows, cols, digits := sides[random.IntN(len(sides))], sides[random.IntN(len(sides))], 1+random.IntN(6)
		options := Options{Matrix: trial%3 == 0}
		view, s := drawn(t, options, randomState(random, rows/2, cols, digits), randomState(random, rows, cols, digits))
		legible[view.Legible]++
		if faults := kindtest.Audit(s); len(faults) > 0 {
			t.Errorf("%d×%d, %+v: %s", rows, cols, options, faults[0])
		}
		noted := slices.ContainsFunc(s.Panels[0].Items, func(item scene.Item) bool { return item.ID == "footnote" })
		if noted == view.Legible {
			t.Errorf("%d×%d: legible is %v, and so is having a footnote", rows, cols, noted)
		}
	}
	if legible[true] < 10 || legible[false] < 10 {
		t.Errorf("the trials were one-sided: %v", legible)
	}
}

func TestAnEntryStaysPutAsTheGridGrows(t *testing.T) {
	view, s := drawn(t, Options{}, Written([][]string{{"3", "1"}}), Written([][]string{{"3", "2"}, {"12345"}}))
	var got []string
	for _, item := range s.Panels[0].Items {
		for col := range view.Cols {
			if item.Text != nil && view.Cell(0, col).Contains(kindtest.Ink(&item)) {
				got = append(got, fmt.Sprint(item.ID, " in ", col, item.When))
			}
		}
	}
	if want := []string{"cell-0-0 in 0 [{1 2}]", "cell-0-1 in 1 [{1 1}]", "cell-0-1 in 1 [{2 2}]"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestNumbersThinOutAsCellsShrink(t *testing.T) {
	for pitch, want := range map[float64]string{14: "[0 1 2 3 4 5 6 7 8 9 10 11]", 7: "[0 2 5 8 11]", 3: "[0 5 11]",
		2: "[0 11]", 1: "[0]"} {
		if got := fmt.Sprint(numbered(12, pitch, 14)); got != want {
			t.Errorf("pitch %v: got %s, want %s", pitch, got, want)
		}
	}
}

func TestQuartersTileAnOddGridAndPullApart(t *testing.T) {
	g := Over(scene.Box(10, 20, 50, 30), 3, 5)
	want := []scene.Rect{scene.Box(8, 18, 20, 10), scene.Box(32, 18, 30, 10), scene.Box(8, 32, 20, 20), scene.Box(32, 32, 30, 20)}
	for q := range 4 {
		if got := g.Apart(q, 2).Box(g.Quarter(q)); got != want[q] {
			t.Errorf("quarter %d is at %v, want %v", q, got, want[q])
		}
	}
}

func TestAWindowStaysWithinItsBlockAndHoldsItsCell(t *testing.T) {
	whole := Block{Top: 2, Left: 1, Rows: 5, Cols: 7}
	for row, col := range whole.Cells() {
		window, within := whole.Window(row, col, 3), 0
		for i, j := range window.Cells() {
			if whole.Has(i, j) {
				within++
			}
		}
		if within != 9 || !window.Has(row, col) {
			t.Errorf("the window on (%d, %d) is %v", row, col, window)
		}
	}
	if got := whole.Window(4, 4, 3); got != Square(3, 3, 3) {
		t.Errorf("the window on the middle is %v", got)
	}
}
