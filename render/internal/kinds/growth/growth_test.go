package growth

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func counterOf(name, order string, sizes []int, most int, count func(n int64, random *figure.Random) int64) *figure.Counter {
	say := func(words string) figure.Message { return figure.Catalog{"": {EN: words, ZH: words}}.Say("") }
	return &figure.Counter{
		Name: say(name), Size: say("items"), Unit: say("steps of " + order), Theory: order, Sizes: sizes, MinSize: 1, MaxSize: most,
		Count: func(_ context.Context, n int, random *figure.Random) (int64, error) {
			return count(int64(n), random), nil
		},
	}
}

// strassen counts the operations of seven half-size products and eighteen sums.
func strassen(n int64, _ *figure.Random) int64 {
	if n == 1 {
		return 1
	}
	return 7*strassen(n/2, nil) + 18*n*n/4
}

// testKind charts counters whose counts are known in closed form.
func testKind() *figure.Kind {
	seven := counterOf("Strassen", "n^(log2 7)", []int{2, 8, 32, 128, 512, 1024, 4096}, 1<<14, strassen)
	seven.Rival = counterOf("the schoolbook method", "n^3", nil, 1<<12, func(n int64, _ *figure.Random) int64 { return 2*n*n*n - n*n })
	seven.Valid = func(n int) error {
		if bits.OnesCount(uint(n)) != 1 {
			return diag.Pos{}.Errorf("%d is odd at some level", n).Hintf("use powers of two")
		}
		return nil
	}
	far := counterOf("far", "n", []int{1e5, 1e6}, 1e8, func(n int64, _ *figure.Random) int64 { return n - 1 })
	far.MinSize = 1e5
	return Kind([]*figure.Kind{
		{Name: defaultKind, Counter: counterOf("cube", "n^3", []int{1, 2, 3, 4, 8, 16}, 1000,
			func(n int64, _ *figure.Random) int64 { return 5 * n * n * n })},
		{Name: "breaks", Counter: counterOf("breaks", "n log n", []int{1, 10, 100}, 1000,
			func(n int64, _ *figure.Random) int64 { return n - 1 })},
		{Name: "dice", Counter: counterOf("dice", "1", []int{1, 2}, 1000,
			func(n int64, random *figure.Random) int64 { return n + random.Below(1e6) })},
		{Name: "strassen", Counter: seven}, {Name: "far", Counter: far}, {Name: "sizeless"},
	})
}

func TestValuesAndPinnedDefaults(t *testing.T) {
	for block, want := range map[string]map[string]string{
		"": {"of": `["closest-pair"]`, "scale": `"log"`, "counts": "[[5,40,135,320,2560,20480]]", "crossover": "null"},
		// Strassen's method overtakes the schoolbook's at 654, between two powers of two.
		"of: strassen":                           {"crossover": "1024"},
		"of: strassen\nsizes: 1,2,4":             {"counts": "[[1,25,247]]", "crossover": "null"},
		"of: strassen, closest-pair":             {"sizes": "[1,2,4,8,16]"},
		"of: breaks\nsizes: 1,2":                 {"counts": "[[0,1]]", "slopes": "[null]"},
		"of: breaks\ncurves: 9":                  {"crossover": "100"},
		"curves: 7n^(log2 7) - 6n^2, 2n^3 - n^2": {"crossover": "655"},
		"curves: 64 n lg n, 8n^2": {"crossover": "44", "counts": "[]", "slopes": "[]", "scale": `"linear"`,
			"sizes": "[1,70]"},
		"curves: 100n^2, 2^n":                          {"crossover": "15"},
		"curves: 2^n, n^2":                             {"crossover": "5"},
		"curves: 2^n, n^2\nsizes: 1,4":                 {"crossover": "null"},
		"curves: n, n^2":                               {"crossover": "null"},
		"curves: n^(log2 3), 3^(log n)\nsizes: 1,9999": {"crossover": "null"},
		"curves: n^2, 123456789n\nscale: log":          {"crossover": "123456790"},
	} {
		kindtest.Values(t, testKind(), block, want)
		kindtest.Draw(t, testKind(), block)
	}
}

func TestAPowerLawIsFittedExactly(t *testing.T) {
	slope, _ := strconv.ParseFloat(kindtest.Run(t, testKind(), "").Values["slopes"].At(0).String(), 64)
	narration := text.Plain(kindtest.Draw(t, testKind(), "").Steps[2].Narration)
	if math.Abs(slope-3) > 1e-12 || !strings.Contains(narration, "gives 5n³") || !strings.Contains(narration, "slope 3.00") {
		t.Errorf("slope %v: %s", slope, narration)
	}
}

func TestACountDependsOnItsSizeAndSeedAlone(t *testing.T) {
	last := func(block string) string {
		return kindtest.Run(t, testKind(), "of: dice\n"+block).Values["counts"].At(0).At(1).String()
	}
	if a, b, c := last("sizes: 1,9"), last("sizes: 5,9,20"), last("sizes: 1,9\nseed: 1"); a != b || a == c {
		t.Errorf("the counts at 9 are %s, %s and, with a seed, %s", a, b, c)
	}
}

