package karatsuba

import (
	"math/big"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
)

// generate draws the factors that were left out, as long as any that was given.
func generate(args *figure.Args, random *figure.Random) map[string]string {
	const attempts = 400
	given := [2]*big.Int{xOption.Or(args, nil), yOption.Or(args, nil)}
	if given[0] != nil && given[1] != nil {
		return nil
	}
	length := seededDigits
	for _, factor := range given {
		if factor != nil {
			length = len(magnitude(factor))
		}
	}
	if checkByHand(length) != nil || random.ForPractice && length == 1 {
		return nil
	}
	return figure.Best(attempts, func() (map[string]string, int) {
		factors, drawn := given, map[string]string{}
		for i, name := range []string{xOption.Name, yOption.Name} {
			if given[i] == nil {
				factors[i] = randomFactor(length, 1, random)
				if random.ForPractice { // a student's factors have no zero
					digits := []byte(factors[i].String())
					digits[random.Between(1, length-1)] = '0'
					factors[i] = numberOf(string(digits))
				}
				drawn[name] = factors[i].String()
			}
		}
		s := unsolved(methodOf(args), factors[0], factors[1])
		s.take(s.multiply(s.x, s.y, nil))
		return drawn, s.flaws(given)
	})
}

// flaws measures how far a run is from a good exercise. It overlooks what only a given factor causes.
func (s *solution) flaws(given [2]*big.Int) (flaws int) {
	surplus := s.carried() - (2*s.n - 1) // 2n-1 is about the commonest number
	if s.method == byDifferences {
		surplus = s.carried() - (s.n + 1)
	}
	traps := 0 // sums that overflow, or differences that are negative
	for i, half := range [2][3]string{{s.a, s.b, s.sumX}, {s.c, s.d, s.sumY}} {
		if len(half[2]) > s.high() || half[2][0] == '-' {
			traps++
		}
		if given[i] == nil && (half[0] == half[1] || strings.Contains(half[2], "0")) {
			flaws++
		}
	}
	for _, flawed := range []bool{
		(s.n%2 == 0 || s.method == byDifferences) && traps != 1,
		s.a == s.d || s.b == s.c, // (a+c)(b+d) would be right by luck
		s.a == s.c || s.b == s.d,
		s.z2 == s.z0,
	} {
		if flawed {
			flaws++
		}
	}
	return flaws + 8*max(surplus, -surplus) // equal work comes first
}

// carried counts the columns that carry or borrow in the outermost call's additions and subtraction.
func (s *solution) carried() (columns int) {
	// Taking z2 and z0 from p borrows wherever adding them back carries.
	coefficients := s.shifted()
	additions := [][]string{{s.a, s.b}, {s.c, s.d}, {s.z2, s.z1, s.z0}}
	if s.method == byDifferences {
		outer := new(big.Int).Add(s.Z2, s.Z0).String()
		additions = [][]string{undoing(s.a, s.b), undoing(s.c, s.d), {s.z2, s.z0}, undoing(outer, s.z1)}
	}
	for _, terms := range append(additions, coefficients[:]) {
		for _, carry := range carries(terms...) {
			columns += min(carry, 1)
		}
	}
	return columns
}

// undoing returns the smaller of two numbers, and what must be added to it to make the larger.
func undoing(x, y string) []string {
	gap := new(big.Int).Sub(numberOf(x), numberOf(y))
	if gap.Sign() < 0 {
		return []string{x, magnitude(gap)}
	}
	return []string{y, magnitude(gap)}
}

// shifted returns the three terms whose sum is the product's magnitude.
func (s *solution) shifted() [3]string {
	terms := [3]string{s.z2, s.z1, s.z0}
	for i, term := range terms {
		if term != "0" {
			terms[i] += strings.Repeat("0", (2-i)*s.Split)
		}
	}
	return terms
}
