package fft

import (
	"fmt"
	"math"
	"math/cmplx"
	"strconv"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func TestKnownAnswersAndPinnedDefaults(t *testing.T) {
	for block, want := range map[string]map[string]string{
		"":                                   {"a": "[2,1,4,3,5,3,1,7]", "multiplications": "12", "product": "null"},
		"a: [0,1,2,3]":                       {"transform": "[[6,0],[-2,-2],[-2,0],[-2,2]]", "multiplications": "4"},
		"a: 0 1 2 3\nsign: minus":            {"transform": "[[6,0],[-2,2],[-2,0],[-2,-2]]"},
		"a: 1,1,1,1,1,1,1,1":                 {"transform": "[[8,0],[0,0],[0,0],[0,0],[0,0],[0,0],[0,0],[0,0]]"},
		"a: −7":                              {"transform": "[[-7,0]]", "multiplications": "0"},
		"a: [1,2,3]\nb: [4,5]":               {"product": "[4,13,22,15]", "wrapped": "null", "size": "4", "multiplications": "16"},
		"a: 1, 2, 3, 4\nb: 5, 6, 7\nsize: 4": {"product": "[5,16,34,52,45,28]", "wrapped": "[50,44,34,52]"},
		"a: 0\nb: 0, 0":                      {"product": "[0,0]"},
		"a: 999999999\nb: 9999":              {"product": "[9998999990001]"},
		"seed: 1":                            {"a": "[6,5,4,2,1,7,3,8]"},
	} {
		kindtest.Values(t, Kind(), block, want)
	}
}

func TestRefusals(t *testing.T) {
	kindtest.Refuses(t, Kind(), "a: 1, 2.5", "1:7", "whole number")
	kindtest.Refuses(t, Kind(), "a: []", "1:4", "from 1 to 65536")
	kindtest.Refuses(t, Kind(), "a: 1,200, 3,400", "1:4", "one number or 2")
	kindtest.Refuses(t, Kind(), "a: 1, 1000000001", "1:7", "out of range")
	kindtest.Refuses(t, Kind(), "size: 12", "1:7", "not a power of two")
	kindtest.Refuses(t, Kind(), "size: 2\na: 1, 2, 3", "1:7", "use 4")
	kindtest.Refuses(t, Kind(), "a: 999999999\nb: 999999999", "2:4", "10^13")
	kindtest.RefusesToAsk(t, Kind(), "size: 16\nask: answer", "size 4")
	kindtest.RefusesToAsk(t, Kind(), "a: 1, 2\nb: 3, 4\nask: answer", "no b")
}

func TestExtremeInputsAreClean(t *testing.T) {
	long := func(n int, item string) string { return strings.Repeat(item+", ", n-1) + "3\n" }
	for _, block := range []string{
		"a: 0", "a: 0\nb: 0", "size: 16", "size: 32", "size: 131072", "b: 1, 2\nsize: 1024",
		"a: " + long(2, "-1000000000"), "a: " + long(4, "-1000000000"), "a: " + long(7, "-1000000000"), "a: " + long(13, "-999999999"),
		"a: " + long(5, "-999999") + "b: " + long(4, "987654"), "a: " + long(300, "7") + "b: " + long(400, "-5") + "size: 512",
	} {
		kindtest.Draw(t, Kind(), block)
	}
	kindtest.DrawExercise(t, Kind(), "a: "+long(4, "-1000000000")+"ask: answer")
	kindtest.DrawExercise(t, Kind(), "a: 5\nsize: 4\nask: answer")
}

func TestComplexNumbersAreWrittenAsByHand(t *testing.T) {
	for z, want := range map[complex128]figure.Maths{
		0: "0", 7: "7", 1i: "i", -1i: "-i", 10i: "10i", -11i: "-11i", 10 + 1i: "10+i", -2 - 1i: "-2-i", 1 + 21i: "1+21i", 3 - 10i: "3-10i",
		complex(math.Sqrt2, -1e-5): `1.414-1.000\times10^{-5}i`, complex(0.5, 0.25): "0.5000+0.2500i",
		complex(1586.02, -999.97): "1586.0-1000.0i", 1586: "1586",
	} {
		if got := written(z); got != want {
			t.Errorf("%v is written %s, want %s", z, got, want)
		}
	}
}

// The last stage of the network is in the order of the powers of ω, whatever order its inputs are in.
func TestButterfliesEndInTheDirectSums(t *testing.T) {
	shown := map[string]string{}
	for _, item := range kindtest.Draw(t, Kind(), "a: 3, 1, 4, 1, 5, 9, 2, 6").Scene.Panels[1].Items {
		if item.Text != nil {
			shown[item.ID] = item.Text.Plain
		}
	}
	for k := range 8 {
		var sum complex128
		for j, a := range []complex128{3, 1, 4, 1, 5, 9, 2, 6} {
			sum += a * cmplx.Rect(1, math.Pi*float64(j*k)/4)
		}
		text := shown[fmt.Sprint("value-3-", k)]
		got, err := strconv.ParseComplex(strings.NewReplacer("−", "-", " ", "").Replace(text), 128)
		if err != nil || cmplx.Abs(got-sum) > 0.01 {
			t.Errorf("row %d shows %q, want %v", k, text, sum)
		}
	}
}

func TestStepsFollowTheCode(t *testing.T) {
	kindtest.Runs(t, Kind(), "a: 1, 2", "4", "even[k]+t", "fft(a₀ a₁)")
	kindtest.Runs(t, Kind(), "b: 1", "pointwise", "range yz", "")
}

func TestTheWrongSignFailsEveryExercise(t *testing.T) {
	for student := 1; student <= 100; student++ {
		posed := kindtest.Pose(t, Kind(), "ask: answer", student)
		other := kindtest.Run(t, Kind(), "sign: minus\na: "+posed.Given["a"].String()).Values["transform"]
		if posed.Parts[0].Answer.String() == other.String() {
			t.Errorf("%v has one transform for both signs", posed.Given["a"])
		}
	}
}

func TestWideValuesAreAllWritten(t *testing.T) {
	for _, panel := range kindtest.Draw(t, Kind(), "a: 1000000, -999999, 5, 7, 123456\nb: 3, -100000, 2").Scene.Panels {
		for _, item := range panel.Items {
			if item.Text != nil && strings.Contains(item.Text.Plain, "…") {
				t.Errorf("%s of %s is cut to %q", item.ID, panel.ID, item.Text.Plain)
			}
		}
	}
}

func TestValuesShowAtEverySizeAndSayIfTheyAreRounded(t *testing.T) {
	kindtest.Shows(t, Kind(), map[string]string{
		"a: 7": "0 | 7 | 7", "a: 20, 3\nsize: 64": "| 23 |", "a: 1, 2, 3, 4": "not rounded", "a: 1, 2\nb: 3, 4": "not rounded",
		"a: 1, 2243\nsize: 8": "1587.0", "a: 1, 2\nsize: 8": "Decimals are rounded", "a: 1, 2, 3\nb: 4, 5, 6": "Decimals are rounded",
	})
}