func TestCrossoverAgainstEveryWholeNumber(t *testing.T) {
	random := figure.NewRandom(1)
	for range 60 {
		a, b, want := random.Between(1, 4000), random.Between(1, 99_999), "null"
		for n := 2; n <= 3000; n++ {
			if n*n > a*n+b && (n-1)*(n-1) <= a*(n-1)+b {
				want = fmt.Sprint(n)
			}
		}
		kindtest.Values(t, testKind(), fmt.Sprintf("curves: n^2, %dn + %d\nsizes: 1,3000", a, b), map[string]string{"crossover": want})
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"of: strasen", "1:5", `did you mean "strassen"`},
		{"of: breaks, sizeless", "1:13", "no input whose size"},
		{"of: n log n", "1:5", "under curves"},
		{"of: dice, dice", "1:5", "twice"},
		{"of: far, breaks", "1:5", "no two sizes in common"},
		{"sizes: 10, 2000", "1:12", "from 1 to 1000"},
		{"of: strassen\nsizes: [2, 6]", "2:12", "powers of two"},
		{"sizes: 997,998,999,1000", "1:8", "too much work"},
		{"sizes: 1,000", "1:8", "no commas inside"},
		{"sizes: 5", "1:8", "from 2 to 32"},
		{"curves: 1,2,3,4,5,6,7", "1:9", "from 1 to 6"},
		{"of: dice\ncurves: 1,2,3,4,5,6", "2:9", "7 curves"},
		{"curves: n, n lgo n", "1:14", `"lgo"`},
		{"curves: n + Θ(n)", "1:13", "set of functions"},
		{"curves: n, n/2 log n", "1:12", "write (n/2) log n or n/(2 log n)"},
		{"curves: n, n^1,5", "1:15", "part of a number"},
		{"curves: T(n)", "1:9", "closed form"},
		{"curves: n = 2", "1:11", "not an equation"},
		{"curves: n, sqrt(5-n)", "1:12", "no value at n = 20"},
		{"curves: 5-n\nscale: log", "1:9", "not above 0"},
		{"curves: n\nscale: log\nsizes: 0,9", "3:8", "size 0"},
		{"curves: n!\nsizes: 500,900", "1:9", "too large"},
	} {
		kindtest.Refuses(t, testKind(), c[0], c[1], c[2])
	}
}

func TestCountingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := testKind().Run(ctx, new(figure.Args)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

var awkwardCurves = []string{
	"0", "1", "100", "1e99", "1e-99", "-n", "5-n", "1/n", "2^-n", "n/log n", "log log n", "1/(n-7)", "n", "n+1", "n^2", "n^50", "2^n",
	"n!", "n^n", "2^2^n",
	"log(n!)", "floor(n/3)", "(n-9)^2", "sqrt(n-9)", "n^(n^(n^(1/9)))", "1000000n", "n^5+2n^4+3n^3+4n^2+5n+6",
	strings.Repeat("n+", 60) + "1",
}

// checkClean fails unless a block is drawn without a fault or is refused with a hint.
func checkClean(t *testing.T, block string) {
	t.Helper()
	if _, err := kindtest.Try(t, testKind(), block); err == nil {
		kindtest.Draw(t, testKind(), block)
	} else if strings.Contains(err.Error(), "internal error") || !strings.Contains(err.Error(), "hint: ") {
		t.Errorf("%s\n%v", block, err)
	}
}

func TestAwkwardChartsAreCleanOrRefused(t *testing.T) {
	for seed := uint64(0); seed < 150 && !t.Failed(); seed++ {
		random := figure.NewRandom(seed)
		curves := make([]string, random.Between(1, maxCurves))
		for i := range curves {
			curves[i] = figure.Pick(random, awkwardCurves...)
		}
		checkClean(t, "curves: "+strings.Join(curves, ", ")+"\nscale: "+figure.Pick(random, linearScale, logScale)+
			figure.Pick(random, "", "", "", "\nof: strassen", "\nof: breaks, dice, closest-pair")+
			figure.Pick(random, "", "", "\nsizes: 0,1", "\nsizes: 1,2", "\nsizes: 999,1000", "\nsizes: 1,1099511627776",
				"\nsizes: 999999999999,1000000000000"))
	}
}

func FuzzCurves(f *testing.F) {
	for i, curve := range awkwardCurves {
		f.Add(curve, awkwardCurves[i*7%len(awkwardCurves)], uint32(i*i*i), i%2 == 0)
	}
	f.Fuzz(func(t *testing.T, a, b string, largest uint32, log bool) {
		for _, curve := range []string{a, b} {
			if _, err := curveType().Parse(&input.Node{Shape: input.Scalar, Text: curve}); err != nil {
				t.Skip("package formula fuzzes what does not parse")
			}
		}
		checkClean(t, fmt.Sprintf("curves: [%q, %q]\nsizes: 1,%d\nscale: %s", a, b, largest,
			map[bool]string{false: linearScale, true: logScale}[log]))
	})
}
