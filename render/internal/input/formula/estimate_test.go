package formula

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"
)

// randomFormula returns a formula and its exact value at n.
func randomFormula(random *rand.Rand, n int64, depth int) (string, *big.Rat) {
	power := func(base, exponent int64) *big.Rat {
		return new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(base), big.NewInt(exponent), nil))
	}
	if k := 1 + random.Int64N(200); depth == 0 {
		switch random.IntN(6) {
		case 0:
			return fmt.Sprintf("%d.1", k), big.NewRat(10*k+1, 10)
		case 1:
			return fmt.Sprintf("n^%d", k), power(n, k)
		case 2:
			return fmt.Sprintf("%d^n", k), power(k, n)
		case 3:
			return fmt.Sprintf("%d^-n", k), new(big.Rat).Inv(power(k, n))
		case 4:
			return "sqrt(n^(2n))", power(n, n)
		}
		return "n!", new(big.Rat).SetInt(new(big.Int).MulRange(1, n))
	}
	left, a := randomFormula(random, n, depth-1)
	right, b := randomFormula(random, n, random.IntN(depth))
	switch choice := random.IntN(4); {
	case choice == 0:
		return "(" + left + ")+(" + right + ")", a.Add(a, b)
	case choice == 1:
		return "(" + left + ")-(" + right + ")", a.Sub(a, b)
	case choice == 2 && b.Sign() != 0:
		return "(" + left + ")/(" + right + ")", a.Quo(a, b)
	}
	return "(" + left + ")*(" + right + ")", a.Mul(a, b)
}

func (w wide) big() *big.Float {
	return new(big.Float).SetMantExp(big.NewFloat(w.mantissa), int(w.exponent))
}

func TestEstimatesHoldTheExactValue(t *testing.T) {
	const formulas = 1500
	random, precise := rand.New(rand.NewPCG(1, 2)), 0
	for range formulas {
		n := 1 + random.Int64N([]int64{30, 1200}[random.IntN(2)])
		typed, exact := randomFormula(random, n, random.IntN(3))
		tree, err := parse(typed)
		if err != nil {
			t.Fatal(err)
		}
		e, want := tree.Estimate(float64(n)), new(big.Float).SetPrec(200).SetRat(exact)
		if !e.IsDefined() || e.low.big().Cmp(want) > 0 || e.high.big().Cmp(want) < 0 {
			t.Fatalf("%s at %d is %s, outside %+v", typed, n, want.Text('p', 0), e)
		}
		if e.IsPrecise() {
			precise++
		}
	}
	if precise < formulas*95/100 {
		t.Errorf("only %d estimates were precise", precise)
	}
}

func TestDigitsBeyondFloat64(t *testing.T) {
	for typed, want := range map[string]string{
		"n!": `4.024\times 10^{2567}`, "-4^-n": `-8.710\times 10^{-603}`, "9.9999*10^n": `1.000\times 10^{1001}`,
	} {
		if tree, _ := parse(typed); tree.Estimate(1000).TeX() != want {
			t.Errorf("%s at 1000 is %s, want %s", typed, tree.Estimate(1000).TeX(), want)
		}
	}
}
