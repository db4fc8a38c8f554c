package closestpair

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

type spot = [2]int

func apart(p, q spot) int { return (p[0]-q[0])*(p[0]-q[0]) + (p[1]-q[1])*(p[1]-q[1]) }

// closestOf tries every pair.
func closestOf(all []spot) (best [2]spot, square, ties int) {
	square = math.MaxInt
	for i, p := range all {
		for _, q := range all[i+1:] {
			if s := apart(p, q); s < square {
				best, square, ties = [2]spot{p, q}, s, 0
			} else if s == square {
				ties++
			}
		}
	}
	return best, square, ties
}

func stripOf(all []spot, m, square int) []spot {
	strip := slices.DeleteFunc(slices.Clone(all), func(p spot) bool { return (p[0]-m)*(p[0]-m) >= square })
	slices.SortFunc(strip, func(p, q spot) int { return p[1] - q[1] })
	return strip
}

func TestAClassIsSolvedFromItsSheetsAlone(t *testing.T) {
	distances := map[int]int{}
	for student := 1; student <= 200; student++ {
		posed := kindtest.Pose(t, Kind(), "ask: [answer, d_left, d_right, strip, pair, distance]", student)
		var all []spot
		if err := json.Unmarshal(posed.Given["points"].JSON(), &all); err != nil || len(all) != 10 {
			t.Fatal(all, err)
		}
		best, least, ties := closestOf(all)
		_, left, leftTies := closestOf(all[:5])
		_, right, rightTies := closestOf(all[5:])
		m, d := all[4][0], min(left, right)
		strip, root := stripOf(all, m, d), func(square int) float64 { return math.Sqrt(float64(square)) }
		for i, answer := range []any{[]any{best, root(least)}, root(left), root(right), strip, best, root(least)} {
			if want, _ := json.Marshal(answer); string(posed.Parts[i].Answer.JSON()) != string(want) {
				t.Errorf("%v, part %d: got %s, want %s", all, i, posed.Parts[i].Answer.JSON(), want)
			}
		}
		scanned, crossing := scanOf(strip, m, d)
		for property, holds := range map[string]bool{
			"x ascends, and y is distinct": spreadOut(all),
			"no ties":                      ties+leftTies+rightTies == 0 && len(stripOf(all, m, d+1)) == len(strip),
			"the answer crosses":           least < d,
			"equal work":                   len(strip) == 5 && scanned == 4,
			"a decoy":                      crossing >= 2,
			"the longer d is wrong":        len(stripOf(all, m, max(left, right))) > len(strip),
		} {
			if !holds {
				t.Errorf("%v lacks: %s", all, property)
			}
		}
		distances[least]++
	}
	for square, count := range distances {
		if count > 70 {
			t.Errorf("%d students of 200 can answer √%d", count, square)
		}
	}
}

func scanOf(strip []spot, m, d int) (scanned, crossing int) {
	for i, p := range strip {
		for _, q := range strip[:i] {
			if (p[1]-q[1])*(p[1]-q[1]) < d {
				if scanned++; (p[0] <= m) != (q[0] <= m) {
					crossing++
				}
			}
		}
	}
	return scanned, crossing
}

func spreadOut(all []spot) bool {
	for i, p := range all {
		if slices.ContainsFunc(all[:i], func(q spot) bool { return q[0] >= p[0] || q[1] == p[1] }) {
			return false
		}
	}
	return true
}

func TestPartlyGivenExercisesArePinned(t *testing.T) {
	kindtest.Pinned(t, Kind(), map[string]string{
		"random: 6": "map[points:[[1,1],[2,8],[6,4],[8,10],[9,2],[12,9]] random: shape:]\n" +
			"map[points:[[1,5],[4,6],[5,1],[6,8],[8,3],[11,9]] random: shape:]\n" +
			"map[points:[[1,6],[5,2],[9,8],[10,3],[11,10],[12,7]] random: shape:]\n",
		"random: 12": "map[points:[[1,16],[3,5],[5,1],[6,8],[8,12],[11,6],[12,10],[13,3],[15,15],[20,2],[21,14],[22,9]] random: shape:]\n" +
			"map[points:[[1,12],[3,3],[7,11],[9,7],[10,13],[11,10],[12,15],[14,6],[16,14],[17,1],[19,8],[24,4]] random: shape:]\n" +
			"map[points:[[1,9],[4,4],[6,14],[7,8],[10,15],[11,10],[12,2],[13,12],[16,7],[18,1],[23,11],[24,16]] random: shape:]\n",
		"random: 8\nshape: clusters": "map[points:[[28,39],[31,19],[31,53],[35,43],[40,37],[44,48],[83,31],[85,20]] random: shape:]\n" +
			"map[points:[[61,50],[64,22],[64,38],[65,34],[67,32],[67,52],[72,39],[78,47]] random: shape:]\n" +
			"map[points:[[65,67],[75,23],[75,69],[77,56],[77,59],[78,64],[78,71],[85,75]] random: shape:]\n",
	})
}

func TestKeysHoldTheRealNumbers(t *testing.T) {
	const six = "points: [[0,1],[2,7],[5,3],[7,4],[10,8],[12,0]]\n"
	for block, want := range map[string]string{
		six + "ask: d_right":                                                   "|p₄p₅| = 5",
		six + "ask: answer":                                                    "|p₃p₄| = √5, which beats",
		"points: [[3,0],[2,0],[9,9],[1,0]]\nask: pair":                         "also right: {p₁, p₂}",
		"points: [[0,0],[0,0],[4,4],[5,9]]\nask: strip":                        "the strip is empty",
		"points: [[0,0],[0.1,0.2]]\nask: distance":                             "√0.05",
		"points: [[0,0],[5,0],[6,0],[12,0],[20,0],[30,0],[40,0]]\nask: d_left": "improves on that with |p₂p₃| = 1",
	} {
		part, got := kindtest.Pose(t, Kind(), block, 1).Parts[0], ""
		for _, line := range append(part.Working, part.Result) {
			got += figure.PlainText(line.In(figure.English)) + "\n"
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s\nlacks %q:\n%s", block, want, got)
		}
	}
}

func TestWhatCannotBeWorkedByHandIsRefused(t *testing.T) {
	for block, want := range map[string]string{
		"random: 3\nask: strip":                             "not divided",
		"random: 1\nask: pair":                              "only one point",
		"random: 21\nask: pair":                             "too many",
		"points: [[0,0],[1,0.12345678901234]]\nask: answer": "too long",
	} {
		if _, _, err := kindtest.TryPose(t, Kind(), block, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %q", block, err, want)
		}
	}
}

func TestTheNumberOfPointsOnTheSheetIsGiven(t *testing.T) {
	for block, want := range map[string]string{"": "10", "points: (0, 0), (7, 1), (3, 6), (3, 6), (9, 9)\n": "5"} {
		posed := kindtest.Pose(t, Kind(), block+"ask: answer", 1)
		if n, setting := posed.Given["n"].String(), posed.Setting.In(figure.English); n != want || !strings.Contains(setting, want) {
			t.Errorf("n is %s, want %s: %s", n, want, setting)
		}
	}
}
