package binarysearch

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

// byHand searches as a student would. up is 1 to round up, and past is 0 to leave m in the range.
func byHand(a []int, key, base, up, past int) (probes []int) {
	for l, r := 0, len(a)-1; l <= r && (past == 1 || len(probes) < 4); {
		m := (l + r + up) / 2
		probes = append(probes, m+base)
		switch {
		case key == a[m]:
			return probes
		case key < a[m]:
			r = m - past
		default:
			l = m + past
		}
	}
	return probes
}

func TestAClassAgreesWithASearchByHand(t *testing.T) {
	number := regexp.MustCompile(`\d+`)
	for base, options := range []string{"", "base: 1\nmidpoint: ceil\n"} {
		for student := 1; student <= 200; student++ {
			posed := kindtest.Pose(t, Kind(), options+"ask: answer, probes, hit, miss", student)
			var a []int
			if err := json.Unmarshal(posed.Given["array"].JSON(), &a); err != nil || len(a) < 12 || len(a) > 15 || posed.Work != 8 {
				t.Fatalf("array %v, work %d: %v", a, posed.Work, err)
			}
			var seconds []int
			for i, part := range posed.Parts {
				key, _ := strconv.Atoi(number.FindString(part.Ask.In(figure.English)))
				want := byHand(a, key, base, base, 1)
				if part.Answer.String() != figure.Ints(want).String() || len(want) != 4 || slices.Contains(a, key) != (i < 3) {
					t.Fatalf("part %d, %d in %v: got %s, want %v", i, key, a, part.Answer, want)
				}
				mistaken := byHand(a, key, base, 1-base, 1)
				if len(a) == 15 {
					mistaken = byHand(a, key, base, base, 0)
				}
				oneWay := slices.IsSorted(want) || slices.IsSortedFunc(want, func(a, b int) int { return b - a })
				if i < 3 && slices.Equal(mistaken, want) || oneWay {
					t.Errorf("%d in %v is a poor exercise: %v", key, a, want)
				}
				seconds = append(seconds, want[1])
			}
			if seconds[2] == seconds[3] {
				t.Errorf("the hit and the miss in %v go into the same half", a)
			}
		}
	}
}

func TestPartialInputsAndSecondKeysArePinned(t *testing.T) {
	for block, want := range map[string]string{
		"key: 42": "map[array:[5,12,15,18,23,28,35,42,47,53,59,65]]\nTrace a binary search for 25",
		"key: fox": "map[array:['ape','bee','cat','cow','dog','eel','emu','fly','fox','gnu','koi','pig','ram','rat','sow']]\n" +
			"Trace a binary search for dogs",
		"array: 1 2 3 4 5 6 7 8 9 10": "map[key:7]\nTrace a binary search for 3.5",
		"base: 1":                     "map[array:[3,7,13,19,24,27,30,35,42,44,48,50,56,62,68] key:48]\nTrace a binary search for 28",
	} {
		block += "\nask: miss, hit"
		got := kindtest.Generated(t, Kind(), block, 1) + kindtest.Pose(t, Kind(), block, 1).Parts[0].Ask.In(figure.English)
		if got, _, _ = strings.Cut(got, ". "); got != want {
			t.Errorf("%q: %q", block, got)
		}
	}
}

func TestAuthorsArraysAreAskedCleanly(t *testing.T) {
	for _, options := range []string{
		"array: 7", "array: 2 2 2", "array: 1 5 9\nkey: 4", "array: -1.5, 0.25, 1e3", "array: ['null', oak]",
		"key: -0.5", "key: 6e23", "key: Zebra",
		"array: WWWWWWWWWWWWWWWA WWWWWWWWWWWWWWWW a", "array: " + strings.Trim(fmt.Sprint(ascending(63, 0, 1, figure.NewRandom(1))), "[]"),
	} {
		posed := kindtest.Pose(t, Kind(), options+"\nask: hit, miss", 1)
		hit, miss := posed.Parts[0].Result.In(figure.English), posed.Parts[1].Result.In(figure.English)
		if !strings.Contains(hit, "is found") || !strings.Contains(miss, "is not found") {
			t.Errorf("%s: %s %s", options, hit, miss)
		}
		kindtest.DrawExercise(t, Kind(), options+"\nask: hit, miss")
	}
}

func TestUnaskableArraysAreRefused(t *testing.T) {
	for options, want := range map[string]string{
		"array: []": "needs 1 to 63 items", "key: 0.12345678901234567": "too long", "array: 1e99": "no short key",
	} {
		if _, _, err := kindtest.TryPose(t, Kind(), options+"\nask: miss", 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", options, err)
		}
	}
}

func TestValuesAreThoseOfTheOnlySearch(t *testing.T) {
	for question, name := range map[string]string{"hit": "hit_key", "miss": "miss_key", "probes": "hit_key"} {
		for student := 1; student <= 20; student++ {
			posed := kindtest.Pose(t, Kind(), "ask: "+question, student)
			var a []int
			if err := json.Unmarshal(posed.Given["array"].JSON(), &a); err != nil {
				t.Fatal(err)
			}
			key, _ := strconv.Atoi(posed.Given["key"].String())
			probes, solution := figure.Ints(byHand(a, key, 0, 0, 1)), posed.Solution
			got := fmt.Sprint(posed.Given[name], solution.Inputs["key"], solution.Values["index"], solution.Values["probes"],
				posed.Parts[0].Answer)
			want := fmt.Sprint(figure.Int(key), figure.Int(key), figure.Int(slices.Index(a, key)), probes, probes)
			miss, saidMissing := question == "miss", strings.Contains(solution.Alt.In(figure.English), "not found")
			if got != want || slices.Contains(a, key) == miss || saidMissing != miss {
				t.Errorf("%s, %d in %v: got %s, want %s", question, key, a, got, want)
			}
		}
	}
}

func TestTwoSearchesNameAndShowBothKeys(t *testing.T) {
	posed := kindtest.Pose(t, Kind(), "array: 10 20 30\nkey: 25\nask: hit, miss", 1)
	if _, ambiguous := posed.Given["key"]; ambiguous || posed.Given["miss_key"].String() != "25" {
		t.Errorf("given %v", posed.Given)
	}
	for i, name := range []string{"hit_key", "miss_key"} {
		key := posed.Given[name].String()
		ask, setting := posed.Parts[i].Ask.In(figure.English), posed.Setting.In(figure.English)
		if !strings.Contains(ask, "for "+key+".") || !strings.Contains(strings.SplitN(setting, "keys", 2)[1], key) {
			t.Errorf("%s is %s: %s %s", name, key, setting, ask)
		}
	}
}

func TestAnAuthorsKeyIsNeverReplaced(t *testing.T) {
	for block, want := range map[string]string{
		"array: 1 5 9\nkey: 5\nask: miss": "5 is in the array",
		"array: 1 5 9\nkey: 4\nask: hit":  "4 is not in the array",
		"key: 42\nask: miss":              "42 is in the array",
	} {
		kindtest.RefusesToAsk(t, Kind(), block, want)
	}
	if posed := kindtest.Pose(t, Kind(), "array: 1 5 9\nkey: 4\nask: miss", 1); posed.Given["key"].String() != "4" {
		t.Errorf("given %v", posed.Given)
	}
}

func BenchmarkExercise(b *testing.B) {
	kind := Kind()
	for student := 0; b.Loop(); student++ {
		kindtest.Pose(b, kind, "ask: hit, miss", student)
	}
}
