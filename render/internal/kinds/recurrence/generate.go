package recurrence

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/figure"
)

// cases are in the order of the cost's power of n.
var cases = []string{string(recurrence.Leaves), string(recurrence.Balanced), string(recurrence.Root)}

// A division is aT(n/b) + n^d.
type division struct{ a, b, d int }

// formula writes the recurrence with a coefficient of at least 2 for its cost.
func (v division) formula(c int) string {
	calls := fmt.Sprintf("T(n/%d)", v.b)
	if v.a > 1 {
		calls = fmt.Sprint(v.a) + calls
	}
	return fmt.Sprintf("%s + %d%s", calls, c, strings.TrimPrefix(powersOfN[v.d], "1"))
}

// The divisions to draw from, by case.
var (
	// In these log_b a is whole and d is within 1 of it, so that the ratio between levels is b, 1 or 1/b.
	forBounds = [3][]division{
		{{4, 2, 1}, {9, 3, 1}, {16, 4, 1}, {25, 5, 1}, {8, 2, 2}, {27, 3, 2}, {16, 2, 3}},
		{{3, 3, 1}, {4, 4, 1}, {4, 2, 2}, {9, 3, 2}, {16, 4, 2}, {25, 5, 2}, {8, 2, 3}, {27, 3, 3}, {16, 2, 4}},
		{{3, 3, 2}, {4, 4, 2}, {4, 2, 3}, {9, 3, 3}, {16, 4, 3}, {25, 5, 3}, {8, 2, 4}, {27, 3, 4}, {16, 2, 5}},
	}
	// Neither a bound nor a tree depends on the coefficient, so practice has divisions of its own.
	forPractisedBounds = [3][]division{
		{{8, 2, 1}, {16, 2, 2}, {27, 3, 1}, {36, 6, 1}, {49, 7, 1}, {64, 4, 2}},
		{{5, 5, 1}, {6, 6, 1}, {36, 6, 2}, {49, 7, 2}, {64, 4, 3}},
		{{5, 5, 2}, {6, 6, 2}, {2, 2, 3}, {4, 2, 4}, {36, 6, 3}},
	}
	// These also suit exact solutions.
	forPractisedTrees = [3][]division{
		{{2, 2, 0}, {2, 3, 0}, {5, 4, 1}, {5, 2, 2}},
		{{1, 2, 0}, {1, 3, 0}, {5, 5, 1}},
		{{1, 2, 1}, {2, 4, 1}, {4, 5, 1}},
	}
	// Level 2 of these has at most 16 nodes.
	forTrees = [3][]division{
		{{3, 2, 1}, {4, 2, 1}, {4, 3, 1}},
		{{2, 2, 1}, {3, 3, 1}, {4, 4, 1}, {4, 2, 2}},
		{{2, 3, 1}, {3, 4, 1}, {2, 2, 2}, {3, 2, 2}, {3, 3, 2}, {4, 3, 2}},
	}
	// These can be drawn too, and their exact solutions have two terms with whole coefficients.
	forExact = [3][]division{
		{{3, 2, 1}, {4, 2, 1}, {4, 3, 1}},
		{{2, 2, 1}, {3, 3, 1}, {4, 4, 1}, {4, 2, 2}},
		{{2, 3, 1}, {3, 4, 1}, {3, 2, 2}},
	}
)

// pickCase returns the index of the given case, or of each equally often.
func pickCase(args *figure.Args, random *figure.Random) int {
	drawn := random.Between(0, len(cases)-1)
	if fixed, given := caseOption.Get(args); given {
		return slices.Index(cases, fixed)
	}
	return drawn
}

// generate draws aT(n/b) + cn^d, with a base case if the exact solution is asked for.
func generate(args *figure.Args, random *figure.Random) map[string]string {
	if args.Given(formulaOption) {
		return nil
	}
	pool := forBounds
	switch {
	case random.ForPractice && args.Asks("exact", "levels", "table"):
		pool = forPractisedTrees
	case random.ForPractice:
		pool = forPractisedBounds
	case args.Asks("exact"):
		pool = forExact
	case args.Asks("levels", "table"):
		pool = forTrees
	}
	v, c := figure.Pick(random, pool[pickCase(args, random)]...), random.Between(2, 9)
	drawn := map[string]string{formulaOption.Name: v.formula(c)}
	if args.Asks("exact") { // a base case below 2c cannot cancel the leaves' term
		drawn[formulaOption.Name] += fmt.Sprintf(", T(1) = %d", random.Between(1, min(2*c-1, 9)))
	}
	if args.Given(caseOption) {
		drawn[caseOption.Name] = ""
	}
	return drawn
}

var powersOfN = [...]string{"1", "n", "n^2", "n^3", "n^4", "n^5"}

// tidyFormula returns a recurrence for a figure that has a seed or a case. Its log_b a is whole.
func tidyFormula(args *figure.Args) string {
	random := args.Random()
	b, p := random.Between(2, 4), random.Between(1, 2)
	if !args.Seeded() {
		b, p = 2, 1
	}
	return fmt.Sprintf("%dT(n/%d) + %s", []int{b, b * b}[p-1], b, powersOfN[p-1+pickCase(args, random)])
}
