package corpus

import (
	"encoding/json"
	"maps"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// A PointSet is a file of points and its answers, for the decimals as written. Indices count
// from 0 in file order, and name the first of any duplicates.
type PointSet struct {
	Path string `json:"-"`

	N           int      `json:"n"`
	Distinct    int      `json:"distinct"`
	Hull        []int    `json:"hull"` // the strict vertices, counter-clockwise from the smallest (x, y)
	Area        *big.Rat `json:"area"`
	ClosestD2   *big.Rat `json:"closest_d2"`   // nil for a single point
	ClosestD    string   `json:"closest_d"`    // to 12 significant digits
	ClosestPair []int    `json:"closest_pair"` // the smallest of the tied pairs
	ClosestTies int      `json:"closest_ties"`

	// IfReadAsFloat64 holds the answers that change when the numbers are rounded to float64.
	IfReadAsFloat64 *PointSet `json:"if_read_as_float64"`
}

// AsFloat64 returns the set with the hull and the pair of its nearest float64 values. The area
// and the distances stay those of the decimals, so they are then only approximate.
func (s PointSet) AsFloat64() PointSet {
	if changed := s.IfReadAsFloat64; changed != nil {
		if changed.Hull != nil {
			s.Hull = changed.Hull
		}
		if changed.ClosestPair != nil {
			s.ClosestPair, s.ClosestTies = changed.ClosestPair, changed.ClosestTies
		}
	}
	return s
}

// EachPointSet runs a subtest for every set with known answers: the project's own, the same
// eleven points in each file layout, and the public ones where they are present.
func EachPointSet(t *testing.T, test func(*testing.T, PointSet)) {
	internal := filepath.Join(moduleRoot(t), "render/internal")
	each := func(t *testing.T, sets []PointSet) {
		if len(sets) == 0 {
			t.Fatal("there are no point sets")
		}
		for _, set := range sets {
			t.Run(filepath.Base(set.Path), func(t *testing.T) { test(t, set) })
		}
	}
	own := pointSets(t, filepath.Join(internal, "corpus/testdata/points"))
	t.Run("points", func(t *testing.T) { each(t, own) })
	t.Run("layouts", func(t *testing.T) {
		eleven := own[slices.IndexFunc(own, func(s PointSet) bool { return filepath.Base(s.Path) == "eleven.txt" })]
		paths, _ := filepath.Glob(filepath.Join(internal, "input/points/testdata/layouts/*")) // none is a failure below
		var layouts []PointSet
		for _, eleven.Path = range paths {
			layouts = append(layouts, eleven)
		}
		each(t, layouts)
	})
	for _, name := range []string{"jts", "delaunator", "qhull-rbox"} {
		t.Run(name, func(t *testing.T) { each(t, pointSets(t, Path(t, name))) })
	}
}

// pointSets reads a folder's expected.json.
func pointSets(t *testing.T, folder string) []PointSet {
	t.Helper()
	var byName map[string]PointSet
	data, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	if err == nil {
		err = json.Unmarshal(data, &byName)
	}
	if err != nil {
		t.Fatal(err)
	}
	var sets []PointSet
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		set := byName[name]
		set.Path = filepath.Join(folder, name)
		sets = append(sets, set)
	}
	return sets
}
