package tromino

import (
	"fmt"
	"testing"

	"github.com/cleave/cleave/algos/tromino"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func TestKnownAnswersAndPinnedDefaults(t *testing.T) {
	for block, want := range map[string]map[string]string{
		"k: 3\nbase: 0\nhole: 4,6\ncell: 2,1":      {"partners": "[[1,1],[1,2]]", "count": "21"},
		"k: 2\nbase: 0\nhole: 0,0\ncell: 1,2":      {"partners": "[[2,1],[2,2]]"},
		"k: 2\nbase: 0\nhole: [1, 1]\ncell: (2,2)": {"partners": "[[1,2],[2,1]]"},
		"k: 1\nhole: 1,1":                          {"tiles": "[[2,2,1]]", "partners": "null"},
		"":                                         {"k": "3", "hole": "[2,6]"},
		"seed: 1":                                  {"hole": "[2,1]"},
		"hole: 20,3":                               {"k": "5"},
		"cell: 2,6":                                {"hole": "[7,6]"},
	} {
		kindtest.Values(t, Kind(), block, want)
	}
}

func TestRefusals(t *testing.T) {
	kindtest.Refuses(t, Kind(), "k: 1\nhole: 5,5", "2:7", "off the 2×2 board")
	kindtest.Refuses(t, Kind(), "hole: 0,1", "1:7", "run from 1 to 8")
	kindtest.Refuses(t, Kind(), "hole: 2,2\ncell: 2,2", "2:7", "is the hole")
	kindtest.Refuses(t, Kind(), "hoel: 3,3", "1:1", `did you mean "hole"`)
	kindtest.Refuses(t, Kind(), "hole: 3，3", "1:7", "full-width")
	kindtest.Refuses(t, Kind(), "k: 11", "1:4", "1 to 10")
}

func TestEverySizeIsLaidOutCleanlyWithQueriesInTheCorners(t *testing.T) {
	for k := 1; k <= MaxK; k++ {
		kindtest.Draw(t, Kind(), fmt.Sprintf("k: %d\nhole: 1,1\ncell: %d,%[2]d", k, 1<<k))
		kindtest.Draw(t, Kind(), fmt.Sprintf("k: %d\nhole: %d,%[2]d\ncell: 1,1", k, 1<<k))
	}
}

// A large board is drawn as the tiling of a coarser one, and says that this is exact.
func TestCoarsePiecesAreMadeOfWholeFinePieces(t *testing.T) {
	const k, block = 5, 4
	for i := 0; i < 1<<(2*k); i += 7 {
		hole := tromino.Cell{Row: i >> k, Col: i % (1 << k)}
		b := board{block: block}
		fine, _ := tromino.Tile(k, hole, nil)
		coarse, _ := tromino.Tile(k-2, b.blockOf(hole), nil)
		owner := map[tromino.Cell]int{}
		for n, piece := range coarse {
			for _, c := range piece.Cells() {
				owner[c] = n + 1
			}
		}
		for _, piece := range fine {
			if c := piece.Cells(); owner[b.blockOf(c[0])] != owner[b.blockOf(c[1])] || owner[b.blockOf(c[0])] != owner[b.blockOf(c[2])] {
				t.Fatalf("hole %v: %v straddles two coarse pieces", hole, piece)
			}
		}
	}
}

func TestAWidePictureHasEveryPiece(t *testing.T) {
	s := kindtest.Draw(t, Kind(), "k: 10\nwidth: 4096").Scene
	pieces := 0
	for _, item := range s.Panels[0].Items {
		if item.When.Has(s.Steps) && item.Role >= scene.Tone1 && item.Role <= scene.Tone5 {
			pieces += len(item.Path.Points) / 6
		}
	}
	if pieces != 349525 {
		t.Errorf("%d pieces drawn", pieces)
	}
}
