package hilbert

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

// A plot is a house of a city that was built whole, by the rule as the sheet words it.
type plot struct{ row, col, reflections int }

func build(level int, reflecting bool) []plot {
	if level == 1 {
		return []plot{{1, 1, 0}, {1, 2, 0}, {2, 2, 0}, {2, 1, 0}}
	}
	smaller, half := build(level-1, reflecting), 1<<(level-1)
	var city []plot
	for q, corner := range [][2]int{{0, 0}, {0, half}, {half, half}, {half, 0}} {
		for _, p := range smaller {
			switch {
			case reflecting && q == 0:
				p = plot{p.col, p.row, p.reflections + 1}
			case reflecting && q == 3:
				p = plot{half + 1 - p.col, half + 1 - p.row, p.reflections + 1}
			}
			city = append(city, plot{p.row + corner[0], p.col + corner[1], p.reflections})
		}
	}
	return city
}

func (p plot) String() string { return fmt.Sprintf("(%d, %d)", p.row, p.col) }

func answersIn(city []plot, from, to int, at string) []string {
	a, b := city[from-1], city[to-1]
	distance := fmt.Sprint(math.Round(10 * math.Hypot(float64(a.row-b.row), float64(a.col-b.col))))
	house := slices.IndexFunc(city, func(p plot) bool { return p.String() == at }) + 1
	return []string{distance, distance, a.String(), fmt.Sprint(house), b.String(), fmt.Sprint(10 * max(from-to, to-from))}
}

func TestAClassGetsRightKeysThatNeedTheReflections(t *testing.T) {
	for level := 2; level <= 5; level++ {
		city, mistaken, work := build(level, true), build(level, false), map[[3]int]bool{}
		for student := 1; student <= 200 && !t.Failed(); student++ {
			posed := kindtest.Pose(t, Kind(),
				fmt.Sprintf("level: %d\nask: answer, distance, from_cell, house, to_cell, road", level), student)
			from, _ := strconv.Atoi(posed.Given["from"].String())
			to, _ := strconv.Atoi(posed.Given["to"].String())
			at := posed.Given["at"].String()
			right, wrong := answersIn(city, from, to, at), answersIn(mistaken, from, to, at)
			for i, part := range posed.Parts {
				needsReflections := i < 4 || i == 4 && level > 2
				if part.Answer.String() != right[i] || needsReflections && right[i] == wrong[i] {
					t.Errorf("level %d, %d, %d, %s: part %d is %s; want %s, and not %s", level, from, to, at, i, part.Answer,
						right[i], wrong[i])
				}
			}
			house, _ := strconv.Atoi(right[3])
			a, b, quarter := city[from-1], city[to-1], len(city)/4
			quadrants := map[int]int{(from - 1) / quarter: 1, (to - 1) / quarter: 1, (house - 1) / quarter: 1}
			if len(quadrants) < 3 || a.row == b.row || a.col == b.col {
				t.Errorf("level %d: houses %d, %d and %d are not apart", level, from, to, house)
			}
			work[[3]int{a.reflections, b.reflections, city[house-1].reflections}] = true
		}
		if len(work) != 1 {
			t.Errorf("level %d has these numbers of reflections: %v", level, work)
		}
	}
}

func TestSeparateExercisesNeverAnswerEachOther(t *testing.T) {
	for level := 2; level <= 4; level++ {
		named, found := map[string]bool{}, map[string]bool{}
		for student := 1; student <= 100; student++ {
			posed := kindtest.Pose(t, Kind(), fmt.Sprintf("level: %d\nask: house, distance", level), student)
			named[posed.Given["from"].String()], named[posed.Given["to"].String()], found[posed.Parts[0].Answer.String()] = true, true, true
		}
		t.Logf("level %d: %d houses by number, %d by cell", level, len(named), len(found))
		for house := range found {
			if named[house] {
				t.Errorf("level %d: house %s is both a question and an answer", level, house)
			}
		}
	}
}

func TestTheSettingStatesJustWhatTheQuestionsNeed(t *testing.T) {
	for questions, want := range map[string]string{
		"from_cell": "37", "to_cell": "58", "house": "(2, 7)", "from_cell, to_cell": "37 58",
		"answer": "37 58 25", "distance": "37 58 25", "road, house": "37 58 (2, 7) 25",
	} {
		posed := kindtest.Pose(t, Kind(), "level: 3\nfrom: 37\nto: 58\nat: 2,7\nspacing: 25\nask: "+questions, 1)
		for _, language := range []figure.Language{figure.English, figure.Chinese} {
			setting := posed.Setting.In(language)
			stated := slices.DeleteFunc([]string{"37", "58", "(2, 7)", "25"},
				func(fact string) bool { return !strings.Contains(setting, fact) })
			if strings.Join(stated, " ") != want {
				t.Errorf("%s needs %s: %s", questions, want, setting)
			}
		}
	}
}

func TestPartialInputsArePinned(t *testing.T) {
	kindtest.Pinned(t, Kind(), map[string]string{
		"from: 100":           "map[at:16,8 to:25]\nmap[at:1,8 to:234]\nmap[at:1,8 to:186]\n",
		"at: 2,7\nspacing: 1": "map[from:10 to:60]\nmap[from:45 to:58]\nmap[from:57 to:36]\n",
		"level: 31": "map[at:882251980,1504243264 from:2653099927377458620 to:4418320862013067978]\n" +
			"map[at:321963226,365107672 from:3268074219050055184 to:2221767264181117709]\n" +
			"map[at:1684645,318146447 from:1859552050576770899 to:3994682056921770704]\n",
	})
}

func TestTheBlankCityIsTheSameForAnyHouses(t *testing.T) {
	var blanks []any
	for student := range 2 {
		drawing, err := kindtest.Pose(t, Kind(), "ask: from_cell, distance", student).Question.Draw(figure.English)
		if err != nil {
			t.Fatal(err)
		}
		blanks = append(blanks, drawing.Scene)
	}
	if !reflect.DeepEqual(blanks[0], blanks[1]) {
		t.Error("the blank cities differ")
	}
}

func TestQuestionsThatGiveAnswersAwayAreRefused(t *testing.T) {
	for block, want := range map[string]string{
		"level: 1\nask: answer":                             "use level 2",
		"level: 2\nfrom: 7\nat: 2,4\nask: from_cell, house": "house 7 stands at (2, 4)",
		"level: 2\nto: 7\nat: 2,4\nask: house, distance":    "house 7 stands at (2, 4)",
	} {
		kindtest.RefusesToAsk(t, Kind(), block, want)
	}
	if posed := kindtest.Pose(t, Kind(), "level: 2\nfrom: 7\nat: 2,4\nask: house", 1); !posed.Given["from"].IsNull() {
		t.Error("the answer is revealed as from")
	}
}

func TestEveryLevelIsDrawnCleanlyWithShortWorking(t *testing.T) {
	for _, level := range []int{2, 3, 4, 5, 9, 31} {
		block := fmt.Sprintf("level: %d\nask: from_cell, house, distance, road", level)
		kindtest.DrawExercise(t, Kind(), block)
		for i, part := range kindtest.Pose(t, Kind(), block, 1).Parts {
			if n := len(part.Working); n < 3 || n > 10 {
				t.Errorf("level %d: part %d has %d lines of working", level, i, n)
			}
		}
	}
}
