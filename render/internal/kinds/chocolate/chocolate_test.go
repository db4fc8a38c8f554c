package chocolate

import (
	"fmt"
	"testing"

	"github.com/cleave/cleave/algos/chocolate"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func TestKnownAnswersAndPinnedDefaults(t *testing.T) {
	for block, want := range map[string]map[string]string{
		"":                                   {"rows": "3", "cols": "4", "strategy": `"halves"`, "breaks": "11"},
		"rows: 1\ncols: 1":                   {"breaks": "0"},
		"rows: 1\ncols: 9\nstrategy: rows":   {"breaks": "8"},
		"rows: 7\ncols: 9\nstrategy: random": {"breaks": "62"},
		"seed: 1":                            {"rows": "2", "cols": "3"},
	} {
		kindtest.Values(t, Kind(), block, want)
	}
	breaks, _ := solve(chocolate.Piece{Rows: 2, Cols: 3}, "random", figure.NewRandom(0), nil)
	if got := fmt.Sprint(breaks); got != "[{{0 0 2 3} 2} {{0 0 2 2} 0} {{0 0 1 2} 0} {{1 0 1 2} 0} {{0 2 2 1} 0}]" {
		t.Errorf("seed 0 gives %s", got)
	}
}

func TestRefusals(t *testing.T) {
	kindtest.Refuses(t, Kind(), "rows: 0", "1:7", "1 to 1000")
	kindtest.Refuses(t, Kind(), "cols: 1001", "1:7", "1 to 1000")
	kindtest.Refuses(t, Kind(), "strategy: half", "1:11", "halves")
}

func TestExtremeBarsAreCleanAndLean(t *testing.T) {
	for i, size := range [][2]int{{1, 1}, {1, 2}, {1, 36}, {37, 1}, {8, 9}, {1, 1000}, {1000, 2}, {68, 68}, {69, 69}, {1000, 1000}} {
		block := fmt.Sprintf("rows: %d\ncols: %d\nstrategy: %s", size[0], size[1], strategyOption.Type.Choices[(i+1)%3])
		points := 0
		for _, item := range kindtest.Draw(t, Kind(), block).Scene.Panels[0].Items {
			points += len(item.Path.Points)
		}
		if points > 40_000 {
			t.Errorf("%s\nhas %d points", block, points)
		}
	}
}

func TestEveryStepDrawsOnePieceMoreThanItsBreaks(t *testing.T) {
	for _, strategy := range strategyOption.Type.Choices {
		s := kindtest.Draw(t, Kind(), "rows: 4\ncols: 5\nstrategy: "+strategy).Scene
		for step := 1; step <= s.Steps; step++ {
			pieces := 0
			for _, item := range s.Panels[0].Items {
				if item.When.Has(step) && (item.Role == scene.Tone1 || item.Role == scene.Tone3 || item.Role == scene.ActiveArea) {
					pieces += len(item.Path.Points) / 4
				}
			}
			if want := max(step-2, 0) + 1; pieces != want {
				t.Errorf("%s, step %d: %d pieces, want %d", strategy, step, pieces, want)
			}
		}
	}
}
