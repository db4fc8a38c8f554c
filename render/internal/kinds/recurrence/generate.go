package recurrence

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/figure"
)

// A division is a subproblems of size n/b, where log_b a is so many halves.
type division struct{ a, b, halves int }

// generate draws aT(n/b) + cn^d. It picks the case first, so the three are equally likely.
func generate(args *figure.Args, random *figure.Random) map[string]string {
	if args.Given(formulaOption) {
		return nil
	}
	towardsRoot := random.Between(-1, 1)
	// In none of these does log_a b or a/b happen to equal log_b a.
	d := figure.Pick(random, []division{
		{3, 9, 1}, {4, 16, 1}, {5, 25, 1}, {8, 4, 3}, {27, 9, 3}, {64, 16, 3}, {9, 3, 4}, {16, 4, 4},
		{25, 5, 4}, {36, 6, 4}, {32, 4, 5}, {8, 2, 6}, {27, 3, 6}, {64, 4, 6}, {16, 2, 8}, {81, 3, 8},
	}...)
	const mostHalves = 10
	halves := min(max(d.halves+towardsRoot*figure.Pick(random, d.gaps()...), 0), mostHalves)
	cost := fmt.Sprint(random.Between(2, 9), powerOfN(halves))
	return map[string]string{formulaOption.Name: fmt.Sprintf("%dT(n/%d) + %s", d.a, d.b, cost)}
}

// gaps lists the distances between d and log_b a, in halves, at which the ratio between levels is
// a whole number below 10 or its reciprocal.
func (d division) gaps() (gaps []int) {
	for gap, squared := 1, d.b; gap <= 4; gap, squared = gap+1, squared*d.b {
		for ratio := 2; ratio < 10; ratio++ {
			if ratio*ratio == squared {
				gaps = append(gaps, gap)
			}
		}
	}
	return gaps
}

func powerOfN(halves int) string {
	switch {
	case halves <= 2:
		return [...]string{"", "sqrt(n)", "n"}[halves]
	case halves%2 == 1:
		return fmt.Sprintf("n^%d.5", halves/2)
	}
	return fmt.Sprint("n^", halves/2)
}
