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
		if random.IntN(4) == 0 {
			typed, exact = "floor("+typed+")", new(big.Rat).SetInt(new(big.Int).Div(exact.Num(), exact.Denom()))
		}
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

func TestAFloorOrACeilingIsExact(t *testing.T) {
	for _, c := range []struct {
		typed   string
		n, want float64
	}{
		{"floor(1-2^-n)", 60, 0}, {"floor(1-2^-n)", 5000, 0}, {"ceil(1+2^-n)", 5000, 2}, {"floor(n/(n+1))", 1e15, 0},
		{"floor(log(n)/log(3))", 243, 5}, {"floor(2log_4(n))", 8, 3}, {"ceil(sqrt(n))", 1e14, 1e7}, {"floor(0.1n)", 30, 3},
		{"ceil(log(ceil(pi n)))", 5, 4}, {"floor(ln(n))", 1, 0}, {"ceil(log(log(n)))", 65536, 4},
	} {
		tree, err := parse(c.typed)
		if err != nil {
			t.Fatal(err)
		}
		if low, high := tree.Estimate(c.n).Range(); low != c.want || high != c.want || tree.At(c.n) != c.want {
			t.Errorf("%s at %g is from %g to %g, want %g", c.typed, c.n, low, high, c.want)
		}
	}
}

func TestAFloorThatIsInDoubtSaysSo(t *testing.T) {
	for typed, want := range map[string]float64{"floor(1-e^-n)": 0, "floor(log(2^n-1))": 51, "floor(1-2^(-n^4))": 0} {
		tree, _ := parse(typed)
		if low, high := tree.Estimate(52).Range(); low > want || high < want {
			t.Errorf("%s at 52 is from %g to %g, want %g", typed, low, high, want)
		}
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

func TestWhatIsUndefinedHasNoExactValue(t *testing.T) {
	for _, typed := range []string{"(-1)!", "log_1 1", "1/0"} {
		if f, err := parse(typed); err != nil || f.Exact() != nil {
			t.Errorf("%s has an exact value, or is refused: %v", typed, err)
		}
	}
}
