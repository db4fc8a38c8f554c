package points

import (
	"encoding/json"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func build(t rapid.TB, numbers []string) *Set {
	t.Helper()
	var b Builder
	for i := 0; i < len(numbers); i += 2 {
		if err := b.Add(numbers[i], numbers[i+1], ""); err != nil {
			t.Fatal(err)
		}
	}
	set, err := b.Set()
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestScaleAndText(t *testing.T) {
	for _, c := range []struct {
		numbers  string
		decimals int
		want     string
	}{
		{"0.1 0.3 0.20 0.6", 1, "0.1 0.3|0.2 0.6"},
		{"100 -3000 0 -0", 0, "100 -3000|0 0"},
		{"0 0.000", 0, "0 0"},
		{"1.000000000000000000000000 2", 0, "1 2"},
		{"1e30 -2.5e31", -30, "1e30 -2.5e31"},
		{"1e20 0", -20, "100000000000000000000 0"},
		{"1e-300 0 0 25e-301", 301, "1e-300 0|0 2.5e-300"},
		{"0.000001 0.0000001", 7, "0.000001 1e-7"},
		{"900719925474099.1 0", 1, "900719925474099.1 0"},
		{"9007199254740993 1", 0, "9007199254740992 1"},
		{"0.1 1e300", 0, "0.1 1e300"},
		{"1e-300 3e-300 1 0", 0, "1e-300 3e-300|1 0"},
		{"0.30000000000000004 0.1000000000000000000001", 0, "0.30000000000000004 0.1"},
	} {
		if set := build(t, strings.Fields(c.numbers)); set.Decimals != c.decimals || describe(set) != c.want {
			t.Errorf("%s: got %s with %d decimals", c.numbers, describe(set), set.Decimals)
		}
	}
}

// shareAScale tries every power of ten that the generated numbers could need.
func shareAScale(values []*big.Rat) bool {
	limit := new(big.Rat).SetInt64(1 << 53)
	for power := -60; power <= 60; power++ {
		factor, _ := new(big.Rat).SetString("1e" + strconv.Itoa(power))
		fits := true
		for _, value := range values {
			scaled := new(big.Rat).Mul(value, factor)
			fits = fits && scaled.IsInt() && scaled.Abs(scaled).Cmp(limit) < 0
		}
		if fits {
			return true
		}
	}
	return false
}

func TestExactAsWrittenOrNearest(t *testing.T) {
	written := rapid.OneOf(
		rapid.StringMatching(`-?[0-9]{1,4}(\.[0-9]{1,4})?`),
		rapid.StringMatching(`-?[0-9]{1,3}0{0,20}(\.0{0,20}[0-9]?)?(e-?[12]?[0-9])?`),
		rapid.StringMatching(`[0-9]{1,12}\.[0-9]{1,12}`),
		rapid.StringMatching(`900719925474099[0-3]0{0,5}(e-?[0-3])?`),
	)
	rapid.Check(t, func(t *rapid.T) {
		count := 2 * rapid.IntRange(1, 3).Draw(t, "points")
		numbers := rapid.SliceOfN(written, count, count).Draw(t, "numbers")
		values := make([]*big.Rat, count)
		for i, text := range numbers {
			values[i], _ = new(big.Rat).SetString(text)
		}
		set, exact := build(t, numbers), shareAScale(values)
		for i, want := range values {
			stored := [...]float64{set.Points[i/2].X, set.Points[i/2].Y}[i%2]
			text := set.Text(stored)
			shown, _ := new(big.Rat).SetString(text)
			if !exact {
				want, shown = nearestRat(want), nearestRat(shown)
			}
			if set.Exact(stored).Cmp(want) != 0 || shown.Cmp(want) != 0 || !json.Valid([]byte(text)) {
				t.Fatalf("%s became %v, shown as %s", numbers[i], set.Exact(stored), text)
			}
		}
	})
}

func nearestRat(value *big.Rat) *big.Rat {
	nearest, _ := value.Float64()
	return new(big.Rat).SetFloat64(nearest)
}

func TestBuilderErrors(t *testing.T) {
	var b Builder
	for _, c := range []struct{ x, y, want string }{
		{"one", "2", `cleave: x is "one", which is not a number`},
		{"1", ".nan", `cleave: y is ".nan"`},
		{"1", "1.8e308", `cleave: y is "1.8e308", which is too large`},
		{"1,5", "2", `cleave: x is "1,5", which holds a comma`},
		{"1", " ", "cleave: y is missing"},
	} {
		if err := b.Add(c.x, c.y, "A"); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("(%s, %s): got %v", c.x, c.y, err)
		}
	}
	if set, err := b.Set(); err == nil {
		t.Errorf("refused points were kept: %+v", set)
	}
}
