package figure

import (
	"math/big"
	"slices"
	"testing"

	"github.com/cleave/cleave/render/internal/input"
)

func TestValuesPrint(t *testing.T) {
	huge, _ := new(big.Rat).SetString("2e600")
	for _, c := range []struct {
		value       Value
		decimals    int
		prose, json string
	}{
		{Sqrt(big.NewRat(25, 4)), Auto, "2.5", "2.5"},
		{Sqrt(big.NewRat(2, 1)), Auto, "1.414", "1.4142135623730951"},
		{Sqrt(big.NewRat(2, 1)), 2, "1.41", "1.4142135623730951"},
		{Sqrt(huge), Auto, "1.414×10³⁰⁰", "1.4142135623730952e+300"},
		{Real(9.99996), Auto, "10.00", "9.99996"},
		{Real(12345.6), Auto, "1.235×10⁴", "12345.6"},
		{Real(-0.00001), Auto, "−1.000×10⁻⁵", "-1e-05"},
		{Real(-0.001), 2, "0.00", "-0.001"},
		{Int(5), 1, "5.0", "5"},
		{Exact(big.NewRat(19, 2)), Auto, "9.5", `"9.5"`},
		{List([]int{1, -2}, func(n int) Value { return Pair(n, 0) }), Auto, "(1, 0), (−2, 0)", "[[1,0],[-2,0]]"},
		{Matrix([][]int{{1, 2}}, Int[int]), Auto, "[[1, 2]]", "[[1,2]]"},
		{Ints([]int{}), Auto, "[]", "[]"},
	} {
		if prose, json := c.value.Prose(c.decimals), string(c.value.JSON()); prose != c.prose || json != c.json {
			t.Errorf("got %q and %s, want %q and %s", prose, json, c.prose, c.json)
		}
	}
}

func TestDecimalsStopWhereKnowledgeDoes(t *testing.T) {
	if root := Sqrt(big.NewRat(2, 1)); !root.HasDecimals(14) || root.HasDecimals(15) || !Int(2).HasDecimals(40) {
		t.Error("the wrong number of decimals is allowed")
	}
}

func TestEveryItemOfAListMustHaveTheDecimals(t *testing.T) {
	if pair := Tuple(Int(2), Sqrt(big.NewRat(2, 1))); !pair.HasDecimals(14) || pair.HasDecimals(15) {
		t.Error("(2, √2) has 14 known decimals")
	}
}

func TestAnEmptyStoredListIsNotOneOfNull(t *testing.T) {
	if ReadStored([]byte("[]")).Equal(ReadStored([]byte("[null]"))) {
		t.Error("[] equals [null]")
	}
}

func TestExpectComparesAtThePrecisionWritten(t *testing.T) {
	points := List([]int{1, 3}, func(n int) Value { return Pair(n, n+1) })
	for _, c := range []struct {
		value       Value
		agree, deny []string
	}{
		{Real(1.41421), []string{"1", "1.4", "1.414", "14.1e-1"}, []string{"1.40", "1.415", "2", "x", "null", "[1]", "."}},
		{Int(21), []string{"21", "21.0", "'21'"}, []string{"22", "20", "21.1", "-21"}},
		{points, []string{"[[1,2],[3,4]]", "(1,2), (3,4)"}, []string{"[[1,2]]", "[[3,4],[1,2]]", "[[1,2],[3,4],[5,6]]", "1"}},
		{Null(), []string{"null"}, []string{"0"}},
		{String("Θ(n log n)"), []string{"Θ(n  log n)"}, []string{"Θ(n)"}},
	} {
		for _, written := range slices.Concat(c.agree, c.deny) {
			entry, err := input.ParseFlag("expect", written, false)
			if err != nil || c.value.AgreesWith(entry.Value) != slices.Contains(c.agree, written) {
				t.Errorf("%v against %s is judged wrongly (%v)", c.value, written, err)
			}
		}
	}
}

func TestMessagesFillTheirArguments(t *testing.T) {
	words := Catalog{"m": {EN: `{{name}} has {{n}} {{n|piece|pieces}} at $x={{x}}$, ${{name}}$`, ZH: "{{name}}"}}
	message := words.Say("m", "name", `$a\b`, "n", 1, "x", -2)
	if got, want := PlainText(message.In(English)), `$a\b has 1 piece at x = −2, $a\b`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Documents rely on what a seed gives.
func TestTheRandomStreamIsPinned(t *testing.T) {
	random := NewRandom(7)
	got := append(random.Perm(5), random.Between(-1000, 1000), int(random.Below(1<<30)))
	if want := []int{1, 0, 3, 4, 2, -845, 81207480}; !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestGroupedDigits(t *testing.T) {
	for n, want := range map[int64]Maths{0: "0", 9999: "9999", -9999: "-9999", 10_000: `10\,000`, -123_456: `-123\,456`,
		1_234_567: `1\,234\,567`} {
		if got := Grouped(n); got != want {
			t.Errorf("%d is %s, want %s", n, got, want)
		}
	}
}

func TestAWordAgreesWithAGroupedCount(t *testing.T) {
	words := Catalog{"runs": {EN: "{{n|run|runs}}"}}
	for n, want := range map[int64]string{0: "runs", 1: "run", 11: "runs"} {
		if got := words.Say("runs", "n", Grouped(n)).In(English); got != want {
			t.Errorf("%d %s", n, got)
		}
	}
}
