package binarysearch

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func TestKnownAnswersAndPinnedDefaults(t *testing.T) {
	for block, want := range map[string]map[string]string{
		"":                                       {"key": "21", "index": "3", "probes": "[6,2,4,3]"},
		"seed: 1":                                {"key": "13", "array": "[4,6,8,13,16,18,24,31,38,40,43,47,49]"},
		"base: 1":                                {"index": "4", "probes": "[7,3,5,4]"},
		"base: 1\nkey: 3":                        {"index": "-1", "probes": "[7,3,1]"},
		"array: 1 2 3 4\nkey: 1":                 {"probes": "[1,0]"},
		"array: 1,2,3,4\nkey: 1\nmidpoint: ceil": {"probes": "[2,1,0]"},
		"array: []":                              {"index": "-1", "probes": "[]"},
		"array: 7":                               {"key": "7", "index": "0"},
		"array: [2, 2, 2, 2, 2]":                 {"index": "2", "probes": "[2]"},
		"array: -1, .10, 3\nkey: 1e-1":           {"index": "1", "array": "[-1,0.10,3]"},
		"key: oak":                               {"index": "6"},
		"array: ant, bee":                        {"key": `"bee"`},
		"array: 9007199254740992, 9007199254740994\nkey: 9007199254740993": {"index": "-1"},
	} {
		kindtest.Values(t, Kind(), block, want)
	}
}

func TestRefusals(t *testing.T) {
	kindtest.Refuses(t, Kind(), "array: [1, 5, 3, 2]", "1:15", "3 at index 2 is less than 5 at index 1")
	kindtest.Refuses(t, Kind(), "array: 1  5 3\nbase: 1", "1:13", "3 at index 3 is less than 5 at index 2")
	kindtest.Refuses(t, Kind(), "array: 0.30000000000000001, 0.3", "1:29", "not sorted")
	kindtest.Refuses(t, Kind(), "array: ant, Bee", "1:13", "A to Z before a to z")
	kindtest.Refuses(t, Kind(), "array: 1, 2\nkey: two", "2:6", "cannot be compared")
	kindtest.Refuses(t, Kind(), "key: 1,2", "1:6", "a number or a word")
}

func TestEverySizeAndWidthOfItemIsLaidOutCleanly(t *testing.T) {
	for _, format := range []string{"%d", "%d.25", "%d" + strings.Repeat("1", 16), "%d" + strings.Repeat("1", 70)} {
		for _, n := range []int{0, 1, 2, 5, 12, 16, 20, 21, 1500} {
			items := make([]string, n)
			for i := range items {
				items[i] = fmt.Sprintf(format, 2*i+2)
			}
			for _, key := range []int{1, 2, 2 * n, 2*n + 1} {
				kindtest.Draw(t, Kind(), fmt.Sprintf("array: [%s]\nkey: "+format, strings.Join(items, ","), key))
			}
		}
	}
	wide := strings.Repeat("W", 60)
	kindtest.Draw(t, Kind(), "array: []\nkey: "+wide)
	kindtest.Draw(t, Kind(), "array: "+wide)
}

func TestCountersMeetTheWorstCase(t *testing.T) {
	binary, _ := counter.Count(t.Context(), 1024, figure.NewRandom(0))
	linear, _ := counter.Rival.Count(t.Context(), 1024, figure.NewRandom(0))
	if binary != 11 || linear != 1024 {
		t.Errorf("%d and %d comparisons", binary, linear)
	}
}
