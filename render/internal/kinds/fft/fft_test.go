package fft

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/algos/fft"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/input/formula"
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
	kindtest.Refuses(t, Kind(), "size: 12", "1:7", "8 or 16")
	kindtest.Refuses(t, Kind(), "size: 2\na: 1, 2, 3", "1:7", "cannot hold 3")
	kindtest.Refuses(t, Kind(), "a: 999999999\nb: 999999999", "2:4", "10^13")
	kindtest.RefusesToAsk(t, Kind(), "size: 16\nask: answer", "2, 4 or 8")
	kindtest.RefusesToAsk(t, Kind(), "a: 1, 2\nb: 3, 4\nsize: 2\nask: product", "wraps")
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
	kindtest.DrawExercise(t, Kind(), "a: "+long(8, "-1000000000")+"ask: answer, halves")
	kindtest.DrawExercise(t, Kind(), "size: 2\nask: product, transform, halves")
}

// evaluated reads a value back with the formula parser, with a real number in place of i.
func evaluated(t *testing.T, value figure.Maths, i int) float64 {
	text := strings.NewReplacer(` \sqrt2`, "*sqrt(2)", `\sqrt2`, "sqrt(2)", " i", "*n", ")i", ")*n", "i", "n").Replace(string(value))
	tree, err := formula.Parse(&input.Node{Shape: input.Scalar, Text: text})
	if err != nil {
		t.Fatalf("%s: %v", value, err)
	}
	return tree.At(float64(i))
}

func TestExactValuesSayWhatWasComputed(t *testing.T) {
	for seed := range uint64(200) {
		a := coefficients(figure.NewRandom(seed), 8, 1+int(seed%5))
		y, _, _ := fft.Transform(a, 8, fft.Plus, nil)
		for k, value := range exactly(y) {
			re := evaluated(t, value, 0)
			if got := complex(re, evaluated(t, value, 1)-re); !(cmplx.Abs(got-y[k]) < 1e-9) {
				t.Fatalf("%v is written %s", y[k], value)
			}
		}
	}
	if got, rounded := roughly([]complex128{complex(math.Sqrt2, -1e-5), complex(1e-17, -1)}, 2); !rounded ||
		fmt.Sprint(got) != `[1.414-1.000\times10^{-5} i -i]` {
		t.Errorf("rough values are %s", got)
	}
}

func TestStepsFollowTheCode(t *testing.T) {
	kindtest.Runs(t, Kind(), "a: 1, 2", "4", "even[k]+t", "fft(a₀ a₁)")
	kindtest.Runs(t, Kind(), "b: 1", "pointwise", "range yz", "")
}

func TestTheWrongSignFailsEveryExercise(t *testing.T) {
	for student := 1; student <= 100; student++ {
		posed := kindtest.Pose(t, Kind(), "ask: transform", student)
		other := kindtest.Run(t, Kind(), "sign: minus\na: "+posed.Given["a"].String()).Values["transform"]
		if posed.Parts[0].Answer.String() == other.String() {
			t.Errorf("%v has one transform for both signs", posed.Given["a"])
		}
		product := strings.Split(strings.Trim(kindtest.Pose(t, Kind(), "ask: product", student).Parts[0].Answer.String(), "[]"), ", ")
		reversed := slices.Clone(product)
		if slices.Reverse(reversed[1:]); len(product) != 4 || slices.Equal(product, reversed) {
			t.Errorf("the product %v is the same when inverted with ω", product)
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
