package answer

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"
)

func TestSharesAndWhereAResponseLeavesTheKey(t *testing.T) {
	probes := ints(8, 4, 6, 5)
	for _, c := range []struct {
		value Value
		text  string
		share float64
		at    []int
		got   string
	}{
		{probes, "8, 4, 2, 5", 0.5, []int{2}, "2"},
		{probes, "8, 4, 6", 0.75, []int{3}, ""},
		{probes, "8, 4, 6, 5, 7", 0.8, []int{4}, "7"},
		{probes.Earning(EachItem), "8, 4, 2, 5", 0.75, []int{2}, "2"},
		{probes.Earning(AllOrNothing), "8, 4, 2, 5", 0, []int{2}, "2"},
		{List(ints(1, 2), ints(3, 4)), "1 2; 3 5", 0.5, []int{1, 1}, "5"},
		{Matrix(ints(1, 2).Items, ints(3, 4).Items), "1 2; 0 4", 0.75, []int{1, 0}, "0"},
		{Set(probes.Items...), "4, 5, 6, 7", 0.5, nil, ""},
		{Set(probes.Items...), "1, 2, 3, 4, 5, 6, 7, 8", 0, nil, ""},
	} {
		if got := New(c.value).Mark(c.text); got.Share != c.share || !slices.Equal(got.At, c.at) || got.Got != c.got {
			t.Errorf("%q for %s is %+v, want %v at %v", c.text, c.value, got, c.share, c.at)
		}
	}
}

func TestMistakesAreKeptOnlyWhereTheyTell(t *testing.T) {
	length := func(text string) Value { return Real(text, TwoDecimals) }
	key := New(length("√13"),
		Mistake{ID: "harmless", Gives: length("√13")}, Mistake{ID: "squared", Gives: length("13"), Share: 0.5},
		Mistake{ID: "again", Gives: length("13")}, Mistake{ID: "tied", Gives: length("5")}, Mistake{ID: "no-strip", Gives: length("√17")},
	).Or(length("5"))
	if ids := Each(key.Mistakes, func(m Mistake) string { return m.ID }); !slices.Equal(ids, []string{"squared", "no-strip"}) {
		t.Fatalf("kept %v", ids)
	}
	for text, want := range map[string]Verdict{
		"d = 4.12": {Status: Wrong, Mistake: &key.Mistakes[1]},
		"13":       {Status: Partly, Share: 0.5, Mistake: &key.Mistakes[0]}, "7": {Status: Wrong},
	} {
		if got := key.Mark(text); !reflect.DeepEqual(got, want) {
			t.Errorf("%q is %+v, want %+v", text, got, want)
		}
	}
}

func TestWhatCannotBeMarkedIsLeft(t *testing.T) {
	later := New(Int(1))
	later.Version++
	for _, key := range []Key{{}, later, New(Written("1")), New(Formula("H_n")), New(List(Word("a"), Word("A")))} {
		for _, text := range []string{"1", "", "A, a"} {
			if got := key.Mark(text); got.Status != Unread || !key.IsWritten() {
				t.Errorf("%q for %+v is %s", text, key, got.Status)
			}
		}
	}
}

func TestVersion1IsStable(t *testing.T) {
	const stored = `{"version":1,"right":{"shape":"fields","items":[{"shape":"set","items":[{"shape":"word","text":"a","names":["甲"]}],` +
		`"others":["b"],"credit":"each"},{"shape":"real","text":"√2","labels":["d"],"tolerance":0.005}],"credit":"each"}}`
	want := New(Fields(Set(Word("a", "甲")).Among("b"), Real("√2", TwoDecimals).Labelled("d")))
	var got Key
	if err := json.Unmarshal([]byte(stored), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("read %+v, %v", got, err)
	}
}

func TestHintsGiveNothingAway(t *testing.T) {
	for _, alike := range [][2]Value{
		{ints(), ints(1, 2, 3)}, {Set(), Set(at(1, 2, "p1"))}, {Choice(4, 0), Choice(4, 1, 2)}, {Python("None"), Python("[1]")},
		{Real("5", TwoDecimals), Real("√2", TwoDecimals)}, {Complex(1, 0), Complex(1i, 0)}, {Growth("1"), Growth("2^n")},
		{Fields(ints(), ints(2, 1)), Fields(ints(2), ints(1))},
	} {
		a, b := New(alike[0]), New(alike[1])
		if a.Hint("en") != b.Hint("en") || a.Hint("zh") != b.Hint("zh") || a.Hint("en") == a.Hint("zh") {
			t.Errorf("%q and %q; %q and %q", a.Hint("en"), b.Hint("en"), a.Hint("zh"), b.Hint("zh"))
		}
	}
}

func TestGapsAreTheSingleValuesInOrder(t *testing.T) {
	key := New(Fields(Set(at(1, 2, "p1")).Labelled("pair"), ints(7), Matrix(ints(3, 4).Items).Labelled("C")))
	got := Each(key.Gaps(), func(g Gap) string { return fmt.Sprint(g.Path, g.Value, g.InList) })
	want := []string{"[0 0] p1 true", "[1 0] 7 true", "[2 0 0] 3 false", "[2 0 1] 4 false"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
