package quicksort

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func typed(n int, item func(i int) int) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprint(&b, ",", item(i))
	}
	return "array: " + b.String()[1:]
}

func TestKnownAnswers(t *testing.T) {
	for block, want := range map[string]map[string]string{
		"": {
			"array": "[2,8,7,1,3,5,6,4]", "partitioned": "[2,1,3,4,7,5,6,8]", "pivots": "[4,3,1,8,6]", "sorted": "[1,2,3,4,5,6,7,8]",
			"comparisons": "15", "swaps": "14", "depth": "3", "partition": `"lomuto"`, "pivot": `"last"`,
		},
		"array: 1,2,3,4,5,6,7,8":                       {"comparisons": "28", "depth": "7"},
		"array: 1,2,3,4,5,6,7\npivot: median-of-three": {"pivots": "[4,2,6]", "depth": "2"},
		"array: 7,7,7,7\npartition: three-way":         {"pivots": "[7]", "comparisons": "3", "swaps": "0", "pivot": `"first"`},
		"array: pear, fig, lime\npartition: hoare":     {"partitioned": `["lime","fig","pear"]`},
		"array: []": {"sorted": "[]", "partitioned": "[]", "pivots": "[]", "depth": "0"},
		"array: 5":  {"partitioned": "[5]", "comparisons": "0"},
		"array: 1e20, 100000000000000000001, 0.5, -0.25": {"sorted": "[-0.25,0.5,1e20,100000000000000000001]"},
		"seed: 1\npivot: random":                         {"array": "[6,5,4,2,1,7,3,8]", "pivots": "[5,4,3,2,7]"},
	} {
		kindtest.Values(t, Kind(), block, want)
	}
}

func TestAQuadraticRunIsRefusedAndTheRemedyWorks(t *testing.T) {
	const n = 20_000
	for array, remedy := range map[string]string{
		typed(n, func(i int) int { return i }): "pivot: random", typed(n, func(int) int { return 7 }): "partition: three-way",
	} {
		if _, err := kindtest.Try(t, Kind(), array); err == nil || !strings.Contains(err.Error(), remedy) {
			t.Errorf("want a hint of %q, got %.200v", remedy, err)
		}
		kindtest.Run(t, Kind(), array+"\n"+remedy)
	}
	kindtest.Refuses(t, Kind(), "random: 1000001", "1:9", "out of range")
}

func TestEverySchemeIsDrawnAtEverySize(t *testing.T) {
	for scheme := range schemes {
		for _, array := range []string{
			"array: 2,1\npivot: median-of-three", "random: 16", "random: 20", "random: 21", "random: 3000",
			typed(20, func(i int) int { return 1000 + i }), typed(200, func(i int) int { return i }), typed(30, func(int) int { return 1 }),
		} {
			kindtest.Draw(t, Kind(), array+"\npartition: "+scheme)
		}
	}
}

func TestSentencesHoldTheRealItems(t *testing.T) {
	for block, sentences := range map[string][]string{
		"": {"1 is swapped into place i", "pivot into place i + 1", "round 8 puts [7, 5, 6] before it and nothing after it"},
		"array: 5,9,1,2,7\npivot: median-of-three": {"is 5, the median of the first, middle and last items. Swap it with 7"},
		"array: 5,8,1,3,7\npartition: hoare":       {"j stops at 3", "i stops at 5", "Swap 8 and 1", "gives [3, 1] and [8, 5, 7]"},
		"array: 2,3,1,2,4\npartition: three-way": {
			"3 is greater than 2, so it is swapped into the last", "4 is greater than 2", "2 equals", "1 is less than 2",
		},
	} {
		told := ""
		for _, step := range kindtest.Draw(t, Kind(), block).Steps {
			told += text.Plain(step.Narration) + "\n"
		}
		for _, sentence := range sentences {
			if !strings.Contains(told, sentence) {
				t.Errorf("%s\nlacks %q:\n%s", block, sentence, told)
			}
		}
	}
}

func TestASheetSaysWhichOfEqualItemsIsTheMedianOfThree(t *testing.T) {
	// The middle 3 is the pivot. The first would leave 1, 3, 3, 8, 5.
	const block = "array: 3, 1, 3, 8, 5\npivot: median-of-three"
	sheet := kindtest.Pose(t, Kind(), block, 1)
	if rules := sheet.Conventions.In(figure.English); !strings.Contains(rules, "the earlier counts as the smaller") {
		t.Errorf("the rules are: %s", rules)
	}
	kindtest.Values(t, Kind(), block, map[string]string{"partitioned": "[3,1,3,8,5]"})
}

func TestTheListingFollowsTheScheme(t *testing.T) {
	kindtest.Runs(t, Kind(), "", "3", "p.Compare(a[j], x) <= 0", "sort(0, 7)")
	kindtest.Runs(t, Kind(), "partition: hoare\nbase: 1", "pivot", "x, i, j := a[l]", "sort(1, 8)")
	kindtest.Runs(t, Kind(), "partition: three-way", "partitioned", "s.partition(l, r)", "sort(0, 7)")
}

func TestEveryVariantMakesExercisesOfEqualWorkThatCatchTheUsualMistake(t *testing.T) {
	for scheme := range schemes {
		for _, pivot := range []string{"last", "first", "median-of-three"} {
			block, work := "ask: partitioned, pivots, swaps\npartition: "+scheme+"\npivot: "+pivot, map[int]bool{}
			for student := range 15 {
				posed := kindtest.Pose(t, Kind(), block, student)
				work[posed.Work] = true
				copied := copiedToSides(posed.Given["array"], posed.Parts[1].Answer.At(0).String())
				if place := strings.Index(copied, posed.Parts[1].Answer.At(0).String()) / len("10, "); place < 2 || place > 5 {
					t.Errorf("%s\nthe first pivot is at %d of %s", block, place, copied)
				}
				if copied == posed.Parts[0].Answer.String() {
					t.Errorf("%s\ncopying gives the right answer, %s", block, copied)
				}
			}
			if len(work) != 1 {
				t.Errorf("%s\nthe work is %v", block, work)
			}
			kindtest.DrawExercise(t, Kind(), block)
		}
	}
	kindtest.DrawExercise(t, Kind(), "ask: answer\n"+typed(12, func(i int) int { return 1_000_000 - i }))
	kindtest.RefusesToAsk(t, Kind(), "ask: answer\npivot: random", "cannot know")
	kindtest.RefusesToAsk(t, Kind(), "ask: answer\nrandom: 21", "2 to 20 items")
}

// copiedToSides partitions two-digit numbers without changing the order within a side.
func copiedToSides(array figure.Value, pivot string) string {
	items := strings.Split(strings.Trim(array.String(), "[]"), ", ")
	slices.SortStableFunc(items, func(a, b string) int { return strings.Compare(a, pivot) - strings.Compare(b, pivot) })
	return "[" + strings.Join(items, ", ") + "]"
}
