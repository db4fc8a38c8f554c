package hull

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

type spot = [2]int

func turn(a, b, p spot) int { return (b[0]-a[0])*(p[1]-a[1]) - (b[1]-a[1])*(p[0]-a[0]) }

// wrap follows the edges that have every other point on their left.
func wrap(all []spot) (vertices []spot, twiceArea int) {
	for a := all[0]; len(vertices) == 0 || a != all[0]; {
		b := all[slices.IndexFunc(all, func(b spot) bool {
			return b != a && !slices.ContainsFunc(all, func(p spot) bool { return p != a && p != b && turn(a, b, p) <= 0 })
		})]
		vertices, twiceArea, a = append(vertices, a), twiceArea+turn(spot{}, a, b), b
	}
	return vertices, twiceArea
}

// A pencil follows the sheet's conventions, looking at every point for every chord.
type pencil struct {
	all          []spot
	pivots       []spot
	determinants int
	unclear      bool // a tie, or a point within 0.7 of a chord
}

func (p *pencil) follow(a, b spot) {
	var outside []spot
	for _, q := range p.all {
		if det := turn(a, b, q); det >= 0 && q != a && q != b {
			outside = append(outside, q)
			p.unclear = p.unclear || 2*det*det < (a[0]-b[0])*(a[0]-b[0])+(a[1]-b[1])*(a[1]-b[1])
		}
	}
	if len(outside) == 0 {
		return
	}
	slices.SortFunc(outside, func(q, r spot) int { return turn(a, b, r) - turn(a, b, q) })
	p.unclear = p.unclear || len(outside) > 1 && turn(a, b, outside[0]) == turn(a, b, outside[1])
	p.pivots, p.determinants = append(p.pivots, outside[0]), p.determinants+len(outside)
	p.follow(a, outside[0])
	p.follow(outside[0], b)
}

func TestAClassIsSolvedFromItsSheetsAlone(t *testing.T) {
	for student := 1; student <= 200; student++ {
		posed := kindtest.Pose(t, Kind(), "ask: [answer, pivots, vertices, area]", student)
		var all []spot
		if err := json.Unmarshal(posed.Given["points"].JSON(), &all); err != nil || len(all) != 10 {
			t.Fatal(all, err)
		}
		vertices, twiceArea := wrap(all)
		p := pencil{all: all}
		p.follow(all[0], all[9])
		upper := len(p.pivots)
		p.follow(all[9], all[0])
		for i, answer := range []any{vertices, p.pivots, vertices, fmt.Sprint(float64(twiceArea) / 2)} {
			if want, _ := json.Marshal(answer); string(posed.Parts[i].Answer.JSON()) != string(want) {
				t.Errorf("%v, part %d: got %s, want %s", all, i, posed.Parts[i].Answer.JSON(), want)
			}
		}
		byY := func(q, r spot) int { return q[1] - r[1] }
		for property, holds := range map[string]bool{
			"x ascends":       slices.IsSortedFunc(all, func(q, r spot) int { return q[0] - r[0] }),
			"equal work":      len(vertices) == 6 && p.determinants == 11,
			"both sides":      upper > 0 && upper < len(p.pivots),
			"clear decisions": !p.unclear,
			"height misleads": p.pivots[0] != slices.MaxFunc(all, byY) || p.pivots[upper] != slices.MinFunc(all, byY),
		} {
			if !holds {
				t.Errorf("%v lacks: %s", all, property)
			}
		}
	}
}

func TestPartlyGivenExercisesArePinned(t *testing.T) {
	kindtest.Pinned(t, Kind(), map[string]string{
		"random: 7": "map[points:[[1,8],[2,11],[5,9],[8,1],[10,3],[12,7],[14,2]] random: shape:]\n" +
			"map[points:[[1,7],[2,1],[3,11],[4,3],[5,9],[11,10],[14,4]] random: shape:]\n" +
			"map[points:[[4,10],[6,2],[7,5],[9,11],[11,4],[12,1],[14,7]] random: shape:]\n",
		"random: 14": "map[points:[[1,9],[2,13],[3,7],[5,2],[7,12],[8,6],[9,10],[10,18]," +
			"[13,1],[16,4],[17,8],[20,16],[22,5],[24,3]] random: shape:]\n" +
			"map[points:[[2,12],[4,16],[5,2],[7,5],[9,9],[10,18]," +
			"[13,1],[15,15],[16,11],[18,6],[23,8],[25,10],[26,14],[27,4]] random: shape:]\n" +
			"map[points:[[1,2],[3,12],[4,6],[7,1],[11,13],[12,9],[13,5],[14,11],[18,17],[20,14],[21,3],[22,8],[23,15],[28,7]] " +
			"random: shape:]\n",
		"random: 9\nshape: disk": "map[points:[[6,41],[13,81],[29,14],[35,73],[46,67],[54,79],[68,96],[70,29],[85,50]] random: shape:]\n" +
			"map[points:[[20,25],[35,29],[51,49],[58,25],[71,68],[74,79],[83,39],[86,80],[97,51]] random: shape:]\n" +
			"map[points:[[10,76],[22,82],[23,63],[42,12],[42,21],[55,5],[67,20],[83,66],[87,33]] random: shape:]\n",
	})
}

func TestAKeyGivesEachLineOfWorkingOnce(t *testing.T) {
	posed := kindtest.Pose(t, Kind(), "points: [[0,0],[2,0],[4,0],[2,3],[2,1],[2,1]]\ncollinear: keep\nask: [pivots, vertices, area]", 1)
	got := figure.PlainText(posed.Conventions.In(figure.English))
	for _, part := range posed.Parts {
		for _, line := range append(part.Working, part.Result) {
			got += "\n" + figure.PlainText(line.In(figure.English))
		}
	}
	for _, want := range []string{
		"counts as a vertex", "4 for p₃, 12 for p₄", "discards p₃", "hull is p₁, p₂, p₅, p₄", "exactly on an edge", "The area is 6",
	} {
		if strings.Count(got, want) != 1 {
			t.Errorf("want %q once in:\n%s", want, got)
		}
	}
}

func TestAFlatHullIsNoExercise(t *testing.T) {
	for _, block := range []string{"points: [[0,0],[1,1],[2,2]]", "random: 1", "random: 2"} {
		if _, _, err := kindtest.TryPose(t, Kind(), block+"\nask: pivots", 1); err == nil || !strings.Contains(err.Error(), "on one line") {
			t.Errorf("%s: got %v", block, err)
		}
	}
}

func TestTheNumberOfPointsOnTheSheetIsGiven(t *testing.T) {
	for block, want := range map[string]string{"": "10", "points: (0, 0), (7, 1), (3, 6), (3, 6), (9, 9)\n": "4"} {
		posed := kindtest.Pose(t, Kind(), block+"ask: answer", 1)
		if n, setting := posed.Given["n"].String(), posed.Setting.In(figure.English); n != want || !strings.Contains(setting, want) {
			t.Errorf("n is %s, want %s: %s", n, want, setting)
		}
	}
}
