package mergesort

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/algos/mergesort"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func TestKnownAnswersAndPinnedDefaults(t *testing.T) {
	for block, want := range map[string]map[string]string{
		"array: [2,4,1,3,5]":       {"inversions": "3", "comparisons": "7", "sorted": "[1,2,3,4,5]"},
		"":                         {"array": "[5,2,4,8,7,1,6,3]", "inversions": "15", "comparisons": "17"},
		"seed: 1":                  {"array": "[6,5,4,2,1,7,3,8]"},
		"random: 5":                {"array": "[4,5,3,2,1]", "sorted": "[1,2,3,4,5]"},
		"array: []":                {"sorted": "[]", "comparisons": "0", "inversions": "0", "random": "null"},
		"random: 0":                {"sorted": "[]"},
		"array: -7":                {"sorted": "[-7]", "comparisons": "0", "inversions": "0"},
		"array: 2.0 -1 2 0.5 2.00": {"sorted": "[-1,0.5,2.0,2,2.00]", "inversions": "3"},
		"array: pear, fig, Plum":   {"sorted": `["Plum","fig","pear"]`, "inversions": "3"},
		"array: 9007199254740993, 9007199254740992": {"inversions": "1"},
	} {
		kindtest.Values(t, Kind(), block, want)
	}
}

func TestRefusals(t *testing.T) {
	kindtest.Refuses(t, Kind(), "array: 1,2\nrandom: 3", "2:9", "cannot both be given")
	kindtest.Refuses(t, Kind(), "random: 5000001", "1:9", "0 to 5000000")
	kindtest.Refuses(t, Kind(), "array: 3, 1O, 2", "1:11", "a number or a word")
}

func TestEverySizeAndWidthOfItemIsLaidOutCleanly(t *testing.T) {
	for _, format := range []string{"%d", "-%d.5", "%d" + strings.Repeat("0", 60)} {
		for _, n := range []int{0, 1, 2, 3, 5, 9, 10, 11, 15, 16, 17, 31, 128, 129} {
			items := make([]string, n)
			for i, value := range figure.NewRandom(1).Perm(n) {
				items[i] = fmt.Sprintf(format, value+1)
			}
			kindtest.Draw(t, Kind(), "array: ["+strings.Join(items, ",")+"]")
		}
	}
	kindtest.Draw(t, Kind(), "random: 100000")
	kindtest.Draw(t, Kind(), "array: "+strings.Repeat("4 ", 40))
}

// The figure says that each pair of lines that cross is one inversion.
func TestLinesCrossOncePerInversion(t *testing.T) {
	for seed := range uint64(40) {
		random, items := figure.NewRandom(seed), make([]string, 2+seed%15)
		for i := range items {
			items[i] = fmt.Sprint(random.Between(1, 9))
		}
		block := "array: " + strings.Join(items, ",")
		s := kindtest.Draw(t, Kind(), block).Scene
		var lines [][]scene.Fixed
		crossings := 0
		for _, item := range s.Panels[0].Items {
			if !strings.HasPrefix(item.ID, "link") || !item.When.Has(s.Steps) {
				continue
			}
			a := item.Path.Points
			for _, b := range lines {
				if a[0].Y == b[0].Y && (a[0].X < b[0].X) != (a[1].X < b[1].X) {
					crossings++
				}
			}
			lines = append(lines, a)
		}
		kindtest.Values(t, Kind(), block, map[string]string{"inversions": fmt.Sprint(crossings)})
	}
}

func TestLevelsHoldSortedRunsAndTheirOwnInversions(t *testing.T) {
	for _, n := range []int{7, 13, 17, 33, 200} {
		s, err := solve(t.Context(), array.Input{Ranks: figure.NewRandom(2).Perm(n)}, true)
		if err != nil {
			t.Fatal(err)
		}
		var counted int
		for level := min(s.depth, mostLevels) - 1; level >= 0; level-- {
			var within int
			places := s.sortedTo(level)
			for _, run := range s.runs(level) {
				part := s.Ranks[run.First : run.Last+1]
				for i, want := range slices.Sorted(slices.Values(part)) {
					if s.Ranks[places[run.First+i]] != want {
						t.Fatalf("n %d: run %v is not sorted", n, run)
					}
					for _, earlier := range part[:i] {
						if earlier > part[i] {
							within++
						}
					}
				}
			}
			if counted += s.inversionsByLevel()[level]; counted != within {
				t.Errorf("n %d, level %d: %d inversions, want %d", n, level, counted, within)
			}
		}
	}
}

func TestNarrationFollowsTheMerge(t *testing.T) {
	var got []string
	for _, step := range kindtest.Draw(t, Kind(), "array: 2, 3, 1, 2.0").Steps[6:10] {
		got = append(got, text.Plain(step.Narration))
	}
	for i, want := range []string{"on the left, [2, 3]: 2 inversions", "2 equals 2.0", "on the left, [3]: 1 inversion.", "copy [3]"} {
		if !strings.Contains(got[i], want) {
			t.Errorf("%q lacks %q", got[i], want)
		}
	}
}

func TestInsertionSortCountsComparisons(t *testing.T) {
	best, worst := mergesort.InsertionComparisons([]int{1, 2, 3, 4}), mergesort.InsertionComparisons([]int{4, 3, 2, 1})
	if best != 3 || worst != 6 {
		t.Errorf("%d and %d comparisons", best, worst)
	}
}

func TestACancelledRunStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := solve(ctx, array.Input{Ranks: []int{1, 0}}, true); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestTheBaseNumbersTheCalls(t *testing.T) {
	kindtest.Runs(t, Kind(), "", "halves", "copy(b[k:]", "sort(0, 7) > sort(4, 7)")
	kindtest.Runs(t, Kind(), "base: 1", "halves", "copy(b[k:]", "sort(1, 8) > sort(5, 8)")
}

func TestTheSortAloneSaysNothingOfInversions(t *testing.T) {
	for _, input := range []string{"array: 7", "random: 8", "random: 13", "random: 200"} {
		for _, counting := range []bool{true, false} {
			block := fmt.Sprintf("%s\nbase: 1\ninversions: %t", input, counting)
			run := kindtest.Run(t, Kind(), block)
			for _, language := range figure.CodeLanguages() {
				listing := strings.Join(run.CodeIn(language, figure.English).Lines, "\n")
				if strings.Contains(listing, "inversion") != counting {
					t.Errorf("inversions: %t, but the listing is\n%s", counting, listing)
				}
			}
			all, err := json.Marshal(kindtest.Draw(t, Kind(), block).Scene)
			if err != nil {
				t.Fatal(err)
			}
			if says := strings.Contains(string(all), "inversion"); says != counting {
				t.Errorf("%s, inversions: %t: speaks of inversions: %t", input, counting, says)
			}
		}
	}
}

func TestLevelsAreSaidToBeDroppedOnlyIfTheyAre(t *testing.T) {
	kindtest.Shows(t, Kind(), map[string]string{"random: 32": "not Only the last", "random: 33": "Only the last"})
}

func TestListingsCountInversionsOnlyIfTheFigureDoes(t *testing.T) {
	for _, counting := range []bool{true, false} {
		instance := kindtest.Run(t, Kind(), fmt.Sprint("inversions: ", counting))
		for _, language := range figure.CodeLanguages() {
			if code := strings.Join(instance.CodeIn(language, figure.English).Lines, "\n"); strings.Contains(code, "inversions") != counting {
				t.Errorf("with inversions: %v, the listing is\n%s", counting, code)
			}
		}
	}
}
