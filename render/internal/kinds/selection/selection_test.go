package selection

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/algos/selection"
	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

const byMedians = "\nmethod: median-of-medians"

func TestKnownAnswers(t *testing.T) {
	const levitin = "array: 4,1,10,8,7,12,9,2,15\nk: 5"
	for block, want := range map[string]map[string]string{
		"":                         {"array": "[9,2,12,4,15,1,10,8,7]", "k": "5", "value": "8", "pivots": "[7,9]"},
		"method: quickselect":      {"comparisons": "12", "group": "null"},
		byMedians:                  {"k": "8", "value": "40", "pivots": "[44,22]", "group": "5", "pivot": "null"},
		levitin:                    {"value": "8"},
		levitin + "\npivot: first": {"value": "8"},
		levitin + byMedians:        {"value": "8", "pivots": "[7]"},
		"array: 3,1,3,3\nk: 2":     {"value": "3"},
		"array: 4,3,2,1\nbase: 1":  {"k": "2", "value": "2"},
		"array: fig":               {"value": `"fig"`, "pivots": "[]", "comparisons": "0"},
		"seed: 1\npivot: random":   {"array": "[6,5,4,2,1,7,3,8,9]", "pivots": "[5]"},
	} {
		kindtest.Values(t, Kind(), block, want)
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	kindtest.Refuses(t, Kind(), "array: 1,2,3\nk: 4", "2:4", "from 1 to 3")
	kindtest.Refuses(t, Kind(), "k: 0", "1:4", "out of range")
	kindtest.Refuses(t, Kind(), "array: []", "1:8", "empty")
	kindtest.Refuses(t, Kind(), "random: 0", "1:9", "nothing to select")
	kindtest.Refuses(t, Kind(), "group: 3", "1:8", "no groups")
	kindtest.Refuses(t, Kind(), "pivot: first"+byMedians, "1:8", "its own pivots")
}

func TestAQuadraticRunIsRefusedAndTheRemedyWorks(t *testing.T) {
	equal := "array: 7" + strings.Repeat(",7", 19_999)
	if _, err := kindtest.Try(t, Kind(), equal); err == nil || !strings.Contains(err.Error(), "use method: median-of-medians") {
		t.Errorf("got %.200v", err)
	}
	kindtest.Values(t, Kind(), equal+byMedians, map[string]string{"value": "7", "pivots": "[7]"})
}

func TestBothMethodsAreDrawnAtEverySize(t *testing.T) {
	for _, method := range []string{"", byMedians, byMedians + "\ngroup: 9", byMedians + "\ngroup: 4"} {
		for _, array := range []string{
			"random: 1", "random: 6", "random: 20", "random: 21", "random: 75", "random: 99", "random: 3000",
			"array: 1" + strings.Repeat(",1", 39), "array: a" + strings.Repeat(",antidisestablishment,b", 9),
		} {
			kindtest.Draw(t, Kind(), array+method)
		}
	}
}

func TestSentencesHoldTheRealNumbers(t *testing.T) {
	for block, sentences := range map[string][]string{
		"":                       {"drop 4 items and seek rank 5 − 4 = 1", "Rank 1 lies on the left", "8 is the only item"},
		byMedians:                {"3 groups of at most 5", "6 items are certainly", "In [25, 31, 36, 40], rank 4 is 40"},
		"random: 23" + byMedians: {"5 groups of at most 5,"},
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
	kindtest.Runs(t, Kind(), "", "partitioned", "case goal >= right", "find(0, 8, 4)")
	kindtest.Runs(t, Kind(), byMedians, "pivot", "s.medianOf(medians)", "find(0, 14, 7)")
}

func TestTheOutlinedQuartersAreOnTheirSidesOfThePivot(t *testing.T) {
	random := figure.NewRandom(1)
	for range 200 {
		s := &solution{k: 1, method: medianOfMedians, group: random.Between(3, 9)}
		s.Ranks = make([]int, random.Between(10, 60))
		for i := range s.Ranks {
			s.Ranks[i] = random.Between(0, 12)
		}
		rec, options := s.Recorder(), selection.Options{Method: selection.MedianOfMedians, Group: s.group}
		if _, err := selection.Select(s.Keys(), 1, s.Compare, options, rec); err != nil {
			t.Fatal(err)
		}
		s.Replay(rec)
		var low, high int
		middleRow, middleColumn := (s.group-1)/2, (len(s.columns(sorted))-1)/2
		for r, row := range s.grid(ordered).Rows {
			for _, cell := range row.Runs {
				order := s.Compare(cell.Slot(cell.First).Item, s.Parts[0].Pivot)
				if r <= middleRow && cell.First <= middleColumn && order <= 0 {
					low++
				}
				if r >= middleRow && cell.First >= middleColumn && order >= 0 {
					high++
				}
			}
		}
		if saidLow, saidHigh := selection.Bounded(s.columns(ordered)); low != saidLow || high != saidHigh {
			t.Fatalf("%v in groups of %d: the quarters hold %d and %d, not %d and %d", s.Ranks, s.group, low, high, saidLow, saidHigh)
		}
	}
}

func TestAnExercisesSearchTurnsBothWays(t *testing.T) {
	for student := range 30 {
		parts := kindtest.Pose(t, Kind(), "ask: pivots, value", student).Parts
		pivots, value := strings.Split(strings.Trim(parts[0].Answer.String(), "[]"), ", "), parts[1].Answer.String()
		if slices.Min(pivots) >= value || slices.Max(pivots) <= value { // all have two digits
			t.Errorf("the pivots %v are all on one side of %s", pivots, value)
		}
	}
}

func TestAnExercisesMedianOfMediansIsNotItsAnswer(t *testing.T) {
	for student := range 30 {
		posed := kindtest.Pose(t, Kind(), "ask: answer, value"+byMedians, student)
		items, pivot := strings.Split(strings.Trim(posed.Given["array"].String(), "[]"), ", "), posed.Parts[0].Answer.At(0).String()
		if slices.Contains(items[5:10], pivot) || pivot == posed.Parts[1].Answer.String() {
			t.Errorf("in %v the first pivot is %s, and the answer is %v", items, pivot, posed.Parts[1].Answer)
		}
	}
}

func TestExercisesTakeEqualWork(t *testing.T) {
	for _, block := range []string{"ask: pivots, value", "ask: pivots\npivot: first\nk: 3", "ask: answer, pivots, value" + byMedians} {
		work, answers := map[int]bool{}, map[string]bool{}
		for student := range 30 {
			posed := kindtest.Pose(t, Kind(), block, student)
			work[posed.Work], answers[fmt.Sprint(posed.Parts[0].Answer)] = true, true
			if n, _ := posed.Parts[0].Answer.Len(); n < 3 && !strings.Contains(block, byMedians) {
				t.Errorf("%s\nthe answer is only %v", block, posed.Parts[0].Answer)
			}
		}
		if len(work) != 1 || len(answers) < 28 {
			t.Errorf("%s\nthe work is %v, with %d answers", block, work, len(answers))
		}
		kindtest.DrawExercise(t, Kind(), block)
	}
	kindtest.RefusesToAsk(t, Kind(), "ask: answer\nrandom: 5"+byMedians, "only one group")
	kindtest.RefusesToAsk(t, Kind(), "ask: value\npivot: random", "cannot know")
}

func TestGroupsAreSortedOnlyInTheirOwnStep(t *testing.T) {
	drawing := kindtest.Draw(t, Kind(), "array: 19, 17, 18, 13, 12, 11\nmethod: median-of-medians\ngroup: 3")
	for step, want := range map[int]int{1: 1, 2: 3} { // the input, then also its sorted groups as a row and as columns
		if got := kindtest.Lettering(drawing, step); strings.Count(got, "19") != want {
			t.Errorf("step %d shows %s", step, got)
		}
	}
}
