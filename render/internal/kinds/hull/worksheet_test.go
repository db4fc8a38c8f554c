package hull

import (
	"crypto/sha256"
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
	for block, want := range map[string]string{
		"random: 7":              "13e013f7e566",
		"random: 14":             "59cef45ddb2d",
		"random: 9\nshape: disk": "036d62f38ad6",
	} {
		got := kindtest.Generated(t, Kind(), block+"\nask: answer", 5)
		if sum := fmt.Sprintf("%.6x", sha256.Sum256([]byte(got))); sum != want {
			t.Errorf("%q gives %s:\n%s", block, sum, got)
		}
	}
}

func TestAKeyGivesEachLineOfWorkingOnce(t *testing.T) {
	posed := kindtest.Pose(t, Kind(), "points: [[0,0],[2,0],[4,0],[2,3],[2,1],[2,1]]\ncollinear: keep\nask: [pivots, vertices, area]", 1)
	got := figure.PlainText(posed.Conventions.In(figure.English))
	for _, part := range posed.Parts {
		for _, line := range append(part.Working, part.Result) {
			got += "\n" + figure.PlainText(line.In(figure.English))
		}
	}
	for _, want := range []string{"counts as a vertex", "4 for p₃, 12 for p₄", "discards p₃", "hull is p₁, p₂, p₅, p₄", "exactly on an edge", "The area is 6"} {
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
